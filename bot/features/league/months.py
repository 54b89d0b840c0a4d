"""Sums up each month in which a group has played, once it has ended there."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC
from typing import NamedTuple

from bot.features.league import records
from bot.features.league.figures import Honours, Scope
from bot.features.league.periods import end_of, month_at
from bot.features.league.scorekeeper import Scorekeeper
from bot.platform.events import Event
from bot.platform.storage.database import Statement, StorageError
from bot.platform.tasks import Tasks
from bot.tables.clock.alarms import Alarms
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.table import Change
from bot.tables.venue import Place

LATEST_SECONDS = 7 * 24 * 3600  # After so long, as after an upgrade, a month is no longer news.
SECONDS_A_CHAT = 0.03  # Telegram takes the posts no faster than this.


class EndedMonth(NamedTuple):
    place: Place
    scope: Scope
    honours: Honours


class Months:
    def __init__(self, service: TableService, scorekeeper: Scorekeeper, tasks: Tasks) -> None:
        self._service, self._database, self._scorekeeper = service, service.database, scorekeeper
        self._zones = service.clock.zones
        self._reviews = Alarms(self._review, tasks, "the month in chat")
        # A review that read its row just before the post went out must not make a second one.
        self._latest_posted: dict[int, str] = {}  # by chat
        self._summing_up = asyncio.Lock()  # The month ends for most chats at once, and taps go on.
        self.ended = Event[EndedMonth]()
        service.table_changed.subscribe(self._on_change)
        self._zones.was_chosen.subscribe(self.review)
        # The system's clock may have been put forward, past a timer.
        service.clock.outage_ended.subscribe(lambda _: tasks.spawn(self._review_ended(), "months"))

    async def resume(self) -> None:
        await self._scorekeeper.catch_up()
        for (chat_id,) in await self._database.read(
            "SELECT DISTINCT chat_id FROM months WHERE NOT is_posted"
        ):
            self.review(chat_id)

    async def _review_ended(self) -> None:
        sql = "SELECT DISTINCT chat_id FROM months WHERE NOT is_posted AND month < ?"
        with suppress(StorageError):
            latest = month_at(self._service.now() + 24 * 3600, UTC)  # It has begun in some zone.
            for (chat_id,) in await self._database.read(sql, (latest,)):
                self.review(chat_id)

    def stop(self) -> None:
        self._reviews.stop()

    def review(self, chat_id: int) -> None:
        self._reviews.set(chat_id, 0)

    def note_places(self, batch: Batch, now: float) -> Iterator[Statement]:
        """Keep the topic of a group's latest match, since that is where its players read."""
        sql = """INSERT INTO months (month, chat_id, thread_id, post_id) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT DO UPDATE SET thread_id = ?3, post_id = ?4"""
        for _, table in filter(_ends_a_groups_match, batch.tables):
            yield Statement(sql, (month_at(now, self._zones.of(table.place.chat_id)), *table.place))

    def done_with(self, chat_id: int, month: str) -> None:
        self._latest_posted[chat_id] = month
        sql = "UPDATE months SET is_posted = 1 WHERE chat_id = ? AND month = ?"
        self._database.note(("month", chat_id, month), Statement(sql, (chat_id, month)))
        self._database.flush()

    def _on_change(self, change: Change) -> None:
        if _ends_a_groups_match(change):
            self.review(change.after.place.chat_id)

    async def _review(self, chat_id: int) -> None:
        chat_id = self._service.access.present_id(chat_id)
        sql = "SELECT * FROM months WHERE chat_id = ? AND NOT is_posted ORDER BY month"
        for row in await self._database.read(sql, (chat_id,)):
            left = end_of(row["month"], self._zones.of(chat_id)) - self._service.now()
            if left > 0:
                self._reviews.set(chat_id, left)
                return
            place = Place(chat_id, row["thread_id"], row["post_id"])
            if -left < LATEST_SECONDS and (ended := await self._summed_up(place, row["month"])):
                if self._latest_posted.get(chat_id) != row["month"]:
                    self.ended.emit(ended)
            elif self._service.access.present_id(chat_id) != chat_id:
                self.review(chat_id)  # The group has been upgraded while it waited for its turn.
                return
            else:
                self.done_with(chat_id, row["month"])

    async def _summed_up(self, place: Place, month: str) -> EndedMonth | None:
        """Return the honours in the month's most played game, if there are any to post."""
        service, chat_id = self._service, place.chat_id
        await service.clock.catch_up()
        await self._scorekeeper.catch_up()
        if chat_id in service.access.banned or not service.access.allows_group(chat_id):
            return None
        this_month = month_at(service.now(), self._zones.of(chat_id))
        async with self._summing_up:
            scope = await records.scope_of(self._database, chat_id, None, month, this_month)
            if not scope or month not in scope.periods:
                return None
            honours = await records.honours(self._database, scope, service.now())
            await asyncio.sleep(SECONDS_A_CHAT)
        return EndedMonth(place, scope, honours)


def _ends_a_groups_match(change: Change) -> bool:
    return change.ends_play and bool(change.after.match and change.after.venue.group_id)
