"""Runs an HTTP server on which strangers can neither linger nor crowd out those who are known."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.platform.files import room_for_sockets

STRANGER_SECONDS = 30  # how long a stranger's connection may go without a new request
IDLE_SECONDS = 120  # the same for a known one. A WebSocket has its heartbeat instead
BACKLOG = 1024
# Each takes a file before a stranger can be dropped for it, so a burst must not run out of files.
ACCEPTED_AT_ONCE = 16


@web.middleware
async def _forgiving_a_lost_link(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep a link that breaks in the middle of a request from being logged as the bot's error."""
    try:
        return await handler(request)
    except ConnectionError:
        if request.transport and not request.transport.is_closing():
            raise
        return web.Response(status=400)


class Listener:
    """Limits the connections. A new one past the limit displaces the oldest stranger's.

    Every connection is a stranger's until `admit` is called for it. A tenth of the room is never
    given to the known, so that a newcomer can always be heard.
    """

    def __init__(self, most_connections: int) -> None:
        self._room = room_for_sockets(most_connections)
        self._room_for_known = self._room - max(self._room // 10, 1)
        self._strangers: dict[asyncio.Transport, asyncio.TimerHandle] = {}  # the oldest first
        self._known: set[asyncio.Transport] = set()

    @asynccontextmanager
    async def serving(
        self, app: web.Application, host: str, port: int, *, closing_seconds: float
    ) -> AsyncIterator[None]:
        """Serve the application. Raise `OSError` on entry if it cannot listen there."""
        app.on_response_prepare.append(self._renew)
        app.middlewares.append(_forgiving_a_lost_link)
        runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=closing_seconds, keepalive_timeout=IDLE_SECONDS
        )
        await runner.setup()
        handlers = runner.server
        assert handlers
        try:
            server = await asyncio.get_running_loop().create_server(
                lambda: _Counted(self, handlers()), host, port, backlog=ACCEPTED_AT_ONCE
            )
            with closing(server):
                # asyncio takes one number for both, so the system's queue is lengthened afterwards.
                for listening in server.sockets:
                    with listening.dup() as same:
                        same.listen(BACKLOG)
                yield
        finally:
            await runner.cleanup()

    def admit(self, request: web.BaseRequest) -> bool:
        """Keep the connection of a request that has proved its sender, if there is room."""
        transport = request.transport
        if transport in self._strangers and len(self._known) < self._room_for_known:
            self.forget(transport)
            self._known.add(transport)
        return transport in self._known

    def count(self, transport: asyncio.Transport) -> None:
        """Count a connection as the newest stranger's."""
        if len(self._strangers) + len(self._known) >= self._room and self._strangers:
            self._drop(next(iter(self._strangers)))
        loop = asyncio.get_running_loop()
        self._strangers[transport] = loop.call_later(STRANGER_SECONDS, self._drop, transport)

    def forget(self, transport: asyncio.Transport) -> None:
        self._known.discard(transport)
        if deadline := self._strangers.pop(transport, None):
            deadline.cancel()

    async def _renew(self, request: web.Request, _: web.StreamResponse) -> None:
        """Restart a stranger's time on each request, as a proxy sends many down one connection."""
        if (transport := request.transport) in self._strangers:
            self.forget(transport)
            self.count(transport)

    def _drop(self, transport: asyncio.Transport) -> None:
        self.forget(transport)
        transport.abort()  # closing would wait for a reader that has stopped


class _Counted(asyncio.Protocol):
    """Passes everything on to aiohttp, and tells the listener when a connection begins and ends."""

    def __init__(self, listener: Listener, handler: asyncio.Protocol) -> None:
        self._listener = listener
        self._handler = handler

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._listener.count(self._transport)
        self._handler.connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._listener.forget(self._transport)
        self._handler.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
