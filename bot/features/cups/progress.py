"""Moves a cup on. However a table ends, one side goes through, so nothing can stall the cup."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.cups import bracket
from bot.features.cups.cup import FINAL, Cup, CupClosure, Decision, How
from bot.features.cups.entry import COMPUTER
from bot.tables import ending, roll_call, seating, stakes
from bot.tables.command import CommandContext
from bot.tables.fixture import Fixture
from bot.tables.ruling import ruling
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Closure, Table
from bot.tables.tournament import LiveTournaments, TournamentChange

SIDES = (0, 1)
MOST_EXTRA_DEALS = 2  # for sides that are level at the set length


def judged(change: Change, context: CommandContext) -> Change:
    """Apply the cup's own rules to one of its tables, and close the table once it is over."""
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
    """Record who goes on from a table that has closed. Whoever left that table leaves the cup."""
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
    """Open a table for every match whose sides are both known, or award it if one has gone."""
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


def _after_deal(table: Table, fixture: Fixture) -> Table:
    """End the match if one side is away, or if one leads at the set length. Level sides play on."""
    match = table.match
    assert match
    away = [s for s in SIDES if all(table.seats.at(n).looks_absent for n in table.team(s))]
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
    # A match that was stopped is decided as it stands.
    verdict = stakes.verdict_of(table) or ruling(table.match, stakes.forfeited(table))
    ahead = [side for side in SIDES if verdict and side not in verdict.losers]
    return ahead, How.WALKOVER if stakes.forfeited(table) else How.PLAYED


def _table_for(cup: Cup, node: int, seeds: tuple[int, int], context: CommandContext) -> Table:
    sides = ([p if p in cup.present(seed) else COMPUTER for p in cup.sides[seed]] for seed in seeds)
    alternately = [person for row in zip(*sides, strict=True) for person in row]
    host = cup.place.chat_id
    table = seating.empty(context.new_id(), cup.venue, host, cup.game, cup.options, context.now)
    table = replace(table, fixture=Fixture(cup.id, node, cup.deals))
    return roll_call.with_seats_held(table, alternately)


def advance_cups(live: LiveTournaments, batch: Batch, context: CommandContext) -> Batch:
    """Add to a batch all that its changes to cups and to their tables set off."""
    changed = {change.after.id: change for change in batch.tournaments}
    batch.tables = [
        _in_cup(change, live, changed, context) if change.after.fixture else change
        for change in batch.tables
    ]
    for before, cup in list(changed.values()):
        if isinstance(cup, Cup):
            advanced, opened = advance(cup, context)
            changed[cup.id] = TournamentChange(before, advanced)
            batch.tables += (Change(None, table) for table in opened)
            if advanced.closed:
                done = {change.after.id for change in batch.tables}
                # Matches that have begun are played out, and the others are called off.
                for table in context.in_chat(cup.place.chat_id):
                    if table.lock_id == cup.id and table.id not in done and not table.match:
                        batch.tables.append(Change(table, ending.close(table, Closure.STOPPED)))
    batch.tournaments = list(changed.values())
    return batch


def _in_cup(
    change: Change,
    live: LiveTournaments,
    changed: dict[int, TournamentChange],
    context: CommandContext,
) -> Change:
    """Apply the cup's rules to a change. If that changes the cup too, put it among `changed`."""
    before, table = judged(change, context)
    stored = live.get(table.lock_id)
    cup = changed[table.lock_id].after if table.lock_id in changed else stored
    if not isinstance(cup, Cup) or cup.closed:
        return Change(before, table)
    if cup.withdrawn and (back := [person.id for person in change.newly_seated]):
        cup = replace(cup, withdrawn=tuple(own for own in cup.withdrawn if own not in back))
    if table.closed:
        cup, table = decide(cup, table)
    if cup is not stored:
        changed[cup.id] = TournamentChange(stored, cup)
    return Change(before, table)
