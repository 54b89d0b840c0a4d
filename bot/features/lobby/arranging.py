"""Arranging a lobby: its teams, its game and its options."""

from collections.abc import Mapping
from dataclasses import replace

from bot.tables.denials import Denial, Denied
from bot.tables.options import completed, options_of, with_table_options
from bot.tables.people import Person, Seat
from bot.tables.seating import check_open, fill_with_computers, laid_for_its_game, seat_for_a_person
from bot.tables.seats import Seats
from bot.tables.table import Table


def shift(table: Table, user_id: int) -> Table:
    """Trade places with the left neighbour, which changes the teams."""
    check_open(table)
    own, seated = table.seats.number_of(user_id), [number for number, _ in table.seats.occupied()]
    other = seated[(seated.index(own) + 1) % len(seated)]
    return table.with_seat(own, table.seats[other]).with_seat(other, table.seats[own])


def join_side(table: Table, person: Person, side: int) -> Table:
    """Take a free seat on that side, or trade places with a computer or the left neighbour."""
    check_open(table)
    if side not in table.rules.sides or table.rules.player_counts != (len(table.seats),):
        raise Denied(Denial.STALE_BUTTON)
    own = table.seats.find(person.id)
    free = [number for number in table.rules.seats_of(side) if table.seats[number] is None]
    if own is None:
        number = seat_for_a_person(table, table.rules.seats_of(side))
        return table.with_seat(number, Seat(person, table.seats.next_to_join()))
    if table.rules.sides[own] == side:
        raise Denied(Denial.SAME_TEAM)
    theirs = [n for n in table.rules.clockwise_from(own) if table.rules.sides[n] == side]
    computers = [number for number, _ in table.seats.computers() if number in theirs]
    other = (free or computers or theirs)[0]
    return table.with_seat(own, table.seats[other]).with_seat(other, table.seats[own])


def set_option(table: Table, name: str, value: str) -> Table:
    check_open(table)
    if not any(o.name == name and value in o.values for o in options_of(table.game)):
        raise Denied(Denial.STALE_BUTTON)
    if table.options[name] == value:
        raise Denied(Denial.ALREADY_SO)
    return laid_for_its_game(replace(table, options={**table.options, name: value}))


def set_game(table: Table, game: str, last_options: Mapping[str, str]) -> Table:
    check_open(table)
    set_aside = {**table.set_aside, table.game: table.options}
    chosen = with_table_options(set_aside.pop(game, last_options), table.options)
    changed = replace(table, game=game, options=completed(game, chosen), set_aside=set_aside)
    if not table.venue.is_practice:
        return laid_for_its_game(changed)
    alone = replace(changed, seats=Seats(seat for _, seat in table.seats.players()))
    return fill_with_computers(laid_for_its_game(alone))
