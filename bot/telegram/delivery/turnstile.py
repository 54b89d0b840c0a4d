"""Spaces calls out on the event loop, so that a burst of screens holds up no answer to a tap."""

import asyncio

TURNS_BETWEEN_CALLS = 8  # a tap takes a few dozen from its arrival to its answer
LONG_LINE = 40  # past this the processor is short, and has no turns to spare


class Turnstile:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._waiting = 0

    async def pass_through(self) -> None:
        self._waiting += 1
        try:
            async with self._lock:
                for _ in range(1 if self._waiting > LONG_LINE else TURNS_BETWEEN_CALLS):
                    await asyncio.sleep(0)
        finally:
            self._waiting -= 1
