"""The Bot API methods that the sandbox knows. Any other is "Not Found"."""

import asyncio
import json
import math
import re
from collections.abc import Awaitable, Callable
from typing import Any

from bot.sandbox.content import Content, Json, captioned, content_of, length
from bot.sandbox.errors import ApiError, bad_request, forbidden
from bot.sandbox.members import member_json
from bot.sandbox.photos import Photo, photo_of
from bot.sandbox.telegram import Call, Telegram
from bot.sandbox.world import Answer, Chat, Message, User, now

REPLY_WINDOW_SECONDS = 15
LONGEST_STALL_SECONDS = 8
DELETABLE_SECONDS = 48 * 3600


class BotApi:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._switches = telegram.switches
        self._methods: dict[str, Callable[[Call], Awaitable[object]]] = {
            "getme": self._get_me,
            "getupdates": self._get_updates,
            "deletewebhook": self._delete_webhook,
            "setwebhook": self._set_webhook,
            "getwebhookinfo": self._get_webhook_info,
            "setmycommands": self._set_my_commands,
            "getchatmember": self._get_chat_member,
            "answercallbackquery": self._answer_callback_query,
            "sendmessage": self._send_message,
            "sendphoto": self._send_photo,
            "editmessagetext": self._edit_message_text,
            "deletemessage": self._delete_message,
            "editephemeralmessagetext": self._edit_ephemeral_message_text,
            "deleteephemeralmessage": self._delete_ephemeral_message,
        }

    async def serve(self, call: Call) -> object:
        name = call.method.lower()
        if name not in self._methods or (self._switches.old_server and "ephemeral" in name):
            raise ApiError(404, "Not Found")
        return await self._methods[name](call)

    async def _get_me(self, call: Call) -> Json:
        privacy = {"can_join_groups": True, "can_read_all_group_messages": False}
        return self._telegram.bot.json() | privacy

    async def _get_updates(self, call: Call) -> list[Json]:
        if self._telegram.webhook.url:
            raise ApiError(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )
        updates = self._telegram.updates
        if "allowed_updates" in call.params:
            updates.allowed = _structure(call, "allowed_updates")
        limit = min(_number(call, "limit") or 100, 100)
        return await updates.poll(_number(call, "offset"), limit, _number(call, "timeout"))

    async def _set_webhook(self, call: Call) -> bool:
        if "allowed_updates" in call.params:
            self._telegram.updates.allowed = _structure(call, "allowed_updates")
        await self._telegram.webhook.set(
            call.params.get("url", ""), call.params.get("secret_token")
        )
        return True

    async def _get_webhook_info(self, call: Call) -> Json:
        return self._telegram.webhook.json()

    async def _delete_webhook(self, call: Call) -> bool:
        await self._telegram.webhook.delete()
        if _flag(call, "drop_pending_updates"):
            self._telegram.updates.unconfirmed.clear()
        return True

    async def _set_my_commands(self, call: Call) -> bool:
        commands = _structure(call, "commands") or []
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command.get("command", "")):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= length(command.get("description", "")) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        scope = (_structure(call, "scope") or {}).get("type", "default")
        menu = scope, call.params.get("language_code", "")
        if self._telegram.commands.get(menu) != commands:
            self._telegram.commands[menu] = commands
            self._telegram.commands_set_at = now()
        return True

    async def _get_chat_member(self, call: Call) -> Json:
        chat = self._chat(call)
        user_id, bot = _number(call, "user_id"), self._telegram.bot
        if user_id == bot.id:
            return member_json(bot.json(), chat.bot_status)
        user = self._telegram.users.get(user_id)
        if not user:
            raise bad_request("user not found")
        return member_json(user.json(), chat.status_of(user))

    async def _answer_callback_query(self, call: Call) -> bool:
        tap = self._telegram.taps.get(call.params.get("callback_query_id", ""))
        if not tap or tap.answer.done() or now() - tap.at > REPLY_WINDOW_SECONDS:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        answer = Answer(
            call.params.get("text", ""), _flag(call, "show_alert"), call.params.get("url")
        )
        if length(answer.text) > 200:
            raise bad_request("MESSAGE_TOO_LONG")
        own_link = rf"https://t\.me/{self._telegram.bot.username}\?start=[A-Za-z0-9_-]{{1,64}}"
        if answer.url and not re.fullmatch(own_link, answer.url):
            raise bad_request("URL_INVALID")
        tap.answer.set_result(answer)
        return True

    async def _send_message(self, call: Call) -> Json:
        chat, thread = self._chat(call), _number(call, "message_thread_id") or None
        if chat.bot_status == "restricted":
            raise bad_request("not enough rights to send text messages to the chat")
        _check_topic(chat, thread)
        return await self._send(call, chat, thread, _content(call))

    async def _send_photo(self, call: Call) -> Json:
        chat, thread = self._chat(call), _number(call, "message_thread_id") or None
        if chat.bot_status in ("restricted", "text_only"):
            raise bad_request("not enough rights to send photos to the chat")
        _check_topic(chat, thread)
        photo = self._photo(call)
        caption, parse_mode = call.params.get("caption", ""), call.params.get("parse_mode")
        content = captioned(photo, caption, parse_mode, _structure(call, "reply_markup"))
        sent = await self._send(call, chat, thread, content)
        self._telegram.photos |= {size["file_id"]: photo for size in sent["photo"]}
        return sent

    async def _send(self, call: Call, chat: Chat, thread: int | None, content: Content) -> Json:
        receiver = None if self._switches.old_server else self._ephemeral_receiver(call, chat)
        await self._count(chat, free=bool(receiver) and not self._switches.ephemeral_counts)
        if receiver:
            reuse = self._switches.reuse_ephemeral_ids
            call.message = chat.whisper(
                self._telegram.bot, content, thread, receiver, reuse_id=reuse
            )
            call.message.arrived = not self._switches.lose_ephemeral_sends
        else:
            call.message = chat.post(self._telegram.bot, content, thread)
        return call.message.json()

    async def _edit_message_text(self, call: Call) -> Json:
        chat, content = self._chat(call), _content(call)
        message = self._public_message(call, chat, "message to edit not found")
        if message.sender is not self._telegram.bot:
            raise bad_request("message can't be edited")
        if chat.bot_status == "restricted":
            raise bad_request("CHAT_WRITE_FORBIDDEN")
        _check_has_text(message)
        await self._count(chat)
        if content == message.content:
            raise bad_request(
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message"
            )
        message.content, call.message = content, message
        return message.json()

    async def _delete_message(self, call: Call) -> bool:
        chat = self._chat(call)
        message = self._public_message(call, chat, "message to delete not found")
        may_delete = message.sender is self._telegram.bot or chat.bot_status == "administrator"
        if not may_delete or now() - message.sent_at > DELETABLE_SECONDS:
            raise bad_request("message can't be deleted")
        return await self._delete(call, message, free=not self._switches.deletions_count)

    async def _edit_ephemeral_message_text(self, call: Call) -> bool:
        chat, content = self._chat(call), _content(call)
        message = self._ephemeral_message(call, chat, "message to edit not found")
        if now() - message.sent_at > self._switches.ephemeral_edit_seconds:
            raise bad_request(self._switches.late_edit_error)
        _check_has_text(message)
        if length(content.text) > 1024:
            raise bad_request("MEDIA_CAPTION_TOO_LONG")
        await self._count(chat, free=not self._switches.ephemeral_counts)
        if not self._switches.lose_ephemeral_edits:
            message.content, call.message = content, message
        return True

    async def _delete_ephemeral_message(self, call: Call) -> bool:
        message = self._ephemeral_message(call, self._chat(call), "message to delete not found")
        counts = self._switches.deletions_count and self._switches.ephemeral_counts
        return await self._delete(call, message, free=not counts)

    async def _delete(self, call: Call, message: Message, *, free: bool) -> bool:
        if not free:
            await self._count(message.chat)
        if message in message.chat.messages:
            message.chat.messages.remove(message)
        call.message = message
        return True

    def _chat(self, call: Call) -> Chat:
        chat = self._telegram.chats.get(_number(call, "chat_id"))
        if not chat:
            raise bad_request("chat not found")
        if chat.migrated_to:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise bad_request(upgraded, migrate_to_chat_id=chat.migrated_to)
        private = chat.type == "private"
        if chat.deleted:
            raise forbidden("user is deactivated" if private else "the group chat was deleted")
        if chat.bot_status == "kicked":
            raise forbidden(
                "bot was blocked by the user"
                if private
                else f"bot was kicked from the {chat.type} chat"
            )
        if chat.bot_status == "left":
            raise forbidden(
                "bot can't initiate conversation with a user"
                if private
                else f"bot is not a member of the {chat.type} chat"
            )
        return chat

    def _photo(self, call: Call) -> Photo:
        """An upload, or one sent before. The sandbox fetches no URL."""
        given = str(call.params.get("photo", ""))
        if given and not given.startswith("attach://"):
            if given not in self._telegram.photos:
                raise bad_request("wrong file identifier/HTTP URL specified")
            return self._telegram.photos[given]
        upload = call.files.get(given.removeprefix("attach://") or "photo")
        if upload is None:
            raise bad_request("there is no photo in the request")
        return photo_of(upload)

    def _ephemeral_receiver(self, call: Call, chat: Chat) -> User | None:
        """Who alone may see this message, if the bot has the right to send it so."""
        replied_to = (_structure(call, "reply_parameters") or {}).get("ephemeral_message_id")
        if replied_to:
            for message in reversed(chat.messages):
                fresh = now() - message.sent_at <= REPLY_WINDOW_SECONDS
                if message.ephemeral_id == replied_to and fresh and not message.sender.is_bot:
                    return message.sender
            raise bad_request("message to be replied not found")
        parameters = _structure(call, "ephemeral_message_parameters")
        if not parameters:
            return None
        receiver = self._telegram.users.get(parameters.get("receiver_user_id"))
        if chat.type == "private" or not receiver or receiver.id not in chat.members:
            raise bad_request("USER_NOT_PARTICIPANT")
        tap = self._telegram.taps.get(parameters.get("callback_query_id"))
        window_open = (
            tap is not None
            and (tap.user, tap.chat) == (receiver, chat)
            and now() - tap.at <= REPLY_WINDOW_SECONDS
            and not (self._switches.answer_closes_window and tap.answer.done())
        )
        if not window_open and chat.bot_status != "administrator":
            raise bad_request("BOT_NOT_ADMIN")
        return receiver

    def _public_message(self, call: Call, chat: Chat, missing: str) -> Message:
        wanted = _number(call, "message_id")
        for message in reversed(chat.messages):
            if wanted and message.id == wanted:
                return message
        raise bad_request(missing)

    def _ephemeral_message(self, call: Call, chat: Chat, missing: str) -> Message:
        wanted = _number(call, "ephemeral_message_id"), _number(call, "receiver_user_id")
        for message in reversed(chat.messages):
            if message.only_for and (message.ephemeral_id, message.only_for.id) == wanted:
                return message
        raise bad_request(missing)

    async def _count(self, chat: Chat, *, free: bool = False) -> None:
        stall_until = now() + LONGEST_STALL_SECONDS * self._switches.stall_over_limit
        while wait := self._telegram.limits.spend(now(), None if free else chat.id):
            if now() + wait > stall_until:
                seconds = math.ceil(wait)
                raise ApiError(
                    429, f"Too Many Requests: retry after {seconds}", retry_after=seconds
                )
            await asyncio.sleep(wait + 0.001)


def _check_topic(chat: Chat, thread: int | None) -> None:
    if thread is not None:
        state = (chat.topics or {}).get(thread)
        if state != "open":
            raise bad_request("TOPIC_CLOSED" if state else "message thread not found")


def _check_has_text(message: Message) -> None:
    if message.photo:
        raise bad_request("there is no text in the message to edit")


def _number(call: Call, name: str) -> int:
    try:
        return int(call.params.get(name, 0))
    except ValueError:
        raise bad_request(f"{name} is not a number") from None


def _flag(call: Call, name: str) -> bool:
    return str(call.params.get(name)).lower() in ("true", "1")


def _structure(call: Call, name: str) -> Any:
    """An object or a list: JSON text in a form, or already decoded in a JSON body."""
    value = call.params.get(name)
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        raise bad_request(f"can't parse {name} JSON object") from None


def _content(call: Call) -> Content:
    text, parse_mode = call.params.get("text", ""), call.params.get("parse_mode")
    return content_of(text, parse_mode, _structure(call, "reply_markup"))
