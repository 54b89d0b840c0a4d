"""Models people, chats and messages, and writes them as the Bot API does."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from bot.sandbox.content import Content, Json
from bot.sandbox.errors import ApiError
from bot.sandbox.members import Status

BotStatus = Literal["left", "member", "administrator", "text_only", "restricted", "kicked"]


def now() -> float:
    """Read the event loop's clock, which tests replace."""
    return asyncio.get_running_loop().time()


@dataclass(eq=False)
class User:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    is_bot: bool = False
    old_app: bool = False
    language_code: str | None = None

    def json(self) -> Json:
        fields = ("id", "is_bot", "first_name", "last_name", "username", "language_code")
        return {name: value for name in fields if (value := getattr(self, name)) is not None}


ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_FORWARDER = User(777000, "Telegram")  # copies a channel's posts to its discussion group


@dataclass(eq=False)
class Chat:
    id: int
    type: Literal["private", "group", "supergroup"]
    title: str
    members: set[int] = field(default_factory=set)
    admins: set[int] = field(default_factory=set)
    bot_status: BotStatus = "left"  # in a private chat: left is never started, kicked is blocked
    topics: dict[int, Literal["open", "closed"]] | None = None  # None where there can be none
    username: str | None = None  # a group that has one is public
    migrated_to: int | None = None
    deleted: bool = False  # the group, or the user's account
    messages: list["Message"] = field(default_factory=list)
    last_message_id: int = 0
    last_ephemeral_id: int = 0
    statuses: dict[int, Status] = field(default_factory=dict)  # overrides, for `getChatMember`
    channel_id: int | None = None  # of the channel whose posts are discussed here
    last_bot: User | None = None  # the last bot to post here, which alone gets a bare /command
    write_refusal: ApiError | None = None  # the answer to the bot's every send and edit
    wall_clock: Callable[[], float] = time.time  # by which its messages are dated

    def json(self) -> Json:
        name = "first_name" if self.type == "private" else "title"
        forum = {} if self.topics is None or self.type == "private" else {"is_forum": True}
        public = {"username": self.username} if self.username else {}
        return {"id": self.id, "type": self.type, name: self.title, **forum, **public}

    def status_of(self, user: User) -> Status:
        if user.id in self.statuses:
            return self.statuses[user.id]
        if user.id in self.admins:
            return "creator"
        return "member" if user.id in self.members else "left"

    def post(self, sender: User, content: Content, thread: int | None) -> "Message":
        self.last_message_id += 1
        self.messages.append(Message(self, sender, content, thread, self.last_message_id))
        if sender.is_bot and sender is not ANONYMOUS_ADMIN:
            self.last_bot = sender
        return self.messages[-1]

    def find(self, message_id: int | None) -> "Message | None":
        return next((m for m in reversed(self.messages) if message_id and m.id == message_id), None)

    def post_ephemeral(
        self, sender: User, content: Content, thread: int | None, to: User, *, reuse_id: bool
    ) -> "Message":
        """Add an ephemeral message. For one that a person sends, `to` is that person."""
        if reuse_id:
            self.last_ephemeral_id = max((m.ephemeral_id or 0 for m in self.messages), default=0)
        self.last_ephemeral_id += 1
        self.messages.append(Message(self, sender, content, thread, 0, self.last_ephemeral_id, to))
        return self.messages[-1]


@dataclass(eq=False)
class Message:
    chat: Chat = field(repr=False)
    sender: User
    content: Content
    thread: int | None
    id: int  # 0 if ephemeral
    ephemeral_id: int | None = None
    only_for: User | None = None
    arrived: bool = True
    silent: bool = False
    answers: int = 0  # how often the bot has answered this ephemeral command
    sent_at: float = field(default_factory=now)
    date: int = field(init=False)
    extra: Json = field(default_factory=dict)  # fields that the sandbox only passes on

    def __post_init__(self) -> None:
        self.date = int(self.chat.wall_clock())

    @property
    def text(self) -> str:
        """Return the message's text, or a photo's caption."""
        return self.content.text

    @property
    def photo(self) -> bytes | None:
        return self.content.photo.data if self.content.photo else None

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.content.keyboard for button in row]

    def json(self, *, with_thread: bool = True) -> Json:
        data: Json = {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.json(),
            "from": self.sender.json(),
        }
        if self.content.photo:
            data["photo"] = self.content.photo.sizes()
        if self.text:
            data["caption" if self.content.photo else "text"] = self.text
        if self.thread and with_thread:
            data["message_thread_id"] = self.thread
            # Any ephemeral message in a thread is marked so, even under a channel's post.
            if self.chat.topics is not None or self.only_for:
                data["is_topic_message"] = True
        if self.content.keyboard:
            data["reply_markup"] = {"inline_keyboard": self.content.keyboard}
        if self.only_for:
            data["ephemeral_message_id"] = self.ephemeral_id
            if self.sender.is_bot:
                data["receiver_user"] = self.only_for.json()
        if self.sender is ANONYMOUS_ADMIN:
            data["sender_chat"] = self.chat.json()
        if self.sender is CHANNEL_FORWARDER:
            data["sender_chat"] = {"id": self.chat.channel_id, "type": "channel", "title": "Канал"}
            data["is_automatic_forward"] = True
        return data | self.extra


@dataclass(frozen=True)
class Answer:
    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(eq=False)
class Tap:
    id: str
    user: User
    chat: Chat
    data: str
    at: float = field(default_factory=now)
    answer: asyncio.Future[Answer] = field(default_factory=asyncio.Future)
