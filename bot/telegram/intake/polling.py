"""Long polling. aiogram's own confirms updates whose handlers still run, so a crash loses them."""

import asyncio
import logging

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError
from aiogram.methods import TelegramMethod

from bot.runtime.errors import Fatal
from bot.runtime.tasks import now
from bot.telegram.intake.calls import insist
from bot.telegram.intake.inbox import Inbox
from bot.telegram.intake.link import Link
from bot.telegram.intake.shapes import UPDATE_KINDS, RawUpdate

log = logging.getLogger(__name__)

POLL_SECONDS = 25
LONGEST_CONFLICT_SECONDS = 60
CALM_SECONDS = 10  # without a 409, after which a conflict is over


class GetRawUpdates(TelegramMethod[list[RawUpdate]]):
    """Unparsed, so that one update of an unknown shape cannot block the batch for ever."""

    __returning__ = list[RawUpdate]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str] = UPDATE_KINDS


class _Rivalry:
    """Two copies that poll with one token cut each other off. The younger one gives way."""

    def __init__(self) -> None:
        self._started = now()
        self._first_conflict = self._last_conflict = float("-inf")

    def is_lost(self) -> bool:
        """Call it on each 409. A copy holds out for as long as it had run undisturbed."""
        if now() > self._last_conflict + CALM_SECONDS:
            log.warning("another copy of the bot is using this token")
            self._first_conflict = now()
        self._last_conflict = now()
        patience = min(self._first_conflict - self._started, LONGEST_CONFLICT_SECONDS)
        return now() >= self._first_conflict + patience


async def poll(bot: Bot, inbox: Inbox, link: Link) -> None:
    await insist(link, bot.delete_webhook)
    link.worked()
    rivalry = _Rivalry()
    offset: int | None = None

    async def fetch() -> list[RawUpdate]:
        # After a failure, a short poll tells at once whether Telegram is back.
        seconds = 0 if link.is_down else POLL_SECONDS
        return await bot(GetRawUpdates(offset=offset, timeout=seconds), seconds + 10)

    while True:
        try:
            updates = await insist(link, fetch)
        except TelegramConflictError as conflict:
            if "webhook" in conflict.message.lower() or rivalry.is_lost():
                raise Fatal(
                    "Another copy of the bot is using this BOT_TOKEN: stop one of them."
                ) from None
            await asyncio.sleep(0.1)
            continue
        link.worked()
        await inbox.take(updates)
        # With nothing to confirm, no offset: after a quiet week the next id may be lower.
        offset = updates[-1]["update_id"] + 1 if updates else None
