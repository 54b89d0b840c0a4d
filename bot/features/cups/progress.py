"""Moves a cup on. However a table ends, one side goes through, so nothing can stall the cup."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.cups import bracket
from bot.features.cups.cup import FINAL, Cup, CupClosure, Decision, How
from bot.tables import roll_call, seating, stakes
from bot.tables.command import CommandContext
from bot.tables.fixture import Fixture
from bot.tables.judging import calls_taken_back, judged, outcome_of
from bot.tables.live_tournaments import LiveTournaments
from bot.tables.people import COMPUTER
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Closure, Table
from bot.tables.tournament import TournamentChange
from bot.ui.narration.narrator import namesakes_among

SIDES = (0, 1)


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
    """Open a table for every match whose sides are both known, or award it if one has gone.

    A match waits while any of its players is busy at another table.
    """
    tables = []
    while cup.has_begun and not cup.closed and (nodes := _playable(cup, context)):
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


def _playable(cup: Cup, context: CommandContext) -> list[int]:
    def must_wait(node: int) -> bool:
        sides = [cup.present(seed) for seed in bracket.seeds_in(cup, node) or ()]
        return all(sides) and any(context.is_busy(p.id, cup.id) for side in sides for p in side)

    return [node for node in bracket.ready(cup) if not must_wait(node)]


def _sides_ahead(table: Table) -> tuple[Sequence[int], How]:
    if not table.match:
        came = roll_call.sides_present(table) or {s for s in SIDES if table.team(s)}
        return sorted(came) if table.closed is Closure.DECIDED else SIDES, How.WALKOVER
    verdict = outcome_of(table)
    ahead = [side for side in SIDES if verdict and side not in verdict.losers]
    return ahead, How.WALKOVER if stakes.forfeited(table) else How.PLAYED


def _table_for(cup: Cup, node: int, seeds: tuple[int, int], context: CommandContext) -> Table:
    sides = ([p if p in cup.present(seed) else COMPUTER for p in cup.sides[seed]] for seed in seeds)
    alternately = [person for row in zip(*sides, strict=True) for person in row]
    host = cup.place.chat_id
    table = seating.empty(context.new_id(), cup.venue, host, cup.game, cup.options, context.now)
    table = replace(table, fixture=Fixture(cup.id, node, cup.deals))
    return roll_call.with_seats_held(table, alternately, namesakes_among(cup.people()))


def advance_cups(live: LiveTournaments, batch: Batch, context: CommandContext) -> Batch:
    """Add to a batch all that its changes to cups and to their tables set off."""
    changed = {change.after.id: change for change in batch.tournaments}
    batch.tables = [
        _in_cup(change, live, changed, context) if _is_knockout(change.after) else change
        for change in batch.tables
    ]
    for before, cup in list(changed.values()):
        if isinstance(cup, Cup):
            advanced, opened = advance(cup, context)
            if not before:  # It has been drawn from people who have just answered a call.
                opened = [
                    roll_call.all_answered(table, context.random, context.now) for table in opened
                ]
            changed[cup.id] = TournamentChange(before, advanced)
            batch.tables += (Change(None, table) for table in opened)
            if advanced.closed:
                batch.tables += calls_taken_back(cup, batch.tables, context)
    batch.tournaments = list(changed.values())
    return batch


def _is_knockout(table: Table) -> bool:
    return table.fixture is not None and table.fixture.is_knockout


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
