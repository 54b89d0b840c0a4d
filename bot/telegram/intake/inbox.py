"""Hands each update to the handlers exactly once, even if Telegram sends it again."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

from aiogram import Bot, Dispatcher
from aiogram.types import CallbackQuery
from pydantic import ValidationError

from bot.platform.storage import receipts
from bot.platform.storage.database import Database, Statement, StorageError
from bot.platform.storage.receipts import RECEIPTS_KEPT, Receipt
from bot.platform.tasks import Tasks, now
from bot.telegram.intake.shapes import RawUpdate, parsed, receipt_of, sender_of

log = logging.getLogger(__name__)

# An update that takes longer is stored ("parked"), so that everyone else's can be fetched.
SECONDS_AN_UPDATE, SECONDS_A_BATCH = 0.02, 0.25
MOST_IN_HAND = 1000  # past this many, nothing is parked, and the rest wait at Telegram


class Inbox:
    def __init__(
        self,
        bot: Bot,
        dispatcher: Dispatcher,
        database: Database,
        answer_again: Callable[[CallbackQuery], None],
    ) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._database = database
        self._answer_again = answer_again
        self.tasks = Tasks()
        self._handling: dict[str, asyncio.Task[None]] = {}  # by receipt
        self._latest: dict[str, asyncio.Task[None]] = {}  # by sender
        self._done: dict[str, bool] = {}  # by receipt, oldest first; True if this run has answered
        self._parked: set[str] = set()  # the receipts of those in hand that a start would resume
        self._left_parked: list[RawUpdate] = []
        self._finished = 0
        self.taken = 0  # new updates so far
        self._fetch_delay = 0.0  # how long the last batch kept the next from being fetched

    async def load(self) -> None:
        self._done = dict.fromkeys(await receipts.latest_receipts(self._database), False)
        self._left_parked = await receipts.parked_updates(self._database)

    def resume(self) -> None:
        """Handle the updates that the last run confirmed and did not finish."""
        while self._left_parked:
            raw = self._left_parked.pop(0)
            if task := self._accept(raw):
                self._parked.add(receipt_of(raw))
            self._unpark_after(task, raw, erasures=-1)

    async def take(self, updates: Iterable[RawUpdate]) -> None:
        """Handle the updates, and return once each is done or stored, so that it may be confirmed.

        While one update stays unconfirmed, Telegram hands over no other in good time.
        """
        began, erasures = now(), self._database.erasures
        work = {task: raw for raw in updates if (task := self._accept(raw))}
        if work:
            # A move waits for the commit in progress and then for its own, and so would parking it.
            patience = len(work) * SECONDS_AN_UPDATE + 2 * self._database.commit_seconds
            await asyncio.wait(work, timeout=min(patience, SECONDS_A_BATCH))
        slow = {task: raw for task, raw in work.items() if not task.done()}
        if slow and not await self._park(slow, erasures):
            await asyncio.wait(slow)
        self._fetch_delay = min(now() - began, 2 * SECONDS_A_BATCH)
        if any(task.cancelled() for task in work):  # by a shutdown: Telegram must send it again
            raise asyncio.CancelledError

    def after_those_in_hand(self, action: Callable[[], None]) -> None:
        """Run the action once every update that has been taken so far has been dealt with."""
        if not self._handling:
            action()
            return
        in_hand = asyncio.gather(*self._handling.values(), return_exceptions=True)
        in_hand.add_done_callback(lambda _: action())

    async def _park(self, slow: dict[asyncio.Task[None], RawUpdate], erasures: int) -> bool:
        if len(self._handling) > MOST_IN_HAND:
            return False
        self._parked.update(map(receipt_of, slow.values()))
        try:
            await self._database.write([receipts.park(receipt_of(r), r) for r in slow.values()])
        except StorageError:
            return False
        for task, raw in slow.items():
            self._unpark_after(task, raw, erasures)
        return True

    def _unpark_after(self, task: asyncio.Task[None] | None, raw: RawUpdate, erasures: int) -> None:
        if task and not task.done():
            task.add_done_callback(lambda _: self._unpark_after(task, raw, erasures))
        elif not task or not task.cancelled():
            receipt = receipt_of(raw)
            # It holds a name, which its owner may meanwhile have asked us to forget.
            erasing = self._database.erasures != erasures
            deleting = Statement("DELETE FROM parked_updates WHERE receipt = ?", (receipt,))
            self._database.note(("parked", receipt), deleting, erasing=erasing)

    def _accept(self, raw: RawUpdate) -> asyncio.Task[None] | None:
        """Return the task that handles the update, or None if it has been dealt with before."""
        receipt, sender = receipt_of(raw), sender_of(raw)
        if receipt in self._done:
            if not self._done[receipt] and "callback_query" in raw:
                self._done[receipt] = True
                with suppress(ValidationError):
                    if query := parsed(raw, self._bot).callback_query:
                        self._answer_again(query)
            return None
        if receipt not in self._handling:
            self.taken += 1
            work = self._handle(
                raw, Receipt(receipt), self._latest.get(sender), now() - self._fetch_delay
            )
            self._handling[receipt] = self._latest[sender] = self.tasks.spawn(work, "an update")
        return self._handling[receipt]

    async def _handle(
        self,
        raw: RawUpdate,
        receipt: Receipt,
        earlier: asyncio.Task[None] | None,
        sent_after: float,
    ) -> None:
        """Pass the update to the handlers. If a shutdown cancels this, the next run handles it."""
        if earlier:  # one person's requests never overlap, however they arrive
            await asyncio.wait([earlier])
        try:
            await self._dispatcher.feed_update(
                self._bot, parsed(raw, self._bot), receipt=receipt, sent_after=sent_after
            )
        except ValidationError:  # its text would quote the message, which may be a hand
            log.warning("update %s is not of a known shape and is skipped", raw["update_id"])
        except Exception:
            log.exception("update %s failed", raw["update_id"])
        if self._latest.get(sender := sender_of(raw)) is asyncio.current_task():
            del self._latest[sender]
        self._finish(receipt)

    def _finish(self, receipt: Receipt) -> None:
        if not receipt.stored:
            # A refused tap needs a receipt too: if it came again later, it might have become legal.
            self._database.note(receipt.text, receipts.save_receipt(receipt))
            receipt.stored = True
            if receipt.text in self._parked:
                self._database.flush()
        self._parked.discard(receipt.text)
        del self._handling[receipt.text]
        self._done[receipt.text] = True
        self._finished += 1
        if self._finished % 1000 == 1:
            self._done = dict(list(self._done.items())[-RECEIPTS_KEPT:])
            self._database.note("old receipts", receipts.drop_old_receipts())
