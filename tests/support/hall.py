"""The live tables on a real database, with their clocks if asked, and with no Telegram."""

import asyncio
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import replace
from importlib import import_module
from itertools import count
from random import Random
from unittest.mock import MagicMock, Mock, patch

from bot.features.lobby.opening import OpenTable
from bot.features.parts import Parts
from bot.features.play.rematch import WantRematch
from bot.platform.storage.database import Database
from bot.platform.storage.receipts import Receipt
from bot.platform.tasks import Tasks
from bot.platform.zones import Zones
from bot.tables.clock import fair_clock
from bot.tables.clock.timers import TableTimers
from bot.tables.command import A_FRONT_END, THE_CLOCK, Role, Step
from bot.tables.service.access import Access
from bot.tables.service.service import TableService
from bot.tables.service.upgrades import MoveChat
from bot.tables.venue import venue_at
from kozel_core.computer.usual import usual_move
from tests.support.tables import ANYA, GROUP, NO_OUTAGE, NOW, Sitting, actor
from tests.support.virtual_time import now

PAUSE = 2  # seconds before a move that nobody is waited for


class ComputerPlayers:
    """Thinks for as long as it is told to, and makes a move that the rules of thumb would not."""

    def __init__(self):
        self.seconds, self.warm_ups, self.asked = 0, 0, []

    async def prepare(self):
        self.warm_ups += 1

    async def move(self, view, level):
        self.asked.append((view.seat, level))
        await asyncio.sleep(self.seconds)
        return next((m for m in view.fair_moves if m != usual_move(view)), usual_move(view))


class _Any(Step):
    """Brings a table to any state, by the steps of a `Sitting`."""

    step: object
    roles = (Role.CLOCK,)

    def apply(self, table, at):
        return self.step(Sitting(table)).table


class Strangers:
    """A Telegram that knows of no members and no admins."""

    async def is_member(self, chat_id, user_id):
        return False

    is_admin = is_member


class Hall:
    def __init__(self, database, *, clocks):
        self.database, self.computers, self.tasks = database, ComputerPlayers(), Tasks()
        self.changes, self._hearing = [], asyncio.Event()
        self._hearing.set()
        self._began, self._receipts = now(), count()
        self._build(clocks)

    def wall_clock(self):
        return NOW + now() - self._began

    def _build(self, clocks):
        self.clock = fair_clock.FairClock(
            self.database, self.wall_clock, Zones(self.database, NO_OUTAGE.nights_in(0).zone)
        )
        self.tasks.spawn(self._bring_news(self.clock), "the intake")
        access = Access(self.database, Strangers())
        self.service = service = TableService(self.database, self.clock, Random(0), access)
        self.timers = TableTimers(service, self.computers, self.tasks, PAUSE)
        self.tables, self._stack = service.tables, ExitStack()
        self._install_features()
        service.table_changed.subscribe(self.changes.append)
        if not clocks:
            self.timers.stop()

    def _install_features(self):
        """Those that change tables. What they give to the front ends goes nowhere."""
        shared = Mock(service=self.service, database=self.database, tasks=self.tasks)
        self._parts = Parts(shared, Mock(), MagicMock(), self._stack)
        for name in ("play", "queue", "coach", "cups"):
            feature = import_module(f"bot.features.{name}")
            with patch.object(feature.chat, "install"):
                feature.install(self._parts)

    def stop(self):
        self._stack.close()
        self.timers.stop()
        self.clock.stop()

    async def _bring_news(self, clock):
        while await clock.wants_news.wait() and await self._hearing.wait():
            clock.wants_news.clear()
            clock.in_touch()
            clock.caught_up(now())

    @contextmanager
    def outage(self):
        self.clock.in_touch()
        self.clock.lost_touch()
        self._hearing.clear()
        yield
        self._hearing.set()
        self.clock.wants_news.set()

    async def restart(self, *, clocks=False, down_for=0):
        self.stop()
        await self.database.write([])
        await asyncio.sleep(down_for)
        self._build(clocks)
        await self.service.load()
        for load in self._parts.loading:
            await load()
        self.timers.start()
        self.clock.wants_news.set()

    async def migrate(self, old_id, new_id):
        await MoveChat(old_id, new_id).carry_out(self.service, A_FRONT_END)

    def receipt(self):
        return Receipt(f"update {next(self._receipts)}")

    def now(self, table):
        """That table as it now is."""
        return Sitting(self.tables.find(table.id))

    async def open(self, user=ANYA, place=GROUP, game=None, *, replacing=None):
        """As `/kozel` does."""
        command = OpenTable(venue_at(place, "Дача"), game, replacing and replacing.id)
        return Sitting(
            (await command.carry_out(self.service, actor(user, place), self.receipt())).after
        )

    async def put(self, table):
        """Open a table, and bring it to this state."""
        place = GROUP if table.venue.is_company else table.place
        opened = await self.open(place.chat_id, place)
        return await self.do(opened, lambda _: Sitting(replace(table.table, id=opened.id)))

    async def give(self, table, user, command):
        """As that member's tap does. Returns the table, or its successor."""
        return Sitting((await self.service.submit(table.id, command, actor(user))).after)

    async def do(self, table, step, receipt=None):
        change = await self.service.submit(table.id, _Any(step), THE_CLOCK, receipt)
        return Sitting(change.after)

    async def agree_to_rematch(self, table, *users, mix=False):
        for user in users:
            change = await self.service.submit(
                table.id, WantRematch(mix), actor(user), self.receipt()
            )
        return Sitting(change.after)

    async def rows(self, sql):
        return [tuple(row) for row in await self.database.read(sql)]


@asynccontextmanager
async def hall_in(folder, *, clocks=False):
    async with Database.open(folder / "kozel.sqlite3") as database:
        hall = Hall(database, clocks=clocks)
        try:
            # The hall has no long polls, so its silence is no sign of an outage.
            with patch.object(fair_clock, "LONGEST_SILENCE_SECONDS", float("inf")):
                yield hall
        finally:
            hall.stop()
            await hall.tasks.close(0)
