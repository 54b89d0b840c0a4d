"""Counts each ended match into the standings once and in order, however long ago it ended."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import tzinfo

from bot.features.league.past import ended_matches
from bot.features.league.personal import count_personal
from bot.features.league.rating import newcomer
from bot.features.league.storage import standings
from bot.features.league.tally import count
from bot.platform.storage.database import Database, StorageError
from bot.platform.tasks import Tasks
from bot.tables.storage import matches
from bot.tables.table import Change
from bot.ui.shared import Shared

PATIENCE_SECONDS = 1
MATCHES_A_COMMIT = 50  # few enough not to hold up a tap


@dataclass(frozen=True)
class Scorekeeper:
    database: Database
    tasks: Tasks
    zone_of: Callable[[int], tzinfo]  # a chat
    lock: asyncio.Lock  # so that a count in progress cannot write moved or erased standings back

    @classmethod
    def of(cls, shared: Shared) -> "Scorekeeper":
        return cls(shared.database, shared.tasks, shared.zones.of, shared.service.records_lock)

    def on_change(self, change: Change) -> None:
        if change.after.match and change.after.is_over:
            self.tasks.spawn(self.catch_up(), "the standings")

    async def catch_up_briefly(self) -> None:
        """Take in a match that has just ended, but do not wait for a whole backlog."""
        counting = self.tasks.spawn(self.catch_up(), "the standings")
        await asyncio.wait([counting], timeout=PATIENCE_SECONDS)

    async def catch_up(self) -> None:
        """Count every uncounted match. If writes are failing, they wait for a later call."""
        with suppress(StorageError):
            while True:
                async with self.lock:
                    if not (rows := await matches.uncounted(self.database, MATCHES_A_COMMIT)):
                        return
                    await self._count(rows)

    async def _count(self, rows: Sequence[sqlite3.Row]) -> None:
        ended = await ended_matches(
            self.database, [r for r in rows if r["counted"] < 2], self.zone_of
        )
        entries = {entry for match in ended for entry in match.entries()}
        known = {entry: newcomer(entry) for entry in entries}
        known |= {s.entry: s for s in await standings.of_entries(self.database, entries)}
        statements = [statement for match in ended for statement in count(match, known)]
        statements += map(standings.save_standing, known.values())
        statements += await count_personal(self.database, rows)
        statements += (matches.mark_counted(row["id"]) for row in rows)
        # Sorting lets SQLite run statements with the same text as one batch.
        await self.database.write(sorted(statements, key=lambda statement: statement.sql))
