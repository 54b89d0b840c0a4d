"""The way to Telegram: directly, through a proxy, or to another Bot API server."""

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.settings import Settings

CALL_SECONDS = 20  # well past the 8 s for which Telegram may sit on a call


def connect(settings: Settings) -> Bot:
    session = AiohttpSession(
        api=TelegramAPIServer.from_base(str(settings.bot_api_url)),
        proxy=str(settings.proxy_url) if settings.proxy_url else None,
        timeout=CALL_SECONDS,
        limit=0,  # the gate limits calls; a pool filled by hanging ones would hold up every chat
    )
    return Bot(settings.bot_token.get_secret_value(), session)
