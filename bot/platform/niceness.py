"""Lets heavy work give way to the bot's answers, on a server with one core."""

import os
import sys
import time
from contextlib import suppress
from contextvars import ContextVar

NICENESS = 15
WORK_SECONDS, REST_TO_WORK, LONGEST_REST_SECONDS = 0.0005, 4, 0.1

_rested_at = ContextVar[float | None]("rested_at", default=None)  # by the thread's processor time


def lower_this_process() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(NICENESS)


def lower_this_thread() -> None:
    if sys.platform == "linux":  # Elsewhere this would slow the whole process.
        lower_this_process()


def rest_from_now_on() -> None:
    """Make a command that shares the only core with the bot take rests in its heavy work.

    Niceness is not enough there, since it counts only within one login or one service.
    """
    if sys.platform == "linux" and len(os.sched_getaffinity(0)) == 1:
        _rested_at.set(time.thread_time())


def is_taking_rests() -> bool:
    return _rested_at.get() is not None


def rest_if_due() -> None:
    rested_at = _rested_at.get()
    if rested_at is not None and (worked := time.thread_time() - rested_at) > WORK_SECONDS:
        time.sleep(min(worked * REST_TO_WORK, LONGEST_REST_SECONDS))
        _rested_at.set(time.thread_time())
