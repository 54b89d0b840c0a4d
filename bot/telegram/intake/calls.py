"""Retries the calls without which the bot cannot receive anything."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiogram import exceptions as telegram

from bot.platform.errors import Fatal
from bot.telegram.delivery.faults import Fault, backoff
from bot.telegram.intake.link import Link

Result = TypeVar("Result")


async def insist(link: Link, call: Callable[[], Awaitable[Result]]) -> Result:
    """Try until Telegram answers. A conflict or a bad request is left to the caller."""
    pauses = backoff(longest=5)
    while True:
        try:
            return await call()
        except (telegram.TelegramUnauthorizedError, telegram.TelegramNotFound):
            raise Fatal(
                "Telegram rejected BOT_TOKEN: copy it again from @BotFather, "
                "and check BOT_API_URL if you have set it."
            ) from None
        except (telegram.TelegramConflictError, telegram.TelegramBadRequest):
            raise
        except Exception as error:
            fault = Fault(error)
            link.failed(fault)
            await asyncio.sleep(max(next(pauses), fault.retry_after))
