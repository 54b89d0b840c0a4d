"""A timer on the fair clock."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from bot.platform.storage.database import StorageError
from bot.platform.tasks import Tasks
from bot.tables.clock.fair_clock import FairClock
from bot.tables.denials import Denied
from bot.tables.fair_time import Wait

RETRY_SECONDS = 5
ROUNDING_SECONDS = 0.001  # a timer may go off a tick early


class Countdown:
    """Runs an action when all its waits are over, and no tap made in time is still on its way.

    With no waits, it runs it after a plain pause. Until the countdown is cancelled, which the
    change that the action makes should do, the action is tried again every few seconds.
    """

    __slots__ = ("_action", "_clock", "_tasks", "_timer", "_waits")

    def __init__(
        self,
        clock: FairClock,
        tasks: Tasks,
        action: Callable[["Countdown"], Awaitable[object]],
        waits: Sequence[Wait] = (),
        pause: float = 0,
    ) -> None:
        self._clock, self._tasks, self._action, self._waits = clock, tasks, action, waits
        self._timer: asyncio.TimerHandle | None = None
        self._set(max(pause, self._seconds_left()))

    def is_wanted(self) -> bool:
        return self._timer is not None

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _seconds_left(self) -> float:
        return max(map(self._clock.seconds_left, self._waits), default=0)

    def _set(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._go_off)

    def _go_off(self) -> None:
        self._tasks.spawn(self._run(), "a countdown")

    async def _run(self) -> None:
        asked_at, again_in = self._clock.now(), float(RETRY_SECONDS)
        try:
            if self._waits and self.is_wanted():
                await self._clock.catch_up()
                # An outage may have moved the end past the moment that has been caught up with.
                end = max(map(self._clock.time.end_of, self._waits))
                if end > asked_at + ROUNDING_SECONDS:
                    again_in = end - self._clock.now()
                    return
            if self.is_wanted():
                with suppress(Denied, StorageError):
                    await self._action(self)
        finally:
            if self.is_wanted():
                self._set(again_in)
