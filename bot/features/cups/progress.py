"""How a cup goes on. However a table ends, one side goes through, so nothing can stall it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.cups import bracket
from bot.features.cups.cup import FINAL, Cup, CupClosure, Decision, How
from bot.features.cups.entry import COMPUTER
from bot.tables import ending, roll_call, seating, stakes
from bot.tables.command import CommandContext
from bot.tables.fixture import Fixture
from bot.tables.ruling import ruling
from bot.tables.table import Change, Closure, Table

SIDES = (0, 1)
MOST_EXTRA_DEALS = 2  # for sides that are level at the set length


def judged(change: Change, context: CommandContext) -> Change:
    """Applies the cup's own rules to one of its tables, and closes it once it is over."""
    before, table = change
    fixture = table.fixture
    assert fixture
    if table.closed:
        return change
    if not table.match:
        if not all(map(table.team, SIDES)) or not table.seats.awaits_anyone:  # someone has left
            table = roll_call.close(table, context.random)
    elif table.match.result and not (before and before.match and before.match.result):
        table = _after_deal(table, fixture)
    return Change(before, ending.close(table, Closure.DECIDED) if table.is_finished else table)


def decide(cup: Cup, table: Table) -> tuple[Cup, Table]:
    """By a table that has closed. Whoever has left it has left the cup."""
    assert table.fixture
    if table.closed is Closure.CHAT_GONE:
        return replace(cup, closed=CupClosure.CANCELLED), table
    seeds = bracket.seeds_in(cup, table.fixture.node)
    assert seeds
    ahead, how = _sides_ahead(table)
    if len(ahead) != 1:
        ahead, how = SIDES, How.SEEDING
    side = min(ahead, key=seeds.__getitem__)
    decided = {**cup.decided, table.fixture.node: Decision(seeds[side], how)}
    gone = [p.id for p in cup.present(seeds[side]) if not table.has_player(p.id)]
    if table.fixture.node == FINAL and table.match and not table.team(side):
        gone = []  # they have won it, since the other side had left first
    played = tuple(dict.fromkeys((*cup.played, *roll_call.have_sat_down(table))))
    cup = replace(cup, decided=decided, withdrawn=(*cup.withdrawn, *gone), played=played)
    going_on = cup.champions if table.fixture.node == FINAL else cup.present(seeds[side])
    fixture = table.fixture._replace(winner=side, going_on=tuple(person.id for person in going_on))
    return cup, replace(table, fixture=fixture)


def advance(cup: Cup, context: CommandContext) -> tuple[Cup, list[Table]]:
    """Opens a table for every tie whose sides are both known."""
    tables = []
    while cup.has_begun and not cup.closed and (nodes := bracket.ready(cup)):
        node, seeds = nodes[0], bracket.seeds_in(cup, nodes[0])
        assert seeds
        if len(present := [seed for seed in seeds if cup.present(seed)]) == len(seeds):
            tables.append(_table_for(cup, node, seeds, context))
            cup = replace(cup, opened=(*cup.opened, node))
        else:
            decision = Decision(min(present or seeds), How.WALKOVER if present else How.SEEDING)
            cup = replace(cup, decided={**cup.decided, node: decision})
    is_won = FINAL in cup.decided and not cup.closed
    return (replace(cup, closed=CupClosure.WON) if is_won else cup), tables


def called_off(tables: Sequence[Table]) -> list[Change]:
    """Of a cup that is cancelled. Matches that have begun are played out."""
    return [Change(t, ending.close(t, Closure.STOPPED)) for t in tables if not t.match]


def _after_deal(table: Table, fixture: Fixture) -> Table:
    """A side that is away loses. At the set length the leader wins; level sides play on."""
    match = table.match
    assert match
    away = [
        s for s in SIDES if all(table.seats.at(number).looks_absent for number in table.team(s))
    ]
    if len(away) == 1:
        table = table.with_stakes(fouled=(*table.stakes.fouled, *away))
    left = fixture.deals_left(match.results)
    is_time = bool(stakes.forfeited(table)) or (left is not None and left <= 0)
    if is_time and not match.verdict and ruling(match, stakes.forfeited(table)):
        return table.with_stakes(cut_short=True)
    if left is not None and left <= -MOST_EXTRA_DEALS and not match.verdict:
        return ending.close(table, Closure.DECIDED)
    return table


def _sides_ahead(table: Table) -> tuple[Sequence[int], How]:
    if not table.match:
        came = roll_call.sides_present(table) or {s for s in SIDES if table.team(s)}
        return sorted(came) if table.closed is Closure.DECIDED else SIDES, How.WALKOVER
    verdict = stakes.verdict_of(table) or ruling(
        table.match, stakes.forfeited(table)
    )  # stopped: as it stands
    ahead = [side for side in SIDES if verdict and side not in verdict.losers]
    return ahead, How.WALKOVER if stakes.forfeited(table) else How.PLAYED


def _table_for(cup: Cup, node: int, seeds: tuple[int, int], context: CommandContext) -> Table:
    sides = ([p if p in cup.present(seed) else COMPUTER for p in cup.sides[seed]] for seed in seeds)
    alternately = [person for row in zip(*sides, strict=True) for person in row]
    table = seating.empty(
        context.new_id(), cup.venue, cup.place.chat_id, cup.game, cup.options, context.now
    )
    return roll_call.with_seats_held(
        replace(table, fixture=Fixture(cup.id, node, cup.deals)), alternately
    )
