"""Has tables drawn again when nothing has changed but the time.

Whoever was asked for something at night is rung in the morning, and whoever was asked before a long
outage is rung after it. The layout decides which messages ring; this only says when to look.
"""

from bot.platform.tasks import Tasks
from bot.tables.fair_time import Outage
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.telegram.presenter import Presenter
from bot.telegram.reports import is_calling


class RepeatedCalls:
    def __init__(self, service: TableService, presenter: Presenter, tasks: Tasks) -> None:
        self._service = service
        self._presenter = presenter
        self._tasks = tasks
        service.clock.outage_ended.subscribe(self._after_outage)
        self._wait_for_dawn()

    def _wait_for_dawn(self) -> None:
        moment = self._service.now()
        dawn = self._service.clock.past.nights.next_dawn(moment)
        self._tasks.later(dawn - moment, self._at_dawn)

    def _at_dawn(self) -> None:
        self._wait_for_dawn()
        self._call_again()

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
