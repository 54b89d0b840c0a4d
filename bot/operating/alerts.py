"""Tells operators of trouble once, and again only after it has stayed away for a while."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from bot.operating.news import Concern
from bot.runtime.recent import HOUR, Recent
from bot.runtime.tasks import Tasks
from bot.storage.memos import Memos

QUIET_SECONDS = 6 * HOUR

TIMES_AN_HOUR = {Concern.WRITES: 1, Concern.BACKUP: 1, Concern.WORKER: 3, Concern.ERRORS: 5}


class Alerts:
    def __init__(self, memos: Memos, tasks: Tasks) -> None:
        self.listeners: list[Callable[[Concern, str], Awaitable[None]]] = []
        self._memos = memos
        self._tasks = tasks
        self._seen = {concern: Recent() for concern in Concern}
        self._on_their_way: set[Concern] = set()

    def of_the_last_hour(self) -> list[Concern]:
        return [own for own, seen in self._seen.items() if len(seen) >= TIMES_AN_HOUR[own]]

    def note(self, concern: Concern, detail: str = "") -> None:
        self._seen[concern].add()
        if self._memos.holds(_memo(concern)):
            self._memos.keep(_memo(concern), QUIET_SECONDS)
        elif concern in self.of_the_last_hour() and concern not in self._on_their_way:
            self._on_their_way.add(concern)
            self._tasks.spawn(self._raise(concern, detail), "an alert")

    @contextmanager
    def watching_the_log(self) -> Iterator[None]:
        """An error's text is not passed on: a library's may quote a secret."""
        loop = asyncio.get_running_loop()
        counter = _Counter(lambda: loop.call_soon_threadsafe(self.note, Concern.ERRORS))
        logging.root.addHandler(counter)
        try:
            yield
        finally:
            logging.root.removeHandler(counter)

    async def _raise(self, concern: Concern, detail: str) -> None:
        for tell in self.listeners:
            await tell(concern, detail)
        self._memos.keep(_memo(concern), QUIET_SECONDS)
        self._on_their_way.discard(concern)


class _Counter(logging.Handler):
    def __init__(self, count: Callable[[], object]) -> None:
        super().__init__(logging.ERROR)
        self._count = count

    def emit(self, record: logging.LogRecord) -> None:
        self._count()


def _memo(concern: Concern) -> str:
    return f"alerted of {concern}"
