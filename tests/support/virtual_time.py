"""The injected clock: an event loop whose time jumps ahead whenever nothing is happening.

Sockets and SQLite stay real. Time stands still while either is at work, so
`await asyncio.sleep(0.01)` also means "until the bot has done all it can do at once".
"""

import asyncio
import functools
import select
import selectors
from contextlib import ExitStack
from unittest.mock import patch
from weakref import WeakSet

import aiosqlite

from bot.tables.clock.fair_clock import FairClock
from bot.telegram.intake import polling

LOOPBACK_GRACE_SECONDS = 0.0002


class _Selector(selectors.DefaultSelector):
    now = 1000.0
    in_threads = 0
    grace = LOOPBACK_GRACE_SECONDS

    def select(self, timeout=None):
        if timeout != 0:
            waiting = self.in_threads or timeout is None
            ready, _, _ = select.select([self], [], [], 1 if waiting else self.grace)
            if not ready and not waiting:
                self.now += timeout
        return super().select(0)


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = _Selector()
        self.fair_clocks = WeakSet()  # of the bots that are running
        super().__init__(self.clock)

    def time(self):
        return self.clock.now

    def run_in_executor(self, executor, func, *args):
        self.clock.in_threads += 1
        future = super().run_in_executor(executor, func, *args)
        future.add_done_callback(lambda _: self._leave_thread())
        return future

    def _leave_thread(self):
        self.clock.in_threads -= 1


def _holding_time(method):
    @functools.wraps(method)
    async def wrapper(*args, **kwargs):
        clock = asyncio.get_running_loop().clock
        clock.in_threads += 1
        try:
            return await method(*args, **kwargs)
        finally:
            clock.in_threads -= 1

    return wrapper


def noting_fair_clocks():
    """Let `skip` find the clocks of the bots that are running."""
    load, stop = FairClock.load, FairClock.stop

    async def noted_load(clock):
        await load(clock)
        asyncio.get_running_loop().fair_clocks.add(clock)

    def noted_stop(clock):
        asyncio.get_running_loop().fair_clocks.discard(clock)
        stop(clock)

    return patch.multiple(FairClock, load=noted_load, stop=noted_stop)


def run_in_virtual_time(coroutine):
    with ExitStack() as stack:
        stack.enter_context(noting_fair_clocks())
        for name in ("_connect", "_execute", "close"):
            method = _holding_time(getattr(aiosqlite.Connection, name))
            stack.enter_context(patch.object(aiosqlite.Connection, name, method))
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            return runner.run(coroutine)


async def skip(seconds):
    """Let hours or days pass without living through each long poll in them.

    To a bot that is working they are one very long poll, and to any other they are an outage.
    """
    loop, end = asyncio.get_running_loop(), now() + seconds
    working = [clock for clock in loop.fair_clocks if clock.time is clock.past]
    with patch.object(polling, "POLL_SECONDS", int(seconds) + 1):
        for clock in working:
            clock.wants_news.set()
            await asyncio.sleep(polling.SHORTEST_POLL_SECONDS + 0.5)
    for clock in working:
        if clock.time is clock.past:
            clock._working_at = clock.now() + end - now()
            loop.call_at(end, clock.wants_news.set)
    loop.clock.now = max(end, now())
    await asyncio.sleep(0.5)
    for clock in working:
        clock._database.flush()  # as it would have been many times meanwhile
    await asyncio.sleep(0.5)


async def freeze(seconds):
    """Let time pass in which nothing runs, as when the machine is suspended."""
    asyncio.get_running_loop().clock.now += seconds
    await asyncio.sleep(1)


def now():
    return asyncio.get_running_loop().time()


async def until(condition, seconds=30, step=0.05):
    """The condition's first true value."""
    deadline = now() + seconds
    while not (value := condition()):
        assert now() < deadline, f"not within {seconds} s"
        await asyncio.sleep(step)
    return value
