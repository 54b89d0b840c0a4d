"""The sections of a table's screens. Features fill them, and each front end only places them."""

from collections.abc import Awaitable, Callable, Iterable
from copy import copy
from enum import IntEnum, auto
from functools import partial
from typing import TypeVar

from bot.tables.command import Command, Step
from bot.tables.projection import TableView
from bot.ui.narration.narrator import Narrator
from bot.ui.screens import Choice, Confirmation, Style
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts


class Section(IntEnum):
    # These are shown before the deal.
    SEATING = auto()  # sitting down, a computer, starting
    TEAMS = auto()
    GAMES = auto()
    OPTIONS = auto()
    HOUSE_RULES = auto()  # They stand under the options.
    INVITATION = auto()  # a company's link
    # These are shown during a deal.
    ANSWERS = auto()  # They answer a private offer.
    CALLS = auto()  # a call of a cheat, or a claim
    HINT = auto()
    SIGNALS = auto()
    REMARKS = auto()
    LESSONS = auto()
    NEXT_LESSON = auto()
    BREAK = auto()
    AVOIDING = auto()  # a stranger
    EXERCISE = auto()  # what is asked of the player, and afterwards how they have done
    # These concern the match as a whole.
    REQUEST = auto()  # the answers to a request to stop or to resign
    RESUMING = auto()
    REPLACING = auto()  # A paused table is replaced by a new one.
    OPEN_SEATS = auto()  # Their players have left them.
    COMPUTERS_SEATS = auto()
    FREEING = auto()  # Someone else's seat is freed.
    LEAVING = auto()
    QUEUE = auto()
    SHUFFLE = auto()  # the seal in a lobby, and the key of a deal that is over
    # These are shown after a deal or the match.
    DEAL = auto()  # about the deal that the viewer is reading of
    MATCH = auto()  # about the whole match, once it is over
    CALLED = auto()  # the answers to a call from the queue
    NEXT = auto()  # what follows the match
    LATER = auto()  # for a message that stays in the chat after the table has gone


_Give = Callable[["Viewer"], Iterable[Choice | None]]
_Tell = Callable[["Viewer"], Iterable[str]]


class Views:
    """The functions that give each section its choices and its lines of text."""

    def __init__(self) -> None:
        self.givers: dict[Section, list[_Give]] = {section: [] for section in Section}
        self.tellers: dict[Section, list[_Tell]] = {section: [] for section in Section}
        self.ways_to_begin: list[Callable[[Texts], Choice]] = []  # The welcome offers these.
        # Each gives a paragraph of the card of the person with that id.
        self.about_a_person: list[Callable[[Texts, int], Awaitable[list[str]]]] = []

    def choices(self, section: Section) -> Callable[[_Give], _Give]:
        return partial(_added, self.givers[section])

    def lines(self, section: Section) -> Callable[[_Tell], _Tell]:
        return partial(_added, self.tellers[section])

    def include(self, other: "Views") -> None:
        for section in Section:
            self.givers[section] += other.givers[section]
            self.tellers[section] += other.tellers[section]


_Function = TypeVar("_Function")


def _added(functions: list[_Function], function: _Function) -> _Function:
    functions.append(function)
    return function


class Viewer(Narrator):
    """Someone who is shown a table: the words that they read, and the choices that they have."""

    def __init__(
        self,
        texts: Texts,
        table: TableView,
        views: Views,
        may: Callable[[Step], bool],
        reader: int | None,
    ) -> None:
        super().__init__(texts, table)
        self._views = views
        self.may = may  # whether they could give this step, or anyone could who reads with them
        self.reader = reader  # the user, unless a whole group reads this
        self.deal = table.view.number if table.view else 0  # They are reading about this deal.
        self.is_on_page = False

    def reading_of(self, deal: int) -> "Viewer":
        other = copy(self)
        other.deal = deal
        return other

    def of_an_ended_match(self) -> "Viewer":
        """Return this viewer for a table from the archive, which does not know how it has ended."""
        other = copy(self)
        other.table = self.table._replace(is_finished=True)
        return other

    def choices(self, section: Section) -> list[Choice]:
        return list(filter(None, self.places(section)))

    def places(self, section: Section) -> list[Choice | None]:
        """Return a section's choices, with None in the place of each that is not offered now."""
        return [choice for give in self._views.givers[section] for choice in give(self)]

    def has_choices(self, section: Section) -> bool:
        return any(any(give(self)) for give in self._views.givers[section])

    def lines(self, section: Section) -> list[str]:
        return [line for tell in self._views.tellers[section] for line in tell(self) if line]

    def offer(
        self, label: str, command: Command, style: Style = None, confirm: Confirmation | None = None
    ) -> Choice | None:
        """Return a choice, unless its command is a step that would only be refused."""
        if isinstance(command, Step) and not self.may(command):
            return None
        return self.choice(label, command, style, confirm)

    def key(
        self, name: str, command: Command, style: Style = None, confirm: Confirmation | None = None
    ) -> Choice | None:
        """Offer a choice whose label is the message `button-NAME`."""
        return self.offer(self.texts(f"button-{name}"), command, style, confirm)

    def choice(
        self, label: str, command: Command, style: Style = None, confirm: Confirmation | None = None
    ) -> Choice:
        """Return a choice unchecked, for a button that must be there before or after it works."""
        return Choice(plain(label), command, style, confirm, self.table.table_id)
