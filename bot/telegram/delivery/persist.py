import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from bot.telegram.delivery.faults import Fault, Trouble, backoff

log = logging.getLogger(__name__)

ANSWER_SECONDS = 15  # Telegram takes no answer to a tap, or to an ephemeral command, after that


async def persist(call: Callable[[], Awaitable[object]], seconds: float) -> Any:
    """Try a call until it goes through; None if it is refused for good or time runs out."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            for pause in backoff():
                try:
                    return await call()
                except Fault as fault:
                    if fault.trouble in (Trouble.FLOOD, Trouble.FLAKY):
                        await asyncio.sleep(max(pause, fault.retry_after))
                        continue
                    log.info("a call was refused: %s", fault)
                    break
    return None
