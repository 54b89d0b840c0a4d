"""Counts each ended match once, in order: just now, before a crash, or in an older release."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, tzinfo

from bot.league import archive
from bot.league.rating import newcomer
from bot.league.tally import EndedMatch, Starter, count
from bot.runtime.tasks import Tasks
from bot.services import codec
from bot.storage import matches, standings
from bot.storage.database import Database, StorageError
from bot.tables.table import Change
from kozel_core import Ending
from kozel_core.games import GAMES

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1
MATCHES_A_COMMIT = 50  # few enough not to hold up a tap


class Scorekeeper:
    def __init__(self, database: Database, tasks: Tasks, zone: tzinfo) -> None:
        self._database = database
        self._tasks = tasks
        self._zone = zone
        # Held by whoever moves or erases standings, lest a count in hand write the old ones back.
        self.lock = asyncio.Lock()

    def month_of(self, moment: float) -> str:
        return f"{datetime.fromtimestamp(moment, self._zone):%Y-%m}"

    def on_change(self, change: Change) -> None:
        if change.after.match and change.after.is_over:
            self._tasks.spawn(self.catch_up(), "the standings")

    async def catch_up_briefly(self) -> None:
        """Take in a match that has just ended, but do not wait for a whole backlog."""
        counting = self._tasks.spawn(self.catch_up(), "the standings")
        await asyncio.wait([counting], timeout=PATIENCE_SECONDS)

    async def catch_up(self) -> None:
        """If the database takes no writes, the matches wait for the next call."""
        with suppress(StorageError):
            while True:
                async with self.lock:
                    if not (rows := await matches.uncounted(self._database, MATCHES_A_COMMIT)):
                        return
                    await self._count(rows)

    async def _count(self, rows: Sequence[sqlite3.Row]) -> None:
        ended = await self._read(rows)
        entries = {entry for match in ended for entry in match.entries()}
        known = {entry: newcomer(entry) for entry in entries}
        known |= {s.entry: s for s in await standings.of_entries(self._database, entries)}
        statements = [statement for match in ended for statement in count(match, known)]
        statements += map(standings.save_standing, known.values())
        statements += (matches.mark_counted(row["id"]) for row in rows)
        # Like statements go to SQLite together.
        await self._database.write(sorted(statements, key=lambda statement: statement.sql))

    async def _read(self, rows: Sequence[sqlite3.Row]) -> list[EndedMatch]:
        ids = [row["id"] for row in rows]
        starters = archive.by_match(await matches.starters(self._database, ids))
        deals = archive.by_match(await matches.finished_deals(self._database, ids))
        stand_ins = archive.by_match(await matches.stand_ins(self._database, ids))
        ended = []
        for row, own in zip(rows, ids, strict=True):
            try:
                ended.append(self._ended(row, starters[own], deals[own], stand_ins[own]))
            except Exception as error:  # one damaged match must not stop every chat's standings
                log.error(
                    "match %d cannot be read and is not counted: %s", own, type(error).__name__
                )
        return ended

    def _ended(
        self,
        match: sqlite3.Row,
        starters: list[sqlite3.Row],
        deals: list[sqlite3.Row],
        stand_ins: list[sqlite3.Row],
    ) -> EndedMatch:
        catcher, queen = GAMES[match["game"]].catch or (None, None)
        away = {(held["deal"], held["seat"]) for held in stand_ins}
        results = (codec.result_from(deal["number"], deal["result"]) for deal in deals)
        in_catches = Counter(
            (play.seat, play.cards[0])
            for result in results
            if result.ending is Ending.CATCH and result.last_trick
            for play in result.last_trick.plays
            if (result.number, play.seat) not in away
        )
        outcome = archive.outcome(match, starters)
        return EndedMatch(
            match["chat_id"],
            match["game"],
            match["ended_at"],
            self.month_of(match["ended_at"]),
            outcome is not None,
            outcome.titles if outcome else (),
            tuple(
                Starter(
                    row["player_id"],
                    row["side"],
                    bool(row["won"]),
                    row["place"],
                    row["chips"],
                    in_catches[row["seat"], catcher] if catcher else 0,
                    in_catches[row["seat"], queen] if queen else 0,
                )
                for row in starters
            ),
        )
