"""Checks the bot at Telegram, and its page. No check takes an update or changes the webhook."""

import asyncio
import time

from aiogram import Bot
from aiogram import exceptions as telegram
from aiogram.types import User, WebhookInfo
from aiohttp import ClientError, ClientSession, ClientTimeout
from pydantic import ValidationError
from yarl import URL

from bot.cli.doctor.lines import Line, fine, note, wrong
from bot.platform import health
from bot.platform.errors import Fatal
from bot.preflight import check_ports
from bot.settings import Settings
from bot.telegram.connection import connect
from bot.telegram.delivery.faults import Fault, Trouble

PATIENCE_SECONDS = 10
RECENT_SECONDS = 600

_SUBJECTS = ("token", "BotFather", "webhook", "operators", "ALLOWED_CHATS")  # in their order


async def checks(settings: Settings, *, is_running: bool) -> list[Line]:
    async with connect(settings) as bot:
        bot.session.timeout = PATIENCE_SECONDS
        lines, page = await asyncio.gather(
            _of_telegram(bot, settings, is_running), _page(settings, is_running)
        )
    return [*lines, page, *await _ports(settings)]


async def _ports(settings: Settings) -> list[Line]:
    """Return a line for each port that a stopped bot would find taken."""
    if health.is_stopped(settings.database_path):
        try:
            await check_ports(settings)
        except Fatal as fatal:
            return [wrong("ports", line) for line in str(fatal).splitlines()]
    return []


async def _of_telegram(bot: Bot, settings: Settings, is_running: bool) -> list[Line]:
    lines = []
    try:
        began = time.monotonic()
        me = await bot.get_me()
        reached = fine(
            "Telegram", f"{_way(settings)} answered in {time.monotonic() - began:.2f} s."
        )
        lines += [fine("token", f"it is @{me.username}'s."), _botfather(me, settings)]
        lines.append(_webhook(await bot.get_webhook_info(), settings, is_running))
        lines.append(_operators(settings, await _refusals(bot, settings.operator_ids)))
        lines.append(_allowed_chats(settings, await _refusals(bot, settings.allowed_chats)))
    except (telegram.TelegramUnauthorizedError, telegram.TelegramNotFound):
        return [
            fine("Telegram", f"{_way(settings)} answers."),
            wrong(
                "token",
                "it is rejected: copy BOT_TOKEN again from @BotFather, and check "
                "TELEGRAM_TEST_ENVIRONMENT and BOT_API_URL if you have set them.",
            ),
        ]
    except Exception as error:  # a proxy's library raises errors of its own
        unchecked = note(_SUBJECTS[len(lines)], "not checked, nor is what else Telegram must tell.")
        return [wrong("Telegram", _diagnosis(error, settings)), *lines, unchecked]
    return [reached, *lines]


def _way(settings: Settings) -> str:
    environment = "the test environment at " if settings.telegram_test_environment else ""
    proxy = " through PROXY_URL" if settings.proxy_url else ""
    return f"{environment}{settings.bot_api_url.host}{proxy}"


def _diagnosis(error: Exception, settings: Settings) -> str:
    """Tell a server that cannot be reached from one that answers amiss, since the cures differ."""
    way = _way(settings)
    match error:
        case telegram.ClientDecodeError(original=ValidationError() as invalid):
            field = ".".join(map(str, invalid.errors()[0]["loc"]))
            return (
                f"{way} answers, but the bot cannot read its reply (at {field}): upgrade "
                "kozel-bot, or the server at BOT_API_URL if you have set it."
            )
        case telegram.ClientDecodeError():
            return f"{way} answers, but not as the Bot API does: check BOT_API_URL and PROXY_URL."
        case telegram.TelegramAPIError() if not isinstance(error, telegram.TelegramNetworkError):
            return f"{way} answers with an error ({Fault(error)}): try again in a few minutes."
    reason = f"{type(error).__name__} {error}".splitlines()[0].strip()
    advice = "check PROXY_URL" if settings.proxy_url else "if it is blocked, set PROXY_URL"
    return f"cannot reach {way} ({reason}): {advice}, or BOT_API_URL."


async def _refusals(bot: Bot, chats: frozenset[int]) -> dict[int, Trouble]:
    """Return the chats in which the bot cannot write, with the reason for each."""
    return {chat: why for chat in sorted(chats) if (why := await _refusal(bot, chat))}


async def _refusal(bot: Bot, chat_id: int) -> Trouble | None:
    """Show "typing" for a moment: it takes the right to write, as `getChat` does not."""
    try:
        await bot.send_chat_action(chat_id, "typing")
    except telegram.TelegramAPIError as error:
        fault = Fault(error)
        if fault.trouble in (Trouble.FLAKY, Trouble.FLOOD):
            raise
        if fault.trouble is Trouble.MIGRATED:
            return await _refusal(bot, fault.new_chat_id)
        # A forum whose General topic is closed has others to play in.
        return None if "TOPIC_CLOSED" in error.message else fault.trouble
    return None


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


def _operators(settings: Settings, unwritable: dict[int, Trouble]) -> Line:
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


def _allowed_chats(settings: Settings, refusals: dict[int, Trouble]) -> Line:
    if not settings.allowed_chats:
        return fine("ALLOWED_CHATS", "it is unset, so anyone may play.")
    notes = []
    if ids := ", ".join(str(chat) for chat, why in refusals.items() if why is not Trouble.MUTED):
        notes.append(f"the bot is not in {ids}: add it, or correct the id and its minus.")
    if ids := ", ".join(str(chat) for chat, why in refusals.items() if why is Trouble.MUTED):
        notes.append(f"the bot may not write in {ids}: ask an admin there to let it.")
    if notes:
        return note("ALLOWED_CHATS", " Also, ".join(notes))
    return fine("ALLOWED_CHATS", "the bot can write in every chat that it names.")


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
                is_ours = b"data-folder=" in await page.read()
            if not is_ours:
                return wrong("WEB_URL", f"some other page answers there: {advice}.")
            failing, advice = "its socket does not open", "have your proxy pass WebSockets too"
            async with session.ws_connect(url / "socket"):
                return fine("WEB_URL", "the page loads, and its socket opens.")
    except (ClientError, TimeoutError) as error:
        if not is_running:
            return note("WEB_URL", f"{failing}: check again once the bot is running.")
        return wrong("WEB_URL", f"{failing} ({str(error) or 'timed out'}): {advice}.")
