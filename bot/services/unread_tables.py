"""The tables that a start has not read yet, so that taps need not wait for them all."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

Owner = int | str  # a chat, a user, or the key of an invitation


class UnreadTables:
    def __init__(self, whereabouts: Iterable[Iterable[Any]] = ()) -> None:
        self.ids: dict[int, None] = {}  # oldest first
        self._by_owner: dict[str, list[int]] = defaultdict(list)
        for table_id, chat_id, key, people in whereabouts:
            self.ids[table_id] = None
            for owner in {str(chat_id), *people.split(), *([str(key)] if key else ())}:
                self._by_owner[owner].append(table_id)

    def of(self, owner: Owner) -> list[int]:
        """At least all that concern it."""
        return self._by_owner.pop(str(owner), []) if self.ids else []

    def take(self, table_id: int) -> bool:
        if table_id not in self.ids:
            return False
        del self.ids[table_id]
        if not self.ids:
            self.ids, self._by_owner = {}, {}
        return True
