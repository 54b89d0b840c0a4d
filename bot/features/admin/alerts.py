"""Alerts operators to trouble once, and sends an all-clear when it has stayed away a while."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import NamedTuple, NoReturn

from bot.platform.recent import HOUR, Recent
from bot.platform.storage.memos import UNTIL_DROPPED, Memos
from bot.platform.tasks import Tasks, now


class Concern(StrEnum):
    WRITES = "writes"
    BACKUP = "backup"
    WORKER = "worker"
    ERRORS = "errors"


class Alert(NamedTuple):
    concern: Concern
    reason: str = ""  # in the log's words
    is_over: bool = False


# A repeated alert and an all-clear wait equally long, so a relapse is always reported.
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
        # Time during which the bot was stopped does not count as quiet.
        self._quiet_since = dict.fromkeys(Concern, now())

    def of_the_last_hour(self) -> list[Concern]:
        return [own for own, seen in self._seen.items() if len(seen) >= TIMES_AN_HOUR[own]]

    def note(self, concern: Concern, detail: str = "") -> None:
        self._seen[concern].add()
        self._not_over(concern)
        if self._memos.holds(_alerted_memo(concern)):
            self._memos.keep(_alerted_memo(concern), QUIET_SECONDS)
        elif concern in self.of_the_last_hour() and concern not in self._on_their_way:
            self._on_their_way.add(concern)
            self._tasks.spawn(self._tell_alert(concern, detail), "an alert")

    async def tell_when_over(
        self, writes_fail: Callable[[], bool], worker_is_unproven: Callable[[], bool]
    ) -> NoReturn:
        """Send all-clears as they fall due, and poll the two troubles that can last silently."""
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
        """Count logged errors. Their text is not passed on, since it may quote a secret."""
        loop = asyncio.get_running_loop()
        counter = _Counter(lambda: loop.call_soon_threadsafe(self.note, Concern.ERRORS))
        logging.root.addHandler(counter)
        try:
            yield
        finally:
            logging.root.removeHandler(counter)

    async def _tell_alert(self, concern: Concern, detail: str) -> None:
        if self._tell:
            await self._tell(Alert(concern, detail))
            self._memos.keep(_alerted_memo(concern), QUIET_SECONDS)
            self._memos.keep(_all_clear_memo(concern), UNTIL_DROPPED)
        self._on_their_way.discard(concern)

    def _not_over(self, concern: Concern) -> None:
        self._quiet_since[concern] = now()
        if untrue := self._all_clears.pop(concern, None):
            untrue.cancel()

    def _is_due_an_all_clear(self, concern: Concern) -> bool:
        return (
            self._memos.holds(_all_clear_memo(concern))
            and not self._memos.holds(_alerted_memo(concern))
            and now() >= self._quiet_since[concern] + QUIET_SECONDS
            and concern not in {*self._on_their_way, *self._all_clears}
        )

    async def _tell_all_clear(self, concern: Concern) -> None:
        if self._tell:
            await self._tell(Alert(concern, is_over=True))
        self._memos.drop(_all_clear_memo(concern))
        del self._all_clears[concern]


class _Counter(logging.Handler):
    def __init__(self, count: Callable[[], object]) -> None:
        super().__init__(logging.ERROR)
        self._count = count

    def emit(self, record: logging.LogRecord) -> None:
        self._count()


def _alerted_memo(concern: Concern) -> str:
    return f"alerted of {concern}"


def _all_clear_memo(concern: Concern) -> str:
    return f"owes an all-clear of {concern}"
