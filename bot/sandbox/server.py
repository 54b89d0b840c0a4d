"""Serves the Bot API over HTTP, on loopback only."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import BodyPartReader, web

from bot.sandbox.api import BotApi
from bot.sandbox.chat_methods import LONGEST_STALL_SECONDS
from bot.sandbox.content import Json
from bot.sandbox.errors import ApiError
from bot.sandbox.telegram import TOKEN, Call, Glitch, Telegram, unparsable_origin

HOST = "127.0.0.1"
_LARGEST_UPLOAD = 50 * 1024 * 1024
_BREAKS_CONNECTION = (Glitch.LOST_REPLY, Glitch.NETWORK_DOWN)


def bot_api(telegram: Telegram) -> web.Application:
    api = BotApi(telegram)

    async def handle(request: web.Request) -> web.Response:
        try:
            fields, files = await _read_body(request)
        except ConnectionResetError:  # the bot died in mid-call, so the call was never made
            raise web.HTTPBadRequest from None
        one_way = telegram.switches.round_trip / 2
        await asyncio.sleep(one_way)
        call = Call(request.match_info["method"], {**request.query, **fields}, files=files)
        glitch = telegram.glitch(call)
        try:
            await _apply_glitch(glitch)
            _check_token(telegram, request)
            result = await api.serve(call)
            if glitch is Glitch.UNPARSABLE_REPLY:
                result = _unparsable(result)
            reply: Json = {"ok": True, "result": result}
        except ApiError as error:
            call.error = error
            reply = {"ok": False, "error_code": error.code, "description": error.description}
            if error.parameters:
                reply["parameters"] = error.parameters
        for watcher in list(telegram.watchers):
            watcher(call)
        await asyncio.sleep(one_way)
        if glitch in _BREAKS_CONNECTION and request.transport:
            request.transport.abort()
        return web.json_response(reply, status=call.error.code if call.error else 200)

    app = web.Application(client_max_size=_LARGEST_UPLOAD)
    app.on_cleanup.append(lambda _: telegram.webhook.delete())
    app.router.add_route("*", "/bot{token}/{method}", handle)
    app.router.add_route("*", "/bot{token}/{environment:test}/{method}", handle)
    return app


def _check_token(telegram: Telegram, request: web.Request) -> None:
    is_elsewhere = ("environment" in request.match_info) != telegram.switches.test_environment
    if request.match_info["token"] != TOKEN or is_elsewhere:
        raise ApiError(401, "Unauthorized")


def _unparsable(result: object) -> object:
    """Spoil a result so that aiogram cannot parse it.

    A message is made a reply to one that is amiss, as real ones have been. Anything else is
    replaced by a value of the wrong type.
    """
    if isinstance(result, dict) and "message_id" in result:
        forward = {"message_id": 1, "date": result["date"], "chat": result["chat"]}
        return result | {"reply_to_message": forward | unparsable_origin(result["date"])}
    return "unparsable"


async def _read_body(request: web.Request) -> tuple[Json, dict[str, bytes]]:
    """Return a call's fields, and its uploaded files."""
    if request.content_type == "application/json":
        # As in Telegram's server, every value becomes the text that a form would have held.
        given = (await request.json()).items()
        return {name: own if isinstance(own, str) else json.dumps(own) for name, own in given}, {}
    if request.content_type != "multipart/form-data":
        return dict(await request.post()), {}
    # `post` would spool files to disk in a thread, which the tests' clock does not wait for.
    fields, files = {}, {}
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            if part.filename is None:
                fields[part.name] = await part.text()
            else:
                files[part.name] = bytes(await part.read())
    return fields, files


async def _apply_glitch(glitch: Glitch | None) -> None:
    match glitch:
        case Glitch.FLOOD:
            raise ApiError(429, "Too Many Requests: retry after 5", retry_after=5)
        case Glitch.HANG:
            await asyncio.sleep(LONGEST_STALL_SECONDS)
        case Glitch.TIME_OUT:
            await asyncio.sleep(60)
            raise ApiError(504, "Gateway Timeout")
        case Glitch.SERVER_ERROR | Glitch.NETWORK_DOWN:
            raise ApiError(502, "Bad Gateway")


@asynccontextmanager
async def serving(app: web.Application, port: int = 0) -> AsyncIterator[str]:
    """Serve an application, and give its base URL. Port 0 takes any free one."""
    # No access log: a request's path holds the token.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
