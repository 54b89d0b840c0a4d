"""A table as one viewer may see it. Front ends draw from this, never from a `Table`.

All of it may be sent to that viewer as it is.
"""

from collections.abc import Callable, Mapping
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from bot.platform.ids import FIRST_ALIAS, FORGOTTEN
from bot.tables import queueing, remarks, shuffling, stakes
from bot.tables.course import Course
from bot.tables.ending import consent_awaited
from bot.tables.exercise import SeenExercise, seen_exercise
from bot.tables.fixture import Fixture
from bot.tables.house_rules import HouseRules
from bot.tables.people import Person, Waiting
from bot.tables.phrases import Remark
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
    awaited: bool
    stays: bool | None
    is_on_break: bool
    namesake: int
    streak: int  # matches won in a row, this one too once it is finished


_SEEN_AS_IT_IS = attrgetter(*SeenSeat._fields[:-1])  # These are all its fields but the streak.


class TableView(NamedTuple):
    table_id: int
    own_seat: int | None
    title: str
    number: int
    fixture: Fixture | None
    venue_kind: str
    is_practice: bool
    is_public: bool
    league_id: int | None  # It is that of a group or a company.
    company_id: int | None
    invitation_key: str  # It is empty for all but a company's players.
    host: int
    has_onlookers: bool
    game: str
    rules: Rules
    options: Mapping[str, str]
    house_rules: HouseRules | None
    seats: tuple[SeenSeat | None, ...]
    has_unnamed_leavers: bool
    is_solo: bool
    is_slow: bool
    stand_in_deals: tuple[int, ...]  # In these the Novice has moved for the table's level.
    view: View | None
    shuffle: shuffling.SeenShuffle | None
    own_lucky_number: str
    exercise: SeenExercise | None
    own_misses: int  # moves in a row that the clock has made for the viewer
    own_moves_missed: int  # all that have been made for them in this match
    own_absence: tuple[int, int] | None  # The clock first moved for them at this deal and trick.

    is_move_forced: bool  # All know which cards must be played, and so they play themselves.
    is_awaited: bool  # the table is waiting for the viewer's move
    course: Course
    has_queue: bool
    queue: tuple[Waiting, ...]
    vacancies: tuple[int, ...]  # the seats that the queue is taking now
    awaited_winners: tuple[int, ...]  # the seats of those who have yet to say that they stay
    unclaimed: int  # The queue is too short to fill so many of the vacancies.
    remarks: tuple[Remark, ...]
    mutes_remarks: bool

    paused: Pause | None
    closed: Closure | None
    proposal: Proposal | None
    consent_awaited: tuple[tuple[int, ...], ...]

    is_finished: bool
    is_rated: bool
    can_be_voided: bool
    forfeited: tuple[int, ...]
    resigned: int | None
    ruling: Verdict | None
    points_at_ruling: tuple[int, ...]  # These were taken in the deal that was not finished.

    @property
    def teaches(self) -> bool:
        return self.is_practice and not self.course.is_off


def view_of(table: Table, seat: int | None) -> TableView:
    """Return the table as the player in that seat may see it, or with None as an onlooker may."""
    return views_of(table)(seat)


