"""Simulates one person's Telegram app: what they see, and what they can do."""

import asyncio
import re
from dataclasses import replace
from typing import Literal

from bot.sandbox.content import Content, Json, Span
from bot.sandbox.ephemeral_replies import REPLY_WINDOW_SECONDS
from bot.sandbox.members import Status
from bot.sandbox.mini_apps import address_opened
from bot.sandbox.telegram import Telegram
from bot.sandbox.world import ANONYMOUS_ADMIN, Answer, BotStatus, Chat, Message, Tap, User, now

_COMMAND = re.compile(r"/(?P<name>\w+)(@(?P<bot>\w+))?")
_PLACEHOLDER = Content((Span("This message is not supported in your version of Telegram."),))


class Phone:
    def __init__(self, telegram: Telegram, user: User) -> None:
        self.telegram = telegram
        self.user = user
        self.private = telegram.chats[user.id]

    def sees(self, chat: Chat) -> list[Message]:
        if self.user.id not in chat.members:
            return []
        mine = [m for m in chat.messages if m.arrived and m.only_for in (None, self.user)]
        return (
            [shown for m in mine if (shown := self._in_old_app(m))] if self.user.old_app else mine
        )

    def say(
        self,
        chat: Chat,
        text: str,
        thread: int | None = None,
        *,
        anonymously: bool = False,
        reply_to: Message | None = None,
    ) -> Message:
        """Send a message. In a thread, it replies by default to the thread's first message."""
        if chat is self.private and chat.bot_status != "member":
            self.set_bot_status(chat, "member")
        command, content = _COMMAND.match(text), Content((Span(text),))
        if command and self._is_ephemeral(chat, command["name"]):
            message = chat.post_ephemeral(self.user, content, thread, self.user, reuse_id=False)
        else:
            message = chat.post(ANONYMOUS_ADMIN if anonymously else self.user, content, thread)
        answers_bot = reply_to is not None and reply_to.sender is self.telegram.bot
        if self._reaches_bot(message, command, answers_bot=answers_bot):
            payload = self._as_update(message)
            if command:
                payload["entities"] = [
                    {"type": "bot_command", "offset": 0, "length": command.end()}
                ]
            if not message.only_for and (replied := reply_to or chat.find(thread)):
                payload["reply_to_message"] = replied.json()
            self.telegram.updates.push("message", payload)
        return message

    def tap(self, message: Message, data: str) -> Tap:
        """Send callback data, which a client is free to make up."""
        taps = self.telegram.taps
        while taps and now() - (oldest := next(iter(taps.values()))).at > REPLY_WINDOW_SECONDS:
            del taps[oldest.id]
        tap = Tap(str(self.telegram.new_id()), self.user, message.chat, data)
        taps[tap.id] = tap
        gone = {"chat": message.chat.json(), "message_id": message.id, "date": 0}
        query = {
            "id": tap.id,
            "from": self.user.json(),
            "message": self._as_update(message)
            if message in reversed(message.chat.messages)
            else gone,
            "chat_instance": "0" if message.only_for else str(message.chat.id),
            "data": data,
        }
        self.telegram.updates.push("callback_query", query)
        return tap

    async def press(self, message: Message, button: Json) -> Answer:
        """Press a button, wait for the answer and follow its link. Raises `TimeoutError`."""
        answer = Answer(url=button.get("url"))
        if "callback_data" in button:
            tap = self.tap(message, button["callback_data"])
            answer = await asyncio.wait_for(asyncio.shield(tap.answer), REPLY_WINDOW_SECONDS)
        if answer.url and "?start=" in answer.url:
            self.say(self.private, "/start " + answer.url.partition("?start=")[2])
        return answer

    def open_app(self, message: Message, button: Json) -> str | None:
        """Return the address that the app loads, if the button opens a Mini App."""
        return address_opened(self.telegram, self.user, message.chat, button)

    def open_menu_app(self) -> str | None:
        """Return the address that the menu button loads, if it opens a Mini App."""
        return address_opened(self.telegram, self.user, self.private, self.telegram.menu_button)

    def allow_writing(self) -> None:
        """Say yes when a Mini App asks whether its bot may write."""
        if self.private.bot_status != "member":
            self.private.bot_status = "member"
            self._announce(self.private, {"write_access_allowed": {"from_request": True}})

    def share(self, prepared_id: str, chat: Chat) -> Message:
        """Send a message that the bot has prepared. Raises `LookupError` if it is not theirs."""
        user_id, content = self.telegram.prepared[prepared_id]
        if user_id != self.user.id:
            raise LookupError(prepared_id)
        return chat.post(self.user, content, None)

    def set_bot_status(self, chat: Chat, status: BotStatus) -> None:
        """Add, mute or remove the bot; in the private chat, start or block it."""
        old, chat.bot_status = chat.bot_status, status
        self._tell_of_change(chat, self.telegram.bot, old, status)
        if chat.type != "private" and status == "member" and old in ("left", "kicked"):
            self._announce(chat, {"new_chat_members": [self.telegram.bot.json()]})

    def add_bot_by_link(self, chat: Chat, url: str, *, command_first: bool = False) -> None:
        """Follow a `?startgroup=` link. It adds the bot and sends it /start, in either order."""
        old = chat.bot_status
        command = f"/start@{self.telegram.bot.username} {url.partition('?startgroup=')[2]}"
        if old in ("left", "kicked"):
            chat.bot_status = "member"
        if command_first:
            self.say(chat, command)
        if old != chat.bot_status:
            chat.bot_status = old
            self.set_bot_status(chat, "member")
        if not command_first:
            self.say(chat, command)

    def join(self, chat: Chat) -> None:
        chat.members.add(self.user.id)
        self._tell_of_change(chat, self.user, "left", "member")
        self._announce(chat, {"new_chat_members": [self.user.json()]})

    def leave(self, chat: Chat, *, announced: bool = True) -> None:
        self.remove(chat, self.user, announced=announced)

    def remove(self, chat: Chat, user: User, *, announced: bool = True) -> None:
        """Take someone out of a group. Telegram does not always post a service message of it."""
        chat.members.discard(user.id)
        self._tell_of_change(chat, user, "member", "left" if user is self.user else "kicked")
        if announced:
            self._announce(chat, {"left_chat_member": user.json()})

    def open_topic(self, chat: Chat) -> int:
        """Begin a topic, in a forum or in a private chat that has topics."""
        thread = self.telegram.add_topic(chat)
        created = {"forum_topic_created": {"name": "Новая тема", "icon_color": 0x6FB9F0}}
        self._announce(chat, created, thread)
        return thread

    def set_topic(self, forum: Chat, thread: int, state: Literal["open", "closed"]) -> None:
        assert forum.topics is not None
        forum.topics[thread] = state
        event = "forum_topic_closed" if state == "closed" else "forum_topic_reopened"
        self._announce(forum, {event: {}}, thread)

    def delete_topic(self, forum: Chat, thread: int) -> None:
        """Delete a topic and its messages. Telegram tells a bot nothing of this."""
        assert forum.topics is not None
        del forum.topics[thread]
        forum.messages[:] = [message for message in forum.messages if message.thread != thread]

    def upgrade(self, group: Chat, *, announced: bool = True) -> Chat:
        """Make a basic group a supergroup: a new id, and none of the old messages.

        The bot is first told that it has joined the new chat, and only then of the upgrade.
        """
        new = self.telegram.add_group(group.title, [self.user])
        new.members, new.admins, new.bot_status = group.members, group.admins, group.bot_status
        new.statuses = group.statuses
        group.migrated_to = new.id
        self._tell_of_change(new, self.telegram.bot, "left", new.bot_status)
        if announced:
            self.announce_upgrade(group)
        return new

    def announce_upgrade(self, group: Chat) -> None:
        assert group.migrated_to
        self._announce(group, {"migrate_to_chat_id": group.migrated_to})
        self._announce(self.telegram.chats[group.migrated_to], {"migrate_from_chat_id": group.id})

    def restart_app(self, chat: Chat) -> None:
        """Lose this person's ephemeral messages, which do not outlive the app."""
        chat.messages[:] = [m for m in chat.messages if m.only_for is not self.user]

    def _reaches_bot(
        self, message: Message, command: re.Match[str] | None, *, answers_bot: bool
    ) -> bool:
        """Apply privacy mode: in a group, the bot gets only what is meant for it."""
        chat, bot = message.chat, self.telegram.bot
        if chat.bot_status in ("left", "kicked"):
            return False
        if chat is self.private or chat.bot_status == "administrator":
            return True
        if answers_bot or not self.telegram.switches.privacy_mode:
            return True
        if not command or command["bot"]:
            return command is not None and command["bot"] == bot.username
        return message.only_for is not None or chat.last_bot in (None, bot)

    def _tell_of_change(self, chat: Chat, user: User, old: Status, new: Status) -> None:
        """Tell the bot of its own new status, or of anyone's if it is an admin."""
        change = {
            "chat": chat.json(),
            "from": self.user.json(),
            "date": int(chat.wall_clock()),
            "old_chat_member": self.telegram.member_json(user, old),
            "new_chat_member": self.telegram.member_json(user, new),
        }
        if user is self.telegram.bot:
            self.telegram.updates.push("my_chat_member", change)
        elif chat.bot_status == "administrator":
            self.telegram.updates.push("chat_member", change)

    def _announce(self, chat: Chat, event: Json, thread: int | None = None) -> None:
        chat.last_message_id += 1
        service = Message(chat, self.user, Content(()), thread, chat.last_message_id)
        self.telegram.updates.push("message", service.json() | event)

    def _as_update(self, message: Message) -> Json:
        with_thread = not message.only_for or self.telegram.switches.ephemeral_thread_ids
        return message.json(with_thread=with_thread)

    def _is_ephemeral(self, chat: Chat, name: str) -> bool:
        telegram, switches = self.telegram, self.telegram.switches
        if chat.type == "private" or self.user.old_app or switches.old_server:
            return False
        settled = now() - telegram.commands_set_at >= switches.ephemeral_commands_after
        menu = telegram.menu(chat, self.user)
        return settled and any(c["command"] == name and c.get("is_ephemeral") for c in menu)

    def _in_old_app(self, message: Message) -> Message | None:
        switches = self.telegram.switches
        if message.only_for:
            shown = switches.old_app_ephemeral == "placeholder"
            return replace(message, content=_PLACEHOLDER) if shown else None
        hide = switches.old_app_disabled_button == "hidden"
        keyboard = tuple(
            tuple(
                {key: value for key, value in button.items() if key != "style"}
                for button in row
                if not (hide and "disabled" in button)
            )
            for row in message.content.keyboard
        )
        return replace(message, content=replace(message.content, keyboard=keyboard))
