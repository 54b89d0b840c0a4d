"""Finds out that a group became a supergroup while the bot was away.

Telegram keeps the messages that tell of an upgrade for a day, and a supergroup never says which
group it was. Only a call to the old group is told the new id. So when an unknown supergroup speaks,
the bot asks about the basic groups that it knows, the likeliest first.
"""

import asyncio
from collections.abc import Collection, Iterable
from contextlib import suppress

from aiogram.types import Chat, User

from bot.platform.recent import HOUR
from bot.platform.storage import groups
from bot.platform.storage.database import StorageError
from bot.tables.storage.access import last_group
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.recovery import ChatRecovery
from bot.ui.shared import Shared

PATIENCE_SECONDS = 3  # for which an update waits, so that its answer can show the league
SPACING_SECONDS = 0.1  # between two questions
SUPERGROUPS_REMEMBERED = 100_000

# An upgrade that follows a search is announced by updates, which outlast this memo.
_SEARCHED, _SEARCHED_SECONDS = "every basic group has been asked about", 20 * HOUR


class MissedUpgrades:
    def __init__(self, shared: Shared, inquiries: Inquiries, recovery: ChatRecovery) -> None:
        self._database, self._memos, self._tasks = shared.database, shared.memos, shared.tasks
        self._access, self._allowed_chats = shared.service.access, shared.settings.allowed_chats
        self._inquiries, self._recovery = inquiries, recovery
        self._met: set[int] = set()  # These supergroups need no further search.
        self._awaited: dict[int, asyncio.Task[None]] = {}  # The searches are kept by supergroup.
        self._search_of_all: asyncio.Task[None] | None = None

    async def check(self, supergroup: Chat, sender: User | None) -> None:
        """Search for the group that an unknown supergroup was, and wait a little for the result."""
        with suppress(StorageError):  # Its next update tries again.
            self._meet(supergroup, sender)
        if search := self._awaited.get(supergroup.id):
            await asyncio.wait([search], timeout=PATIENCE_SECONDS)
            self._awaited.pop(supergroup.id, None)

    def _meet(self, chat: Chat, sender: User | None) -> None:
        if chat.id in self._met:
            return
        if not groups.has_played(self._database, chat.id):
            search = self._tasks.spawn(self._search(chat, sender), "a missed upgrade")
            self._awaited[chat.id] = search
        if len(self._met) >= SUPERGROUPS_REMEMBERED:
            self._met.clear()
        self._met.add(chat.id)

    async def _search(self, chat: Chat, sender: User | None) -> None:
        try:
            titles = await groups.basic_groups(self._database)
            senders_group = sender and await last_group(self._database, sender.id)
        except StorageError:
            self._met.discard(chat.id)
            return
        known = dict.fromkeys(filter(groups.is_basic_group, self._allowed_chats), "") | titles
        if senders_group in known:
            await self._follow([senders_group])
        if self._is_found(chat.id, known) or self._memos.holds(_SEARCHED) or not known:
            return
        await self._follow(own for own, title in known.items() if title == chat.title)
        if self._is_found(chat.id, known):
            return
        if not self._search_of_all or self._search_of_all.done():
            self._search_of_all = self._tasks.spawn(self._follow_all(known), "missed upgrades")
        await asyncio.wait([self._search_of_all])

    def _is_found(self, supergroup_id: int, among: Iterable[int]) -> bool:
        return any(self._access.present_id(own) == supergroup_id for own in among)

    async def _follow_all(self, group_ids: Collection[int]) -> None:
        began = self._memos.wall_clock()
        await self._follow(group_ids)
        self._memos.keep(_SEARCHED, began + _SEARCHED_SECONDS - self._memos.wall_clock())

    async def _follow(self, group_ids: Iterable[int]) -> None:
        """Move each of these groups that has become a supergroup to its new id."""
        waiting = (own for own in group_ids if self._access.present_id(own) == own)
        for number, old_id in enumerate(waiting):
            await asyncio.sleep(SPACING_SECONDS if number else 0)
            if new_id := await self._inquiries.upgraded_to(old_id):
                await self._recovery.migrated(old_id, new_id)
