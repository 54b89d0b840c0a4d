"""Whom the bot serves: anyone who is not banned, or only its own groups and their members."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Protocol

from bot.platform.storage.database import Database
from bot.tables.command import Actor, Role, Subject
from bot.tables.denials import Denial, Denied
from bot.tables.storage import access as stored
from bot.tables.venue import Venue

_PROVABLE = frozenset({Role.ADMIN, Role.RETURNING})


class Membership(Protocol):
    """Asks Telegram about a person in a chat. None means that it has not said in time."""

    async def is_member(self, chat_id: int, user_id: int) -> bool | None: ...

    async def may_post(self, chat_id: int, user_id: int) -> bool | None: ...

    async def is_admin(self, chat_id: int, user_id: int) -> bool | None: ...


@dataclass
class Access:
    database: Database
    membership: Membership
    allowed: Collection[int] = ()
    operators: Collection[int] = ()
    banned: set[int] = field(default_factory=set)
    _new_ids: dict[int, int] = field(default_factory=dict)

    async def load(self) -> None:
        for old_id, new_id in await self.database.read("SELECT old_id, new_id FROM upgrades"):
            self.upgraded(old_id, new_id)
        # An operator is never banned, since they could then not lift the ban.
        self.banned = {*await stored.banned(self.database)} - {*self.operators}

    def present_id(self, own: int) -> int:
        """Return the id that a chat has now. A group's id changes when it becomes a supergroup."""
        return self._new_ids.get(own, own)

    def allows_group(self, chat_id: int) -> bool:
        return not self.allowed or chat_id in self.allowed

    def check_banned(self, *ids: int) -> None:
        if not self.banned.isdisjoint(ids):
            raise Denied(Denial.BANNED)

    async def check_opening(self, venue: Venue, *people: int) -> None:
        """Refuse a new match unless its group is allowed or, outside groups, one player is."""
        if not await self.serves(venue, *people):
            raise Denied(Denial.PRIVATE_BOT)

    async def serves(self, venue: Venue, *people: int) -> bool | None:
        """Say whether they may open a match, or return None if Telegram has not told."""
        if venue.group_id:
            return self.allows_group(venue.group_id)
        answers = set()
        for own in people:
            if answer := own > 0 and await self._is_one_of_ours(own):
                return True
            answers.add(answer)
        return None if None in answers else False

    async def prove(self, roles: Collection[Role], subject: Subject, by: Actor) -> Actor:
        """Return the sender with whichever of these roles only Telegram can confirm.

        Telegram is asked only if the sender has none of the roles without it.
        """
        if _PROVABLE.isdisjoint(roles) or any(by.has(role, subject) for role in roles):
            return by
        group_id = subject.venue.group_id
        if Role.RETURNING in roles and group_id and by.has(Role.NAMED, subject):
            if not await self.membership.is_member(group_id, by.id):
                raise Denied(Denial.RETURN_IN_GROUP)
            return replace(by, seen_in=group_id)
        return await self.as_admin(by, group_id) if Role.ADMIN in roles and by.person else by

    async def as_admin(self, by: Actor, group_id: int | None) -> Actor:
        """Return the sender as that group's admin if Telegram says so, and otherwise unchanged."""
        if not group_id or by.admin_of:
            return by
        if (is_admin := await self.membership.is_admin(group_id, by.id)) is None:
            raise Denied(Denial.ADMIN_UNKNOWN)
        return replace(by, admin_of=group_id) if is_admin else by

    def upgraded(self, old_id: int, new_id: int) -> None:
        self._new_ids[old_id] = new_id
        if old_id in self.allowed:
            self.allowed = {*self.allowed, new_id}
        if old_id in self.banned:
            self.banned = self.banned - {old_id} | {new_id}

    async def _is_one_of_ours(self, user_id: int) -> bool | None:
        if not self.allowed or user_id in self.allowed or user_id in self.operators:
            return True
        groups = {chat_id for chat_id in self.allowed if chat_id < 0} - self.banned
        # Telegram promises to say who is a member only to an admin.
        if await stored.last_group(self.database, user_id) in groups:
            return True
        answers = await asyncio.gather(*(self.membership.is_member(own, user_id) for own in groups))
        return any(answers) or (None if None in answers else False)
