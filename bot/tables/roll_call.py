"""A lobby whose seats are held for people who have been called to a fixture, or to meet again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.platform.ids import FORGOTTEN
from bot.tables import seating
from bot.tables.people import MISSES_UNTIL_AWAY, Person, Seat
from bot.tables.seats import Seats
from bot.tables.table import Closure, Table


def with_seats_held(
    table: Table, people: Sequence[Person], namesakes: Mapping[int, int] | None = None
) -> Table:
    """Hold a seat for each of these people, in order from the first seat.

    `namesakes` has the numbers by which a tournament tells apart its people of one name.
    """
    for number, person in enumerate(people):
        if person.is_computer:
            table = seating.with_computer_in(table, number)
        else:
            namesake = (namesakes or {}).get(person.id, 0)
            held = Seat(person, table.seats.next_to_join(), awaited=True, namesake=namesake)
            table = table.with_seat(number, held)
    return seating.resized_for_game(table)


def all_answered(table: Table, random: Random, now: float) -> Table:
    """Deal at once, for people who have only just said that they are here."""
    seats = Seats(seat and replace(seat, awaited=False) for seat in table.seats)
    return seating.dealt(replace(table, seats=seats), random, now)


def is_awaited(table: Table, user_id: int) -> bool:
    return table.has_player(user_id) and table.seats.at(table.seats.number_of(user_id)).awaited


def answer(table: Table, user_id: int, random: Random, now: float) -> Table:
    """Note that a person has come. If they are the last, deal the cards."""
    number = table.seats.number_of(user_id)
    answered = replace(table.seats.at(number), awaited=False, joined=table.seats.next_to_join())
    return seating.dealt_if_ready(table.with_seat(number, answered), random, now)


def step_out(table: Table, user_id: int) -> Table:
    """Leave a fixture before its deal. The seat stays theirs, should they change their mind."""
    number = table.seats.number_of(user_id)
    gone = replace(table.seats.at(number), left=True, awaited=False, never_sat=True)
    return table.with_seat(number, gone)


def step_back_in(table: Table, number: int, random: Random, now: float) -> Table:
    back = replace(table.seats.at(number), left=False, never_sat=False)
    return answer(table.with_seat(number, back), back.person.id, random, now)


def sides_present(table: Table) -> set[int]:
    return {table.rules.sides[number] for number, seat in table.seats.players() if not seat.awaited}


def close(table: Table, random: Random, now: float) -> Table:
    """End the call, and let the computer play for the missing. A knockout needs every side."""
    assert table.fixture
    if len(sides_present(table)) < (table.rules.side_count if table.fixture.is_knockout else 1):
        return replace(table, closed=Closure.DECIDED)
    for number, seat in table.seats.players():
        if seat.awaited:
            away = replace(seat, awaited=False, never_sat=True, absent_since=(1, 0))
            away = replace(away, misses=MISSES_UNTIL_AWAY, cards_missed=MISSES_UNTIL_AWAY)
            table = table.with_seat(number, away)
    return seating.dealt(table, random, now)


def have_sat_down(table: Table) -> list[int]:
    """Return the people who have answered its call, or have come to it after the deal."""
    seats = (seat for seat in table.seats if seat and seat.person.id > FORGOTTEN)
    return [seat.person.id for seat in seats if not (seat.awaited or seat.never_sat)]
