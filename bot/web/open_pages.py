"""All the open pages, and which table each is given."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from bot.platform.tasks import now
from bot.tables.people import Person
from bot.tables.service.meant_tables import Meant, Sign
from bot.tables.table import Change, Table
from bot.ui.shared import Shared
from bot.web.open_page import OpenPage
from bot.web.refusals import TurnedAway, Why

SOCKETS_A_USER = 8


class OpenPages:
    def __init__(self, shared: Shared) -> None:
        self._shared, self._service = shared, shared.service
        self._meant = shared.attention.meant
        # By chat, so that a page whose table has closed hears of the one that follows it.
        self._in_chat: dict[int, list[OpenPage]] = defaultdict(list)
        self._chat_of: dict[OpenPage, int] = {}
        self._of_user: dict[int, list[OpenPage]] = defaultdict(list)
        shared.service.table_changed.subscribe(self.on_change)
        shared.timers.deadline_moved.subscribe(self.on_clock)
        self._meant.noted.subscribe(self.on_meant)

    async def table_for(self, person: Person, wanted: str) -> Table:
        """Find the table that an address names. Rights to that one have yet to be checked.

        An old address, or none, leads to the table whose link the reader has just followed, or else
        to one of their own, or else to the one whose buttons they have been tapping.
        """
        tables = self._service.tables
        named = tables.find(int(wanted, 16)) if re.fullmatch("[0-9a-f]{1,15}", wanted) else None
        if named and not named.closed:
            return named
        meant = self._meant.of(person.id)
        is_likeliest = meant and (meant.sign is Sign.NAMED or not tables.of_player(person.id))
        if meant and is_likeliest and (table := await self.if_allowed(person, meant.table_id)):
            return table
        if own := tables.of_player(person.id):
            last = meant.table_id if meant else None
            return max(own, key=lambda table: (table.is_in_play, table.id == last, table.id))
        raise TurnedAway(Why.NO_TABLE)

    async def if_allowed(self, person: Person, table_id: int) -> Table | None:
        """Return that table if it is live and they may see it, by the check that a page passes."""
        if table := self._live(table_id):
            try:
                await OpenPage(self._shared, person, table).check_rights()
            except TurnedAway as refusal:
                if refusal.why is not Why.UNSURE:  # so that Telegram is not asked again and again
                    self._meant.settle(person.id, table_id)
                return None
        return self._live(table_id)

    @contextmanager
    def viewing(self, person: Person, table: Table) -> Iterator[OpenPage]:
        """Keep a page open for the length of the block. Its rights have yet to be checked."""
        if len(self._of_user.get(person.id, ())) >= SOCKETS_A_USER:
            raise TurnedAway(Why.TOO_MANY)
        page = OpenPage(self._shared, person, table)
        self._meant.settle(person.id, table.id)
        self._of_user[person.id].append(page)
        self._file(page)
        try:
            yield page
        finally:
            self._of_user[person.id].remove(page)
            if not self._of_user[person.id]:
                del self._of_user[person.id]
            self._unfile(page)
            page.look_away()

    def others(self, page: OpenPage) -> list[Table]:
        """List the reader's other tables, and then the rest of those in this table's group."""
        tables, group_id = self._service.tables, page.table.venue.group_id
        found = tables.of_player(page.person.id) + (tables.in_chat(group_id) if group_id else [])
        return list({table.id: table for table in found if table.id != page.table.id}.values())

    def meant_by_raising(self, page: OpenPage, unused_seconds: float) -> list[int]:
        """List the tables that may be meant instead, when a page has been brought to the front."""
        meant = self._meant.of(page.person.id)
        if meant and meant.at > now() - unused_seconds and self._live(meant.table_id):
            return [] if meant.table_id == page.table.id else [meant.table_id]
        if not page.table.is_over:
            return []
        going_on = [table for table in self.others(page) if not table.is_over]
        own = [table for table in going_on if table.has_player(page.person.id)]
        return [table.id for table in own or (going_on if page.table.closed else ())]

    def on_change(self, change: Change) -> None:
        before, table = change
        chat_id = (before or table).place.chat_id
        for page in tuple(self._in_chat.get(chat_id, ())):
            page.follow(change)
            if page.table.place.chat_id != chat_id:  # a group has become a supergroup
                self._unfile(page)
                self._file(page)
        if not before or _listing(before) != _listing(table):
            for page in self._listing_it(change):
                page.note_other_tables()
            for person in change.newly_seated:
                self._meant.note(person.id, table.id, Sign.SEATED)

    def on_clock(self, table: Table) -> None:
        for page in self._in_chat.get(table.place.chat_id, ()):
            if page.table.id == table.id:
                page.has_news.set()

    def on_meant(self, user_id: int, meant: Meant) -> None:
        for page in self._of_user.get(user_id, ()):
            if page.table.id != meant.table_id and page.gives_way_to(meant.sign):
                page.go_to(meant.table_id)

    def _live(self, table_id: int) -> Table | None:
        table = self._service.tables.find(table_id)
        return table if table and not table.closed else None

    def _listing_it(self, change: Change) -> Iterator[OpenPage]:
        """Yield the pages that may have this table among their other tables."""
        yield from self._in_chat.get(change.after.place.chat_id, ())
        for table in filter(None, change):
            for _, seat in table.seats.players():
                yield from self._of_user.get(seat.person.id, ())

    def _file(self, page: OpenPage) -> None:
        self._chat_of[page] = chat_id = page.table.place.chat_id
        self._in_chat[chat_id].append(page)

    def _unfile(self, page: OpenPage) -> None:
        self._in_chat[chat_id := self._chat_of.pop(page)].remove(page)
        if not self._in_chat[chat_id]:
            del self._in_chat[chat_id]


def _listing(table: Table) -> Hashable:
    """Return all that decides whose list of other tables this one is in, and under what name."""
    people = tuple(seat.person.id for _, seat in table.seats.players())
    return table.venue, table.number, table.game, table.host, table.closed, people
