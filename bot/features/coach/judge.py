"""Has the Master judge finished deals in time that no table needs, and keeps its verdicts."""

import asyncio
import json
import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.features.coach.storage import table_after_deal
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Statement, StorageError
from bot.tables.denials import Denied
from bot.tables.service.committer import Batch
from bot.tables.storage import matches
from bot.tables.table import Change, Table
from bot.ui.shared import Shared
from kozel_core.computer.critic import worth_judging
from kozel_core.computer.levels import has_master
from kozel_core.computer.mistake import Assessment, mistakes_in
from kozel_core.review import choices_in

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 90  # Someone who has asked waits long enough for the engine to be compiled.
DEALS_AT_ONCE = 20
MOST_WAITING = 1000  # Older matches than these are judged only if someone asks.
RETRY_SECONDS = 60

_STORED = TypeAdapter(list[Assessment])
# These write nothing if /forget has erased the match, or the person, meanwhile.
_SAVE_DEAL = "INSERT OR REPLACE INTO assessments SELECT id, ?2, ?3 FROM matches WHERE id = ?1"
_SAVE_ACCURACY = (
    "INSERT OR REPLACE INTO accuracy SELECT id, ?2, ?3, ?4, ?5 FROM players WHERE id = ?1"
)
_DONE_WITH = "DELETE FROM unjudged WHERE match_id = ?"


class JudgedDeal(NamedTuple):
    table: Table  # as the deal ended
    assessments: list[Assessment]


class Judge:
    def __init__(self, shared: Shared) -> None:
        self._database, self._computers = shared.database, shared.computers
        self._tasks = shared.tasks
        self._judging: dict[tuple[int, int], asyncio.Task[list[Assessment] | None]] = {}
        self._match_ended = asyncio.Event()

    async def is_ready(self, table: Table) -> bool:
        """Say whether `deal` would answer at once."""
        return not self._can_judge(table) or await self._stored(table) is not None

    async def has_judged(self, match_id: int) -> bool:
        """Say whether `match` would answer at once."""
        sql = """SELECT 1 FROM deals WHERE match_id = ?1 AND result NOT NULL
                 AND number NOT IN (SELECT deal FROM assessments WHERE match_id = ?1)"""
        return not self._computers.can_think or not await self._database.read(sql, (match_id,))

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
                return await self._match(match_id)
        return None

    def note_ended(self, batch: Batch, _: float) -> Iterator[Statement]:
        for change in filter(self._ends_a_match, batch.tables):
            yield Statement("INSERT OR IGNORE INTO unjudged VALUES (?)", (change.after.id,))
            sql = """DELETE FROM unjudged WHERE match_id <= (
                         SELECT match_id FROM unjudged ORDER BY match_id DESC LIMIT 1 OFFSET ?)"""
            yield Statement(sql, (MOST_WAITING,))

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
        ((match_id,),) = await self._database.read("SELECT max(match_id) FROM unjudged")
        if match_id is None:
            await self._match_ended.wait()
            return
        try:
            if await self._match(match_id) is None:
                await asyncio.sleep(RETRY_SECONDS)  # The worker may have died.
                await self._match(match_id)
        except StorageError:
            raise
        except Denied:  # /forget has erased it.
            pass
        except Exception as error:  # One damaged match must not stop the others.
            log.error("match %d cannot be judged: %s", match_id, type(error).__name__)
        await self._database.write([Statement(_DONE_WITH, (match_id,))])

    async def _match(self, match_id: int) -> list[JudgedDeal] | None:
        judged = []
        for row in await matches.finished_deals(self._database, [match_id]):
            table = await table_after_deal(self._database, match_id, row["number"])
            if (assessments := await self._deal(table)) is None:
                return None
            judged.append(JudgedDeal(table, assessments))
        await self._keep(*_accuracy_rows(match_id, judged))
        return judged

    async def _deal(self, table: Table) -> list[Assessment] | None:
        """Judge a deal once for all who ask, and go on with it even if they stop waiting."""
        key = table.id, table.decision[0]
        if (stored := await self._stored(table)) is not None:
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
        await self._keep(
            Statement(_SAVE_DEAL, (table.id, number, _STORED.dump_json(found).decode()))
        )
        return found

    async def _stored(self, table: Table) -> list[Assessment] | None:
        sql = "SELECT choices FROM assessments WHERE match_id = ? AND deal = ?"
        for (text,) in await self._database.read(sql, (table.id, table.decision[0])):
            with suppress(ValidationError):
                return _STORED.validate_json(text)
        return None

    async def _keep(self, *statements: Statement) -> None:
        """Store what can be worked out again, so a failed write costs no reader their review."""
        with suppress(StorageError):
            await self._database.write(statements)

    def _can_judge(self, table: Table) -> bool:
        return self._computers.can_think and has_master(table.rules)

    def _ends_a_match(self, change: Change) -> bool:
        before, table = change
        has_ended = table.is_over and not (before and before.is_over)
        return bool(has_ended and table.match and not table.exercise and self._can_judge(table))


def by_player(judged: Sequence[JudgedDeal]) -> dict[tuple[int, int], list[Assessment]]:
    """Group a match's choices by the seat, and by whoever ended each deal in it."""
    grouped = defaultdict(list)
    for table, assessments in judged:
        for own in assessments:
            grouped[own.seat, table.seats.at(own.seat).person.id].append(own)
    return grouped


def _accuracy_rows(match_id: int, judged: Sequence[JudgedDeal]) -> Iterator[Statement]:
    for (_, user_id), own in by_player(judged).items():
        if user_id > FORGOTTEN:
            kinds = json.dumps(Counter(mistake.kind for mistake in mistakes_in(own)))
            sums = sum(choice.lost for choice in own), sum(choice.at_stake for choice in own)
            yield Statement(_SAVE_ACCURACY, (user_id, match_id, *sums, kinds))
