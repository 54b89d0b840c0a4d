"""Tells operators of trouble once, and of its end once it has stayed away for a while."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from bot.features.admin.news import Alert, Concern
from bot.platform.recent import HOUR, Recent
from bot.platform.storage.memos import UNTIL_DROPPED, Memos
from bot.platform.tasks import Tasks, now

# Before a repeat and before an all-clear alike, so no relapse after an all-clear goes untold.
QUIET_SECONDS = 6 * HOUR
LOOK_SECONDS = 60

TIMES_AN_HOUR = {Concern.WRITES: 1, Concern.BACKUP: 1, Concern.WORKER: 3, Concern.ERRORS: 5}


class Alerts:
    def __init__(
        self, memos: Memos, tasks: Tasks, tell: Callable[[Alert], Awaitable[None]] | None
    ) -> None:
        self._tell = tell  # None if there are no operators
        self._memos = memos
        self._tasks = tasks
        self._seen = {concern: Recent() for concern in Concern}
        self._on_their_way: set[Concern] = set()
        self._all_clears: dict[Concern, asyncio.Task[None]] = {}  # on their way
        # The time for which the bot was stopped proves nothing.
        self._quiet_since = dict.fromkeys(Concern, now())

    def of_the_last_hour(self) -> list[Concern]:
        return [own for own, seen in self._seen.items() if len(seen) >= TIMES_AN_HOUR[own]]

    def note(self, concern: Concern, detail: str = "") -> None:
        self._seen[concern].add()
        self._not_over(concern)
        if self._memos.holds(_memo(concern)):
            self._memos.keep(_memo(concern), QUIET_SECONDS)
        elif concern in self.of_the_last_hour() and concern not in self._on_their_way:
            self._on_their_way.add(concern)
            self._tasks.spawn(self._raise(concern, detail), "an alert")

    async def tell_when_over(
        self, writes_fail: Callable[[], bool], worker_is_unproven: Callable[[], bool]
    ) -> NoReturn:
        """Those two are asked, because they can last with no new failure to be noted."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            if writes_fail():
                self.note(Concern.WRITES)
            if worker_is_unproven():
                self._not_over(Concern.WORKER)
            for concern in filter(self._is_due_an_all_clear, Concern):
                telling = self._tell_all_clear(concern)
                self._all_clears[concern] = self._tasks.spawn(telling, "an all-clear")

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
        if self._tell:
            await self._tell(Alert(concern, detail))
            self._memos.keep(_memo(concern), QUIET_SECONDS)
            self._memos.keep(_owed(concern), UNTIL_DROPPED)
        self._on_their_way.discard(concern)

    def _not_over(self, concern: Concern) -> None:
        self._quiet_since[concern] = now()
        if untrue := self._all_clears.pop(concern, None):
            untrue.cancel()

    def _is_due_an_all_clear(self, concern: Concern) -> bool:
        return (
            self._memos.holds(_owed(concern))
            and not self._memos.holds(_memo(concern))
            and now() >= self._quiet_since[concern] + QUIET_SECONDS
            and concern not in {*self._on_their_way, *self._all_clears}
        )

    async def _tell_all_clear(self, concern: Concern) -> None:
        if self._tell:
            await self._tell(Alert(concern, is_over=True))
        self._memos.drop(_owed(concern))
        del self._all_clears[concern]


class _Counter(logging.Handler):
    def __init__(self, count: Callable[[], object]) -> None:
        super().__init__(logging.ERROR)
        self._count = count

    def emit(self, record: logging.LogRecord) -> None:
        self._count()


def _memo(concern: Concern) -> str:
    return f"alerted of {concern}"


def _owed(concern: Concern) -> str:
    return f"owes an all-clear of {concern}"
