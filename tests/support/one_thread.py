"""The injected clock with no other thread, so that a seed fixes the order of all that happens.

SQLite, drawing and thinking are real, but run in the loop itself, after a delay drawn by lot.
"""

import asyncio
import sqlite3
from random import Random
from unittest.mock import patch

import aiosqlite

from tests.support.virtual_time import VirtualLoop


class _Loop(VirtualLoop):
    def __init__(self, seed):
        super().__init__()
        self.clock.grace = 0  # with no other thread, all that was sent has arrived
        self._random = Random(seed)

    def delay(self):
        return self._random.expovariate(1 / 0.002)

    def run_in_executor(self, executor, func, *args):
        async def work():
            await asyncio.sleep(self.delay())
            return func(*args)

        return self.create_task(work())


class _Connection(aiosqlite.Connection):
    def __init__(self, path, timeout):
        super().__init__(None, 64)
        self._connection = sqlite3.connect(path, timeout=0)  # nobody could unlock it meanwhile

    def __await__(self):
        return asyncio.sleep(0, self).__await__()

    async def _execute(self, function, *arguments):
        await asyncio.sleep(asyncio.get_running_loop().delay())
        return function(*arguments)

    async def close(self):
        self._connection.close()
        self._connection = None


def run_in_one_thread(coroutine, seed):
    with (
        patch.object(aiosqlite, "connect", _Connection),
        asyncio.Runner(loop_factory=lambda: _Loop(seed)) as runner,
    ):
        return runner.run(coroutine)
