"""Counts each ended match once, in order: just now, before a crash, or in an older release."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, tzinfo

from bot.features.league.ended import ended_matches
from bot.features.league.rating import newcomer
from bot.features.league.storage import standings
from bot.features.league.tally import count
from bot.platform.storage.database import Database, StorageError
from bot.platform.tasks import Tasks
from bot.tables.storage import matches
from bot.tables.table import Change

PATIENCE_SECONDS = 1
MATCHES_A_COMMIT = 50  # few enough not to hold up a tap


class Scorekeeper:
    def __init__(self, database: Database, tasks: Tasks, zone: tzinfo, lock: asyncio.Lock) -> None:
        self._database, self._tasks, self._zone = database, tasks, zone
        self._lock = lock  # so that a count in hand cannot write moved or erased standings back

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
                async with self._lock:
                    if not (rows := await matches.uncounted(self._database, MATCHES_A_COMMIT)):
                        return
                    await self._count(rows)

    async def _count(self, rows: Sequence[sqlite3.Row]) -> None:
        ended = await ended_matches(self._database, rows, self.month_of)
        entries = {entry for match in ended for entry in match.entries()}
        known = {entry: newcomer(entry) for entry in entries}
        known |= {s.entry: s for s in await standings.of_entries(self._database, entries)}
        statements = [statement for match in ended for statement in count(match, known)]
        statements += map(standings.save_standing, known.values())
        statements += (matches.mark_counted(row["id"]) for row in rows)
        # Like statements go to SQLite together.
        await self._database.write(sorted(statements, key=lambda statement: statement.sql))
