"""Receives updates by webhook. Telegram gets its 200 only once the update is stored."""

import asyncio
import hmac
import logging
from contextlib import AsyncExitStack, suppress
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiohttp import web

from bot.platform.errors import Fatal
from bot.platform.listening import Listener
from bot.platform.tasks import now
from bot.settings import Settings
from bot.telegram.intake.calls import insist
from bot.telegram.intake.inbox import Inbox
from bot.telegram.intake.link import Link
from bot.telegram.intake.shapes import UPDATE_KINDS

log = logging.getLogger(__name__)

LARGEST_BODY = 256 * 1024  # a real update is a few kilobytes
MOST_CONNECTIONS = 200  # Telegram opens 40 at most
CHECK_SECONDS = 30
RECHECK_SECONDS = 0.5  # while the clock waits for updates that Telegram has yet to deliver
STALLED_SECONDS = 5  # if none of those comes for this long, the link counts as down


async def listen(bot: Bot, inbox: Inbox, link: Link, settings: Settings) -> None:
    assert settings.webhook_url
    assert settings.webhook_secret
    url, secret = str(settings.webhook_url), settings.webhook_secret.get_secret_value()
    listener = Listener(MOST_CONNECTIONS)
    app = _application(inbox, secret, listener)
    serving = listener.serving(app, settings.webhook_host, settings.webhook_port, closing_seconds=2)
    register = partial(bot.set_webhook, url, secret_token=secret, allowed_updates=UPDATE_KINDS)
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(serving)
            await insist(link, register)
        except OSError as error:
            raise Fatal(
                f"Cannot listen ({error.strerror}): change WEBHOOK_HOST or WEBHOOK_PORT."
            ) from None
        except TelegramBadRequest as error:
            raise Fatal(f"Telegram refused WEBHOOK_URL ({error.message}): correct it.") from None
        await _watch(bot, inbox, link, url)


def _application(inbox: Inbox, secret: str, listener: Listener) -> web.Application:
    async def receive(request: web.Request) -> web.Response:
        claimed = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not claimed.isascii() or not hmac.compare_digest(claimed, secret):
            raise web.HTTPForbidden
        listener.admit(request)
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


async def _watch(bot: Bot, inbox: Inbox, link: Link, url: str) -> None:
    """Keep asking Telegram how its deliveries go, because silence on a webhook proves nothing."""
    clock = link.clock
    last_error = (await insist(link, bot.get_webhook_info)).last_error_date
    while True:
        clock.wants_news.clear()
        asked_at = now()
        info = await insist(link, bot.get_webhook_info)
        if info.url != url:
            raise Fatal("Another copy of the bot has taken this BOT_TOKEN over: run only one.")
        has_failed, last_error = info.last_error_date != last_error, info.last_error_date
        if await _are_delivered(info.pending_update_count, bot, inbox, link):
            if has_failed:  # a tap may have waited, or have been dropped
                clock.lost_touch()
            link.worked()
            inbox.after_those_in_hand(partial(clock.caught_up, asked_at))
            with suppress(TimeoutError):
                await asyncio.wait_for(clock.wants_news.wait(), CHECK_SECONDS)
        else:
            link.failed(f"it cannot reach WEBHOOK_URL ({info.last_error_message or 'no answer'})")
            await asyncio.sleep(STALLED_SECONDS)


async def _are_delivered(pending: int, bot: Bot, inbox: Inbox, link: Link) -> bool:
    """Wait for so many updates, or until Telegram holds none. Return False if they stop coming."""
    wanted, taken, moved_at = inbox.taken + pending, inbox.taken, now()
    while pending and inbox.taken < wanted:
        if inbox.taken > taken:
            taken, moved_at = inbox.taken, now()
        elif now() > moved_at + STALLED_SECONDS:
            return False
        await asyncio.sleep(RECHECK_SECONDS)
        pending = (await insist(link, bot.get_webhook_info)).pending_update_count
    return True
