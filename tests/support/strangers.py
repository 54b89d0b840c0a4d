"""Plain connections to a server of the bot under test, which never say whose they are."""

import asyncio

from tests.support.virtual_time import now


class Stranger(asyncio.Protocol):
    closed_at = None

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        self.closed_at = now()

    async def close(self):
        self.transport.abort()


async def stranger_at(club, port, says=b""):
    _, stranger = await asyncio.get_running_loop().create_connection(Stranger, "127.0.0.1", port)
    stranger.transport.write(says)
    await club.settle()
    return club.closing(stranger)
