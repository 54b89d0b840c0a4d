"""Agreeing on another match, and seating the same people for it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.tables import seating, stakes
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from kozel_core.rules import Rules


def want_rematch(table: Table, user_id: int, *, mix: bool) -> Table:
    number = table.seats.number_of(user_id)
    if not table.is_finished or (mix and not table.rules.palette):
        raise Denied(Denial.STALE_BUTTON)
    seat = table.seats.at(number)
    if seat.wants_rematch and seat.wants_mix == mix:
        raise Denied(Denial.REMATCH_WAITING)
    return table.with_seat(number, replace(seat, wants_rematch=True, wants_mix=mix))


def is_agreed(table: Table) -> bool:
    return all(seat.wants_rematch for _, seat in table.seats.players())


def rematch(old: Table, new: Table, last_to_agree: int, random: Random) -> Table:
    """Seat the same people at a new table. If someone has left, it waits as a lobby.

    The teams are mixed if at least half of the people have asked for that.
    """
    votes = [seat.wants_mix for _, seat in old.seats.players()]
    moved_to = _mixed(old.rules, random) if 2 * sum(votes) >= len(votes) else range(len(old.seats))
    for number, seat in old.seats.occupied():
        joined = old.seats.next_to_join() if seat.person.id == last_to_agree else seat.joined
        seat_again = replace(seat.for_next_match(won=stakes.has_won(old, number)), joined=joined)
        new = new.with_seat(moved_to[number], seat_again)
    new = seating.laid_for_its_game(new)
    return new if new.seats.taken < old.seats.taken else seating.start(new, random)


def _mixed(rules: Rules, random: Random) -> Sequence[int]:
    """Each seat's new place, such that no team stays as it was."""
    teams = [set(rules.seats_of(side)) for side in range(rules.side_count)]
    places = list(range(rules.players))
    while any({places[seat] for seat in team} in teams for team in teams):
        random.shuffle(places)
    return places
