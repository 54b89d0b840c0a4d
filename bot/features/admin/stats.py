"""Gathers the figures for /stats: how the bot is used, and how it is coping."""

import asyncio
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, time
from typing import NamedTuple

from bot.features.admin.alerts import Alerts, Concern
from bot.features.admin.storage import usage
from bot.platform.errors import Fatal
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.backups import DAY
from bot.platform.tasks import now
from bot.tables.table import Table
from bot.ui.shared import Shared

DAYS = 7
BUSIEST = 5
MANY_TABLES = 3  # for one person at once
REST_SECONDS = 0.01  # between every few hundred tables, since a player's tap is more urgent

Counts = list[tuple[int, int]]  # the id of a user or a group with its count, the highest first


class Day(NamedTuple):
    began_at: float
    matches: int  # begun in it
    players: int


class ComputerLoad(NamedTuple):
    workers: int
    busy: float  # the share of their time
    jobs: int
    unanswered: int


class Stats(NamedTuple):
    uptime: float
    troubles: list[Concern]  # of the last hour
    stages: Counter[str]  # of the live tables
    cups: int
    seated: int  # people
    days: list[Day]  # today first
    groups: Counts  # of matches in those days
    people: Counts
    at_many_tables: Counts
    newest_groups: Counts  # of live tables
    names: dict[int, str]
    banned: int
    computers: ComputerLoad
    backed_up_at: float | None


@dataclass(frozen=True)
class Statistics:
    shared: Shared
    alerts: Alerts
    started_at: float = field(default_factory=now)

    async def take(self) -> Stats:
        service, database, pool = self.shared.service, self.shared.database, self.shared.pool
        stages, seated, in_groups = Counter[str](), Counter[int](), Counter[int]()

        async def count(table: Table) -> None:
            if table.closed:
                return
            stages[_stage(table)] += 1
            if not table.is_finished:
                for _, seat in table.seats.players():
                    seated[seat.person.id] += 1
            if table.venue.group_id:
                in_groups[table.place.chat_id] += 1

        await service.tables.go_through(count, rest=REST_SECONDS)
        at_many_tables = [(own, n) for own, n in seated.most_common(BUSIEST) if n >= MANY_TABLES]
        days = await self._days()
        groups = await usage.busiest_groups(database, days[-1].began_at, BUSIEST)
        people = await usage.busiest_people(database, days[-1].began_at, BUSIEST)
        newest = [*in_groups.items()][:BUSIEST]
        troubles = {*self.alerts.of_the_last_hour(), *[Concern.WRITES] * database.failing}
        names = await self.names([own for own, _ in (*groups, *people, *at_many_tables, *newest)])
        uptime = now() - self.started_at
        return Stats(
            uptime,
            sorted(troubles),
            stages,
            len(service.tournaments.live()),
            len(seated),
            days,
            groups,
            people,
            at_many_tables,
            newest,
            names,
            len(service.access.banned),
            ComputerLoad(pool.workers, pool.busy_share(uptime), *pool.jobs()),
            await self._backed_up_at(),
        )

    def people_in(self, chat_id: int) -> dict[int, str]:
        """Return the names of all at a chat's tables, in their queues and in its tournaments."""
        live = self.shared.service
        people = [person for table in live.tables.in_chat(chat_id) for person in table.people()]
        people += (person for own in live.tournaments.in_chat(chat_id) for person in own.people())
        return {own: f"{name} {surname}" for own, name, surname in people if own > FORGOTTEN}

    async def names(self, ids: Collection[int]) -> dict[int, str]:
        """Return the names for these ids. A group with no stored match is named by its table."""
        live = self.shared.service.tables
        tables = (table for own in ids if own < 0 for table in live.in_chat(own))
        titles = {table.place.chat_id: table.venue.title for table in tables}
        return titles | await usage.names(self.shared.database, ids)

    async def _days(self) -> list[Day]:
        today = datetime.fromtimestamp(self.shared.service.now(), self.shared.zones.default).date()
        midnight = datetime.combine(today, time(), self.shared.zones.default).timestamp()
        starts = (midnight - back * DAY for back in range(DAYS))
        return [Day(at, *await usage.between(self.shared.database, at, at + DAY)) for at in starts]

    async def _backed_up_at(self) -> float | None:
        with suppress(Fatal):  # operators have already been alerted to it
            for copy in await asyncio.to_thread(self.shared.backups.copies):
                return copy.taken_at
        return None


def _stage(table: Table) -> str:
    if table.is_finished:
        return "finished"
    return "paused" if table.paused else "playing" if table.match else "lobby"
