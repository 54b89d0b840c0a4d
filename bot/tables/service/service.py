"""The one way to change a table, for a person, a clock or a computer: lock, check, step, commit."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import chain
from random import Random
from typing import Any

from bot.platform.storage.database import Database
from bot.platform.storage.receipts import Receipt
from bot.tables.clock.fair_clock import FairClock
from bot.tables.command import Actor, CommandContext, Step, StepOf
from bot.tables.denials import Denial, Denied
from bot.tables.service.access import Access
from bot.tables.service.committer import Batch, Committer, Extensions
from bot.tables.service.locks import Locks
from bot.tables.storage import table_rows
from bot.tables.table import Change, Table
from bot.tables.tournament import StepForAll, Tournament, TournamentChange
from bot.tables.venue import is_private

_TRIAL_RANDOM = Random(0)  # so that trying a step out takes nothing from the real shuffle


class TableService(Committer):
    """Carries out steps. If a method raises an error, even `StorageError`, nothing has changed."""

    def __init__(
        self, database: Database, clock: FairClock, random: Random, access: Access
    ) -> None:
        super().__init__(database, clock.now, Extensions())
        self.clock, self.access = clock, access
        self.locks = Locks()  # by table or tournament
        # These are by chat, and are taken before any table's. They guard a chat with no table too.
        self.openings = Locks()
        # This is taken first of all by whoever moves, erases or counts stored results.
        self.records_lock = asyncio.Lock()
        self._random = random
        self._last_id = 0

    async def load(self) -> None:
        await self.access.load()
        await self.clock.load()
        self._last_id = await table_rows.highest_id(self.database)
        await self.tables.load()

    async def submit(
        self,
        table_id: int,
        step: Step,
        by: Actor,
        receipt: Receipt | None = None,
        *,
        if_still: Callable[[], bool] = lambda: True,
    ) -> Change:
        """Give a step to a table. Return the change to it, or the opening of its successor."""
        table = self.tables.get(table_id)
        by = await self.access.prove(step.roles_at(table, self.context(by)), table, by)
        async with self.locks.of(table.lock_id):
            table, context = self.tables.get(table_id), self.context(by)
            if not if_still():
                return Change(table, table)
            self.access.check_banned(by.id)
            step.check(table, context)
            changed = step.apply(table, context)
            changes = [Change(table, changed)]
            self.tables.check_limits(changes[0])
            if successor := step.successor(changed, context):
                changes.append(Change(None, successor))
            if by.person and (successor or len(changed.queue.waiting) > len(table.queue.waiting)):
                await self.access.check_opening(table.venue, *(p.id for p in table.people()))
            own = len(changes) - 1
            return (await self.commit(Batch(changes, cause=step), context, receipt)).tables[own]

    async def submit_to_tournament(
        self,
        tournament_id: int,
        step: StepOf[Any],
        by: Actor,
        receipt: Receipt | None = None,
        *,
        if_still: Callable[[], bool] = lambda: True,
    ) -> TournamentChange:
        old = self.tournaments.get_live(tournament_id)
        if not isinstance(old, step.subject_kind()):  # A button's data can be anything.
            raise Denied(Denial.STALE_BUTTON)
        by = await self.access.prove(step.roles_at(old, self.context(by)), old, by)
        async with self.locks.of(tournament_id):
            old, context = self.tournaments.get_live(tournament_id), self.context(by)
            if not if_still():
                return TournamentChange(old, old)
            self.access.check_banned(by.id)
            step.check(old, context)
            batch = Batch(tournaments=[TournamentChange(old, step.apply(old, context))], cause=step)
            return (await self.commit(batch, context, receipt)).tournaments[0]

    async def submit_everywhere(
        self,
        owner_id: int,
        sweep: StepForAll,
        by: Actor,
        batch: Batch | None = None,
        receipt: Receipt | None = None,
    ) -> Batch:
        """Give a step to all that names a person or stands in a group, in one commit."""
        async with self.holding(owner_id) as (tables, tournaments):
            batch, context = batch or Batch(), self.context(by)
            for table in tables:
                sweep.check(table, context)
                if (changed := sweep.apply(table, context)) != table:
                    batch.tables.append(Change(table, changed))
            for old in tournaments:
                by.must_have(sweep.roles, old)
                if (new := sweep.apply_to_tournament(old, context)) != old:
                    batch.tournaments.append(TournamentChange(old, new))
            return await self.commit(batch, context, receipt)

    @asynccontextmanager
    async def holding(self, *owner_ids: int) -> AsyncIterator[tuple[list[Table], list[Tournament]]]:
        """Lock every table and tournament that names these people or stands in these chats."""

        def concerned() -> list[Table | Tournament]:
            stores = self.tables, self.tournaments
            found = (
                s.knowing(n) if is_private(n) else s.in_chat(n) for s in stores for n in owner_ids
            )
            return list(chain.from_iterable(found))

        async with self.locks.holding(concerned) as held:
            tables = [own for own in held if isinstance(own, Table)]
            yield tables, [own for own in held if isinstance(own, Tournament)]

    def has_play_in(self, chat_id: int) -> bool:
        """Say whether play is going on there. It may finish, in case ALLOWED_CHATS is mistaken."""
        in_play = (own for own in self.tournaments.in_chat(chat_id) if own.has_matches)
        return bool(self.tables.in_chat(chat_id)) or any(in_play)

    def context(self, by: Actor) -> CommandContext:
        finding = self.tables.in_chat, self.tables.of_player
        return CommandContext(by, self.now(), self._random, self._new_id, self.clock.time, *finding)

    def trial(self, by: Actor) -> CommandContext:
        """Return a context in which a step can be tried out, with no effect on anything."""
        finding = self.tables.in_chat, self.tables.of_player
        return CommandContext(by, self.now(), _TRIAL_RANDOM, int, self.clock.time, *finding)

    def _new_id(self) -> int:
        # Ids follow the clock, so that after a restore no old button can name a new table.
        self._last_id = max(self._last_id + 1, int(self.now() * 10))
        return self._last_id
