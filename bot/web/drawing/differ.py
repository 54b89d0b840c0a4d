"""What one page has been sent, and what it has yet to be."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple, cast

from bot.tables import waits
from bot.tables.people import Person
from bot.tables.projection import TableView
from bot.tables.table import Table
from bot.ui.sections import Viewer
from bot.ui.viewers import Viewers
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from bot.web.drawing import controls, seating
from bot.web.wire import Clock, Frame, Labels, Shown, Vocabulary, Words
from kozel_core import Card, Rank, Suit


class Awaited(NamedTuple):
    """How the table is waiting for the reader's move."""

    summons: int  # as in `Turn`
    nudged: bool


class Drawing(NamedTuple):
    """Some parts of the page. They are drawn again only when what they depend on has changed."""

    draw: Callable[[Viewer, Awaited], Shown]
    depends_on: Callable[[Viewer], object] | None = None  # None for everything


def slow_changing_state(viewer: Viewer) -> object:
    """Return all that the costlier parts depend on. It stays the same through most of a deal."""
    table, view = viewer.table, viewer.table.view
    of_the_deal = view and (view.number, len(view.results), view.blind, view.record)
    return (
        (table.table_id, table.title, table.number, table.fixture, table.host, table.options),
        (table.game, table.rules, table.own_seat, table.seats, table.queue, table.teaches),
        (table.closed, table.is_finished, table.ruling, table.paused, table.proposal),
        (table.house_rules, of_the_deal),
    )


def _frame(viewer: Viewer, _: Awaited) -> Shown:
    return Shown(heading=seating.heading(viewer), seats=seating.seats(viewer))


COMMON_DRAWINGS = (
    Drawing(_frame, slow_changing_state),
    Drawing(lambda viewer, _: Shown(controls=controls.controls(viewer, controls.AT_HAND))),
)


class Viewed(NamedTuple):
    table: Table
    person: Person
    seat: int | None
    summons: int


class PageDiffer:
    def __init__(self, viewers_of: Callable[[Table], Viewers], drawings: Sequence[Drawing]) -> None:
        self._viewers_of = viewers_of
        self._drawings = drawings
        self._sent: dict[str, object] = {}
        self._drawn_from: dict[Drawing, object] = {}
        self._drawn: tuple[Texts, Table, int] | None = None
        self._is_timed = False

    def table_parts(
        self, texts: Texts, viewed: Viewed, due_at: float | None, *, afresh: bool = False
    ) -> Shown:
        """Draw those parts of a table that may have changed since they were last drawn.

        With `afresh`, even an unchanged table is looked at, since time alone can change a choice.
        """
        table, drawn = viewed.table, self._drawn
        self._drawn = texts, table, viewed.summons
        # A clock starts after its move has been drawn, and changes nothing else.
        is_same = drawn and drawn[1] is table and drawn[::2] == (texts, viewed.summons)
        shown = Shown() if is_same and not afresh else self._parts(texts, viewed)
        shown["clock"] = None
        if due_at and (self._is_timed or not table.is_running):  # then it is a call to a seat
            wait = waits.for_move if table.is_running else waits.for_answer
            shown["clock"] = Clock(due_at=round(due_at, 1), seconds=round(wait(table, 0).seconds))
        return shown

    def forget(self, part: str) -> None:
        """Have a part sent again, even if it has not changed."""
        self._sent.pop(part, None)

    def only_new(self, shown: Shown) -> Shown:
        """Return the parts that the page does not have yet, and count them as sent."""
        changed = {name: part for name, part in shown.items() if self._sent.get(name, ...) != part}
        self._sent.update(changed)
        return cast(Shown, changed)

    def _parts(self, texts: Texts, viewed: Viewed) -> Shown:
        viewer = self._viewers_of(viewed.table).of(texts, viewed.seat, viewed.person)
        viewer.is_on_page, self._is_timed = True, _is_timed(viewer.table)
        shown = Shown()
        awaited = Awaited(viewed.summons, viewed.table.nudged and bool(viewed.summons))
        for drawing in self._drawings:
            source = drawing.depends_on and (texts, drawing.depends_on(viewer))
            if not source or source != self._drawn_from.get(drawing):
                self._drawn_from[drawing] = source
                shown |= drawing.draw(viewer, awaited)
        return shown


def _is_timed(table: TableView) -> bool:
    """Say whether to show a clock. In a secret turn its restarts would count who is asked."""
    turn = table.view.turn if table.view else None
    seat = None if turn is None else table.seats[turn]
    is_persons = seat is not None and not (seat.person.is_computer or seat.looks_absent)
    return is_persons and not table.is_move_forced


@cache
def frame(texts: Texts, version: str) -> Frame:
    labels = cast(Labels, _worded(texts, Labels.__annotations__))
    return Frame(version=version, language=texts.language, labels=labels)


def _worded(texts: Texts, keys: Iterable[str]) -> dict[str, str]:
    return {key: plain(texts(f"page-{key.replace('_', '-')}")) for key in keys}


@cache
def vocabulary(texts: Texts) -> Vocabulary:
    """Return the words that do not depend on the table."""
    pack = [Card(rank, suit) for rank in Rank for suit in Suit]
    return Vocabulary(
        language=texts.language,
        words=cast(Words, _worded(texts, Words.__annotations__)),
        ranks={rank.value: texts("rank", rank=rank.value) for rank in Rank},
        cards={str(c): texts("card-name", rank=c.rank.value, suit=c.suit.value) for c in pack},
    )
