"""Moves a round robin on. However a table ends, it is scored, so nothing can stall a round."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.features.round_robin import rotation
from bot.features.round_robin.round_robin import Ending, Round, RoundRobin, RoundTable, Score
from bot.tables import presence, roll_call, seating
from bot.tables.command import CommandContext
from bot.tables.fixture import Fixture
from bot.tables.judging import calls_taken_back, judged, outcome_of
from bot.tables.live_tournaments import LiveTournaments
from bot.tables.people import COMPUTER, Person, Seat
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Closure, Table
from bot.tables.tournament import TournamentChange
from bot.ui.narration.narrator import namesakes_among


def advance_round_robins(live: LiveTournaments, batch: Batch, context: CommandContext) -> Batch:
    """Add to a batch all that its changes to round robins and to their tables set off."""
    changed = {change.after.id: change for change in batch.tournaments}
    for place, change in enumerate(batch.tables):
        if not (fixture := change.after.fixture) or fixture.is_knockout:
            continue
        _, table = batch.tables[place] = judged(change, context)
        stored = live.get(table.lock_id)
        own = changed[table.lock_id].after if table.lock_id in changed else stored
        if table.closed and isinstance(own, RoundRobin) and not own.closed:
            changed[own.id] = TournamentChange(stored, scored(own, table))
    for before, own in list(changed.values()):
        if isinstance(own, RoundRobin):
            seated = own
            if isinstance(before, RoundRobin) and not batch.tables:
                seated = _in_computers_seats(before, own, batch.tables, context)
            earlier = before.playing if isinstance(before, RoundRobin) else ()
            just_come = [player for player in own.playing if player not in earlier]
            advanced, opened = advance(seated, context, just_come)
            changed[own.id] = TournamentChange(before, advanced)
            batch.tables += (Change(None, table) for table in opened)
            if advanced.closed:
                batch.tables += calls_taken_back(own, batch.tables, context)
    batch.tournaments = list(changed.values())
    return batch


def scored(own: RoundRobin, table: Table) -> RoundRobin:
    """Record a table that has closed. Whoever has left it or gone quiet is not seated again."""
    assert table.fixture
    if table.closed is Closure.CHAT_GONE:
        return own.cancel()
    *earlier, (tables, resting) = own.rounds
    number = table.fixture.node - 1
    people = [own.roster[n].id if n >= 0 else None for n in tables[number].players]
    was_played = bool(table.match and (table.match.results or table.is_finished))
    scores = _scores(table, people) if was_played else (Score(0),) * len(people)
    done = tables[number]._replace(scores=scores, was_played=was_played)
    seats = zip(done.players, map(table.seats.at, range(len(done.players))), strict=True)
    has_gone_quiet = table.closed is Closure.EXPIRED
    gone = [
        n
        for n, seat in seats
        if n >= 0
        and (has_gone_quiet or seat.awaited or seat.looks_absent or seat.person.is_computer)
    ]
    latest = Round((*tables[:number], done, *tables[number + 1 :]), resting)
    # A round in which nothing was played is played again, should people come back.
    is_void = latest.is_over and not any(table.was_played for table in latest.tables)
    rounds = tuple(earlier) if is_void else (*earlier, latest)
    return replace(own, rounds=rounds, out=tuple(sorted({*own.out, *gone})))


def _in_computers_seats(
    before: RoundRobin, own: RoundRobin, changes: list[Change], context: CommandContext
) -> RoundRobin:
    """Seat someone who has just joined where a computer plays, and add that table to `changes`."""
    player = next(
        (n for n in own.playing if n not in before.playing and not own.is_seated(n)), None
    )
    if player is None or own.is_between_rounds or context.is_busy(own.roster[player].id):
        return own
    *earlier, (tables, resting) = own.rounds
    for table in context.in_chat(own.place.chat_id):
        if table.fixture and table.lock_id == own.id:
            place = table.fixture.node - 1
            players = list(tables[place].players)
            if (seat := next((n for n, held in enumerate(players) if held < 0), None)) is not None:
                changes.append(Change(table, _with_person(table, seat, own.roster[player])))
                players[seat] = player
                now = (*tables[:place], RoundTable(tuple(players)), *tables[place + 1 :])
                latest = Round(now, tuple(n for n in resting if n != player))
                return replace(own, rounds=(*earlier, latest))
    return own


def _with_person(table: Table, number: int, person: Person) -> Table:
    if table.match:
        return presence.take_over(table, person, number, is_sent=True)
    return table.with_seat(number, Seat(person, table.seats.next_to_join()))


def advance(
    own: RoundRobin, context: CommandContext, just_come: Collection[int]
) -> tuple[RoundRobin, list[Table]]:
    """Once a round is over, open the next one's tables or finish.

    Whoever is busy at another table misses the round. If that leaves too few, the round waits.
    Those who have `just_come` have said that they are here, and need no call.
    """
    if own.closed or not own.is_between_rounds:
        return own, []
    if len(own.rounds) >= own.rounds_in_all:
        return replace(own, closed=Ending.FINISHED), []
    free = [n for n in own.playing if not context.is_busy(own.roster[n].id, own.id)]
    if len(free) < min(len(own.roster), 2):
        return own, []
    past = [tuple(table.players for table in earlier.tables) for earlier in own.rounds]
    planned = rotation.next_round(free, own.rules.sides, past)
    resting = tuple(n for n in free if not any(n in players for players in planned))
    own = replace(own, rounds=(*own.rounds, Round(tuple(map(RoundTable, planned)), resting)))
    return own, [
        _table_for(own, n, players, context, just_come) for n, players in enumerate(planned, 1)
    ]


def _table_for(
    own: RoundRobin,
    number: int,
    players: tuple[int, ...],
    context: CommandContext,
    just_come: Collection[int],
) -> Table:
    venue = replace(own.venue, key="")
    table = seating.empty(
        context.new_id(), venue, own.place.chat_id, own.game, own.options, context.now
    )
    table = replace(table, fixture=Fixture(own.id, number, own.deals, round=len(own.rounds)))
    people = [own.roster[player] if player >= 0 else COMPUTER for player in players]
    table = roll_call.with_seats_held(table, people, namesakes_among(own.people()))
    if all(player < 0 or player in just_come for player in players):
        return roll_call.all_answered(table, context.random, context.now)
    for player in (player for player in players if player in just_come):
        table = roll_call.answer(table, own.roster[player].id, context.random, context.now)
    return table


def _scores(table: Table, people: Sequence[int | None]) -> tuple[Score, ...]:
    rules = table.rules
    assert table.match
    verdict, sides = outcome_of(table), range(rules.side_count)
    places = verdict.places if verdict else (1,) * rules.side_count
    taken = [sum(result.points[side] for result in table.match.results) for side in sides]

    def score(number: int) -> Score:
        seat, side = table.seats.at(number), rules.sides[number]
        # The computer's play earns nothing for someone who has left, or has never come.
        if seat.left or seat.never_sat or people[number] not in (None, seat.person.id):
            return Score(0)
        others = [other for other in sides if other != side]
        points = sum(
            (places[other] >= places[side]) + (places[other] > places[side]) for other in others
        )
        return Score(points, sum(taken[side] - taken[other] for other in others))

    return tuple(map(score, range(rules.players)))
