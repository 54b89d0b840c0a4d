"""Keeps the board's slots in the database, and in memory only for tables that are in use.

That saves about 3 KB for each table that is waiting, which would add a quarter to its memory.
"""

from contextlib import suppress

from bot.platform.storage.database import Database, StorageError
from bot.platform.tasks import Tasks
from bot.tables.venue import Place
from bot.telegram.delivery import stored_screens
from bot.telegram.delivery.slot import Slot
from bot.telegram.delivery.stored_screens import Posted, ScreenKey

TABLES_BETWEEN_SWEEPS = 300  # more than can be in active play, so a small bot never sweeps


class SlotCache:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        self._slots: dict[int, dict[ScreenKey, Slot]] = {}  # by table, with no empty ones
        self._evicted: set[int] = set()  # tables whose slots are only in the database
        self._sweep_at = TABLES_BETWEEN_SWEEPS
        self._used_during_sweep: set[int] | None = None

    async def load(self) -> None:
        self._evicted = await stored_screens.tables_with_screens(self._database)

    def of(self, table_id: int) -> dict[ScreenKey, Slot]:
        if table_id in self._evicted:
            self._read(table_id)
        if self._used_during_sweep is not None:
            self._used_during_sweep.add(table_id)
        return self._slots.get(table_id, {})

    def get(self, key: ScreenKey) -> Slot | None:
        return self.of(key.table_id).get(key)

    def is_busy(self, table_id: int) -> bool:
        return any(slot.busy for slot in self._slots.get(table_id, {}).values())

    def add(self, slot: Slot) -> None:
        self._keep(slot.key.table_id, self.of(slot.key.table_id) | {slot.key: slot})

    def remove(self, key: ScreenKey) -> None:
        slots = self.of(key.table_id)
        del slots[key]
        if not slots:
            del self._slots[key.table_id]
        self._database.note(key, stored_screens.delete_screen(key))

    def save(self, slot: Slot) -> None:
        """Store the slot with the next commit, unless it has been removed or replaced."""
        if self.get(key := slot.key) is not slot:
            return
        if slot.message_id is None:
            self._database.note(key, stored_screens.delete_screen(key))
            return
        chat_id, thread_id, post_id = slot.place
        message = slot.receiver_id, slot.message_id, slot.digest
        posted = Posted(chat_id, thread_id, *message, post_id, slot.occasion, slot.buried)
        self._database.note(key, stored_screens.save_screen(key, posted))

    def _read(self, table_id: int) -> None:
        slots = {}
        for key, posted in stored_screens.posted_screens(self._database, table_id).items():
            place = Place(posted.chat_id, posted.thread_id, posted.post_id)
            slots[key] = slot = Slot(key, place, posted.receiver_id, posted.message_id)
            slot.digest, slot.occasion = posted.digest, posted.occasion
            slot.buried = bool(posted.buried)
        self._evicted.remove(table_id)
        if slots:
            self._keep(table_id, slots)

    def _keep(self, table_id: int, slots: dict[ScreenKey, Slot]) -> None:
        self._slots[table_id] = slots
        if len(self._slots) > self._sweep_at and self._used_during_sweep is None:
            self._used_during_sweep = set()
            self._tasks.spawn(self._sweep(self._used_during_sweep), "the sweep of slots")

    async def _sweep(self, used: set[int]) -> None:
        with suppress(StorageError):
            await self._database.write([])  # this commits every slot that has been saved so far
            for table_id, slots in list(self._slots.items()):
                if table_id not in used and all(slot.is_as_stored for slot in slots.values()):
                    del self._slots[table_id]
                    self._evicted.add(table_id)
        self._used_during_sweep = None
        self._sweep_at = len(self._slots) + TABLES_BETWEEN_SWEEPS
