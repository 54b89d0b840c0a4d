"""Runs background work so that it is never lost, and logs it when it fails."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import TypeVar, TypeVarTuple

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


def now() -> float:
    """Read the event loop's clock. Every interval is measured on it, so a test can replace it."""
    return asyncio.get_running_loop().time()


class Tasks:
    def __init__(self) -> None:
        # A set's order would depend on addresses, and a seeded run could then not be replayed.
        self._running: dict[asyncio.Task[object], None] = {}
        self._timers: set[asyncio.TimerHandle] = set()
        self._closed = False

    def spawn(self, work: Coroutine[object, object, _Result], name: str) -> asyncio.Task[_Result]:
        task = asyncio.create_task(work, name=name)
        self._running[task] = None
        task.add_done_callback(self._finished)
        if self._closed:  # a timer that has outlived the bot has spawned it
            task.cancel()
        return task

    def later(
        self, seconds: float, action: Callable[[*_Arguments], object], *arguments: *_Arguments
    ) -> None:
        """Set a timer, which is cancelled if the bot stops first."""

        def ring() -> None:
            self._timers.discard(timer)
            action(*arguments)

        if not self._closed:
            timer = asyncio.get_running_loop().call_later(seconds, ring)
            self._timers.add(timer)

    async def close(self, patience: float) -> None:
        """Let what is running finish for so many seconds, and cancel the rest."""
        deadline = now() + patience
        while self._running and now() < deadline:
            await asyncio.wait(self._running, timeout=deadline - now())
        self._closed = True
        while self._timers:
            self._timers.pop().cancel()
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[object]) -> None:
        del self._running[task]
        if not task.cancelled() and (error := task.exception()):
            log.error("%s failed", task.get_name(), exc_info=error)
