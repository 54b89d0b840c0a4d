"""Serves the methods about chats and the messages in them."""

import asyncio
import math
import re
from dataclasses import replace

from bot.sandbox.content import (
    Content,
    Json,
    captioned,
    check_app_buttons,
    content_of,
    keyboard_of,
    length,
)
from bot.sandbox.ephemeral_replies import REPLY_WINDOW_SECONDS, command_answered, receiver_of
from bot.sandbox.errors import ApiError, bad_request, forbidden
from bot.sandbox.photos import Photo, photo_of
from bot.sandbox.telegram import Call, Telegram
from bot.sandbox.world import Answer, Chat, Message, now

LONGEST_STALL_SECONDS = 8
DELETABLE_SECONDS = 48 * 3600
_CHAT_ACTIONS = """typing upload_photo record_video upload_video record_voice upload_voice
    upload_document choose_sticker find_location record_video_note upload_video_note"""
_NO_GIFTS = "unlimited_gifts limited_gifts unique_gifts premium_subscription gifts_from_channels"
_SHUT_OUT_BY_USER = {
    "kicked": "bot was blocked by the user",
    "left": "bot can't initiate conversation with a user",
}
_SHUT_OUT_OF_GROUP = {
    "kicked": "bot was kicked from the {} chat",
    "left": "bot is not a member of the {} chat",
}
_FULL_INFO = {
    "accent_color_id": 0,
    "max_reaction_count": 11,
    "accepted_gift_types": dict.fromkeys(_NO_GIFTS.split(), False),
}


