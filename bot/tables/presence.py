"""Players who go, come back or are replaced during a match, and where their hands are shown."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.platform.ids import FORGOTTEN
from bot.tables import queueing, roll_call, seating, stakes
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.table import Closure, Pause, Table


def come_back(table: Table, user_id: int) -> Table:
    """Give a player their seat back from the clock, and end a pause. Any tap of theirs does it."""
    number = table.seats.number_of(user_id)
    seat = table.seats.at(number)
    if not seat.misses and not table.paused:
        return table
    back = replace(seat, misses=0, cards_missed=0, never_sat=False)
    return replace(table.with_seat(number, back), paused=None)


def resume(table: Table, user_id: int) -> Table:
    resumed = come_back(table, user_id)
    if resumed is table:
        raise Denied(Denial.NOT_PAUSED)
    return resumed


def pause(table: Table, reason: Pause) -> Table:
    return replace(table, paused=reason, nudged=False) if table.is_running else table


def move_hand(table: Table, user_id: int, *, to_private: bool) -> Table:
    number = table.seats.number_of(user_id)
    return table.with_seat(number, replace(table.seats.at(number), hand_in_private=to_private))


def leave(table: Table, user_id: int) -> Table:
    """Let a player leave. A side gives up if its last starter goes while opponents play on."""
    if table.is_in_play:
        side = table.side_of(user_id)
        present = (number for number, seat in table.seats.players() if not seat.looks_absent)
        has_opponents = any(table.rules.sides[number] != side for number in present)
        if has_opponents and stakes.starters_in(table, side) == (table.seats.number_of(user_id),):
            table = table.with_stakes(walked_out=(*table.stakes.walked_out, side))
    return unseat(table, user_id)


def throw_out(table: Table, user_id: int, removed_by: int | None) -> Table:
    """Unseat someone who was removed from the chat. An opponent who did it has given up."""
    own = stakes.side_begun_on(table, removed_by)
    if own == table.side_of(user_id):  # a partner who has gone takes the other along
        return leave(table, user_id)
    if own is not None and not table.is_finished:
        table = table.with_stakes(fouled=(*table.stakes.fouled, own))
    return unseat(table, user_id)


def unseat(table: Table, user_id: int) -> Table:
    if table.fixture and not table.match:
        return roll_call.step_out(table, user_id)
    if not table.match:
        table = seating.stand(table, user_id)
        # Nobody would ever see a company's lobby once all who came have left it.
        is_lost = table.venue.is_company and all(seat.awaited for _, seat in table.seats.players())
        return replace(table, closed=Closure.STOPPED) if is_lost else table
    number, turn = table.seats.number_of(user_id), table.match.turn
    if table.is_finished:  # Among friends, a rematch without this player is another question.
        seats = Seats(
            replace(seat, wants_rematch=False, wants_mix=False)
            if seat and (n == number or not table.venue.is_public)
            else seat
            for n, seat in enumerate(table.seats)
        )
        # Whoever has left by now is all that the result can rest on.
        deserted = tuple(side for side in table.stakes.walked_out if not table.team(side))
        table = replace(table.with_stakes(walked_out=deserted), seats=seats)
    seat = table.seats.at(number)
    # Strangers have no rematch at this table, so its result may go on naming who played.
    lender = None if table.is_finished and table.venue.is_public else seat.lent_by
    gone = Seat(lender, seat.joined) if lender else replace(seat, left=True)
    table = replace(
        table.with_seat(number, gone),
        nudged=table.nudged and turn != number,
        proposal=table.proposal if _is_asked_to_resign(table, user_id) else None,
    ).with_history(
        former_seats=(*{*table.history.former_seats, (user_id, number)},),
        remarks=tuple(remark for remark in table.history.remarks if remark.seat != number),
    )
    remaining = [seat for _, seat in table.seats.players()]
    if not remaining and not queueing.is_changing_over(table):
        return replace(table, closed=Closure.ABANDONED)
    return pause(table, Pause.QUIET) if all(seat.plays_itself for seat in remaining) else table


def _is_asked_to_resign(table: Table, user_id: int) -> bool:
    """Return whether this player's partner awaits their consent. Leaving does not refuse it."""
    proposal = table.proposal
    if not proposal or not proposal.to_resign or user_id in proposal.agreed:
        return False
    return table.side_of(user_id) == table.side_of(proposal.agreed[0])


