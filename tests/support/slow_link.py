"""A relay on loopback that is slow, and can be held up or dropped."""

import asyncio
from contextlib import asynccontextmanager, suppress

from tests.support.virtual_time import now

BYTES_A_SECOND = 16_000


class Link:
    def __init__(self, target, one_way):
        self.port, self.bytes_down = 0, 0
        self._target, self._one_way = target, one_way
        self._writers, self._is_flowing, self._busy_until = set(), asyncio.Event(), 0
        self.release()

    def hold(self):
        self._is_flowing.clear()

    def release(self):
        self._is_flowing.set()

    def drop(self):
        """With whatever was held up."""
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()
        self.release()

    async def relay(self, near_reader, near_writer):
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
            self._writers |= {near_writer, far_writer}
            await asyncio.gather(
                self._pass(near_reader, far_writer), self._pass(far_reader, near_writer, down=True)
            )
        near_writer.close()

    async def _pass(self, reader, writer, *, down=False):
        with suppress(OSError):
            while data := await reader.read(65536):
                self.bytes_down += down * len(data)
                if self._one_way:
                    self._busy_until = max(self._busy_until, now()) + len(data) / BYTES_A_SECOND
                    await asyncio.sleep(self._busy_until - now() + self._one_way)
                await self._is_flowing.wait()
                if not writer.is_closing():
                    writer.write(data)
        writer.close()


@asynccontextmanager
async def slow_link(target, one_way=0.15):
    """With no delay, it is not throttled either."""
    link = Link(target, one_way)
    server = await asyncio.start_server(link.relay, "127.0.0.1", 0)
    link.port = server.sockets[0].getsockname()[1]
    try:
        yield link
    finally:
        link.drop()
        server.close()
