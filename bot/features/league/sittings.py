"""Sums up an evening, the matches of one sitting, once its last table has closed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from bot.features.league.figures import Evening, Leaders
from bot.features.league.past import ended_matches
from bot.features.league.storage import evenings, honours
from bot.features.league.storage.evenings import EveningRow
from bot.features.league.tally import EndedMatch
from bot.platform.events import Event
from bot.platform.storage.database import Statement
from bot.platform.tasks import Tasks
from bot.tables import stakes
from bot.tables.clock.alarms import Alarms
from bot.tables.fair_time import Wait
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage import archive
from bot.tables.table import Change, Table
from bot.tables.tournament import TournamentChange

FEWEST_MATCHES = 2
LULL_SECONDS = 3600  # after which a lobby or a paused table no longer keeps the evening going


class Sittings:
    def __init__(self, service: TableService, tasks: Tasks) -> None:
        self._service, self._database = service, service.database
        self._endings = Alarms(self._end, tasks, "the evening in chat")
        self._summings = Alarms(self._sum_up, tasks, "evening")
        self._over: dict[int, EveningRow] = {}
        self.summed_up = Event[Evening]()

    async def resume(self) -> None:
        for row in await evenings.all_evenings(self._database):
            if row.is_over:
                self._over[row.id] = row
                self._summings.set(row.id, 0)
            else:
                self._review(row.place.chat_id)

    def stop(self) -> None:
        self._endings.stop()
        self._summings.stop()

    def on_change(self, change: Change) -> None:
        if not change.after.is_running and _has_sittings(change.after):
            self._review(change.after.place.chat_id)

    def on_tournament_change(self, change: TournamentChange) -> None:
        self._review(change.after.place.chat_id)

    def done_with(self, evening_id: int) -> None:
        """Delete an evening whose summary has been delivered, or that needs none."""
        deleting = Statement("DELETE FROM evenings WHERE id = ?", (evening_id,))
        self._database.note(("evening", evening_id), deleting)

    def _review(self, chat_id: int) -> None:
        if (seconds := self._time_left(chat_id)) is not None:
            self._endings.set(chat_id, seconds)

    def _time_left(self, chat_id: int) -> float | None:
        """Return the seconds until the evening ends, or None during play, ignoring slow tables."""
        tables = [table for table in self._service.tables.in_chat(chat_id) if not table.is_slow]
        tournaments = self._service.tournaments.in_chat(chat_id)
        in_a_tournament = any(
            own.has_matches and own.has_begun and not own.is_slow for own in tournaments
        )
        if in_a_tournament or any(table.is_running for table in tables):
            return None
        lulls = (Wait(table.timing.idle_since, LULL_SECONDS) for table in tables)
        return max(map(self._service.clock.seconds_left, lulls), default=0)

    async def _end(self, chat_id: int) -> None:
        row = await evenings.going_on(self._database, chat_id)
        if not row or (seconds := self._time_left(chat_id)) is None:
            return
        if seconds > 1:
            self._endings.set(chat_id, seconds)
        elif row.id not in self._over:
            self._over[row.id] = row
            self._summings.set(row.id, 0)

    async def _sum_up(self, evening_id: int) -> None:
        row = self._over[evening_id]
        ending = Statement("UPDATE evenings SET is_over = 1 WHERE id = ?", (evening_id,))
        await self._database.write([ending])
        rows = await evenings.matches_of(self._database, evening_id)
        played = await ended_matches(self._database, rows, self._service.clock.zones.of)
        if len(played) < FEWEST_MATCHES or row.place.chat_id in self._service.access.banned:
            self.done_with(evening_id)
        else:
            self.summed_up.emit(await self._figures(row, played))
        del self._over[evening_id]

    async def _figures(self, row: EveningRow, played: Sequence[EndedMatch]) -> Evening:
        starters = [starter for match in played for starter in match.people]
        chat_id = row.place.chat_id
        won_cups = await honours.winners_since(self._database, chat_id, played[0].ended_at)
        ids = [starter.player_id for starter in starters]
        people = await archive.people(self._database, [*ids, *(w["player_id"] for w in won_cups)])
        wins = Counter(starter.player_id for starter in starters if starter.won)
        losses = Counter(starter.player_id for starter in starters if not starter.won)
        queens = Counter(s.player_id for s in starters for _ in range(s.queens_caught))
        pairs = Counter(pair for match in played for pair in _winning_pairs(match))
        ((pair, together),) = pairs.most_common(1) or [((), 0)]
        goats = _leaders(losses, people)
        fewest_wins = min((wins[goat.id] for goat in goats.people), default=0)
        return Evening(
            row.id,
            row.place,
            tuple(people[own] for own in dict.fromkeys(ids)),
            len(played),
            _leaders(wins, people),
            Leaders(tuple(people[own] for own in pair), together),
            _leaders(queens, people),
            sum(starter.queens_caught for match in played for starter in match.starters),
            goats._replace(people=tuple(g for g in goats.people if wins[g.id] == fewest_wins)),
            tuple(
                tuple(people[w["player_id"]] for w in won_cups if w["cup_id"] == cup_id)
                for cup_id in dict.fromkeys(w["cup_id"] for w in won_cups)
            ),
        )


def _has_sittings(table: Table) -> bool:
    return not (table.venue.is_practice or table.venue.is_public)


def _winning_pairs(match: EndedMatch) -> list[tuple[int, ...]]:
    return [
        tuple(sorted((one.player_id, other.player_id)))
        for one, other in combinations(match.people, 2)
        if one.won and one.side == other.side
    ]


def _leaders(counts: Mapping[int, int], people: Mapping[int, Person]) -> Leaders:
    most = max(counts.values(), default=0)
    return Leaders(tuple(people[own] for own in counts if counts[own] == most), most)


def add_to_evenings(batch: Batch, _: float) -> Iterator[Statement]:
    """Add each match that has just ended with a result to its chat's evening."""
    for table in (change.after for change in batch.tables if change.ends_play):
        # A round robin ends with a summary of its own.
        is_of_a_round = table.fixture and not table.fixture.is_knockout
        counts = _has_sittings(table) and not table.is_slow and not is_of_a_round
        if counts and stakes.verdict_of(table):
            yield from evenings.add_match(table.id, table.place)
