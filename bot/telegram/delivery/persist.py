import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from bot.telegram.delivery.faults import Fault, backoff

log = logging.getLogger(__name__)

ANSWER_SECONDS = 15  # Telegram takes no answer to a tap, or to an ephemeral command, after that


async def retry(call: Callable[[], Awaitable[object]]) -> Any:
    """Repeat a call for as long as its faults are temporary. Raise the first that is not."""
    pauses = backoff()
    while True:
        try:
            return await call()
        except Fault as fault:
            if not fault.is_temporary:
                raise
            await asyncio.sleep(max(next(pauses), fault.retry_after))


async def persist(call: Callable[[], Awaitable[object]], seconds: float) -> Any:
    """Repeat a call until it succeeds. Return None if it is refused or the time runs out."""
    try:
        async with asyncio.timeout(seconds):
            return await retry(call)
    except Fault as fault:
        log.info("a call was refused: %s", fault)
    except TimeoutError:
        return None
