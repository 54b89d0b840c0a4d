"""Decides when the bot may send a message that only one member of a group sees."""

from bot.sandbox.content import Content, length
from bot.sandbox.errors import bad_request
from bot.sandbox.telegram import Call, Telegram
from bot.sandbox.world import Chat, Message, User, now

REPLY_WINDOW_SECONDS = 15


def command_answered(call: Call, chat: Chat) -> Message | None:
    """Return the ephemeral command that a send replies to. That alone does not make it private."""
    wanted = (call.structure("reply_parameters") or {}).get("ephemeral_message_id")
    if not wanted:
        return None
    for message in reversed(chat.messages):
        fresh = now() - message.sent_at <= REPLY_WINDOW_SECONDS
        if message.ephemeral_id == wanted and fresh and not message.sender.is_bot:
            return message
    raise bad_request("message to be replied not found")


def receiver_of(telegram: Telegram, call: Call, chat: Chat, content: Content) -> User | None:
    """Return the one person who may see this message, or None if it is public."""
    switches, parameters = telegram.switches, call.structure("ephemeral_message_parameters")
    if not parameters or switches.old_server:
        return None
    receiver = telegram.users.get(parameters.get("receiver_user_id"))
    if chat.type == "private" or not receiver or receiver.id not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    tap = telegram.taps.get(parameters.get("callback_query_id"))
    after_tap = (
        tap is not None
        and (tap.user, tap.chat) == (receiver, chat)
        and now() - tap.at <= REPLY_WINDOW_SECONDS
        and not (switches.answer_closes_window and tap.answer.done())
    )
    command = command_answered(call, chat)
    after_command = (
        command is not None
        and command.sender is receiver
        and not (switches.one_answer_a_command and command.answers)
    )
    if not (after_tap or after_command or chat.bot_status == "administrator"):
        raise bad_request("BOT_NOT_ADMIN")
    if length(content.text) > switches.longest_ephemeral_send:
        raise bad_request("MEDIA_CAPTION_TOO_LONG")
    return receiver
