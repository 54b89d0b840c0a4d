"""Checks that ask Telegram, or open the page. None takes an update or changes the webhook."""

import asyncio
import time
from typing import TypeVar

from aiogram import Bot
from aiogram import exceptions as telegram
from aiogram.methods import GetMe, GetWebhookInfo, TelegramMethod
from aiogram.types import User, WebhookInfo
from aiohttp import ClientError, ClientSession, ClientTimeout
from yarl import URL

from bot.cli.doctor.lines import Line, fine, note, wrong
from bot.settings import Settings
from bot.telegram.connection import connect
from bot.telegram.delivery.faults import Fault, Trouble
from bot.telegram.delivery.inquiries import GetRawChat

PATIENCE_SECONDS = 10
RECENT_SECONDS = 600

_Reply = TypeVar("_Reply")


async def checks(settings: Settings, *, is_running: bool) -> list[Line]:
    async with connect(settings) as bot:
        lines, page = await asyncio.gather(
            _of_telegram(bot, settings, is_running), _page(settings, is_running)
        )
    return [*lines, page]


async def _of_telegram(bot: Bot, settings: Settings, is_running: bool) -> list[Line]:
    way = f"{settings.bot_api_url.host}{' through PROXY_URL' if settings.proxy_url else ''}"
    began = time.monotonic()
    try:
        me = await _ask(bot, GetMe())
        reached = fine("Telegram", f"{way} answered in {time.monotonic() - began:.2f} s.")
        webhook = await _ask(bot, GetWebhookInfo())
        unwritable = await _unreachable(bot, settings.operator_ids)
        unjoined = await _unreachable(bot, settings.allowed_chats)
    except (telegram.TelegramUnauthorizedError, telegram.TelegramNotFound):
        advice = "copy BOT_TOKEN again from @BotFather, and check BOT_API_URL if you have set it"
        return [fine("Telegram", f"{way} answers."), wrong("token", f"it is rejected: {advice}.")]
    except Exception as error:  # a proxy's library has its own
        reason = f"{type(error).__name__} {error}".splitlines()[0].strip()
        advice = "check PROXY_URL" if settings.proxy_url else "if it is blocked, set PROXY_URL"
        return [
            wrong("Telegram", f"cannot reach {way} ({reason}): {advice}, or BOT_API_URL."),
            note("token", "not checked, nor are BotFather's switches and the webhook."),
        ]
    return [
        reached,
        fine("token", f"it is @{me.username}'s."),
        _botfather(me, settings),
        _webhook(webhook, settings, is_running),
        _operators(settings, unwritable),
        _allowed_chats(settings, unjoined),
    ]


async def _ask(bot: Bot, method: TelegramMethod[_Reply]) -> _Reply:
    return await bot(method, PATIENCE_SECONDS)


async def _unreachable(bot: Bot, chats: frozenset[int]) -> list[int]:
    refused = []
    for chat_id in sorted(chats):
        try:
            await _ask(bot, GetRawChat(chat_id=chat_id))
        except telegram.TelegramAPIError as error:
            trouble = Fault(error).trouble
            if trouble in (Trouble.FLAKY, Trouble.FLOOD):
                raise
            refused += [chat_id] * (trouble is not Trouble.MIGRATED)
    return refused


def _botfather(me: User, settings: Settings) -> Line:
    if not me.can_join_groups:
        return wrong("BotFather", "the bot cannot be added to groups: turn on /setjoingroups.")
    notes = []
    if me.can_read_all_group_messages:
        notes.append("privacy mode is off, so it is sent all chatter: turn on /setprivacy.")
    if settings.web_url and not me.has_main_web_app:
        notes.append("set WEB_URL as the Main Mini App, so that it opens from groups in one tap.")
    if notes:
        return note("BotFather", " Also, ".join(notes))
    return fine("BotFather", "groups are allowed, and privacy mode is on.")


def _webhook(info: WebhookInfo, settings: Settings, is_running: bool) -> Line:
    wanted = str(settings.webhook_url or "")
    if info.url and info.url != wanted:
        return wrong(
            "webhook",
            f"Telegram sends updates to another address, at {URL(info.url).host}: stop the copy "
            "that has set it, and restart this one.",
        )
    if not wanted:
        return fine("webhook", "there is none, and the bot polls.")
    trouble = wrong if is_running else note
    if not info.url:
        return trouble("webhook", "it is not set: the bot sets it when it starts.")
    failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
    if info.pending_update_count and time.time() - failed_at < RECENT_SECONDS:
        return wrong(
            "webhook",
            f"{info.pending_update_count} updates cannot be delivered ({info.last_error_message}): "
            f"start the bot, and have your proxy pass WEBHOOK_URL to port {settings.webhook_port}.",
        )
    return fine("webhook", "it is WEBHOOK_URL, with no delivery failing.")


def _operators(settings: Settings, unwritable: list[int]) -> Line:
    if not settings.operator_ids:
        return note(
            "operators", "nobody gets alerts: put your user id in OPERATOR_IDS and restart."
        )
    if unwritable:
        ids = ", ".join(map(str, unwritable))
        return note(
            "operators", f"no alert can reach {ids}: check the id, and send the bot /start."
        )
    return fine("operators", "each of them can be sent alerts.")


def _allowed_chats(settings: Settings, unjoined: list[int]) -> Line:
    if not settings.allowed_chats:
        return fine("ALLOWED_CHATS", "it is unset, so anyone may play.")
    if unjoined:
        ids = ", ".join(map(str, unjoined))
        return note(
            "ALLOWED_CHATS", f"the bot is not in {ids}: add it, or correct the id and its minus."
        )
    return fine("ALLOWED_CHATS", "the bot is in every chat that it names.")


async def _page(settings: Settings, is_running: bool) -> Line:
    if not settings.web_url:
        return fine("WEB_URL", "it is unset, so play is in the chat alone.")
    if not settings.page_for_buttons:
        return wrong("WEB_URL", "Telegram opens only https:// pages: give it such an address.")
    url, failing = URL(str(settings.web_url)), "the page does not load"
    advice = f"have your proxy pass it to port {settings.web_port}"
    try:
        async with ClientSession(timeout=ClientTimeout(PATIENCE_SECONDS)) as session:
            async with session.get(url, raise_for_status=True) as page:
                is_ours = b"data-socket=" in await page.read()
            if not is_ours:
                return wrong("WEB_URL", f"some other page answers there: {advice}.")
            failing, advice = "its socket does not open", "have your proxy pass WebSockets too"
            async with session.ws_connect(url / "socket"):
                return fine("WEB_URL", "the page loads, and its socket opens.")
    except (ClientError, TimeoutError) as error:
        if not is_running:
            return note("WEB_URL", f"{failing}: check again once the bot is running.")
        return wrong("WEB_URL", f"{failing} ({str(error) or 'timed out'}): {advice}.")
