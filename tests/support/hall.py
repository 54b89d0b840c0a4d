"""The live tables on a real database, with their clocks if asked, and with no Telegram."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count
from random import Random

from bot.runtime.tasks import Tasks
from bot.services.clocks import Clocks
from bot.services.door import Opening, Tables
from bot.storage.database import Database
from bot.storage.receipts import Receipt
from kozel_core.computer.novice import novice_move
from tests.support.tables import ANYA, GROUP, NOW, Sitting, person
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
        return next((m for m in view.fair_moves if m != novice_move(view)), novice_move(view))


class Hall:
    def __init__(self, database):
        self.database, self.minds, self.tasks = database, ComputerPlayers(), Tasks()
        self.hearing, self.clocks, self.changes = True, None, []
        self._began, self._receipts = now(), count()
        self.tables = self._tables()

    def wall_clock(self):
        return NOW + now() - self._began

    def _tables(self):
        tables = Tables(self.database, Random(0), self.wall_clock)
        tables.listeners.append(self.changes.append)
        return tables

    def wind_clocks(self):
        self.clocks = Clocks(self.tables, self.minds, self.tasks, PAUSE, lambda: self.hearing)
        self.tables.listeners.append(self.clocks.on_change)

    async def restart(self):
        self.tables = self._tables()
        await self.tables.load()

    def receipt(self):
        return Receipt(f"update {next(self._receipts)}")

    def now(self, table):
        """That table as it now is."""
        return Sitting(self.tables.find(table.id))

    async def open(self, user=ANYA, place=GROUP, game=None, *, replacing=None):
        """As `/kozel` does. A user below zero is a chat that an anonymous admin speaks for."""
        opening = Opening(place, "Дача", user, person(user) if user > 0 else None, game)
        change = await self.tables.open(opening, self.receipt(), replacing and replacing.id)
        return Sitting(change.after)

    async def put(self, table):
        """Open a table, and bring it to this state."""
        opened = await self.open(table.place.chat_id, table.place)
        return await self.do(opened, lambda _: Sitting(replace(table.table, id=opened.id)))

    async def do(self, table, step, receipt=None):
        change = await self.tables.change(table.id, lambda t: step(Sitting(t)).table, receipt)
        return Sitting(change.after)

    async def agree_to_rematch(self, table, *users, mix=False):
        for user in users:
            change = await self.tables.agree_to_rematch(table.id, user, self.receipt(), mix=mix)
        return Sitting(change.after)

    async def rows(self, sql):
        return [tuple(row) for row in await self.database.read(sql)]


@asynccontextmanager
async def hall_in(folder, *, clocks=False):
    async with Database.open(folder / "kozel.sqlite3") as database:
        hall = Hall(database)
        if clocks:
            hall.wind_clocks()
        try:
            yield hall
        finally:
            if hall.clocks:
                hall.clocks.stop()
            await hall.tasks.close(0)
