"""Who has something at stake in a match, and who has won it."""

from bot.tables.people import MISSES_UNTIL_AWAY
from bot.tables.ruling import ruling
from bot.tables.table import Closure, Table
from kozel_core import Verdict


def can_be_voided(table: Table) -> bool:
    """Return whether those present may call the match off. Those who left agree to nothing."""
    sides = range(table.rules.side_count)
    return not table.is_rated or all(starters_in(table, side) for side in sides)


def forfeited(table: Table) -> tuple[int, ...]:
    """Return the sides that can no longer win. A person who takes over a seat saves its side."""
    deserted = (side for side in table.stakes.walked_out if not table.team(side))
    return tuple(dict.fromkeys((*deserted, *table.stakes.fouled))) if table.is_contested else ()


def ruling_of(table: Table) -> Verdict | None:
    """Return the outcome of a match that counts, if the cards have not decided it."""
    if not table.match:
        return None
    if verdict := table.match.verdict:  # the computer's play wins nothing for one who has gone
        stands = set(forfeited(table)) <= set(verdict.losers)
        return None if stands else ruling(table.match, forfeited(table))
    if table.stakes.resigned is not None:
        return ruling(table.match, gave_up=(*forfeited(table), table.stakes.resigned))
    if table.stakes.cut_short:
        return ruling(table.match, forfeited(table))
    if not table.is_contested or table.closed in (None, Closure.STOPPED):
        return None
    sides = range(table.rules.side_count)
    return ruling(table.match, forfeited(table), [s for s in sides if _is_silent(table, s)])


def verdict_of(table: Table) -> Verdict | None:
    """Return the outcome of the match. An exercise has none, even in a match's last deal."""
    return ruling_of(table) or (table.match.verdict if table.match and not table.exercise else None)


def has_won(table: Table, number: int) -> bool:
    verdict = verdict_of(table) if table.is_finished else None
    return verdict is not None and table.rules.sides[number] not in verdict.losers


def starters_in(table: Table, side: int) -> tuple[int, ...]:
    """Return the seats of those on a side who began the match on it, and are still here."""
    team = table.team(side)
    return tuple(n for n in team if side_begun_on(table, table.seats.at(n).person.id) == side)


def side_begun_on(table: Table, user_id: int | None) -> int | None:
    starters = table.stakes.began_with
    return table.rules.sides[starters.index(user_id)] if user_id in starters else None


def has_stake(table: Table, user_id: int) -> bool:
    """Say whether this person began a contested match that is not over, or now plays in it."""
    plays = user_id in table.stakes.began_with or table.has_player(user_id)
    return plays and table.is_contested and not table.is_finished


def _is_silent(table: Table, side: int) -> bool:
    """Say whether the clock has taken over a side, rather than its players saying goodbye."""
    seats = [table.seats.at(number) for number in table.rules.seats_of(side)]
    timed_out = any(seat.misses >= MISSES_UNTIL_AWAY for seat in seats)
    return timed_out and all(seat.plays_itself for seat in seats)
