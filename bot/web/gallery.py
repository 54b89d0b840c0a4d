"""All the open pages, and which table each is given."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from bot.runtime.tasks import now
from bot.services.access import IsMember
from bot.services.door import Door
from bot.services.meant_tables import Meant, Sign
from bot.tables.people import Person
from bot.tables.table import Change, Table
from bot.web.refusals import TurnedAway, Why
from bot.web.viewer import Viewer

SOCKETS_A_USER = 8


class Gallery:
    def __init__(self, door: Door, is_member: IsMember) -> None:
        self._door = door
        self._is_member = is_member
        self._meant = door.attention.meant
        # By chat, so that a page whose table has closed hears of the one that follows it.
        self._in_chat: dict[int, list[Viewer]] = defaultdict(list)
        self._chat_of: dict[Viewer, int] = {}
        self._of_user: dict[int, list[Viewer]] = defaultdict(list)

    async def table_for(self, person: Person, wanted: str) -> Table:
        """Finds the table that an address names. Rights to that one have yet to be checked.

        An old address, or none, leads to the table whose link the reader has just followed, or else
        to one of their own, or else to the one whose buttons they have been tapping.
        """
        tables = self._door.tables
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
        """Returns that table if it is live and they may see it, by the check that a page passes."""
        if table := self._live(table_id):
            try:
                await Viewer(self._door, self._is_member, person, table).check_rights()
            except TurnedAway as refusal:
                if refusal.why is not Why.UNSURE:  # so that Telegram is not asked again and again
                    self._meant.settle(person.id, table_id)
                return None
        return self._live(table_id)

    @contextmanager
    def viewing(self, person: Person, table: Table) -> Iterator[Viewer]:
        """It has yet to check its rights."""
        if len(self._of_user.get(person.id, ())) >= SOCKETS_A_USER:
            raise TurnedAway(Why.TOO_MANY)
        viewer = Viewer(self._door, self._is_member, person, table)
        self._meant.settle(person.id, table.id)
        self._of_user[person.id].append(viewer)
        self._file(viewer)
        try:
            yield viewer
        finally:
            self._of_user[person.id].remove(viewer)
            if not self._of_user[person.id]:
                del self._of_user[person.id]
            self._unfile(viewer)
            viewer.look_away()

    def others(self, viewer: Viewer) -> list[Table]:
        """Lists the reader's other tables, and then the rest of those in this table's group."""
        tables, group_id = self._door.tables, viewer.table.venue.group_id
        found = [
            *tables.of_player(viewer.person.id),
            *(tables.in_chat(group_id) if group_id else ()),
        ]
        return list({table.id: table for table in found if table.id != viewer.table.id}.values())

    def meant_by_raising(self, viewer: Viewer, unused_seconds: float) -> list[int]:
        """Lists the tables that may be meant instead, when a page has been brought to the front."""
        meant = self._meant.of(viewer.person.id)
        if meant and meant.at > now() - unused_seconds and self._live(meant.table_id):
            return [] if meant.table_id == viewer.table.id else [meant.table_id]
        if not viewer.table.is_over:
            return []
        going_on = [table for table in self.others(viewer) if not table.is_over]
        own = [table for table in going_on if table.has_player(viewer.person.id)]
        return [table.id for table in own or (going_on if viewer.table.closed else ())]

    def on_change(self, change: Change) -> None:
        before, table = change
        chat_id = (before or table).place.chat_id
        for viewer in tuple(self._in_chat.get(chat_id, ())):
            viewer.follow(change)
            if viewer.table.place.chat_id != chat_id:  # a group has become a supergroup
                self._unfile(viewer)
                self._file(viewer)
        if not before or _listing(before) != _listing(table):
            for viewer in self._listing_it(change):
                viewer.note_other_tables()
            for person in change.newly_seated:
                self._meant.note(person.id, table.id, Sign.SEATED)

    def on_clock(self, table: Table) -> None:
        for viewer in self._in_chat.get(table.place.chat_id, ()):
            if viewer.table.id == table.id:
                viewer.has_news.set()

    def on_meant(self, user_id: int, meant: Meant) -> None:
        for viewer in self._of_user.get(user_id, ()):
            if viewer.table.id != meant.table_id and viewer.gives_way_to(meant.sign):
                viewer.go_to(meant.table_id)

    def _live(self, table_id: int) -> Table | None:
        table = self._door.tables.find(table_id)
        return table if table and not table.closed else None

    def _listing_it(self, change: Change) -> Iterator[Viewer]:
        """Yields the pages that may have this table among their other tables."""
        yield from self._in_chat.get(change.after.place.chat_id, ())
        for table in filter(None, change):
            for _, seat in table.players():
                yield from self._of_user.get(seat.person.id, ())

    def _file(self, viewer: Viewer) -> None:
        self._chat_of[viewer] = chat_id = viewer.table.place.chat_id
        self._in_chat[chat_id].append(viewer)

    def _unfile(self, viewer: Viewer) -> None:
        self._in_chat[chat_id := self._chat_of.pop(viewer)].remove(viewer)
        if not self._in_chat[chat_id]:
            del self._in_chat[chat_id]


def _listing(table: Table) -> Hashable:
    """All that decides whose list of other tables this one is in, and under what name."""
    people = tuple(seat.person.id for _, seat in table.players())
    return table.venue, table.number, table.game, table.host, table.closed, people
