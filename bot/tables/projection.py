"""A table as one viewer may see it. Front ends draw from this, never from a `Table`.

All of it may be sent to that viewer as it is.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.tables.people import Person, Seat
from bot.tables.table import Closure, Pause, Proposal, Table
from kozel_core import Verdict, View
from kozel_core.rules import Rules


class SeenSeat(NamedTuple):
    person: Person
    joined: int  # the order of sitting down
    left: bool
    looks_absent: bool
    wants_rematch: bool
    wants_mix: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Outlook:
    table_id: int
    title: str
    is_practice: bool
    has_onlookers: bool
    game: str
    rules: Rules
    options: Mapping[str, str]
    seats: tuple[SeenSeat | None, ...]
    is_solo: bool
    view: View | None
    own_misses: int  # moves in a row that the clock has made for the viewer

    paused: Pause | None
    closed: Closure | None
    proposal: Proposal | None
    consent_awaited: tuple[tuple[int, ...], ...]

    is_rated: bool
    can_be_voided: bool
    forfeited: tuple[int, ...]
    resigned: int | None
    ruling: Verdict | None
    points_at_ruling: tuple[int, ...]  # in the deal that was not finished


def outlook_of(table: Table, seat: int | None) -> Outlook:
    """For the player in that seat, or for an onlooker (None)."""
    return outlooks_of(table)(seat)


def outlooks_of(table: Table) -> Callable[[int | None], Outlook]:
    """For drawing every viewer's screen: what they all share is worked out once."""
    match, ruling = table.match, table.ruling
    shared = partial(
        Outlook,
        table_id=table.id,
        title=table.venue.title,
        is_practice=table.venue.is_practice,
        has_onlookers=table.venue.has_onlookers,
        game=table.game,
        rules=table.rules,
        options=table.options,
        seats=tuple(_seen(held) if held else None for held in table.seats),
        is_solo=table.is_solo,
        paused=table.paused,
        closed=table.closed,
        proposal=table.proposal,
        consent_awaited=table.consent_awaited,
        is_rated=table.is_rated,
        can_be_voided=table.can_be_voided,
        forfeited=table.forfeited,
        resigned=table.resigned,
        ruling=ruling,
        points_at_ruling=match.rules.points(match.deal)
        if ruling and match and not match.result
        else (),
    )
    return lambda seat: shared(
        view=match.view(seat) if match else None,
        own_misses=0 if seat is None else table.seat(seat).misses,
    )


def _seen(seat: Seat) -> SeenSeat:
    return SeenSeat(
        seat.person, seat.joined, seat.left, seat.looks_absent, seat.wants_rematch, seat.wants_mix
    )
