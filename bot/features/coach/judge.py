"""Has the Master judge finished deals in time that no table needs."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress

from bot.features.coach import verdicts
from bot.features.coach.storage import table_after_deal
from bot.features.coach.verdicts import JudgedDeal
from bot.platform.storage.database import Statement, StorageError
from bot.tables.denials import Denied
from bot.tables.service.committer import Batch
from bot.tables.storage import matches
from bot.tables.table import Change, Table
from bot.ui.shared import Shared
from kozel_core.computer.critic import worth_judging
from kozel_core.computer.levels import has_master
from kozel_core.computer.mistake import Assessment
from kozel_core.review import choices_in

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 90  # Someone who has asked waits long enough for the engine to be compiled.
DEALS_AT_ONCE = 20
TRIES, RETRY_SECONDS = 5, 60


class Judge:
    def __init__(self, shared: Shared) -> None:
        self._database, self._computers = shared.database, shared.computers
        self._tasks = shared.tasks
        self._judging: dict[tuple[int, int], asyncio.Task[list[Assessment] | None]] = {}
        self._match_ended = asyncio.Event()

    async def is_ready(self, table: Table) -> bool:
        """Say whether `deal` would answer at once."""
        return (
            not self._can_judge(table) or await verdicts.of_deal(self._database, table) is not None
        )

    async def has_judged(self, match_id: int) -> bool:
        """Say whether `match` would answer at once."""
        return not self._computers.can_think or await verdicts.are_all_stored(
            self._database, match_id
        )

    async def deal(self, table: Table) -> list[Assessment] | None:
        """Judge the table's last deal for someone who waits. Return None if there is no time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._deal(table)
        return None

    async def match(self, match_id: int) -> list[JudgedDeal] | None:
        """Do the same for all the finished deals of a match that has ended."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                if judged := await self._match(match_id):
                    await self._keep(*verdicts.done_with(match_id, judged))
                return judged
        return None

    def note_ended(self, batch: Batch, _: float) -> Iterator[Statement]:
        for change in filter(self._ends_a_match, batch.tables):
            yield from verdicts.add_to_waiting(change.after.id)

    def on_change(self, change: Change) -> None:
        if self._ends_a_match(change):
            self._match_ended.set()

    async def work_through(self) -> None:
        """Judge each match that has ended, the latest first, until the bot stops."""
        while self._computers.can_think:
            self._match_ended.clear()
            try:
                await self._judge_latest()
            except StorageError:
                await asyncio.sleep(RETRY_SECONDS)

    def stop(self) -> None:
        for task in self._judging.values():
            task.cancel()

    async def _judge_latest(self) -> None:
        if not (match_id := await verdicts.latest_waiting(self._database)):
            await self._match_ended.wait()
            return
        judged = None
        try:
            for _ in range(TRIES):
                if (judged := await self._match(match_id)) is not None:
                    break
                await asyncio.sleep(RETRY_SECONDS)  # The worker may have died.
        except StorageError:
            raise
        except Denied:  # /forget has erased it.
            pass
        except Exception as error:  # One damaged match must not stop the others.
            log.error("match %d cannot be judged: %s", match_id, type(error).__name__)
        await self._database.write([*verdicts.done_with(match_id, judged or ())])

    async def _match(self, match_id: int) -> list[JudgedDeal] | None:
        judged = []
        for row in await matches.finished_deals(self._database, [match_id]):
            table = await table_after_deal(self._database, match_id, row["number"])
            if (assessments := await self._deal(table)) is None:
                return None
            judged.append(JudgedDeal(table, assessments))
        return judged

    async def _deal(self, table: Table) -> list[Assessment] | None:
        """Judge a deal once for all who ask, and go on with it even if they stop waiting."""
        key = table.id, table.decision[0]
        if (stored := await verdicts.of_deal(self._database, table)) is not None:
            return stored
        if key not in self._judging:
            if not self._can_judge(table) or len(self._judging) >= DEALS_AT_ONCE:
                return None
            self._judging[key] = self._tasks.spawn(self._assess(table), f"match {key[0]}: a review")
            self._judging[key].add_done_callback(lambda _: self._judging.pop(key))
        return await asyncio.shield(self._judging[key])

    async def _assess(self, table: Table) -> list[Assessment] | None:
        assert table.match
        found, number = [], table.match.deal.number
        for place, choice in enumerate(worth_judging(choices_in(table.match))):
            if not (own := await self._computers.assess(choice, hash((table.id, number, place)))):
                return None
            found.append(own)
        await self._keep(verdicts.save_deal(table, found))
        return found

    async def _keep(self, *statements: Statement) -> None:
        """Store what can be worked out again, so a failed write costs no reader their review."""
        with suppress(StorageError):
            await self._database.write(statements)

    def _can_judge(self, table: Table) -> bool:
        return self._computers.can_think and has_master(table.rules)

    def _ends_a_match(self, change: Change) -> bool:
        table = change.after
        is_a_match = table.match is not None and not table.exercise
        return change.ends_play and is_a_match and self._can_judge(table)
