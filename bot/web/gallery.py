"""All the open pages, and which table each is given."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from bot.services.access import IsMember
from bot.services.door import Door
from bot.tables.people import Person
from bot.tables.table import Change, Table
from bot.web.refusals import TurnedAway, Why
from bot.web.viewer import Viewer

SOCKETS_A_USER = 8


class Gallery:
    def __init__(self, door: Door, is_member: IsMember) -> None:
        self._door = door
        self._is_member = is_member
        # By chat, so that a page whose table has closed hears of the one that follows it.
        self._in_chat: dict[int, list[Viewer]] = defaultdict(list)
        self._chat_of: dict[Viewer, int] = {}
        self._sockets: Counter[int] = Counter()

    @contextmanager
    def viewing(self, person: Person, wanted: str) -> Iterator[Viewer]:
        """It has yet to check its rights."""
        if self._sockets[person.id] >= SOCKETS_A_USER:
            raise TurnedAway(Why.TOO_MANY)
        viewer = Viewer(self._door, self._is_member, person, self._table_for(person, wanted))
        self._sockets[person.id] += 1
        self._file(viewer)
        try:
            yield viewer
        finally:
            self._sockets[person.id] -= 1
            if not self._sockets[person.id]:
                del self._sockets[person.id]
            self._unfile(viewer)
            viewer.look_away()

    def on_change(self, change: Change) -> None:
        chat_id = (change.before or change.after).place.chat_id
        for viewer in tuple(self._in_chat.get(chat_id, ())):
            viewer.follow(change)
            if viewer.table.place.chat_id != chat_id:  # a group has become a supergroup
                self._unfile(viewer)
                self._file(viewer)

    def on_clock(self, table: Table) -> None:
        for viewer in self._in_chat.get(table.place.chat_id, ()):
            if viewer.table.id == table.id:
                viewer.has_news.set()

    def _table_for(self, person: Person, wanted: str) -> Table:
        """An old button, or none, leads to the reader's own newest table."""
        tables = self._door.tables
        named = tables.find(int(wanted, 16)) if re.fullmatch("[0-9a-f]{1,15}", wanted) else None
        if named and not named.closed:
            return named
        if own := tables.of_player(person.id):
            return max(own, key=lambda table: (table.is_in_play, table.id))
        raise TurnedAway(Why.NO_TABLE)

    def _file(self, viewer: Viewer) -> None:
        self._chat_of[viewer] = chat_id = viewer.table.place.chat_id
        self._in_chat[chat_id].append(viewer)

    def _unfile(self, viewer: Viewer) -> None:
        self._in_chat[chat_id := self._chat_of.pop(viewer)].remove(viewer)
        if not self._in_chat[chat_id]:
            del self._in_chat[chat_id]
