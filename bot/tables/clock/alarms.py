"""Timers for work that may be late without harm, such as closing what has been left."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.platform.storage.database import StorageError
from bot.platform.tasks import Tasks
from bot.tables.clock.countdown import RETRY_SECONDS
from bot.tables.denials import Denied


class Alarms:
    """Keeps one timer for each id. If the database refuses a timer's work, it is tried again."""

    def __init__(self, ring: Callable[[int], Awaitable[object]], tasks: Tasks, name: str) -> None:
        self._ring, self._tasks, self._name = ring, tasks, name
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._stopped = False

    def set(self, own: int, seconds: float) -> None:
        self.cancel(own)
        if not self._stopped:
            self._timers[own] = asyncio.get_running_loop().call_later(seconds, self._due, own)

    def cancel(self, own: int) -> None:
        if timer := self._timers.pop(own, None):
            timer.cancel()

    def stop(self) -> None:
        self._stopped = True
        for own in list(self._timers):
            self.cancel(own)

    def _due(self, own: int) -> None:
        del self._timers[own]
        self._tasks.spawn(self._work(own), f"{self._name} {own}")

    async def _work(self, own: int) -> None:
        try:
            with suppress(Denied):
                await self._ring(own)
        except StorageError:
            if own not in self._timers:
                self.set(own, RETRY_SECONDS)
