"""Sends an announcement to every chat with a live table, at a lower priority than play."""

import asyncio
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from bot.features.admin import views
from bot.features.admin.commands import AdminDenial
from bot.features.admin.storage import announcements as stored
from bot.features.admin.storage.announcements import Announcement
from bot.platform.storage.receipts import Receipt, save_receipt
from bot.platform.tasks import now
from bot.tables.denials import Denied
from bot.tables.venue import Place
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.replies import Replies
from bot.ui.screens import Screen
from bot.ui.shared import Shared

LONGEST_ANNOUNCEMENT = 3500  # which leaves room for the preview's own words
DRAFT_SECONDS = 3600
AT_ONCE = 5
PATIENCE_SECONDS = 600  # for one chat


class _Draft(NamedTuple):
    announcement: Announcement
    lapses_at: float


class Announcer:
    def __init__(self, shared: Shared, replies: Replies) -> None:
        self._service, self._database, self._tasks = shared.service, shared.database, shared.tasks
        self._languages, self._replies = shared.languages, replies
        self._drafts: dict[int, _Draft] = {}  # each author's latest
        self._last_id = 0
        self._is_stopping = False

    def places(self) -> list[Place]:
        """Return the place of each chat's newest table, and each company player's own chat."""
        places = [own.place for own in self._service.tournaments.in_play() if own.venue.group_id]
        for table in self._service.tables.all():
            if table.venue.has_no_chat and not table.closed:
                present = (seat for _, seat in table.seats.players() if not seat.awaited)
                places += (Place(seat.person.id) for seat in present)
            elif not table.closed:
                places.append(table.place)
        return list({place.chat_id: place for place in places}.values())

    def draft(self, author_id: int, text: str) -> int:
        # Ids follow the clock, so that no old button can send a new draft.
        self._last_id = own = max(self._last_id + 1, int(self._service.now() * 1000))
        self._drafts[author_id] = _Draft(Announcement(own, author_id, text), now() + DRAFT_SECONDS)
        return own

    def discard(self, draft_id: int, author_id: int) -> None:
        self._drafted(draft_id, author_id)
        del self._drafts[author_id]

    async def send(self, draft_id: int, author_id: int, receipt: Receipt) -> int:
        """Store a draft, start delivering it, and return the number of chats it will go to."""
        announcement, places = self._drafted(draft_id, author_id), self.places()
        await self._database.write([*stored.save(announcement, places), save_receipt(receipt)])
        receipt.stored = True
        del self._drafts[author_id]
        self._tasks.spawn(self._deliver(announcement), "an announcement")
        return len(places)

    async def resume(self) -> None:
        for announcement in await stored.unfinished(self._database):
            self._tasks.spawn(self._deliver(announcement), "an announcement")

    def stop(self) -> None:
        """Begin no more sends, so that a stop cuts none short for the next start to repeat."""
        self._is_stopping = True

    def _drafted(self, draft_id: int, author_id: int) -> Announcement:
        draft = self._drafts.get(author_id)
        if not draft or draft.announcement.id != draft_id or now() > draft.lapses_at:
            raise Denied(AdminDenial.OLD_DRAFT)
        return draft.announcement

    async def _deliver(self, announcement: Announcement) -> None:
        reached = await stored.addressees(self._database, announcement.id)

        async def go_round(places: Iterator[Place]) -> None:
            for place in takewhile(lambda _: not self._is_stopping, places):
                reached[place] = is_told = await self._tell(place, announcement.text)
                tried = stored.tried(announcement.id, place.chat_id, reached=is_told)
                self._database.note(("addressee", announcement.id, place.chat_id), tried)
                self._database.flush()  # or a restart would send it to this chat again

        waiting = iter([place for place, outcome in reached.items() if outcome is None])
        await asyncio.gather(*(go_round(waiting) for _ in range(AT_ONCE)))
        if None in reached.values():
            return
        self._database.note(("announcement", announcement.id), stored.delete(announcement.id))
        texts, told = self._languages.of(announcement.author_id), sum(map(bool, reached.values()))
        report = Screen(texts("announce-done", told=told, chats=len(reached)))
        self._replies.reply(Place(announcement.author_id), report)

    async def _tell(self, place: Place, text: str) -> bool:
        screen = views.announcement(self._languages.of(place.chat_id), text)
        if place.chat_id in self._service.access.banned:
            return False
        return await self._replies.tell(place, screen, Priority.SPARE, PATIENCE_SECONDS)
