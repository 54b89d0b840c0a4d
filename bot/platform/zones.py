"""Each chat's time zone, by which its evenings, months and nights are reckoned."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.platform.events import Event
from bot.platform.storage.database import Database, Statement


def zone_from(key: str) -> tzinfo:
    """Return the zone for its stored form: a name such as `Asia/Omsk`, or `UTC+05:30`."""
    if offset := re.fullmatch(r"UTC([+-])(\d\d):(\d\d)", key):
        length = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(length if offset[1] == "+" else -length)
    return ZoneInfo(key)


class Zones:
    def __init__(self, database: Database, default: tzinfo) -> None:
        self._database, self.default = database, default
        self._chosen: dict[int, tzinfo] = {}  # by group or company
        self.was_chosen = Event[int]()

    async def load(self) -> None:
        rows = await self._database.read("SELECT id, zone FROM zones")
        self._chosen = {chat_id: zone_from(key) for chat_id, key in rows}

    def of(self, chat_id: int) -> tzinfo:
        return self._chosen.get(chat_id, self.default)

    def is_chosen(self, chat_id: int) -> bool:
        return chat_id in self._chosen

    async def choose(self, chat_id: int, zone: tzinfo) -> None:
        saving = Statement("INSERT OR REPLACE INTO zones VALUES (?, ?)", (chat_id, str(zone)))
        await self._database.write([saving])
        self._chosen[chat_id] = zone
        self.was_chosen.emit(chat_id)

    def move(self, old_id: int, new_id: int) -> None:
        """Give a supergroup its old group's zone in memory. The service moves the stored row."""
        if old_id in self._chosen:
            self._chosen.setdefault(new_id, self._chosen[old_id])
