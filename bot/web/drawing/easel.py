"""What one page has been sent, and what it has yet to be."""

from collections.abc import Hashable
from typing import cast

from bot.narration.narrator import Narrator
from bot.tables.projection import Outlook, outlook_of
from bot.tables.table import Table
from bot.web.drawing import controls, play, results, seating, words
from bot.web.drawing.vocabulary import vocabulary
from bot.web.wire import Clock, Shown
from bot.wording.texts import Texts


class Easel:
    def __init__(self) -> None:
        self._sent: dict[str, object] = {}
        self._standing: Hashable = None

    def changes(
        self, texts: Texts, table: Table, user_id: int, summons: int, due_at: float | None
    ) -> Shown:
        outlook = outlook_of(table, table.seat_of(user_id))
        narrator = Narrator(texts, outlook)
        shown = Shown(
            heading=seating.heading(narrator),
            turn=words.turn(narrator, summons, nudged=table.nudged),
            clock=_clock(outlook, due_at, table.seconds_a_move),
            notes=words.notes(narrator),
            speech=words.speech(narrator),
            controls=controls.at_hand(narrator, user_id),
            score=results.score(narrator),
        )
        shown.update(play.cards(narrator))
        if (standing := (texts, _standing(outlook))) != self._standing:
            self._standing = standing
            shown["vocabulary"] = vocabulary(texts)
            shown["seats"] = seating.seats(narrator)
            shown["menus"] = controls.menus(narrator, user_id)
            shown["outcome"] = results.outcome(narrator)
            shown["sheet"] = results.sheet(narrator)
        sent = self._sent
        changed = {name: part for name, part in shown.items() if sent.get(name, ...) != part}
        sent.update(changed)
        return cast(Shown, changed)


def _standing(outlook: Outlook) -> Hashable:
    """All that the costlier parts depend on. It stays the same through most of a deal."""
    view = outlook.view
    return (
        (outlook.table_id, outlook.viewer, outlook.seats, outlook.queue),
        (outlook.game, outlook.rules.sides),
        (outlook.closed, outlook.is_finished, outlook.ruling, outlook.mutes_remarks),
        view and (view.number, len(view.results)),
    )


def _clock(outlook: Outlook, due_at: float | None, seconds: int) -> Clock | None:
    """There is none while the turn is a secret: its restarts would count those who are asked."""
    turn = outlook.view.turn if outlook.view else None
    seat = None if turn is None else outlook.seats[turn]
    if not due_at or not seat or seat.person.is_computer or seat.looks_absent:
        return None
    return Clock(due_at=round(due_at, 1), seconds=seconds)
