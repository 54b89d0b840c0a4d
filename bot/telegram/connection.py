"""Connects the bot to Telegram or to another Bot API server, directly or through a proxy."""

import ssl
from dataclasses import replace

import certifi
from aiogram import Bot
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import ClientSession
from aiohttp_socks import ProxyConnector

from bot.settings import PROXY_KINDS, Settings
from bot.telegram.session import Session

CALL_SECONDS = 20  # well past the 8 s for which Telegram may sit on a call
UNLIMITED = 0  # connections: a limited pool full of hanging calls would hold up every chat


class _ProxiedSession(Session):
    """Builds its own connector, because aiogram's for a proxy drops the limit and certificates."""

    _client: ClientSession | None = None

    async def create_session(self) -> ClientSession:
        if not self._client or self._client.closed:
            tls = ssl.create_default_context(cafile=certifi.where())
            tls.load_default_certs()  # an office's proxy may sign with one of the system's
            proxy = ProxyConnector.from_url(str(self.proxy), rdns=True, limit=UNLIMITED, ssl=tls)
            self._client = ClientSession(connector=proxy)
        return self._client

    async def close(self) -> None:
        if self._client:
            await self._client.close()


def connect(settings: Settings) -> Bot:
    kind, address = Session, None
    if proxy := settings.proxy_url:
        # The address is spelt out, because str() omits port 80 and the proxy's library needs it.
        login = f"{proxy.username or ''}:{proxy.password or ''}"
        address = f"{PROXY_KINDS[proxy.scheme]}://{login}@{proxy.host}:{proxy.port}"
        kind = _ProxiedSession
    session = kind(address, UNLIMITED, api=_server(settings), timeout=CALL_SECONDS)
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
