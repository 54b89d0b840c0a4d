"""The one way in, for a person, a clock or a computer: lock, check, step, commit, tell."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from bot.computers.players import ComputerPlayers
from bot.cups.commands import BanFromCup, CupStep, ExpireCup, ForgetEntrant, OpenCup
from bot.cups.cup import Cup, CupChange
from bot.cups.entry import options_for
from bot.runtime.tasks import Tasks
from bot.storage import cups as stored_cups
from bot.storage import forgetting
from bot.storage.database import Database, StorageError
from bot.storage.receipts import Receipt
from bot.tables import seating, waits
from bot.tables.clock.countdown import Countdown
from bot.tables.clock.timers import Pace, TableTimers
from bot.tables.commands import Ban, Forget
from bot.tables.course import Course
from bot.tables.options import DEFAULT_GAME
from bot.tables.placing import MoveChat, OpenTable
from bot.tables.rights import THE_CLOCK, Actor, CommandContext, Role, Step
from bot.tables.service.access import Access
from bot.tables.service.attention import Attention
from bot.tables.service.committer import Batch, Committer
from bot.tables.service.consequences import Consequences
from bot.tables.service.live_cups import LiveCups
from bot.tables.service.live_tables import LiveTables
from bot.tables.service.locks import Locks
from bot.tables.storage import access as stored_access
from bot.tables.storage import members, persistence
from bot.tables.storage import table_rows as stored
from bot.tables.table import Change, Table
from bot.tables.venue import FIRST_COMPANY_ID, Company, Place, Venue, new_key


class TableService:
    """If a method raises, be it `Denied`, `Illegal` or `StorageError`, nothing has changed."""

    def __init__(
        self,
        database: Database,
        computers: ComputerPlayers,
        tasks: Tasks,
        random: Random,
        pace: Pace,
        access: Access,
    ) -> None:
        self._database = database
        self.access = access
        self._random = random
        self.clock, self.now = pace.clock, pace.clock.now
        self.tables, self.cups = LiveTables(), LiveCups()
        self._consequences = Consequences(self.tables, self.cups)
        self._committer = Committer(database, self.tables, self.cups)
        self._clocks = TableTimers(self.submit, self.tables, computers, tasks, pace)
        self._idle_cups: dict[int, Countdown] = {}
        self._are_clocks_stopped = False
        self.listeners, self.cup_listeners = (
            self._committer.listeners,
            self._committer.cup_listeners,
        )
        self.listeners.append(lambda change: self._clocks.follow(change.after))
        self.cup_listeners.append(lambda change: self._time_cup(change.after))
        self.due_at, self.clock_listeners = self._clocks.due_at, self._clocks.listeners
        self.steady_due_at = self._clocks.steady_due_at
        self.answer_due_at = self._clocks.answer_due_at
        self.time_left_after_outage = self._clocks.time_left_after_outage
        self.attention = Attention()
        self._locks = Locks()
        # By chat, and taken before any table's: where no table stands, there is no other to take.
        self._openings = Locks()
        self._last_id = 0
        self._tasks = tasks
        self._reading: asyncio.Task[None] | None = None

    def listen_first(self, listener: Callable[[Change], None]) -> None:
        """Right after the clocks."""
        self.listeners.insert(1, listener)

    async def load(self) -> None:
        await self.access.load()
        await self.clock.load()
        self._last_id = await stored.highest_id(self._database)
        self.tables.read_on_demand(
            await stored.whereabouts(self._database),
            lambda table_id: persistence.load_table(self._database, table_id, self.now()),
        )
        for cup in await persistence.load_cups(self._database):
            self.cups.remember(cup)

    def start_clocks(self) -> None:
        self.tables.on_read = partial(self._clocks.follow, is_restored=True)
        for table in self.tables.already_read():
            self.tables.on_read(table)
        # Which starts the clocks of those that nobody asks for.
        reading = self.tables.go_through(lambda _: asyncio.sleep(0))
        self._reading = self._tasks.spawn(reading, "reading the tables")
        for cup in self.cups.all():
            self._time_cup(cup)

    def stop_clocks(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._clocks.stop()
        self._are_clocks_stopped = True
        for countdown in self._idle_cups.values():
            countdown.cancel()
        self.clock.stop()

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
        async with self._locks.of(self.tables.get(table_id).lock_id):
            table, context = self.tables.get(table_id), self._context(by)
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
            return (await self._commit(Batch(changes), context, receipt)).tables[len(changes) - 1]

    async def open(self, command: OpenTable, by: Actor, receipt: Receipt | None = None) -> Change:
        """A new lobby, or the table that makes it needless, unchanged."""
        venue, chat_id = command.venue, command.venue.place.chat_id
        await self.access.check_opening(venue, by.id)
        here = self._locks.holding(lambda: self.tables.all_at(venue.place))
        async with self._openings.of(chat_id), here as held:
            context = self._context(by)
            if standing := command.standing(held, context):
                command.check(standing, context)
                return Change(standing, standing)
            game, options = await self.last_choice(venue, command.game)
            new = seating.empty(context.new_id(), venue, by.id, game, options, context.now)
            if venue.is_practice:
                new = replace(new, course=Course(*await members.course(self._database, by.id)))
            displaced = command.displaced(held, context)
            command.check(displaced or new, context)
            changes = command.changes(displaced, new, self.tables.in_chat(chat_id), context)
            self.tables.check_limits(changes[-1])
            self.access.check_banned(by.id, chat_id)
            return (await self._commit(Batch(changes), context, receipt)).tables[-1]

    async def open_cup(
        self, command: OpenCup, by: Actor, receipt: Receipt | None = None
    ) -> CupChange:
        """A new entry list, or the cup that is already there, unchanged."""
        await self.access.check_opening(command.venue, by.id)
        async with self._openings.of(command.venue.place.chat_id):
            context = self._context(by)
            if standing := self.cups.at(command.venue.place):
                command.check(standing, context)
                return CupChange(standing, standing)
            choice = await self.last_choice(command.venue, command.game)
            if not command.game and not options_for(*choice):
                choice = await self.last_choice(command.venue, DEFAULT_GAME)
            cup = command.new(*choice, context)
            command.check(cup, context)
            self.access.check_banned(by.id, cup.place.chat_id)
            return (await self._commit(Batch(cups=[CupChange(None, cup)]), context, receipt)).cups[
                0
            ]

    async def submit_to_cup(
        self,
        cup_id: int,
        step: CupStep,
        by: Actor,
        receipt: Receipt | None = None,
        *,
        if_still: Callable[[], bool] = lambda: True,
    ) -> CupChange:
        async with self._locks.of(cup_id):
            cup, context = self.cups.get(cup_id), self._context(by)
            if not if_still():
                return CupChange(cup, cup)
            self.access.check_banned(by.id)
            step.check(cup, context)
            batch = Batch(cups=[CupChange(cup, step.apply(cup, context))])
            return (await self._commit(batch, context, receipt)).cups[0]

    async def move_chat(self, command: MoveChat, by: Actor) -> None:
        context, chats = self._context(by), (command.old_id, command.new_id)
        command.check(None, context)

        def in_either() -> list[Table | Cup]:
            tables = [table for chat_id in chats for table in self.tables.in_chat(chat_id)]
            return [*tables, *self.cups.in_chat(command.old_id)]

        async with self._openings.of_all(chats), self._locks.holding(in_either) as held:
            tables, cups = _sorted_out(held)
            moved = [CupChange(cup, replace(cup, venue=command.moved(cup.venue))) for cup in cups]
            also = [*members.move_chat(*chats), *stored_access.upgrade(*chats)]
            await self._commit(Batch(command.changes(tables), moved, also), context)
            self.access.upgraded(*chats)

    async def forget(self, by: Actor, receipt: Receipt | None = None) -> None:
        """Take someone from every table and cup, and erase their records, in one commit."""
        batch = Batch(also=forgetting.forget(by.known.id), erasing=True)
        await self._submit_everywhere(by.id, Forget(), ForgetEntrant(), batch, by, receipt)

    async def ban(self, own: int, by: Actor, receipt: Receipt | None = None) -> bool:
        """Shut out a person or a chat, and take them from every table and cup, if at any."""
        by.must_have([Role.OPERATOR], None)
        sweep = partial(self._submit_everywhere, own, Ban(own), BanFromCup(own))
        self.access.banned.add(own)
        try:
            swept = await sweep(Batch(also=stored_access.ban(own, self.now())), by, receipt)
        except StorageError:
            self.access.banned.discard(own)
            raise
        await sweep(Batch(), by, None)  # a seat that was being committed as the ban began
        return any(old != new for old, new in (*swept.tables, *swept.cups))

    async def unban(self, own: int, by: Actor, receipt: Receipt | None = None) -> None:
        by.must_have([Role.OPERATOR], None)
        await self._commit(Batch(also=[stored_access.unban(own)]), self._context(by), receipt)
        self.access.banned.discard(own)

    async def last_choice(self, venue: Venue, game: str | None) -> tuple[str, dict[str, str]]:
        """That game or the venue's last, with the options it was last played with there."""
        return await persistence.last_choice(self._database, venue.league_id, game)

    def company(self, company_id: int | None = None) -> Company:
        """That company or a new one, with a new link."""
        place = Place(company_id or FIRST_COMPANY_ID + self._new_id())
        return Company(place, key=new_key(self._random))

    # What a front end reports.

    def turn_seen(self, table_id: int, seat: int) -> None:
        """That seat can now see the table as it is. If it is on turn, its clock starts."""
        table = self.tables.find(table_id)
        if table and table.is_running and table.match_in_play().turn == seat:
            self._clocks.turn_seen(table)

    def call_seen(self, table_id: int) -> None:
        """Those who are called to that table have been told, so their time to answer starts."""
        if table := self.tables.find(table_id):
            self._clocks.call_seen(table)

    def request_seen(self, table_id: int) -> None:
        """Those whose consent is needed have been asked, so their time to answer starts."""
        if table := self.tables.find(table_id):
            self._clocks.request_seen(table)

    def done_with(self, own: int) -> None:
        """Nothing of that table or cup is waiting to be shown. If it has closed, it is dropped."""
        if (table := self.tables.find(own)) and table.closed:
            self.tables.drop(own)
            self._database.note(("table", own), stored.delete_table(own))
        elif (cup := self.cups.find(own)) and cup.closed:
            self.cups.drop(own)
            self._database.note(("cup", own), stored_cups.delete_cup(own))

    async def _submit_everywhere(
        self,
        own: int,
        step: Step,
        cup_step: CupStep,
        batch: Batch,
        by: Actor,
        receipt: Receipt | None,
    ) -> Batch:
        """To every table and cup that names that person, or stands in that group."""

        def concerned() -> list[Table | Cup]:
            if own < 0:
                return [*self.tables.in_chat(own), *self.cups.in_chat(own)]
            return [*self.tables.knowing(own), *self.cups.knowing(own)]

        async with self._locks.holding(concerned) as held:
            (tables, cups), context = _sorted_out(held), self._context(by)
            for table in tables:
                step.check(table, context)
                batch.tables.append(Change(table, step.apply(table, context)))
            for cup in cups:
                cup_step.check(cup, context)
                batch.cups.append(CupChange(cup, cup_step.apply(cup, context)))
            return await self._commit(batch, context, receipt)

    def _context(self, by: Actor) -> CommandContext:
        return CommandContext(by, self.now(), self._random, self._new_id, self.clock.time)

    def _new_id(self) -> int:
        # Ids follow the clock, so that after a restore no old button can name a new table.
        self._last_id = max(self._last_id + 1, int(self.now() * 10))
        return self._last_id

    async def _commit(
        self, batch: Batch, context: CommandContext, receipt: Receipt | None = None
    ) -> Batch:
        return await self._committer.commit(
            self._consequences.of(batch, context), receipt, self.now()
        )

    def _time_cup(self, cup: Cup) -> None:
        if old := self._idle_cups.pop(cup.id, None):
            old.cancel()
        if not (cup.has_begun or cup.closed or self._are_clocks_stopped):
            wait = waits.for_gathering(cup.idle_since, cup.options["tempo"])
            expire = partial(self._expire_cup, cup.id)
            self._idle_cups[cup.id] = Countdown(self.clock, self._tasks, expire, [wait])

    async def _expire_cup(self, cup_id: int, countdown: Countdown) -> None:
        await self.submit_to_cup(cup_id, ExpireCup(), THE_CLOCK, if_still=countdown.is_wanted)


def _sorted_out(held: Sequence[Table | Cup]) -> tuple[list[Table], list[Cup]]:
    return [t for t in held if isinstance(t, Table)], [c for c in held if isinstance(c, Cup)]
