"""Stores a batch of changes. Only then does memory change, and are listeners told."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from bot.platform.events import Event
from bot.platform.storage.database import Database, Statement
from bot.platform.storage.receipts import Receipt, save_receipt
from bot.tables.command import Command, CommandContext, Step
from bot.tables.formats import Format
from bot.tables.live_tournaments import LiveTournaments
from bot.tables.people import newly_named
from bot.tables.queueing import is_changing_over
from bot.tables.service.live_tables import LiveTables
from bot.tables.shuffling import with_new_keys
from bot.tables.storage import members, persistence
from bot.tables.table import Change, Table, Timing
from bot.tables.tournament import TournamentChange

log = logging.getLogger(__name__)

_AnyChange = TypeVar("_AnyChange", Change, TournamentChange)


@dataclass
class Batch:
    """Holds all that one command changes."""

    tables: list[Change] = field(default_factory=list)
    tournaments: list[TournamentChange] = field(default_factory=list)
    also: Sequence[Statement] = ()
    erasing: bool = False  # what it deletes must be left in no file
    cause: Command | None = None


@dataclass(frozen=True)
class Extensions:
    """Holds what features add to the life of every table. Each list is run in order."""

    # Each adds to a batch what its changes set off, so that all of it is committed together.
    # Each is run again for a table that one of them has opened, if its deal ends as it is dealt.
    consequences: list[Callable[[Batch, CommandContext], Batch]] = field(default_factory=list)
    # Each yields what its feature stores of a batch that is committed at that moment.
    writes: list[Callable[[Batch, float], Iterable[Statement]]] = field(default_factory=list)
    # Each returns the step that follows if those called to a table do not all come, if any are.
    calls: list[Callable[[Table], Step | None]] = field(default_factory=list)
    # Each may add to a lobby that is about to be opened.
    openings: list[Callable[[Table], Awaitable[Table]]] = field(default_factory=list)
    formats: dict[str, Format] = field(default_factory=dict)  # by name


class Committer:
    def __init__(
        self, database: Database, now: Callable[[], float], extensions: Extensions
    ) -> None:
        self.database, self.now, self.extensions = database, now, extensions
        self.tables, self.tournaments = LiveTables(database, now), LiveTournaments()
        self.table_changed = Event[Change](lambda change: f"table {change.after.id}")
        self.tournament_changed = Event[TournamentChange](lambda own: f"tournament {own.after.id}")

    async def commit(
        self, batch: Batch, context: CommandContext, receipt: Receipt | None = None
    ) -> Batch:
        """Store the batch with its consequences and its receipt, and return all that changed."""
        batch = self._with_consequences(batch, context)
        if not batch.also and all(old == new for old, new in (*batch.tables, *batch.tournaments)):
            return batch
        now = self.now()
        batch.tables = [
            Change(old, _dated(old, _sealed(self._with_house_rules(old, new), context.random), now))
            for old, new in batch.tables
        ]
        batch.tournaments = [
            TournamentChange(old, replace(new, idle_since=now)) for old, new in batch.tournaments
        ]
        statements = [s for change in batch.tables for s in persistence.statements(*change, now)]
        for change in batch.tournaments:
            statements += (members.save_player(*person) for person in newly_named(*change))
        statements += (s for write in self.extensions.writes for s in write(batch, now))
        if receipt and not receipt.stored:
            statements.append(save_receipt(receipt))
        await self.database.write([*statements, *batch.also], erasing=batch.erasing)
        if receipt:
            receipt.stored = True
        self._publish(batch)
        return batch

    def _with_consequences(self, batch: Batch, context: CommandContext) -> Batch:
        """Add all that a batch sets off.

        That may open a table whose first deal ends as it is dealt, which sets off more in its turn.
        """
        given = {table.id for _, table in batch.tables}
        for add_consequences in self.extensions.consequences:
            batch = add_consequences(batch, context)
        opened = (own for own in batch.tables if not own.before and own.after.id not in given)
        if ended := [own for own in opened if own.after.ended_as_dealt]:
            owners = {table.lock_id for _, table in ended}
            tournaments = [own for own in batch.tournaments if own.after.id in owners]
            more = self._with_consequences(Batch(ended, tournaments), context)
            batch.tables = _latest_of_each([*batch.tables, *more.tables])
            batch.tournaments = _latest_of_each([*batch.tournaments, *more.tournaments])
        return batch

    def _with_house_rules(self, before: Table | None, after: Table) -> Table:
        """Give a table that is new, or has come to another company, the house rules there."""
        if before and (before.place == after.place or not after.venue.is_company):
            return after
        return persistence.with_house_rules(self.database, after)

    def _publish(self, batch: Batch) -> None:
        """Update memory and tell listeners: of live tournaments, of tables, then of ended ones."""
        for change in batch.tables:
            self.tables.remember(change)
            before, after = change
            if not before or _stage(before) != _stage(after):
                log.info("table %d in chat %d: %s", after.id, after.place.chat_id, _stage(after))
        for _, tournament in batch.tournaments:
            self.tournaments.remember(tournament)
        for going_on in (own for own in batch.tournaments if not own.after.closed):
            self.tournament_changed.emit(going_on)
        for change in batch.tables:
            self.table_changed.emit(change)
        for ended in (own for own in batch.tournaments if own.after.closed):
            self.tournament_changed.emit(ended)


def _latest_of_each(changes: list[_AnyChange]) -> list[_AnyChange]:
    return list({change.after.id: change for change in changes}.values())


def _sealed(table: Table, random: Random) -> Table:
    """Give a lobby its keys at once, so that it can show their seal."""
    return table if table.keys or table.closed or table.match else with_new_keys(table, random)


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


def _stage(table: Table) -> str:
    if table.closed:
        return f"closed ({table.closed})"
    if table.paused:
        return f"paused ({table.paused})"
    return "finished" if table.is_finished else "playing" if table.match else "lobby"
