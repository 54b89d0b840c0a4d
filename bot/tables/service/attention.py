"""Who is looking at a table on the page, so that the chat can leave their hand alone."""

from collections.abc import Hashable

from bot.platform.events import Event
from bot.tables.service.meant_tables import MeantTables, Sign
from bot.tables.table import Table


class Attention:
    def __init__(self) -> None:
        self._windows: dict[int, dict[Hashable, int]] = {}  # by table: each page's user
        self._is_frozen = False
        self.meant = MeantTables()
        self.turned_away = Event[int]()  # from the table with that id

    def at(self, table: Table) -> set[int]:
        """Return the players who are watching the page, unless it is slow or they miss moves."""
        windows = self._windows.get(table.id)
        if not windows or table.is_slow or table.closed or not table.is_in_play:
            return set()
        return {s.person.id for _, s in table.seats.players() if not s.misses} & {*windows.values()}

    def has(self, table_id: int, window: Hashable) -> bool:
        return window in self._windows.get(table_id, ())

    def look(self, table_id: int, window: Hashable, user_id: int) -> None:
        self._windows.setdefault(table_id, {})[window] = user_id

    def look_away(self, table_id: int, window: Hashable) -> None:
        if self.has(table_id, window) and not self._is_frozen:
            del self._windows[table_id][window]
            if not self._windows[table_id]:
                del self._windows[table_id]
            self.turned_away.emit(table_id)

    def freeze(self) -> None:
        self._is_frozen = True

    def turn_to_chat(self, table_id: int, user_id: int) -> None:
        """Count a person as reading the chat until they next use one of their pages."""
        self.meant.note(user_id, table_id, Sign.TAPPED)
        for window, own in list(self._windows.get(table_id, {}).items()):
            if own == user_id:
                self.look_away(table_id, window)
