"""Real work done in the event loop itself, so that no race of threads decides a test."""

import asyncio
import socket
import sqlite3
from contextlib import contextmanager
from functools import partial
from itertools import count
from random import Random
from unittest.mock import patch

import aiosqlite

from bot.platform.storage import database
from tests.support.virtual_time import VirtualLoop, noting_fair_clocks


class _Loop(VirtualLoop):
    def __init__(self, seed):
        super().__init__()
        self.clock.grace = 0  # with no other thread, all that was sent has arrived
        self._random = Random(seed)
        self._servers = {}  # by port

    def delay(self):
        return self._random.expovariate(1 / 0.002)

    def run_in_executor(self, executor, func, *args):
        async def work():
            await asyncio.sleep(self.delay())
            return func(*args)

        return self.create_task(work())

    async def create_server(self, protocol, *arguments, **how):
        server = await super().create_server(protocol, *arguments, **how)
        self._servers[server.sockets[0].getsockname()[1]] = server, protocol
        return server

    async def connect_by_a_pair(self, addr_infos, **_):
        """TCP, even on loopback, now and then holds a new connection up by the real clock."""
        *_, (_, port) = addr_infos[0]
        server, protocol = self._servers.get(port, (None, None))
        if not (server and server.is_serving()):
            raise ConnectionRefusedError
        ours, theirs = socket.socketpair()
        theirs.setblocking(False)
        self._make_socket_transport(theirs, protocol(), server=server)
        return ours


class _Timer(asyncio.TimerHandle):
    """Those that are due together go off as they were set, not as they happen to lie in a heap."""

    _numbers = count()

    def __init__(self, when, *others):
        super().__init__(when, *others)
        self._rank = when, next(self._numbers)

    def __lt__(self, other):
        return self._rank < other._rank


class _Connection(aiosqlite.Connection):
    def __init__(self, delay, path, timeout, **options):
        super().__init__(None, 64)
        self._delay = delay
        # No waiting for a lock: nobody could give it up meanwhile.
        self._connection = sqlite3.connect(path, timeout=0, **options)

    def __await__(self):
        return asyncio.sleep(0, self).__await__()

    async def _execute(self, function, *arguments):
        await asyncio.sleep(self._delay())
        return function(*arguments)

    async def close(self):
        self._connection.close()
        self._connection = None


@contextmanager
def sqlite_in_the_loop(delay=lambda: 0):
    """No power fails in a test, so no commit waits for the disk either."""
    with (
        patch.object(aiosqlite, "connect", partial(_Connection, delay)),
        patch.object(database, "DURABILITY", "PRAGMA synchronous = OFF"),
    ):
        yield


def run_in_one_thread(coroutine, seed):
    """SQLite, drawing and thinking each take a time drawn by lot, so the seed fixes every order."""
    loop = _Loop(seed)
    with (
        sqlite_in_the_loop(loop.delay),
        noting_fair_clocks(),
        patch("aiohappyeyeballs.start_connection", loop.connect_by_a_pair),
        patch("asyncio.events.TimerHandle", _Timer),
        patch("aiohttp.connector.monotonic", loop.time),  # by which idle connections are closed
        asyncio.Runner(loop_factory=lambda: loop) as runner,
    ):
        return runner.run(coroutine)
