"""Requests before the cards are dealt. Each returns the changed table or raises `Denied`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from random import Random

from bot.tables.denials import Denial, Denied
from bot.tables.options import options_of
from bot.tables.table import Person, Seat, Table
from kozel_core import Match

# After this long without a tap, anyone may free a seat: its players may all be gone.
DESERTED_SECONDS = 600


def check_open(table: Table) -> None:
    if table.match:
        raise Denied(Denial.STARTED)


def sit(table: Table, person: Person) -> Table:
    check_open(table)
    if table.seat_of(person.id) is not None:
        raise Denied(Denial.ALREADY_SEATED)
    number = _seat_for_a_person(table, range(len(table.seats)))
    return table.with_seat(number, Seat(person, table.next_to_join()))


def seat_computer(table: Table, user_id: int) -> Table:
    check_open(table)
    table.own_seat(user_id)
    if None not in table.seats:
        raise Denied(Denial.TABLE_FULL)
    unused = next(own for own in count(-1, -1) if table.seat_of(own) is None)
    return table.with_seat(table.seats.index(None), Seat(Person(unused, ""), table.next_to_join()))


def fill_with_computers(table: Table, user_id: int) -> Table:
    while None in table.seats:
        table = seat_computer(table, user_id)
    return table


def _seat_for_a_person(table: Table, among: Sequence[int]) -> int:
    """A free seat, or else a computer's: people come first."""
    free = [number for number in among if table.seats[number] is None]
    found = free or [number for number, _ in table.computers() if number in among]
    if not found:
        raise Denied(Denial.TABLE_FULL)
    return found[0]


def stand(table: Table, user_id: int) -> Table:
    check_open(table)
    return replace(table.with_seat(table.own_seat(user_id), None), stop_asked_by=None)


def join_side(table: Table, person: Person, side: int) -> Table:
    """Take a free seat on that side, or trade places with a computer or the left neighbour."""
    check_open(table)
    if side not in table.rules.sides:
        raise Denied(Denial.STALE_BUTTON)
    own = table.seat_of(person.id)
    free = [number for number in table.rules.seats_of(side) if table.seats[number] is None]
    if own is None:
        number = _seat_for_a_person(table, table.rules.seats_of(side))
        return table.with_seat(number, Seat(person, table.next_to_join()))
    if table.rules.sides[own] == side:
        raise Denied(Denial.SAME_TEAM)
    theirs = [n for n in table.rules.clockwise_from(own) if table.rules.sides[n] == side]
    computers = [number for number, _ in table.computers() if number in theirs]
    other = (free or computers or theirs)[0]
    return table.with_seat(own, table.seats[other]).with_seat(other, table.seats[own])


def check_may_free(table: Table, user_id: int, now: float) -> None:
    if now - table.idle_since < DESERTED_SECONDS:
        table.own_seat(user_id)


def free_seat(table: Table, user_id: int, absent_id: int, now: float) -> Table:
    check_open(table)
    check_may_free(table, user_id, now)
    if table.seat_of(absent_id) is None:
        raise Denied(Denial.ALREADY_SO)
    return stand(table, absent_id)


def set_option(table: Table, user_id: int, name: str, value: str) -> Table:
    check_open(table)
    table.own_seat(user_id)
    if not any(o.name == name and value in o.values for o in options_of(table.game)):
        raise Denied(Denial.STALE_BUTTON)
    if table.options[name] == value:
        raise Denied(Denial.ALREADY_SO)
    return replace(table, options={**table.options, name: value})


def start(table: Table, user_id: int, random: Random) -> Table:
    check_open(table)
    table.own_seat(user_id)
    if None in table.seats:
        raise Denied(Denial.SEATS_EMPTY)
    last_to_sit, _ = max(table.occupied(), key=lambda player: player[1].joined)
    match = Match.start(table.rules, last_to_sit, table.rules.shuffled(random))
    return replace(table, match=match, stop_asked_by=None)
