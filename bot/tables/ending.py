"""Stopping a table, and agreeing on a rematch."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.tables import lobby
from bot.tables.denials import Denial, Denied
from bot.tables.presence import come_back
from bot.tables.table import Closure, Seat, Table
from kozel_core.rules import Rules


def close(table: Table, reason: Closure) -> Table:
    return replace(table, closed=reason)


def ask_to_stop(table: Table, user_id: int) -> Table:
    """Close the table if that needs nobody else's word, or if another player has asked already."""
    if not any(table.players()):
        return close(table, Closure.STOPPED)
    own = table.seat_of(user_id)
    if own is None:
        raise Denied(Denial.STOP_NOT_YOURS)
    alone = all(seat.plays_itself for number, seat in table.players() if number != own)
    if alone or table.is_finished or table.stop_asked_by not in (None, user_id):
        return close(table, Closure.STOPPED)
    if table.stop_asked_by == user_id:
        raise Denied(Denial.NEEDS_CONSENT)
    return replace(table, stop_asked_by=user_id)


def play_on(table: Table, user_id: int) -> Table:
    table = come_back(table, user_id)
    if table.stop_asked_by is None:
        raise Denied(Denial.ALREADY_SO)
    return replace(table, stop_asked_by=None)


def want_rematch(table: Table, user_id: int, *, mix: bool) -> Table:
    number = table.own_seat(user_id)
    if not table.is_finished or (mix and not table.rules.palette):
        raise Denied(Denial.STALE_BUTTON)
    seat = table.seat(number)
    if seat.wants_rematch and seat.wants_mix == mix:
        raise Denied(Denial.REMATCH_WAITING)
    return table.with_seat(number, replace(seat, wants_rematch=True, wants_mix=mix))


def rematch(old: Table, new: Table, last_to_agree: int, random: Random) -> Table:
    """Seat the same people at a new table. If someone has left, it waits as a lobby.

    The teams are mixed if at least half of the people have asked for that.
    """
    votes = [seat.wants_mix for _, seat in old.players()]
    moved_to = _mixed(old.rules, random) if 2 * sum(votes) >= len(votes) else range(len(old.seats))
    for number, seat in old.occupied():
        joined = old.next_to_join() if seat.person.id == last_to_agree else seat.joined
        new = new.with_seat(moved_to[number], Seat(seat.person, joined))
    new = lobby.laid_for_its_game(new)
    return new if new.seats_taken < old.seats_taken else lobby.start(new, last_to_agree, random)


def _mixed(rules: Rules, random: Random) -> Sequence[int]:
    """Each seat's new place, such that no team stays as it was."""
    teams = [set(rules.seats_of(side)) for side in range(rules.side_count)]
    places = list(range(rules.players))
    while any({places[seat] for seat in team} in teams for team in teams):
        random.shuffle(places)
    return places