def views_of(table: Table) -> Callable[[int | None], TableView]:
    """Return `view_of` for one table, with all that its viewers share worked out only once."""
    match, ruling, heard = table.match, stakes.ruling_of(table), remarks.heard(table)
    forced = match.forced_move if match and table.is_running else None
    is_cut_off = ruling and match and not match.result
    shared = partial(
        TableView,
        table_id=table.id,
        title=table.venue.title,
        number=table.number,
        fixture=table.fixture,
        venue_kind=table.venue.kind,
        is_practice=table.venue.is_practice,
        is_public=table.venue.is_public,
        has_unnamed_leavers=bool(table.unnamed_leavers),
        league_id=table.venue.league_id if table.venue.has_house_rules else None,
        company_id=table.venue.league_id if table.venue.is_company else None,
        host=table.host,
        has_onlookers=table.venue.has_onlookers,
        game=table.game,
        rules=table.rules,
        options=table.options,
        house_rules=table.house_rules,
        seats=tuple(_seen(table, number) for number in range(len(table.seats))),
        is_solo=table.is_solo,
        is_slow=table.is_slow,
        stand_in_deals=_stand_in_deals(table),
        shuffle=shuffling.seen(table),
        exercise=_exercise(table),
        is_move_forced=bool(forced and forced.cards),
        course=table.course,
        has_queue=queueing.has_queue(table),
        queue=table.queue.waiting,
        vacancies=tuple(queueing.vacancies(table)) if queueing.is_changing_over(table) else (),
        awaited_winners=tuple(queueing.awaited_winners(table)),
        unclaimed=queueing.unclaimed(table),
        is_finished=table.is_finished,
        paused=table.paused,
        closed=table.closed,
        proposal=table.proposal,
        consent_awaited=consent_awaited(table),
        is_rated=table.is_rated,
        can_be_voided=stakes.can_be_voided(table),
        forfeited=stakes.forfeited(table),
        resigned=table.stakes.resigned,
        ruling=ruling,
        points_at_ruling=match.rules.points(match.deal) if match and is_cut_off else (),
    )

    def view_for(seat: int | None) -> TableView:
        own = None if seat is None else table.seats.at(seat)
        muted = own.mutes_remarks if own else bool(heard) and _is_muted_for_all(table)
        view = match.view(seat) if match else None
        is_on_turn = bool(own and view and view.turn == seat)
        seen = shared(
            own_seat=seat,
            invitation_key=table.venue.key if own else "",
            view=view,
            is_awaited=is_on_turn and table.is_running and not table.moves_by_itself,
            own_lucky_number=own.lucky_number if own else "",
            own_misses=own.misses if own else 0,
            own_moves_missed=own.moves_missed if own else 0,
            own_absence=own.absent_since if own else None,
            remarks=() if muted else heard,
            mutes_remarks=bool(own and muted),
        )
        return _among_strangers(seen) if seen.is_public else seen

    return view_for


def _among_strangers(table: TableView) -> TableView:
    """Leave the other people only their first names, and ids that mean nothing elsewhere."""
    people = {s.person.id: n for n, s in enumerate(table.seats) if s and s.person.id > FORGOTTEN}
    aliases = {own: FIRST_ALIAS + n for own, n in people.items() if n != table.own_seat}

    def hidden(user_id: int) -> int:
        return aliases.get(user_id, user_id)

    seats = (
        s and s._replace(person=s.person.for_strangers(hidden(s.person.id))) for s in table.seats
    )
    asked = table.proposal
    proposal = asked and asked._replace(agreed=tuple(map(hidden, asked.agreed)))
    return table._replace(seats=tuple(seats), host=FORGOTTEN, proposal=proposal)


def _is_muted_for_all(table: Table) -> bool:
    """Hide remarks from onlookers if any player mutes them, or if muting could be a signal."""
    is_muted = any(seat.mutes_remarks for _, seat in table.seats.players())
    return is_muted or remarks.could_signal(table)


def _seen(table: Table, number: int) -> SeenSeat | None:
    if not (seat := table.seats[number]):
        return None
    after = seat.for_next_match(won=stakes.has_won(table, number)) if table.is_finished else seat
    return SeenSeat._make((*_SEEN_AS_IT_IS(seat), after.streak))


def _exercise(table: Table) -> SeenExercise | None:
    if not table.exercise or not table.match:
        return None
    seat = next(n for n, own in enumerate(table.seats) if own and not own.person.is_computer)
    return seen_exercise(table.exercise, table.match, seat)


def _stand_in_deals(table: Table) -> tuple[int, ...]:
    """Return the deals in which the players may be told that the Novice has stood in.

    The deal in play is held back until the computer has been seen to put a card down. Before that,
    the news would show that a private offer had been made to it.
    """
    if not table.history.stand_in_deals or not table.match:
        return ()
    deal = table.match.deal
    seats = [table.seats.at(play.seat) for play in deal.trick.plays] if deal.trick else []
    if deal.tricks or deal.over or any(s.person.is_computer or s.looks_absent for s in seats):
        return table.history.stand_in_deals
    return tuple(number for number in table.history.stand_in_deals if number != deal.number)
