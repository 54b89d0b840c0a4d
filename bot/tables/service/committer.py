"""Stores what the service has let through. Only then does memory change, and are listeners told."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from bot.cups.cup import CupChange
from bot.storage.database import Database, Statement
from bot.storage.receipts import Receipt, save_receipt
from bot.tables.queueing import is_changing_over
from bot.tables.service.live_cups import LiveCups
from bot.tables.service.live_tables import LiveTables
from bot.tables.storage import persistence
from bot.tables.table import Change, Table
from bot.tables.values import Timing

log = logging.getLogger(__name__)

_Told = TypeVar("_Told", Change, CupChange)


@dataclass
class Batch:
    """All that one command changes."""

    tables: list[Change] = field(default_factory=list)
    cups: list[CupChange] = field(default_factory=list)
    also: Sequence[Statement] = ()
    erasing: bool = False


class Committer:
    def __init__(self, database: Database, tables: LiveTables, cups: LiveCups) -> None:
        self._database = database
        self._tables = tables
        self._cups = cups
        self.listeners: list[Callable[[Change], None]] = []
        self.cup_listeners: list[Callable[[CupChange], None]] = []

    async def commit(self, batch: Batch, receipt: Receipt | None, now: float) -> Batch:
        if not batch.also and all(old == new for old, new in (*batch.tables, *batch.cups)):
            return batch
        changes = [Change(before, _dated(before, after, now)) for before, after in batch.tables]
        cups = [CupChange(before, replace(after, idle_since=now)) for before, after in batch.cups]
        statements = [s for change in changes for s in persistence.statements(*change, now)]
        statements += (s for change in cups for s in persistence.cup_statements(change, now))
        if receipt and not receipt.stored:
            statements.append(save_receipt(receipt))
        await self._database.write([*statements, *batch.also], erasing=batch.erasing)
        if receipt:
            receipt.stored = True
        for change in changes:
            self._tables.remember(change)
            _log(change)
        for _, cup in cups:
            self._cups.remember(cup)
        _tell(self.cup_listeners, (change for change in cups if not change.after.closed))
        _tell(self.listeners, changes)
        _tell(self.cup_listeners, (change for change in cups if change.after.closed))
        return Batch(changes, cups)


def _dated(before: Table | None, after: Table, now: float) -> Table:
    if not after.is_running:
        is_new_call = not before or before.is_running or _call_of(before) != _call_of(after)
        moved_at = now if after.is_slow and is_new_call else after.timing.moved_at
        return replace(after, timing=Timing(now, moved_at))
    if after.is_slow and not (before and _waits_on(before, after)):
        return replace(after, timing=Timing(after.timing.idle_since, now))
    return after


def _call_of(table: Table) -> tuple[int, bool]:
    return table.queue.calls_made, is_changing_over(table)


def _waits_on(before: Table, after: Table) -> bool:
    return before.is_running and before.is_slow and before.decision == after.decision


def _tell(listeners: Sequence[Callable[[_Told], None]], changes: Iterable[_Told]) -> None:
    for change in changes:
        for listener in listeners:
            try:
                listener(change)
            except Exception:  # the move stands, and its player must be told so
                log.exception("table %d: a listener failed", change.after.id)


def _log(change: Change) -> None:
    before, after = change
    if not before or _stage(before) != _stage(after):
        log.info("table %d in chat %d: %s", after.id, after.place.chat_id, _stage(after))


def _stage(table: Table) -> str:
    if table.closed:
        return f"closed ({table.closed})"
    if table.paused:
        return f"paused ({table.paused})"
    return "finished" if table.is_finished else "playing" if table.match else "lobby"