def forget(table: Table, user_id: int) -> Table:
    """Take a person off the table, and erase their name and id from it."""
    if table.venue.owner_id == user_id:
        return replace(table, closed=Closure.STOPPED)
    table = queueing.without(table, user_id)
    if table.has_player(user_id):
        table = leave(table, user_id)
    seats = table.seats.renamed(user_id, Person(FORGOTTEN, ""))
    opened_by = table.place.chat_id if table.opened_by == user_id else table.opened_by
    began_with = tuple(FORGOTTEN if own == user_id else own for own in table.stakes.began_with)
    return replace(table.with_stakes(began_with=began_with), seats=seats, opened_by=opened_by)


def rename(table: Table, person: Person) -> Table:
    table = queueing.updated(table, person.id, person=person)
    return replace(table, seats=table.seats.renamed(person.id, person))


def free_seat(table: Table, absent_id: int) -> Table:
    """Open to others a seat that has been playing itself."""
    absent = table.seats.find(absent_id)
    if absent is None:
        raise Denied(Denial.ALREADY_SO)
    seat = table.seats.at(absent)
    holds_up_rematch = table.venue.is_company and table.is_finished and not seat.wants_rematch
    if seat.person.is_computer or not (seat.looks_absent or holds_up_rematch):
        raise Denied(Denial.SEAT_IN_USE)
    return unseat(table, absent_id)


def sit_in_fixture(table: Table, person: Person, random: Random, now: float) -> Table:
    """Answer a fixture's call: in time, late, or after having left. Only one's own seat is open."""
    own = [n for n, seat in enumerate(table.seats) if seat and seat.person.id == person.id]
    if not own:
        raise Denied(Denial.NOT_YOUR_FIXTURE)
    number, seat = own[0], table.seats.at(own[0])
    if seat.awaited:
        return roll_call.answer(table, person.id, random, now)
    if seat.left and table.match:
        return take_over(table, person, number)
    if seat.left:
        return roll_call.step_back_in(table, number, random, now)
    if not seat.misses:
        raise Denied(Denial.ALREADY_SEATED)
    return come_back(table, person.id)


def take_over(table: Table, person: Person, number: int, *, is_sent: bool = False) -> Table:
    """Seat a person in a match. One whom the bot sends may take a seat that is otherwise kept."""
    table.match_in_play()
    if table.seats.find(person.id) is not None:
        raise Denied(Denial.ALREADY_SEATED)
    if number not in range(len(table.seats)) or number in dict(table.seats.players()):
        raise Denied(Denial.SEAT_IN_USE)
    if any(user == person.id and seat != number for user, seat in table.history.former_seats):
        raise Denied(Denial.SAW_ANOTHER_HAND)
    if table.keeps_its_seats and not is_sent and table.stakes.began_with[number] != person.id:
        raise Denied(Denial.NOT_YOUR_SEAT)
    begun_on = stakes.side_begun_on(table, person.id)
    if table.is_rated and begun_on not in (None, table.rules.sides[number]):
        raise Denied(Denial.OTHER_SIDE)
    holder = table.seats.at(number).person
    seat = Seat(person, table.seats.next_to_join(), lent_by=holder if holder.is_computer else None)
    walked_out = tuple(side for side in table.stakes.walked_out if side != begun_on)
    table = queueing.without(table, person.id)
    return replace(table.with_seat(number, seat).with_stakes(walked_out=walked_out), paused=None)


def with_newcomers(table: Table, people: Sequence[Person]) -> Table | None:
    """Seat all these people where computers are playing, or return None if that cannot be done.

    Each goes to the side with the fewest people, so that people play against people.
    """
    for person in people:
        order = sorted(range(len(table.seats)), key=lambda n: len(table.team(table.rules.sides[n])))
        for number in order:
            with suppress(Denied):
                table = take_over(table, person, number, is_sent=True)
                break
        else:
            return None
    return table
