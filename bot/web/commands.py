"""Carries out a page's commands, each once, however often it comes."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable, Collection
from dataclasses import dataclass

from bot.platform.storage import receipts
from bot.platform.storage.receipts import PAGE_PREFIX, RECEIPTS_KEPT, Receipt
from bot.platform.tasks import Tasks
from bot.tables.command import Step
from bot.tables.denials import Denial, Denied
from bot.tables.service.service import TableService
from bot.tables.table import Change, Table
from bot.ui.requests import Press, Routes, excuse
from bot.ui.screens import Toast, decode, toast
from bot.ui.wording.texts import Texts
from bot.web.open_page import OpenPage
from bot.web.wire import Answer, Given, Sent

_Outcome = Toast | AsyncIterator[Sent]
_LATE = (Denial.OLD_DEAL, Denial.NO_TABLE)  # The chat's wording of these names its own buttons.


@dataclass(frozen=True)
class PagePress(Press):
    page: OpenPage
    frame: Given
    done: Collection[str]  # the receipts of the commands that have been carried out

    async def submit(
        self, step: Step, has_passed: Callable[[Table], bool] = lambda table: False
    ) -> Change:
        def is_new() -> bool:
            """This is asked under the table's lock: a twin may have come by another socket."""
            if self.receipt.text in self.done:
                return False
            if has_passed(self.table):
                raise Denied(Denial.OLD_DEAL)
            return True

        return await self.service.submit(
            self.subject_id, step, self.sender, self.receipt, if_still=is_new
        )


def answer(frame: Given, said: Toast) -> Answer:
    """Return the answer to a command. The page shows its effect, so it tells only what is new."""
    text = said.text if said.is_news or not said.is_done else ""
    cards = [str(card) for card in said.cards]
    return Answer(type="answer", id=frame.id, done=said.is_done, text=text, cards=cards)


class PageCommands:
    def __init__(self, service: TableService, routes: Routes, tasks: Tasks) -> None:
        self._service, self._routes, self._tasks = service, routes, tasks
        self._done: dict[str, None] = {}  # The receipts are kept with the oldest first.

    async def load(self) -> None:
        latest = await receipts.latest_receipts(self._service.database, of_page=True)
        self._done |= dict.fromkeys(latest)

    async def carry_out(self, page: OpenPage, frame: Given, texts: Texts) -> _Outcome:
        """Return the answer, or the frames that are to follow a plain one.

        The work outlives its socket: a commit cut short would leave memory behind the disk.
        """
        work = self._tasks.spawn(self._carry_out(page, frame, texts), "a page's command")
        return await asyncio.shield(work)

    async def _carry_out(self, page: OpenPage, frame: Given, texts: Texts) -> _Outcome:
        receipt = _receipt(page.person.id, frame)
        if receipt.text in self._done:
            return Toast()
        try:
            table_id, command = decode(frame.command)
            if table_id != page.table.id:
                raise Denied(Denial.NO_TABLE)
            request = page.actor, page.person.id, texts, receipt, self._service
            press = PagePress(*request, table_id, page, frame, self._done)
            outcome: _Outcome = await self._routes.carry_out(press, command)
        except Exception as error:
            is_late = isinstance(error, Denied) and error.denial in _LATE
            said = texts("page-late") if is_late else excuse(texts, error, f"table {page.table.id}")
            return toast(said, is_done=False)
        if receipt.stored:
            self._remember(receipt)
        return outcome

    def _remember(self, receipt: Receipt) -> None:
        self._done[receipt.text] = None
        if len(self._done) >= RECEIPTS_KEPT + 1000:
            for old in list(self._done)[:-RECEIPTS_KEPT]:
                del self._done[old]
            dropping = receipts.drop_old_receipts(of_page=True)
            self._service.database.note("old page receipts", dropping)


def _receipt(user_id: int, frame: Given) -> Receipt:
    """Return a command's receipt. It is hashed, so it keeps nothing of someone forgotten."""
    named = f"{user_id} {frame.id}".encode()
    return Receipt(PAGE_PREFIX + hashlib.blake2b(named, digest_size=12).hexdigest())
