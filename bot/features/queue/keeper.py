"""Takes someone out of a table's queue once they are playing at another table.

That is a change to a second table, under its own lock, so it follows in a commit of its own. If a
kill comes between the two, the queue still passes them over when it is called.
"""

from bot.features.queue.commands import DropFromQueue
from bot.platform.tasks import Tasks
from bot.tables.clock.alarms import Alarms
from bot.tables.command import THE_CLOCK
from bot.tables.queueing import is_playing_beside
from bot.tables.service.service import TableService
from bot.tables.table import Change


class QueueKeeper:
    def __init__(self, service: TableService, tasks: Tasks) -> None:
        self._service = service
        self._checks = Alarms(self._check, tasks, "the queue of table")

    def on_change(self, change: Change) -> None:
        before, table = change
        plays_on = before and before.is_running and before.seats == table.seats
        if table.is_running and not plays_on:
            for _, seat in table.seats.players():
                for other in self._service.tables.knowing(seat.person.id):
                    if other.queue.has(seat.person.id) and other.id != table.id:
                        self._checks.set(other.id, 0)

    def stop(self) -> None:
        self._checks.stop()

    async def _check(self, table_id: int) -> None:
        table, context = self._service.tables.get(table_id), self._service.trial(THE_CLOCK)
        queuing = (waiting.person.id for waiting in table.queue.waiting)
        if busy := tuple(own for own in queuing if is_playing_beside(table, own, context)):
            await self._service.submit(table_id, DropFromQueue(busy), THE_CLOCK)
