"""Hands each update to the handlers exactly once, even if Telegram sends it again."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import Update
from pydantic import ValidationError

from bot.storage import receipts
from bot.storage.database import Database
from bot.storage.receipts import RECEIPTS_KEPT, Receipt
from bot.tasks import Tasks

log = logging.getLogger(__name__)

RawUpdate = dict[str, Any]

UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]


class Inbox:
    def __init__(
        self,
        bot: Bot,
        dispatcher: Dispatcher,
        database: Database,
        answer_again: Callable[[str], None],
    ) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._database = database
        self._answer_again = (
            answer_again  # a tap that the last run dealt with, but may not have answered
        )
        self.tasks = Tasks()
        self._handling: dict[str, asyncio.Task[None]] = {}
        self._done: dict[str, bool] = {}  # oldest first; whether this process has answered it
        self._count = 0

    async def load(self) -> None:
        self._done = dict.fromkeys(await receipts.latest_receipts(self._database), False)

    def accept(self, raw: RawUpdate) -> asyncio.Task[None] | None:
        """The task to wait for before confirming the update, unless it has been dealt with."""
        receipt = _receipt(raw)
        if receipt in self._done:
            if not self._done[receipt] and "callback_query" in raw:
                self._done[receipt] = True
                self._answer_again(raw["callback_query"]["id"])
            return None
        if receipt not in self._handling:
            self._handling[receipt] = self.tasks.spawn(
                self._handle(raw, Receipt(receipt)), "an update"
            )
        return self._handling[receipt]

    async def _handle(self, raw: RawUpdate, receipt: Receipt) -> None:
        """If cancelled by a shutdown, it files nothing, and the next run handles the update."""
        try:
            update = Update.model_validate(raw, context={"bot": self._bot})
            await self._dispatcher.feed_update(self._bot, update, receipt=receipt)
        except ValidationError:  # its text would quote the message, which may be a hand
            log.warning("update %s is not of a known shape and is skipped", raw["update_id"])
        except Exception:
            log.exception("update %s failed", raw["update_id"])
        self._file(receipt)

    def _file(self, receipt: Receipt) -> None:
        if not receipt.stored:
            # A refused tap too: sent again after later moves, it might have become legal.
            self._database.note(receipt.text, receipts.save_receipt(receipt))
            receipt.stored = True
        del self._handling[receipt.text]
        self._done[receipt.text] = True
        self._count += 1
        if self._count % 1000 == 1:
            self._done = dict(list(self._done.items())[-RECEIPTS_KEPT:])
            self._database.note("old receipts", receipts.drop_old_receipts())


def _receipt(raw: RawUpdate) -> str:
    """The update's id alone would not do: ids start anew after a quiet week or a new token."""
    event: RawUpdate = next(
        (raw[kind] for kind in UPDATE_KINDS if isinstance(raw.get(kind), dict)), {}
    )
    return f"{raw['update_id']}:{event.get('id') or event.get('date')}"
