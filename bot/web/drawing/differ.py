"""What one page has been sent, and what it has yet to be."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, cast

from bot.tables import waits
from bot.tables.projection import TableView, view_of, views_of
from bot.tables.table import Table
from bot.ui.narration.narrator import Narrator
from bot.ui.wording.texts import Texts
from bot.web.drawing import controls, play, results, seating, words
from bot.web.drawing.vocabulary import vocabulary
from bot.web.drawing.wanted import wanted
from bot.web.wire import Clock, OtherTable, Shown


class Viewed(NamedTuple):
    table: Table
    user_id: int
    seat: int | None
    summons: int
    others: Sequence[Table] | None  # to which the viewer may go; None if they are as before


class Projector:
    """A table's pages are drawn one after another, and share most of its projection."""

    def __init__(self) -> None:
        self._last: tuple[Table, Callable[[int | None], TableView]] | None = None

    def outlook(self, table: Table, seat: int | None) -> TableView:
        if not self._last or self._last[0] is not table:
            self._last = table, views_of(table)
        return self._last[1](seat)


class PageDiffer:
    def __init__(self, projector: Projector) -> None:
        self._projector = projector
        self._sent: dict[str, object] = {}
        self._standing: Hashable = None
        self._points: Hashable = None
        self._drawn: tuple[Texts, Table, int] | None = None
        self._is_timed = False

    def changes(self, texts: Texts, viewed: Viewed, due_at: float | None) -> Shown:
        table, drawn = viewed.table, self._drawn
        self._drawn = texts, table, viewed.summons
        # A clock starts after its move has been drawn, and changes nothing else.
        is_same = drawn and drawn[1] is table and drawn[::2] == (texts, viewed.summons)
        shown = Shown() if is_same else self._parts(texts, viewed)
        if viewed.others is not None:
            shown["other_tables"] = [_other_table(texts, other) for other in viewed.others]
        shown["clock"] = None
        if due_at and (self._is_timed or not table.is_running):  # then it is a call to a seat
            wait = waits.for_move if table.is_running else waits.for_answer
            shown["clock"] = Clock(due_at=round(due_at, 1), seconds=round(wait(table, 0).seconds))
        changed = {name: part for name, part in shown.items() if self._sent.get(name, ...) != part}
        self._sent.update(changed)
        return cast(Shown, changed)

    def _parts(self, texts: Texts, viewed: Viewed) -> Shown:
        table, user_id, seat, summons, _ = viewed
        outlook = self._projector.outlook(table, seat)
        narrator, self._is_timed = Narrator(texts, outlook), _is_timed(outlook)
        shown = play.cards(narrator)
        shown["turn"] = words.turn(narrator, summons, nudged=table.nudged)
        shown["wanted"] = wanted(narrator, shown["turn"], user_id)
        shown["notes"] = words.notes(narrator)
        shown["lessons"] = words.lessons(narrator)
        shown["speech"] = words.speech(narrator)
        shown["controls"] = controls.at_hand(narrator, user_id)
        standing, points = (texts, _standing(outlook)), outlook.view and outlook.view.points
        if standing != self._standing:
            shown["vocabulary"] = vocabulary(texts)
            shown["heading"] = seating.heading(narrator)
            shown["seats"] = seating.seats(narrator)
            shown["menus"] = controls.menus(narrator, user_id)
            shown["outcome"] = results.outcome(narrator)
            shown["sheet"] = results.sheet(narrator)
        if (standing, points) != (self._standing, self._points):
            shown["score"] = results.score(narrator)
        self._standing, self._points = standing, points
        return shown


def _other_table(texts: Texts, table: Table) -> OtherTable:
    name = seating.full_name(Narrator(texts, view_of(table, None)))
    return OtherTable(table=f"{table.id:x}", name=name)


def _standing(outlook: TableView) -> Hashable:
    """All that the costlier parts depend on. It stays the same through most of a deal."""
    view = outlook.view
    return (
        (outlook.table_id, outlook.title, outlook.number, outlook.fixture, outlook.host),
        (outlook.game, outlook.rules, outlook.own_seat, outlook.seats, outlook.queue),
        (outlook.closed, outlook.is_finished, outlook.ruling, outlook.mutes_remarks),
        outlook.teaches,
        view and (view.number, len(view.results), view.blind, view.record),
    )


def _is_timed(outlook: TableView) -> bool:
    """Not while the turn is a secret: the clock's restarts would count those who are asked."""
    turn = outlook.view.turn if outlook.view else None
    seat = None if turn is None else outlook.seats[turn]
    return seat is not None and not (seat.person.is_computer or seat.looks_absent)
