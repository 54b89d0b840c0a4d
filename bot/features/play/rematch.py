"""Agreeing on another match, and seating the same people for it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.tables import ending, queueing, seating, stakes
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial, Denied
from bot.tables.table import Closure, Table
from kozel_core.rules import Rules


def rematch(old: Table, new: Table, last_to_agree: int, random: Random, now: float) -> Table:
    """Seat the same people at a new table. If someone has left, it waits as a lobby.

    The teams are mixed if at least half of the people have asked for that.
    """
    votes = [seat.wants_mix for _, seat in old.seats.players()]
    moved_to = _mixed(old.rules, random) if 2 * sum(votes) >= len(votes) else range(len(old.seats))
    for number, seat in old.seats.occupied():
        joined = old.seats.next_to_join() if seat.person.id == last_to_agree else seat.joined
        seat_again = replace(seat.for_next_match(won=stakes.has_won(old, number)), joined=joined)
        new = new.with_seat(moved_to[number], seat_again)
    new = seating.resized_for_game(new)
    return seating.start(new, random, now) if seating.goes_on(old, new) else new


def _mixed(rules: Rules, random: Random) -> Sequence[int]:
    """Return each seat's new place, such that no team stays as it was."""
    teams = [set(rules.seats_of(side)) for side in range(rules.side_count)]
    places = list(range(rules.players))
    while any({places[seat] for seat in team} in teams for team in teams):
        random.shuffle(places)
    return places


class WantRematch(Step, code="rematch"):
    mix: bool = False
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        if queueing.is_changing_over(table):  # a winner stays, and a loser joins the queue
            return queueing.join(table, context)
        number = table.seats.number_of(context.by.id)
        has_rematch = table.is_finished and not (table.venue.is_public or table.exercise)
        if not has_rematch or (self.mix and not table.rules.palette):
            raise Denied(Denial.STALE_BUTTON)
        seat = table.seats.at(number)
        if seat.wants_rematch and seat.wants_mix == self.mix:
            raise Denied(Denial.REMATCH_WAITING)
        table = table.with_seat(number, replace(seat, wants_rematch=True, wants_mix=self.mix))
        is_agreed = all(seat.wants_rematch for _, seat in table.seats.players())
        return ending.close(table, Closure.REPLACED) if is_agreed else table

    def successor(self, table: Table, context: CommandContext) -> Table | None:
        if not table.closed:
            return None
        new = seating.following(table, context.new_id(), context.now)
        return rematch(table, new, context.by.id, context.random, context.now)

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        if not before:  # This is the new table.
            return "rematch-agreed" if after.match and not after.is_solo else ""
        return "called" if after.queue.waiting else "rematch"
