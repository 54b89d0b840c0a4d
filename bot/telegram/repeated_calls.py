"""Has tables drawn again when nothing has changed but the time.

Whoever was asked for something at night is rung in the morning, and whoever was asked before a long
outage is rung after it. Whoever was playing elsewhere is called when they are free.
The layout decides which messages ring; this only says when to look.
"""

from bot.platform.tasks import Tasks
from bot.tables import roll_call
from bot.tables.fair_time import Outage
from bot.tables.service.service import TableService
from bot.tables.table import Change, Table
from bot.telegram.presenter import Presenter
from bot.telegram.reports import is_calling


class RepeatedCalls:
    def __init__(self, service: TableService, presenter: Presenter, tasks: Tasks) -> None:
        self._service = service
        self._presenter = presenter
        self._tasks = tasks
        service.clock.outage_ended.subscribe(self._after_outage)
        self._dawns: set[float] = set()  # At these a timer is set.
        service.table_changed.subscribe(self._on_change)
        service.tables.was_read.subscribe(self._await_dawn)
        service.clock.zones.was_chosen.subscribe(self._after_new_zone)

    def _on_change(self, change: Change) -> None:
        self._await_dawn(change.after)
        for user_id in change.set_free:
            for table in self._service.tables.of_player(user_id):
                if table.id != change.after.id and roll_call.is_awaited(table, user_id):
                    self._presenter.present(table)

    def _await_dawn(self, table: Table) -> None:
        if table.is_slow and not table.closed and asks_anyone(table):
            moment = self._service.now()
            dawn = self._service.clock.nights_in(table.place.chat_id).next_dawn(moment)
            if dawn not in self._dawns:
                self._dawns.add(dawn)
                self._tasks.later(dawn - moment, self._at_dawn, dawn)

    def _at_dawn(self, dawn: float) -> None:
        self._dawns.discard(dawn)
        self._call_again()

    def _after_new_zone(self, chat_id: int) -> None:
        for table in self._service.tables.in_chat(chat_id):
            self._await_dawn(table)
            self._presenter.present(table)

    def _after_outage(self, outage: Outage) -> None:
        if outage.is_long:
            self._call_again()
            # Their hands say when the time runs out, which is now later.
            slow = [table.id for table in self._service.tables.already_read() if table.is_slow]
            self._tasks.spawn(self._presenter.redraw(slow), "the redraw after an outage")

    def _call_again(self) -> None:
        for table in filter(asks_anyone, self._service.tables.already_read()):
            self._presenter.present(table)


def asks_anyone(table: Table) -> bool:
    """Return whether the table may have a message that rings for somebody to act."""
    is_gathering = table.venue.is_company and not table.match
    asks = is_calling(table) or table.nudged or table.proposal is not None or is_gathering
    return asks and not table.closed
