"""Long polling. aiogram's own confirms updates whose handlers still run, so a crash loses them."""

import asyncio
import logging

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError
from aiogram.methods import TelegramMethod

from bot.errors import Fatal
from bot.intake.calls import insist
from bot.intake.inbox import UPDATE_KINDS, Inbox, RawUpdate
from bot.intake.link import Link
from bot.tasks import now

log = logging.getLogger(__name__)

POLL_SECONDS = 25
SLOW_HANDLER_SECONDS = 0.25  # after which the next updates are fetched past it
NEWCOMER_SECONDS = 30  # of two copies on one token, the younger gives way


class GetRawUpdates(TelegramMethod[list[RawUpdate]]):
    """Unparsed, so that one update of an unknown shape cannot block the batch for ever."""

    __returning__ = list[RawUpdate]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str] = UPDATE_KINDS


async def poll(bot: Bot, inbox: Inbox, link: Link) -> None:
    await insist(link, bot.delete_webhook)
    link.worked()
    started = now()
    offset: int | None = None

    async def fetch() -> list[RawUpdate]:
        # After a failure, a short poll tells at once whether Telegram is back.
        seconds = 0 if link.is_down else POLL_SECONDS
        return await bot(GetRawUpdates(offset=offset, timeout=seconds), seconds + 10)

    while True:
        try:
            updates = await insist(link, fetch)
        except TelegramConflictError as conflict:
            if now() - started < NEWCOMER_SECONDS or "webhook" in conflict.message.lower():
                raise Fatal(
                    "Another copy of the bot is using this BOT_TOKEN: stop one of them."
                ) from None
            log.warning("another copy of the bot is using this token")
            await asyncio.sleep(0.1)
            continue
        link.worked()
        work = {update["update_id"]: task for update in updates if (task := inbox.accept(update))}
        if work:
            await asyncio.wait(work.values(), timeout=SLOW_HANDLER_SECONDS)
        unfinished = [update_id for update_id, task in work.items() if not task.done()]
        # With nothing to confirm, no offset: after a quiet week the next id may be lower.
        offset = min(unfinished, default=updates[-1]["update_id"] + 1) if updates else None
