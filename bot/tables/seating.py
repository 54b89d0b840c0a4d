"""Steps before the cards are dealt. Each returns the changed table or raises `Denied`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from bot.tables import shuffling
from bot.tables.denials import Denial, Denied
from bot.tables.options import completed, seat_counts, what_forbids
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.table import Stakes, Table, Timing
from bot.tables.venue import Venue
from kozel_core import Match
from kozel_core.games import GAMES


def empty(
    table_id: int, venue: Venue, opened_by: int, game: str, chosen: Mapping[str, str], now: float
) -> Table:
    seats = Seats([None] * max(GAMES[game].player_counts))
    return Table(table_id, venue, opened_by, game, completed(game, chosen), seats, Timing(now))


def following(old: Table, table_id: int, now: float) -> Table:
    """Return an empty lobby for the next match at the same table.

    It takes house rules that have been locked meanwhile.
    """
    house, game, options = old.house_rules, old.game, old.options
    if house and house.is_locked:
        game, options = house.game, house.put_on(options)
    new = empty(table_id, old.venue, old.host, game, options, now)
    seats = Seats([None] * max(len(new.seats), len(old.seats)))
    new = replace(new, seats=seats, number=old.number, course=old.course.for_next_table)
    return replace(new, keys=shuffling.handed_on(old))


def goes_on(old: Table, new: Table) -> bool:
    """Say whether the table that follows may deal at once, or else must wait as a lobby."""
    is_ready = not what_forbids(new.game, new.options, new.seats.taken)
    return is_ready and new.game == old.game and new.seats.taken >= old.seats.taken


def check_open(table: Table) -> None:
    if table.match:
        raise Denied(Denial.STARTED)
    if table.fixture:
        raise Denied(Denial.SET_BY_TOURNAMENT)


def sit(table: Table, person: Person) -> Table:
    check_open(table)
    if table.seats.find(person.id) is not None:
        raise Denied(Denial.ALREADY_SEATED)
    number = seat_for_a_person(table, range(len(table.seats)))
    return table.with_seat(number, Seat(person, table.seats.next_to_join()))


def seat_computer(table: Table) -> Table:
    check_open(table)
    if None not in table.seats:
        raise Denied(Denial.TABLE_FULL)
    return with_computer_in(table, table.seats.index(None))


def with_computer_in(table: Table, number: int) -> Table:
    unused = next(own for own in count(-1, -1) if not table.has_player(own))
    return table.with_seat(number, Seat(Person(unused, ""), table.seats.next_to_join()))


def fill_with_computers(table: Table) -> Table:
    """Seat computers until the table has its game's usual number of players."""
    while table.seats.taken < table.rules.player_counts[0]:
        table = seat_computer(table)
    return table


def switched_to(table: Table, game: str, options: Mapping[str, str]) -> Table:
    """Give a lobby a game and its options. At practice, another game gets its usual computers."""
    changed = replace(table, game=game, options=completed(game, options))
    if not table.venue.is_practice or game == table.game:
        return resized_for_game(changed)
    alone = replace(changed, seats=Seats(seat for _, seat in table.seats.players()))
    return fill_with_computers(resized_for_game(alone))


def resized_for_game(table: Table) -> Table:
    """Give a lobby as many seats as its game allows. Computers make way, and people stay.

    Where the size is fixed, a gap holds a place in a team. Elsewhere people close up.
    """
    counts = seat_counts(table.game, table.options)
    if counts == [len(table.seats)]:
        return table
    extra = table.seats.taken - max(counts)
    leaving = [seat for _, seat in table.seats.computers()][::-1][: max(extra, 0)]
    seated = [seat for seat in table.seats if seat and seat not in leaving]
    return replace(table, seats=Seats((*seated, *[None] * (max(counts) - len(seated)))))


def has_room(table: Table) -> bool:
    """Say whether a lobby has a free seat, or one that a computer would give up."""
    is_full = table.seats.taken >= max(seat_counts(table.game, table.options))
    return not is_full or bool(table.seats.computers())


def seat_for_a_person(table: Table, among: Sequence[int]) -> int:
    """Return a free seat among these, or else a computer's, since people come first."""
    is_short = table.seats.taken < max(seat_counts(table.game, table.options))
    free = [number for number in among if is_short and table.seats[number] is None]
    found = free or [number for number, _ in table.seats.computers() if number in among]
    if not found:
        raise Denied(Denial.TABLE_FULL)
    return found[0]


def stand(table: Table, user_id: int) -> Table:
    check_open(table)
    table = table.with_seat(table.seats.number_of(user_id), None)
    return replace(resized_for_game(table), proposal=None)


def start(table: Table, random: Random, now: float) -> Table:
    check_can_start(table)
    return dealt(table, random, now)


def check_can_start(table: Table) -> None:
    check_open(table)
    if denial := what_forbids(table.game, table.options, table.seats.taken):
        raise Denied(denial)
    if table.seats.awaits_anyone:
        raise Denied(Denial.NOT_ALL_HERE)


def dealt_if_ready(table: Table, random: Random, now: float) -> Table:
    is_wrong_size = what_forbids(table.game, table.options, table.seats.taken)
    return table if is_wrong_size or table.seats.awaits_anyone else dealt(table, random, now)


def dealt(table: Table, random: Random, now: float) -> Table:
    table, deck, dealer = shuffling.shuffle(table, random, now)
    rules = table.rules
    if not rules.first_dealer_by_lot:
        dealer, _ = max(table.seats.occupied(), key=lambda player: player[1].joined)
    match = Match.start(rules, dealer, deck)
    seats = Seats(table.seats[: rules.players])
    stakes = Stakes(tuple(seat.person.id for seat in table.seats if seat))
    return replace(table, seats=seats, match=match, stakes=stakes, proposal=None, set_aside={})
