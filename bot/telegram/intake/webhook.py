"""Receiving updates by webhook. Telegram gets its 200 only once the update is stored."""

import asyncio
import hmac
import logging

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiohttp import web

from bot.runtime.errors import Fatal
from bot.settings import Settings
from bot.telegram.intake.calls import insist
from bot.telegram.intake.inbox import Inbox
from bot.telegram.intake.link import Link
from bot.telegram.intake.shapes import UPDATE_KINDS

log = logging.getLogger(__name__)

LARGEST_BODY = 256 * 1024  # a real update is a few kilobytes
CHECK_SECONDS = 30


async def listen(bot: Bot, inbox: Inbox, link: Link, settings: Settings) -> None:
    assert settings.webhook_url
    assert settings.webhook_secret
    url, secret = str(settings.webhook_url), settings.webhook_secret.get_secret_value()
    runner = web.AppRunner(_application(inbox, secret), access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.webhook_host, settings.webhook_port).start()
            await insist(
                link,
                lambda: bot.set_webhook(url, secret_token=secret, allowed_updates=UPDATE_KINDS),
            )
        except OSError as error:
            raise Fatal(
                f"Cannot listen ({error.strerror}): change WEBHOOK_HOST or WEBHOOK_PORT."
            ) from None
        except TelegramBadRequest as error:
            raise Fatal(f"Telegram refused WEBHOOK_URL ({error.message}): correct it.") from None
        await _watch(bot, link, url)
    finally:
        await runner.cleanup()


def _application(inbox: Inbox, secret: str) -> web.Application:
    async def receive(request: web.Request) -> web.Response:
        claimed = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not claimed.isascii() or not hmac.compare_digest(claimed, secret):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError):
            raise web.HTTPBadRequest from None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            raise web.HTTPBadRequest
        await inbox.take([update])
        return web.Response()

    app = web.Application(client_max_size=LARGEST_BODY)
    # Any path: a reverse proxy may rewrite it, and the secret is what counts.
    app.router.add_post("/{path:.*}", receive)
    return app


async def _watch(bot: Bot, link: Link, url: str) -> None:
    """Silence on a webhook may mean anything, so ask Telegram how it is doing."""
    last_error = (await insist(link, bot.get_webhook_info)).last_error_date
    link.worked()
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        info = await insist(link, bot.get_webhook_info)
        if info.url != url:
            raise Fatal("Another copy of the bot has taken this BOT_TOKEN over: run only one.")
        if info.pending_update_count and info.last_error_date != last_error:
            link.failed(f"it cannot reach WEBHOOK_URL ({info.last_error_message})")
        else:
            link.worked()
            last_error = info.last_error_date
