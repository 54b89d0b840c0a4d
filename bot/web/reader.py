"""Someone who has the page open: where they are on it, and what they have yet to be sent."""

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from bot.platform.tasks import now
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.service.service import TableService
from bot.web.wire import Shown

if TYPE_CHECKING:
    from bot.web.open_page import OpenPage

MEMBERSHIP_SECONDS = 300  # for which Telegram's word that someone is in a group holds
SILENCE_SECONDS = 30  # for which it is not asked again unbidden, after it has not answered


class OpenScreen(NamedTuple):
    command: str  # It shows the screen again.
    group_id: int
    parts: Shown
    is_live: bool


@dataclass(eq=False)
class Reader:
    person: Person
    page: "OpenPage | None" = None  # They are at its table.
    screen: OpenScreen | None = None
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    going_to: int | None = None  # a table that is meant instead, if they may see it
    others_have_changed: bool = True
    is_screen_stale: bool = False
    # By group, Telegram's latest answer to whether they are in it, and until when that holds.
    _answers: dict[int, tuple[bool | None, float]] = field(default_factory=dict)

    def go_to(self, table_id: int) -> None:
        self.going_to = table_id
        self.has_news.set()

    def note_other_tables(self) -> None:
        self.others_have_changed = self.is_screen_stale = True
        self.has_news.set()

    async def check_group(self, service: TableService, group_id: int, *, afresh: bool) -> None:
        """Raise `Denied` unless the reader is in that group, and the bot would answer there."""
        access = service.access
        if group_id in access.banned:
            raise Denied(Denial.GROUP_BANNED)
        if not access.allows_group(group_id) and not service.has_play_in(group_id):
            raise Denied(Denial.PRIVATE_BOT)
        is_member, until = self._answers.get(group_id, (None, 0))
        if afresh or now() >= until:
            is_member = await access.membership.is_member(group_id, self.person.id)
            seconds = SILENCE_SECONDS if is_member is None else MEMBERSHIP_SECONDS
            self._answers[group_id] = is_member, now() + seconds
        if not is_member:
            raise Denied(Denial.NOT_IN_GROUP if is_member is False else Denial.MEMBER_UNKNOWN)