class ChatMethods:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._switches = telegram.switches

    async def on_save_prepared_inline_message(self, call: Call) -> Json:
        """Keep an article, which is the only kind of result that is known here."""
        result, user_id = call.structure("result") or {}, call.number("user_id")
        if user_id not in self._telegram.users:
            raise bad_request("user not found")
        if not any(call.flag(f"allow_{own}_chats") for own in ("user", "bot", "group", "channel")):
            raise bad_request("at least one chat type must be allowed")
        if result.get("type") != "article" or not result.get("title"):
            raise bad_request("can't parse inline query result")
        if not 1 <= len(result.get("id", "").encode()) <= 64:
            raise bad_request("RESULT_ID_INVALID")
        said = result.get("input_message_content", {})
        content = content_of(
            said.get("message_text", ""), said.get("parse_mode"), result.get("reply_markup")
        )
        check_app_buttons(content, "group", test_environment=self._switches.test_environment)
        self._telegram.prepared[own_id := f"prepared{self._telegram.new_id()}"] = user_id, content
        return {"id": own_id, "expiration_date": int(self._telegram.wall_clock()) + 24 * 3600}

    async def on_get_chat(self, call: Call) -> Json:
        chat = self._readable_chat(call)
        linked = {"linked_chat_id": chat.channel_id} if chat.channel_id else {}
        return chat.json() | _FULL_INFO | linked

    async def on_get_chat_member(self, call: Call) -> Json:
        chat = self._chat(call)
        user_id, bot = call.number("user_id"), self._telegram.bot
        if user_id == bot.id:
            return self._telegram.member_json(bot, chat.bot_status)
        user = self._telegram.users.get(user_id)
        if not user:
            raise bad_request("user not found")
        return self._telegram.member_json(user, chat.status_of(user))

    async def on_answer_callback_query(self, call: Call) -> bool:
        tap = self._telegram.taps.get(call.params.get("callback_query_id", ""))
        if not tap or tap.answer.done() or now() - tap.at > REPLY_WINDOW_SECONDS:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        answer = Answer(
            call.params.get("text", ""), call.flag("show_alert"), call.params.get("url")
        )
        if length(answer.text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        own_link = rf"https://t\.me/{self._telegram.bot.username}\?start=[A-Za-z0-9_-]{{1,64}}"
        if answer.url and not re.fullmatch(own_link, answer.url):
            raise bad_request("URL_INVALID")
        tap.answer.set_result(answer)
        return True

    async def on_send_chat_action(self, call: Call) -> bool:
        chat = self._chat(call)
        if call.params.get("action") not in _CHAT_ACTIONS.split():
            raise bad_request("wrong parameter action in request")
        if chat.bot_status == "restricted":
            raise bad_request("CHAT_WRITE_FORBIDDEN")
        _check_topic(chat, call.number("message_thread_id") or None)
        _check_may_write(chat)
        return True

    async def on_send_message(self, call: Call) -> Json:
        chat, thread = self._chat(call), call.number("message_thread_id") or None
        if chat.bot_status == "restricted":
            raise bad_request("not enough rights to send text messages to the chat")
        _check_topic(chat, thread)
        return await self._send(call, chat, thread, _content(call))

    async def on_send_photo(self, call: Call) -> Json:
        chat, thread = self._chat(call), call.number("message_thread_id") or None
        if chat.bot_status in ("restricted", "text_only"):
            raise bad_request("not enough rights to send photos to the chat")
        _check_topic(chat, thread)
        photo = self._photo(call)
        caption, parse_mode = call.params.get("caption", ""), call.params.get("parse_mode")
        content = captioned(photo, caption, parse_mode, call.structure("reply_markup"))
        sent = await self._send(call, chat, thread, content)
        self._telegram.photos |= {size["file_id"]: photo for size in sent["photo"]}
        return sent

    async def _send(self, call: Call, chat: Chat, thread: int | None, content: Content) -> Json:
        _check_may_write(chat)
        self._check_buttons(chat, content)
        receiver = receiver_of(self._telegram, call, chat, content)
        command = command_answered(call, chat)
        replied = _message_replied_to(call, chat)
        if chat.topics is None:  # outside a forum, only a reply puts a message in a thread
            thread = (replied.thread or replied.id) if replied else None
            thread = command.thread if command else thread
        await self._count(chat, free=bool(receiver) and not self._switches.ephemeral_counts)
        if command:
            command.answers += 1
        if receiver:
            reuse = self._switches.reuse_ephemeral_ids
            call.message = chat.post_ephemeral(
                self._telegram.bot, content, thread, receiver, reuse_id=reuse
            )
            call.message.arrived = not self._switches.lose_ephemeral_sends
        else:
            call.message = chat.post(self._telegram.bot, content, thread)
        call.message.silent = call.flag("disable_notification")
        return call.message.json() | ({"reply_to_message": replied.json()} if replied else {})

    async def on_edit_message_text(self, call: Call) -> Json:
        chat, content = self._chat(call), _content(call)
        message = _public_message(call, chat, "edit")
        if message.sender is not self._telegram.bot:
            raise bad_request("message can't be edited")
        if chat.bot_status == "restricted":
            raise bad_request("CHAT_WRITE_FORBIDDEN")
        _check_may_write(chat)
        _check_has_text(message)
        self._check_buttons(chat, content)
        await self._count(chat)
        if content == message.content:
            raise bad_request(
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message"
            )
        message.content, call.message = content, message
        if self._switches.edits_count_as_posts:
            chat.last_bot = message.sender
        return message.json()

    async def on_delete_message(self, call: Call) -> bool:
        chat = self._chat(call)
        message = _public_message(call, chat, "delete")
        may_delete = message.sender is self._telegram.bot or chat.bot_status == "administrator"
        if not may_delete or now() - message.sent_at > DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
        return await self._delete(call, message, free=not self._switches.deletions_count)

    async def on_edit_ephemeral_message_text(self, call: Call) -> bool:
        chat, content = self._chat(call), _content(call)
        message = _ephemeral_message(call, chat, "edit")
        _check_has_text(message)
        if length(content.text) > 1024:
            raise bad_request("MEDIA_CAPTION_TOO_LONG")
        return await self._edit_ephemeral(call, message, content)

    async def on_edit_ephemeral_message_reply_markup(self, call: Call) -> bool:
        message = _ephemeral_message(call, self._chat(call), "edit")
        keyboard = keyboard_of(call.structure("reply_markup") or {})
        return await self._edit_ephemeral(
            call, message, replace(message.content, keyboard=keyboard)
        )

    async def _edit_ephemeral(self, call: Call, message: Message, content: Content) -> bool:
        self._check_buttons(message.chat, content)
        if now() - message.sent_at > self._switches.ephemeral_edit_seconds:
            raise bad_request(self._switches.late_edit_error)
        _check_may_write(message.chat)
        await self._count(message.chat, free=not self._switches.ephemeral_counts)
        if not self._switches.lose_ephemeral_edits:
            message.content, call.message = content, message
        return True

    async def on_delete_ephemeral_message(self, call: Call) -> bool:
        message = _ephemeral_message(call, self._chat(call), "delete")
        counts = self._switches.deletions_count and self._switches.ephemeral_counts
        return await self._delete(call, message, free=not counts)

    async def _delete(self, call: Call, message: Message, *, free: bool) -> bool:
        if not free:
            await self._count(message.chat)
        if message in message.chat.messages:
            message.chat.messages.remove(message)
        call.message = message
        return True

    def _check_buttons(self, chat: Chat, content: Content) -> None:
        check_app_buttons(content, chat.type, test_environment=self._switches.test_environment)

    def _readable_chat(self, call: Call) -> Chat:
        """Return the call's chat if the bot can read it, which does not take being in it."""
        chat = self._telegram.chats.get(call.number("chat_id"))
        if chat and chat.type == "private":
            if chat.bot_status == "left" and not self._shares_a_group(chat.id):
                raise bad_request("chat not found")
            return chat
        if chat and chat.migrated_to:  # only calls that need more are told of the new id
            return chat
        if chat and chat.username and chat.bot_status == "left" and not chat.deleted:
            return chat
        return self._chat(call)

    def _shares_a_group(self, user_id: int) -> bool:
        chats = self._telegram.chats.values()
        return any(user_id in chat.members and chat.bot_status != "left" for chat in chats)

    def _chat(self, call: Call) -> Chat:
        """Return the chat that a call names, or refuse the call if the bot is not in it."""
        if not (chat := self._telegram.chats.get(call.number("chat_id"))):
            raise bad_request("chat not found")
        if chat.migrated_to:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise bad_request(upgraded, migrate_to_chat_id=chat.migrated_to)
        private = chat.type == "private"
        if chat.deleted:
            raise forbidden("user is deactivated" if private else "the group chat was deleted")
        if reason := (_SHUT_OUT_BY_USER if private else _SHUT_OUT_OF_GROUP).get(chat.bot_status):
            raise forbidden(reason.format(chat.type))
        return chat

    def _photo(self, call: Call) -> Photo:
        """Return the uploaded photo, or one that was sent before. The sandbox fetches no URL."""
        given = str(call.params.get("photo", ""))
        if given and not given.startswith("attach://"):
            if given not in self._telegram.photos:
                raise bad_request("wrong file identifier/HTTP URL specified")
            return self._telegram.photos[given]
        upload = call.files.get(given.removeprefix("attach://") or "photo")
        if upload is None:
            raise bad_request("there is no photo in the request")
        return photo_of(upload)

    async def _count(self, chat: Chat, *, free: bool = False) -> None:
        stall_until = now() + LONGEST_STALL_SECONDS * self._switches.stall_over_limit
        while wait := self._telegram.limits.spend(now(), None if free else chat.id):
            if now() + wait > stall_until:
                seconds = math.ceil(wait)
                raise ApiError(
                    429, f"Too Many Requests: retry after {seconds}", retry_after=seconds
                )
            await asyncio.sleep(wait + 0.001)


def _public_message(call: Call, chat: Chat, action: str) -> Message:
    if not (message := chat.find(call.number("message_id"))):
        raise bad_request(f"message to {action} not found")
    return message


def _ephemeral_message(call: Call, chat: Chat, action: str) -> Message:
    wanted = call.number("ephemeral_message_id"), call.number("receiver_user_id")
    for message in reversed(chat.messages):
        if message.only_for and (message.ephemeral_id, message.only_for.id) == wanted:
            return message
    raise bad_request(f"message to {action} not found")


def _check_topic(chat: Chat, thread: int | None) -> None:
    if thread is not None:
        state = (chat.topics or {}).get(thread)
        if state != "open":
            raise bad_request("TOPIC_CLOSED" if state else "message thread not found")


def _check_may_write(chat: Chat) -> None:
    if chat.write_refusal:
        raise chat.write_refusal


def _message_replied_to(call: Call, chat: Chat) -> Message | None:
    reply = call.structure("reply_parameters") or {}
    if not (wanted := reply.get("message_id")):
        return None
    # The Bot API never honours `allow_sending_without_reply` for an ephemeral message.
    is_ephemeral = "ephemeral_message_parameters" in call.params
    message = chat.find(wanted)
    if not message and (is_ephemeral or not reply.get("allow_sending_without_reply")):
        raise bad_request("message to be replied not found")
    return message


def _check_has_text(message: Message) -> None:
    if message.photo:
        raise bad_request("there is no text in the message to edit")


def _content(call: Call) -> Content:
    text, parse_mode = call.params.get("text", ""), call.params.get("parse_mode")
    return content_of(text, parse_mode, call.structure("reply_markup"))
