"""Holds one small Telegram: its people, its chats and the one bot that it knows."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count, product
from typing import Any

from bot.sandbox.content import Content, Json, Span
from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.limits import Limits
from bot.sandbox.members import Status, member_json
from bot.sandbox.photos import Photo
from bot.sandbox.switches import Switches
from bot.sandbox.updates import Updates
from bot.sandbox.webhook import Webhook
from bot.sandbox.world import CHANNEL_FORWARDER, Chat, Message, Tap, User, now

TOKEN = "7000000001:sandbox-token-that-opens-nothing-real"


@dataclass
class Call:
    """Records a call that the bot made, and what came of it. Its parameters all come as text."""

    method: str
    params: Json
    message: Message | None = None  # the message that it sent, changed or deleted
    error: ApiError | None = None
    at: float = field(default_factory=now)
    files: dict[str, bytes] = field(default_factory=dict, repr=False)  # uploads, by field name

    def number(self, name: str) -> int:
        try:
            return int(self.params.get(name, 0))
        except ValueError:
            raise bad_request(f"{name} is not a number") from None

    def flag(self, name: str) -> bool:
        return str(self.params.get(name)).lower() in ("true", "1")

    def structure(self, name: str) -> Any:
        try:
            return json.loads(self.params.get(name, "null"))
        except ValueError:
            raise bad_request(f"can't parse {name} JSON object") from None


class Glitch(Enum):
    """Lists what can go wrong with a call on its way, whatever it asks for."""

    FLOOD = auto()  # a 429 that the bot has not earned
    SERVER_ERROR = auto()
    HANG = auto()  # served after 8 s
    TIME_OUT = auto()  # never served, never answered
    LOST_REPLY = auto()  # served, and then the connection breaks
    UNPARSABLE_REPLY = auto()  # served, and answered with "ok": true and a result that is amiss
    NETWORK_DOWN = auto()


def unparsable_origin(date: int) -> Json:
    """Return a hidden sender with no name, which real messages have and aiogram cannot parse."""
    return {"forward_origin": {"type": "hidden_user", "date": date}}


class Telegram:
    def __init__(self, switches: Switches | None = None) -> None:
        self.switches = switches or Switches()
        self.bot = User(
            int(TOKEN.partition(":")[0]), "Козёл", username="kozel_sandbox_bot", is_bot=True
        )
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.taps: dict[str, Tap] = {}
        self.photos: dict[str, Photo] = {}  # by every `file_id` given to the bot
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by scope and language
        self.commands_set_at = 0.0
        self.descriptions: dict[tuple[str, str], str] = {}  # by the field's name and language
        self.menu_button: Json = {"type": "commands"}
        self.prepared: dict[str, tuple[int, Content]] = {}  # by id, with the user who may send it
        self.updates = Updates()
        self.limits = Limits(self.switches)
        self.watchers: list[Callable[[Call], None]] = []
        self.glitch: Callable[[Call], Glitch | None] = lambda call: None
        self.webhook = Webhook(self.updates)
        self.wall_clock: Callable[[], float] = time.time  # by which everything is dated
        self._ids = count(1)

    def new_id(self) -> int:
        return next(self._ids)

    def add_user(
        self, first_name: str, last_name: str | None = None, *, language_code: str | None = None
    ) -> User:
        user = User(
            5_000_000_000 + self.new_id(), first_name, last_name, language_code=language_code
        )
        self.users[user.id] = user
        self.chats[user.id] = Chat(
            user.id,
            "private",
            first_name,
            {user.id},
            topics={} if self.switches.private_topics else None,
            wall_clock=lambda: self.wall_clock(),
        )
        return user

    def add_group(
        self, title: str, members: list[User], *, forum: bool = False, basic: bool = False
    ) -> Chat:
        """Add a group that the bot is not in. Its first member is its admin."""
        chat = Chat(
            id=-self.new_id() - (4_000_000_000 if basic else 1_002_000_000_000),
            type="group" if basic else "supergroup",
            title=title,
            members={user.id for user in members},
            admins={members[0].id},
            topics={} if forum else None,
            wall_clock=lambda: self.wall_clock(),
        )
        self.chats[chat.id] = chat
        return chat

    def add_topic(self, forum: Chat) -> int:
        assert forum.topics is not None
        forum.last_message_id += 2  # a topic's id is its first message's; 1 is General
        forum.topics[forum.last_message_id] = "open"
        return forum.last_message_id

    def add_post(self, group: Chat, *, unparsable: bool = False) -> int:
        """Add a post of the channel that this group discusses. Return its comments' thread."""
        group.channel_id = group.channel_id or -self.new_id() - 1_002_000_000_000
        post = group.post(CHANNEL_FORWARDER, Content((Span("Новый пост"),)), None)
        if unparsable:
            post.extra = unparsable_origin(post.date)
        return post.id

    def member_json(self, user: User, status: Status) -> Json:
        return member_json(user.json(), status, old_server=self.switches.old_server)

    def description(self, name: str, user: User) -> str:
        """Return the `description` or the `short_description` that this person's app shows."""
        wanted = ((name, user.language_code or ""), (name, ""))
        return next(filter(None, map(self.descriptions.get, wanted)), "")

    def menu(self, chat: Chat, user: User) -> list[Json]:
        scope = "all_private_chats" if chat.type == "private" else "all_group_chats"
        wanted = product((f"chat {chat.id}", scope, "default"), (user.language_code or "", ""))
        return next(filter(None, map(self.commands.get, wanted)), [])
