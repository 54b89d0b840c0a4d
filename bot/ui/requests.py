"""Who has asked for what, from either front end, and how that finds its handler."""

import inspect
import logging
from collections import ChainMap
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, TypeVar

from bot.platform.storage.database import StorageError
from bot.platform.storage.receipts import Receipt
from bot.tables.command import Actor, Command, Role, Step, StepOf
from bot.tables.denials import Denial, Denied
from bot.tables.projection import view_of
from bot.tables.service.service import TableService
from bot.tables.table import Change, Table
from bot.tables.tournament import TournamentChange
from bot.tables.venue import Venue, is_private
from bot.ui.narration.answers import denial_text
from bot.ui.narration.narrator import Narrator
from bot.ui.screens import Screen, Toast, toast
from bot.ui.wording.texts import Texts
from kozel_core.games import GAMES

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Request:
    sender: Actor
    chat_id: int  # for the page, the sender's own
    texts: Texts
    receipt: Receipt
    service: TableService

    @property
    def in_private(self) -> bool:
        return is_private(self.chat_id)

    @property
    def group_id(self) -> int | None:
        return None if self.in_private else self.chat_id

    @property
    def texts_for_all(self) -> Texts:
        """Return the wording for a screen that all in the chat will read."""
        return self.texts

    @property
    def chat_title(self) -> str:
        """Return the title of the chat in which it was made, if Telegram has told it."""
        return ""

    def narrator(self, table: Table, seat: int | None = None) -> Narrator:
        return Narrator(self.texts, view_of(table, seat))

    def say(self, said: str, **values: str | int) -> Toast:
        return toast(self.texts(f"toast-{said}", **values)) if said else Toast()

    async def submit_to(self, table: Table, step: Step) -> Change:
        return await self.service.submit(table.id, step, self.sender, self.receipt)


@dataclass(frozen=True)
class Press(Request):
    """A choice that someone has made, by a button in the chat or on the page."""

    subject_id: int

    @property
    def table(self) -> Table:
        return self.service.tables.get(self.subject_id)

    @property
    def seat(self) -> int:
        return self.table.seats.number_of(self.sender.id)

    def own_narrator(self) -> Narrator:
        return self.narrator(self.table, self.table.seats.find(self.sender.id))

    async def submit(self, step: Step) -> Change:
        return await self.submit_to(self.table, step)

    async def give(self, step: StepOf[Any]) -> Toast:
        """Submit a step, and return the toast that says it is done."""
        change = self.submit(step) if isinstance(step, Step) else self.submit_to_tournament(step)
        before, after = await change
        numbers = {name: value for name, value in vars(step).items() if isinstance(value, int)}
        return self.say(step.toast_for(before, after, self.sender.id), **numbers)

    async def submit_to_tournament(self, step: StepOf[Any]) -> TournamentChange:
        """Submit it, if the button is in the tournament's own chat or in a private one."""
        own = self.service.tournaments.get_live(self.subject_id)
        if self.chat_id not in (own.place.chat_id, self.sender.id):
            raise Denied(Denial.STALE_BUTTON)
        return await self.service.submit_to_tournament(
            self.subject_id, step, self.sender, self.receipt
        )

    async def venue(self) -> Venue:
        """Return the venue of a table that is opened from where the choice was made."""
        raise NotImplementedError

    def revise(self, screen: Screen) -> None:
        """Put this in the place of the screen that had the choice."""
        raise NotImplementedError

    async def reply(self, *screens: Screen) -> None:
        """Show new screens where the choice was made."""
        raise NotImplementedError

    async def reply_privately(self, *screens: Screen, answer: Toast | None = None) -> Toast | None:
        """Show new screens to the sender alone. In a group, `answer` says where to find them."""
        await self.reply(*screens)
        return Toast()

    async def answer_when_ready(self, slow: Awaitable[Toast]) -> Toast | None:
        """Answer with a toast that takes a while. The chat goes on with other taps meanwhile."""
        return await slow


class Operation(Command):
    """A command that needs more than one table's state, and so has a handler to carry it out."""

    games_offered: ClassVar[tuple[str, ...]] = ()  # if its text may be a game's id

    async def authorize(self, press: Press) -> None:
        """Raise `Denied` unless the sender may give it. Its handler runs only after this."""
        if Role.ANYONE not in self.roles:
            press.sender.must_have(self.roles, press.table, self.denial)


class AboutAGame(Operation):
    """An operation whose `game` is a game's id, or is empty for the usual one."""

    roles = (Role.ANYONE,)
    games_offered = tuple(GAMES)

    def __post_init__(self) -> None:
        if vars(self)["game"] not in ("", *GAMES):
            raise ValueError("no such game")


class Showing(Operation):
    """An operation that is answered with a screen, and changes nothing."""

    @property
    def only_shows(self) -> bool:
        return True


class LiveScreen(Showing):
    """Shows a screen that the page draws again when a table or a tournament on it changes."""

    roles: ClassVar[tuple[Role, ...]] = (Role.ANYONE,)


def excuse(texts: Texts, error: Exception, subject: str) -> str:
    """Return what to tell someone whose request has failed."""
    if isinstance(error, Denied):
        return denial_text(texts, error.denial, error.limit)
    if isinstance(error, StorageError):
        return denial_text(texts, Denial.NOT_SAVED)
    log.error("%s: a request failed", subject, exc_info=error)
    return denial_text(texts, Denial.BROKEN)


Handler = Callable[[Any, Any], Awaitable[Any]]  # of a press and its command


_Method = TypeVar("_Method")


def handles(*kinds: type[Command]) -> Callable[[_Method], _Method]:
    """Mark a method as the handler of these commands."""
    return partial(mark, "handles", kinds)


def mark(name: str, values: Iterable[object], method: _Method) -> _Method:
    vars(method).setdefault(name, []).extend(values)
    return method


def marked(name: str, handlers: Iterable[object]) -> dict[Any, Any]:
    """Return the handlers' methods that have this mark, by each of the mark's values."""
    methods = (m for own in handlers for _, m in inspect.getmembers(own, inspect.ismethod))
    return {value: method for method in methods for value in getattr(method, name, ())}


class Routes:
    """The handlers of one front end, which come before those that both share."""

    def __init__(self, shared: "Routes | None" = None) -> None:
        inherited = shared._handlers.maps if shared else []
        self._handlers: ChainMap[type[Command], Handler] = ChainMap({}, *inherited)

    def add(self, *handlers: object) -> None:
        self._handlers.update(marked("handles", handlers))

    async def carry_out(self, press: Press, command: Command) -> Any:
        """Run the command's handler. A step needs none: it is just submitted."""
        handler = self._handlers.get(type(command))
        if not handler and isinstance(command, StepOf):
            return await press.give(command)
        if not handler:  # it belongs to the other front end
            raise Denied(Denial.STALE_BUTTON)
        if isinstance(command, Operation):
            await command.authorize(press)
        return await handler(press, command)
