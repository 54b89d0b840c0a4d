"""How the bot is used and how it is coping, gathered for /stats."""

import asyncio
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, time, tzinfo

from bot.features.admin.alerts import Alerts
from bot.features.admin.news import Concern, Day, Stats, Thinking
from bot.features.admin.storage import usage
from bot.platform.computers.pool import Pool
from bot.platform.errors import Fatal
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.backups import DAY, Backups
from bot.platform.storage.database import Database
from bot.platform.tasks import now
from bot.tables.service.service import TableService
from bot.tables.table import Table

DAYS = 7
BUSIEST = 5
MANY_TABLES = 3  # for one person at once


@dataclass(frozen=True)
class Statistics:
    service: TableService
    database: Database
    pool: Pool
    backups: Backups
    alerts: Alerts
    zone: tzinfo
    started_at: float = field(default_factory=now)

    async def take(self) -> Stats:
        tables = [table for table in self.service.tables.all() if not table.closed]
        seated = Counter(
            seat.person.id for t in tables if not t.is_finished for _, seat in t.seats.players()
        )
        greedy = [(own, n) for own, n in seated.most_common(BUSIEST) if n >= MANY_TABLES]
        days = await self._days()
        groups = await usage.busiest_groups(self.database, days[-1].began_at, BUSIEST)
        people = await usage.busiest_people(self.database, days[-1].began_at, BUSIEST)
        in_groups = Counter(t.place.chat_id for t in reversed(tables) if t.venue.group_id)
        newest = [*in_groups.items()][:BUSIEST]
        troubles = {*self.alerts.of_the_last_hour(), *[Concern.WRITES] * self.database.failing}
        return Stats(
            now() - self.started_at,
            sorted(troubles),
            Counter(map(_stage, tables)),
            len(self.service.tournaments.live()),
            len(seated),
            days,
            groups,
            people,
            greedy,
            newest,
            await self.names([own for own, _ in (*groups, *people, *greedy, *newest)]),
            len(self.service.access.banned),
            Thinking(
                self.pool.workers, self.pool.busy_share(now() - self.started_at), *self.pool.jobs()
            ),
            await self._backed_up_at(),
        )

    def people_in(self, chat_id: int) -> dict[int, str]:
        """At its tables, in their queues and in its tournaments."""
        people = [
            person for table in self.service.tables.in_chat(chat_id) for person in table.people()
        ]
        people += (
            person for own in self.service.tournaments.in_chat(chat_id) for person in own.people()
        )
        return {own: f"{name} {surname}" for own, name, surname in people if own > FORGOTTEN}

    async def names(self, ids: Collection[int]) -> dict[int, str]:
        """A group's title is stored only with its first match."""
        tables = (table for own in ids if own < 0 for table in self.service.tables.in_chat(own))
        titles = {table.place.chat_id: table.venue.title for table in tables}
        return titles | await usage.names(self.database, ids)

    async def _days(self) -> list[Day]:
        today = datetime.fromtimestamp(self.service.now(), self.zone).date()
        midnight = datetime.combine(today, time(), self.zone).timestamp()
        starts = (midnight - back * DAY for back in range(DAYS))
        return [Day(at, *await usage.between(self.database, at, at + DAY)) for at in starts]

    async def _backed_up_at(self) -> float | None:
        with suppress(Fatal):  # of which there has been an alert
            for copy in await asyncio.to_thread(self.backups.copies):
                return copy.taken_at
        return None


def _stage(table: Table) -> str:
    if table.is_finished:
        return "finished"
    return "paused" if table.paused else "playing" if table.match else "lobby"
