"""The one way in, for a person, a clock or a computer: lock, check, step, commit, tell."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from bot.computers.players import ComputerPlayers
from bot.runtime.tasks import Tasks
from bot.services import persistence
from bot.services.clocks import Clocks, Pace
from bot.services.live_tables import LiveTables, Locks
from bot.storage import forgetting, members
from bot.storage import tables as stored
from bot.storage.database import Database, Statement
from bot.storage.receipts import Receipt, save_receipt
from bot.tables import ending, lobby
from bot.tables.commands import Forget
from bot.tables.placing import MoveChat, OpenTable
from bot.tables.rights import Actor, Occasion, Step
from bot.tables.table import Change, Table
from bot.tables.venue import Venue

log = logging.getLogger(__name__)


class Door:
    """If a method raises, be it `Denied`, `Illegal` or `StorageError`, nothing has changed."""

    def __init__(
        self,
        database: Database,
        computers: ComputerPlayers,
        tasks: Tasks,
        random: Random,
        pace: Pace,
    ) -> None:
        self._database = database
        self._random = random
        self.now = pace.wall_clock
        self.tables = LiveTables()
        self.listeners: list[Callable[[Change], None]] = []
        self._clocks = Clocks(self.submit, computers, tasks, pace)
        # By chat, and taken before any table's: where no table stands, there is no other to take.
        self._openings = Locks()
        self._last_id = 0

    async def load(self) -> None:
        self._last_id = await stored.highest_table_id(self._database)
        for table in await persistence.load_tables(self._database, self.now()):
            self.tables.remember(Change(None, table))

    def start_clocks(self) -> None:
        for table in self.tables.all():
            self._clocks.follow(table)

    def stop_clocks(self) -> None:
        self._clocks.stop()

    # Commands.

    async def submit(
        self,
        table_id: int,
        step: Step,
        by: Actor,
        receipt: Receipt | None = None,
        *,
        if_still: Callable[[], bool] = lambda: True,
    ) -> Change:
        """Returns the change to that table, or its successor's first."""
        async with self.tables.locks.of(table_id):
            table, at = self.tables.get(table_id), self._occasion(by)
            if not if_still():
                return Change(table, table)
            step.check(table, at)
            # The proposal's own timer may be late, as after an outage.
            changed = step.apply(ending.drop_lapsed_proposal(table, at.now), at)
            changes = [Change(table, changed)]
            if successor := step.successor(changed, at):
                changes.append(Change(None, successor))
            return (await self._commit(changes, receipt))[-1]

    async def open(self, command: OpenTable, by: Actor, receipt: Receipt | None = None) -> Change:
        """A new lobby, or the table that is already there, unchanged."""
        venue = command.venue

        def in_the_way() -> list[Table]:
            here = self.tables.all_at(venue.place)
            named = [table for table in here if table.id == command.replacing]
            return [] if command.beside else named or here[-1:]

        async with self._openings.of(venue.place.chat_id), self.tables.holding(in_the_way) as held:
            standing, at = next(iter(held), None), self._occasion(by)
            if standing:
                command.check(standing, at)
                if not command.displaces(standing, at):
                    return Change(standing, standing)
            game, options = await self.last_choice(venue, command.game)
            new = lobby.empty(at.new_id(), venue, by.id, game, options, at.now)
            if not standing:
                command.check(new, at)
            return (await self._commit(command.changes(standing, new, at), receipt))[-1]

    async def move_chat(self, command: MoveChat, by: Actor) -> None:
        command.check(None, self._occasion(by))
        chats = command.old_id, command.new_id

        def in_either() -> list[Table]:
            return [table for chat_id in chats for table in self.tables.in_chat(chat_id)]

        async with self._openings.of_all(chats), self.tables.holding(in_either) as held:
            await self._commit(command.changes(held), None, members.move_chat(*chats))

    async def forget(self, by: Actor, receipt: Receipt | None = None) -> None:
        """Take someone from every table and erase their records, in one commit."""
        user_id, step = by.known.id, Forget()
        async with self.tables.holding(lambda: self.tables.knowing(user_id)) as held:
            at, changes = self._occasion(by), []
            for table in held:
                step.check(table, at)
                changes.append(Change(table, step.apply(table, at)))
            await self._commit(changes, receipt, forgetting.forget(user_id), erasing=True)

    async def last_choice(self, venue: Venue, game: str | None) -> tuple[str, dict[str, str]]:
        """That game or the venue's last, with the options it was last played with there."""
        return await persistence.last_choice(self._database, venue.league_id, game)

    # What a front end reports.

    def turn_seen(self, table_id: int, seat: int) -> None:
        """That seat can now see the table as it is. If it is on turn, its clock starts."""
        table = self.tables.find(table_id)
        if table and table.is_running and table.match_in_play().turn == seat:
            self._clocks.turn_seen(table)

    def done_with(self, table_id: int) -> None:
        """Nothing of that table is waiting to be shown. If it has closed, it is dropped."""
        if (table := self.tables.find(table_id)) and table.closed:
            self.tables.drop(table_id)
            self._database.note(("table", table_id), stored.delete_table(table_id))

    def _occasion(self, by: Actor) -> Occasion:
        return Occasion(by, self.now(), self._random, self._new_id)

    def _new_id(self) -> int:
        # Ids follow the clock, so that after a restore no old button can name a new table.
        self._last_id = max(self._last_id + 1, int(self.now() * 10))
        return self._last_id

    async def _commit(
        self,
        changes: list[Change],
        receipt: Receipt | None,
        also: Sequence[Statement] = (),
        *,
        erasing: bool = False,
    ) -> list[Change]:
        if not also and not any(before != after for before, after in changes):
            return changes
        now = self.now()
        changes = [
            Change(before, after if after.is_running else replace(after, idle_since=now))
            for before, after in changes
        ]
        for change in changes:
            self.tables.check_limits(change)
        statements = [s for change in changes for s in persistence.statements(*change, now)]
        if receipt and not receipt.stored:
            statements.append(save_receipt(receipt))
        await self._database.write([*statements, *also], erasing=erasing)
        if receipt:
            receipt.stored = True
        for change in changes:
            self.tables.remember(change)
            _log(change)
        for change in changes:
            for listener in (self._wind_clock, *self.listeners):
                try:
                    listener(change)
                except Exception:  # the move stands, and its player must be told so
                    log.exception("table %d: a listener failed", change.after.id)
        return changes

    def _wind_clock(self, change: Change) -> None:
        self._clocks.follow(change.after)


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
