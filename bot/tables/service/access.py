"""Whom the bot serves: anyone who is not banned, or only its own groups and their members."""

import asyncio
from collections.abc import Awaitable, Callable, Collection

from bot.storage.database import Database
from bot.tables.denials import Denial, Denied
from bot.tables.storage import access as stored
from bot.tables.venue import Venue

# Of a chat and a user. None if Telegram does not say in time.
IsMember = Callable[[int, int], Awaitable[bool | None]]


class Access:
    """Only the service changes it."""

    def __init__(
        self, database: Database, allowed: Collection[int] = (), operators: Collection[int] = ()
    ) -> None:
        self._database = database
        self._allowed = set(allowed)
        self._new_ids: dict[int, int] = {}
        self.operators = operators
        self.banned: set[int] = set()
        self.is_member: IsMember | None = None

    async def load(self) -> None:
        for old_id, new_id in (await stored.upgrades(self._database)).items():
            self.upgraded(old_id, new_id)
        # Not an operator, who could then never lift it.
        self.banned = {*await stored.banned(self._database)} - {*self.operators}

    def present_id(self, own: int) -> int:
        """A group's changes when it becomes a supergroup."""
        return self._new_ids.get(own, own)

    def allows_group(self, chat_id: int) -> bool:
        return not self._allowed or chat_id in self._allowed

    def check_banned(self, *ids: int) -> None:
        if not self.banned.isdisjoint(ids):
            raise Denied(Denial.BANNED)

    async def check_opening(self, venue: Venue, *people: int) -> None:
        """Of a new match. Guests may sit where they are invited, but only with one of ours."""
        if venue.group_id and self.allows_group(venue.group_id):
            return
        for own in () if venue.group_id else people:
            if own > 0 and await self._is_one_of_ours(own):
                return
        raise Denied(Denial.PRIVATE_BOT)

    def upgraded(self, old_id: int, new_id: int) -> None:
        self._new_ids[old_id] = new_id
        if old_id in self._allowed:
            self._allowed.add(new_id)
        if old_id in self.banned:
            self.banned = self.banned - {old_id} | {new_id}

    async def _is_one_of_ours(self, user_id: int) -> bool:
        if not self._allowed or user_id in self._allowed or user_id in self.operators:
            return True
        groups = {chat_id for chat_id in self._allowed if chat_id < 0} - self.banned
        # Telegram promises to say who is a member only to an admin.
        if await stored.last_group(self._database, user_id) in groups:
            return True
        ask = self.is_member
        return bool(ask and any(await asyncio.gather(*(ask(own, user_id) for own in groups))))
