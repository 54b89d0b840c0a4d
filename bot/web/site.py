"""The page and its socket over HTTP. Any folder will do: a proxy may keep or cut `WEB_URL`'s."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from aiohttp import WSCloseCode, web
from pydantic_core import to_json

from bot.platform.errors import Fatal
from bot.platform.listening import Listener
from bot.web.assets import Asset, Assets, headers_for
from bot.web.connection import CLOSING_SECONDS, Connection, Services

MOST_SOCKETS = 5000
LARGEST_FRAME = 8192  # This is in bytes. Launch data is under 2,000.
HEARTBEAT_SECONDS = 20  # A ping follows this much silence, and has half as long for its answer.


class Site:
    def __init__(self, assets: Assets, services: Services) -> None:
        self._assets = assets
        self._services = services
        self._listener = Listener(MOST_SOCKETS)
        self._sockets: dict[web.WebSocketResponse, None] = {}  # in the order of opening

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[None]:
        app = web.Application(client_max_size=LARGEST_FRAME)
        app.router.add_get("/{path:.*}", self._get)
        app.router.add_post("/{path:(.*/)?first}", self._first_frame)
        app.on_shutdown.append(self._close_sockets)
        serving = self._listener.serving(app, host, port, closing_seconds=CLOSING_SECONDS)
        async with AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(serving)
            except OSError as error:
                message = f"Cannot serve the page ({error.strerror}): change WEB_HOST or WEB_PORT."
                raise Fatal(message) from None
            yield

    async def _get(self, request: web.Request) -> web.StreamResponse:
        *_, folder, name = f"/{request.path}".split("/")
        if name == "socket":
            return await self._socket(request)
        if folder == self._assets.version and name in self._assets.files:
            return _response(request, self._assets.files[name])
        if folder == "pictures" and (png := await self._services.around.pictures.fetch(name)):
            return web.Response(body=png, headers=headers_for("image/png", "private, max-age=600"))
        if "." in name:
            raise web.HTTPNotFound
        query = request.query
        is_for_table = "table" in query or (
            "screen" not in query and query.get("tgWebAppStartParam", "")[:1] in ("t", "i")
        )
        return _response(request, self._assets.indexes["table" if is_for_table else "screens"])

    async def _first_frame(self, request: web.Request) -> web.Response:
        update = await self._services.first_frame(await request.read())
        response = web.Response(
            body=to_json(update), headers=headers_for("application/json", "no-store")
        )
        response.enable_compression()
        return response

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            autoping=False,
            compress=False,  # frames are small, and a compressor costs a quarter of a megabyte
            max_msg_size=LARGEST_FRAME,
        )
        self._sockets[socket] = None
        try:
            await socket.prepare(request)
            await Connection(self._services, socket, partial(self._listener.admit, request)).serve()
            await _close(socket, WSCloseCode.POLICY_VIOLATION)
        finally:
            del self._sockets[socket]
            if socket.prepared and request.transport:
                request.transport.abort()  # or a reader that has stopped would keep it open
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(_close(own, WSCloseCode.SERVICE_RESTART) for own in self._sockets))


async def _close(socket: web.WebSocketResponse, code: WSCloseCode) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(CLOSING_SECONDS):
            await socket.close(code=code)


def _response(request: web.Request, asset: Asset) -> web.Response:
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers = asset.headers | {"Content-Encoding": "gzip"}
        return web.Response(body=asset.gzipped, headers=headers)
    return web.Response(body=asset.body, headers=asset.headers)
