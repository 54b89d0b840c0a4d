"""What has been typed or tapped in the chat, and how features say what they answer."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from aiogram.types import CallbackQuery, MaybeInaccessibleMessageUnion, Message, User

from bot.platform.tasks import Tasks
from bot.tables.command import BY_CODE, Command
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.table import Table
from bot.tables.venue import Place, Venue, venue_at
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.replies import Replies
from bot.telegram.intake.shapes import button_data
from bot.ui.languages import Languages
from bot.ui.requests import Press, Request, Routes, mark, marked
from bot.ui.screens import Screen, Toast
from bot.ui.wording.texts import Texts

if TYPE_CHECKING:
    from bot.telegram.handlers.ephemeral import Ephemerals


def person_of(user: User) -> Person:
    return Person(user.id, user.first_name, user.last_name or "")


@dataclass(frozen=True)
class Typed(Request):
    """A command that begins with a slash."""

    name: str
    venue: Venue
    argument: str
    game: str | None  # The command, or its argument, names this game.

    @property
    def chat_title(self) -> str:
        return self.venue.title


@dataclass(frozen=True)
class Tap(Press):
    query: CallbackQuery
    replies: Replies
    tasks: Tasks
    languages: Languages
    ephemerals: "Ephemerals"

    @property
    def message(self) -> MaybeInaccessibleMessageUnion:
        if not self.query.message:
            raise Denied(Denial.STALE_BUTTON)
        return self.query.message

    @property
    def table(self) -> Table:
        """Return the table, if the button is in its own chat or a private one, as real ones are."""
        table = self.service.tables.get(self.subject_id)
        if self.chat_id not in (table.place.chat_id, self.sender.id) or not self.query.message:
            raise Denied(Denial.STALE_BUTTON)
        return table

    async def answer_when_ready(self, slow: Awaitable[Toast]) -> None:
        async def answer() -> None:
            self.replies.answer(self.query.id, await slow)

        self.tasks.spawn(answer(), f"table {self.subject_id}: an answer")

    @property
    def texts_for_all(self) -> Texts:
        is_ephemeral = not self.message.message_id
        return self.texts if is_ephemeral else self.languages.of(self.chat_id)

    @property
    def chat_title(self) -> str:
        return self.message.chat.title or ""

    async def place(self) -> Place:
        return await self.ephemerals.places.of_tap(self)

    async def venue(self) -> Venue:
        return venue_at(await self.place(), self.message.chat.title)

    async def reply(self, *screens: Screen) -> None:
        self.replies.reply(await self.place(), *screens, askers=[self.sender.id])

    async def reply_privately(self, *screens: Screen, answer: Toast | None = None) -> Toast | None:
        if self.in_private:
            return await super().reply_privately(*screens)
        window = Window(self.sender.id, self.query.id)
        self.ephemerals.send(self.texts, await self.place(), screens, window, answer)
        return None

    def revise(self, screen: Screen) -> None:
        message, chat = self.message, Place(self.chat_id)
        if isinstance(message, Message) and _is_kept_up(message):  # Only a forged tap asks this.
            return
        if isinstance(message, Message) and message.ephemeral_message_id:
            self.replies.revise(chat, message.ephemeral_message_id, screen, self.sender.id)
        elif message.message_id:
            self.replies.revise(chat, message.message_id, screen)


def _is_kept_up(message: Message) -> bool:
    """Say whether a message is a lobby, a table or the like, which the bot redraws by itself."""
    codes = (f"{data}:".split(":")[1] for row in button_data(message) for data in row)
    return any(code in BY_CODE and BY_CODE[code].is_on_live_screens for code in codes)


Reply = Screen | list[Screen] | None
_Method = TypeVar("_Method")


class Slash(NamedTuple):
    """A typed command."""

    name: str
    rank: int = 0  # its place in Telegram's menu; with 0 it is not listed
    in_groups: bool = True  # it is listed there
    in_private: bool = True
    private_label: str = ""  # its entry there is `menu-LABEL`, if it is not `menu-NAME`
    ephemeral: bool = False  # in a group, only its sender sees it and its reply
    lasting: bool = False  # other replies in a group fade
    for_operators: bool = False
    for_the_banned: bool = False
    game_choice: Callable[[str], Command] | None = None  # It makes a button for a game.
    is_a_game: bool = False  # its name is a game's id


def on_command(*commands: Slash) -> Callable[[_Method], _Method]:
    """Mark a method as the handler of these typed commands. It is given a `Typed`."""
    return partial(mark, "commands", commands)


def on_link(payload: str) -> Callable[[_Method], _Method]:
    """Mark a method as the handler of /start with a payload that matches this pattern.

    It is given a `Typed`, and then the pattern's groups.
    """
    return partial(mark, "links", [re.compile(payload)])


def on_group_link(payload: str) -> Callable[[_Method], _Method]:
    """Do the same for a link that leads to a group, which `on_link` does not handle."""
    return partial(mark, "group_links", [re.compile(payload)])


class ChatRoutes(Routes):
    def __init__(self, shared: Routes) -> None:
        super().__init__(shared)
        self.commands: dict[str, tuple[Slash, Callable[[Typed], Awaitable[Reply]]]] = {}
        self.links: dict[re.Pattern[str], Callable[..., Awaitable[Reply]]] = {}
        self.group_links: dict[re.Pattern[str], Callable[..., Awaitable[Reply]]] = {}
        # Each is asked about any typed command, and may answer it in place of its handler.
        self.interceptors: list[Callable[[Typed], Awaitable[Reply]]] = []
        # Each may add screens to the reply to any typed command.
        self.postscripts: list[Callable[[Typed, list[Screen]], list[Screen]]] = []
        # Each is aiogram's handler of a message, followed by its filters.
        self.before_commands: list[tuple[Any, ...]] = []
        self.after_commands: list[tuple[Any, ...]] = []

    def add(self, *handlers: object) -> None:
        super().add(*handlers)
        commands = marked("commands", handlers).items()
        self.commands |= {slash.name: (slash, handler) for slash, handler in commands}
        self.links |= marked("links", handlers)
        self.group_links |= marked("group_links", handlers)

    def slashes(self, *, for_operators: bool) -> list[Slash]:
        found = (slash for slash, _ in self.commands.values())
        return sorted((s for s in found if s.for_operators == for_operators), key=lambda s: s.rank)
