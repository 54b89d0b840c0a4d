"""The rules of a table that a tournament has arranged. However it ends, the table closes."""

from collections.abc import Sequence

from bot.tables import ending, roll_call, stakes
from bot.tables.command import CommandContext
from bot.tables.fixture import Fixture
from bot.tables.ruling import ruling
from bot.tables.table import Change, Closure, Table
from bot.tables.tournament import Tournament
from kozel_core import Verdict

MOST_EXTRA_DEALS = 2  # for a knockout's sides that are level at the set length


def judged(change: Change, context: CommandContext) -> Change:
    """End the call when nobody more can come, and the match when its terms say so."""
    before, table = change
    fixture = table.fixture
    assert fixture
    if table.closed:
        return change
    if not table.match:
        has_lost_a_side = not all(map(table.team, range(table.rules.side_count)))
        if not table.seats.awaits_anyone or (fixture.is_knockout and has_lost_a_side):
            table = roll_call.close(table, context.random, context.now)
    if _deals_over(table) > _deals_over(before):
        table = _after_deal(table, fixture)
    return Change(before, ending.close(table, Closure.DECIDED) if table.is_finished else table)


def outcome_of(table: Table) -> Verdict | None:
    """Return how a closed table's match came out. One that was stopped is judged as it stands."""
    assert table.match
    return stakes.verdict_of(table) or ruling(table.match, stakes.forfeited(table))


def _deals_over(table: Table | None) -> int:
    return len(table.match.results) if table and table.match else 0


def _after_deal(table: Table, fixture: Fixture) -> Table:
    """End the match at its set length. A knockout also ends if a side is away or has left."""
    match, sides = table.match, range(table.rules.side_count)
    assert match
    away = [s for s in sides if all(table.seats.at(n).looks_absent for n in table.team(s))]
    if fixture.is_knockout and len(away) == 1:
        table = table.with_stakes(fouled=(*table.stakes.fouled, *away))
    if match.verdict:
        return table
    left = fixture.deals_left(match.results)
    is_time = left is not None and left <= 0
    is_conceded = fixture.is_knockout and stakes.forfeited(table)
    if (is_time or is_conceded) and ruling(match, stakes.forfeited(table)):
        return table.with_stakes(cut_short=True)
    if left is not None and left <= -MOST_EXTRA_DEALS * fixture.is_knockout:
        return ending.close(table, Closure.DECIDED)
    return table


def calls_taken_back(
    tournament: Tournament, changed: Sequence[Change], context: CommandContext
) -> list[Change]:
    """Close the tables of a closed tournament that are not dealt. The others are played out."""
    done = {change.after.id for change in changed}
    return [
        Change(table, ending.close(table, Closure.STOPPED))
        for table in context.in_chat(tournament.place.chat_id)
        if table.lock_id == tournament.id and table.id not in done and not table.match
    ]
