"""What becomes of a table when its chat changes, or Telegram will not deliver its screens."""

import logging
from collections.abc import Coroutine
from contextlib import suppress

from bot.delivery.faults import Fault, Trouble
from bot.presenter import Presenter
from bot.storage.database import StorageError
from bot.storage.screens import ScreenKey
from bot.tables import ending, presence
from bot.tables.denials import Denied
from bot.tables.table import Closure, Pause
from bot.tables.tables import Tables
from bot.tasks import Tasks
from bot.values import Place

log = logging.getLogger(__name__)


class Mishaps:
    def __init__(self, tables: Tables, presenter: Presenter, tasks: Tasks) -> None:
        self._tables = tables
        self._presenter = presenter
        self._tasks = tasks

    async def muted(self, table_id: int) -> None:
        await self._tables.change(table_id, lambda table: presence.pause(table, Pause.MUTED))

    async def place_gone(self, table_id: int) -> None:
        await self._tables.change(table_id, lambda table: ending.close(table, Closure.CHAT_GONE))

    def on_fault(self, key: ScreenKey, place: Place, fault: Fault) -> None:
        """Each remedy changes the table at most once, so a lasting fault starts no loop."""
        expected = place.is_private and fault.trouble is Trouble.PLACE_GONE  # never started the bot
        level = logging.DEBUG if expected else logging.WARNING
        log.log(level, "table %d: %s not delivered: %s", key.table_id, key.kind, fault)
        self._tasks.spawn(self._recover(key, place, fault), f"table {key.table_id}: recovery")

    async def _recover(self, key: ScreenKey, place: Place, fault: Fault) -> None:
        # If this cannot be stored, the next screen meets the same fault and comes here again.
        with suppress(Denied, StorageError):
            if remedy := self._remedy(key.table_id, place, fault):
                await remedy
        self._presenter.on_settled(key)

    def _remedy(
        self, table_id: int, place: Place, fault: Fault
    ) -> Coroutine[None, None, object] | None:
        match fault.trouble:
            case Trouble.PLACE_GONE | Trouble.MUTED if place.is_private:
                return self._tables.change(
                    table_id, lambda t: presence.move_hand(t, place.chat_id, to_private=False)
                )
            case Trouble.PLACE_GONE:
                return self.place_gone(table_id)
            case Trouble.MUTED:
                return self.muted(table_id)
            case Trouble.MIGRATED:
                return self._tables.migrate(place.chat_id, fault.new_chat_id)
        return None
