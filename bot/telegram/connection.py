"""The way to Telegram: directly, through a proxy, or to another Bot API server."""

from dataclasses import replace

from aiogram import Bot
from aiogram.client.telegram import TelegramAPIServer
from pydantic import AnyUrl

from bot.settings import PROXY_KINDS, Settings
from bot.telegram.session import Session

CALL_SECONDS = 20  # well past the 8 s for which Telegram may sit on a call


def connect(settings: Settings) -> Bot:
    session = Session(
        api=_server(settings),
        timeout=CALL_SECONDS,
        limit=0,  # the gate limits calls; a pool filled by hanging ones would hold up every chat
    )
    if settings.proxy_url:
        _go_through(settings.proxy_url, session)
    return Bot(settings.bot_token.get_secret_value(), session)


def _server(settings: Settings) -> TelegramAPIServer:
    server = TelegramAPIServer.from_base(str(settings.bot_api_url))
    if not settings.telegram_test_environment:
        return server
    return replace(
        server,
        base=server.base.replace("{token}", "{token}/test"),
        file=server.file.replace("{token}", "{token}/test"),
    )


def _go_through(proxy: AnyUrl, session: Session) -> None:
    direct = session._connector_init
    # Spelt out, because str() leaves port 80 out and the proxy's library needs it.
    login = f"{proxy.username or ''}:{proxy.password or ''}"
    session.proxy = f"{PROXY_KINDS[proxy.scheme]}://{login}@{proxy.host}:{proxy.port}"
    # With a proxy, aiogram drops the connection limit and its bundle of certificates.
    session._connector_init |= direct
    direct["ssl"].load_default_certs()  # an office's proxy may sign with the system's own
