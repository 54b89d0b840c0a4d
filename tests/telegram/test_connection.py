"""Proxies, and what a failed call may put in the log. Every server here is on loopback."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager

import certifi
import pproxy
import pytest
from aiogram.exceptions import TelegramNetworkError
from aiohttp import web
from python_socks import ProxyType, parse_proxy_url

from bot.sandbox.server import bot_api
from bot.sandbox.telegram import TOKEN, Telegram
from bot.settings import Settings
from bot.telegram.connection import connect
from tests.support.processes import KOZEL_BOT, free_port, process

pytestmark = pytest.mark.real_time
HTTP, SOCKS4, SOCKS5 = ProxyType.HTTP, ProxyType.SOCKS4, ProxyType.SOCKS5


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("http://proxy:80", (HTTP, "proxy", 80, "", "")),
        ("http://proxy", (HTTP, "proxy", 80, "", "")),
        ("HTTP://me:p@ss@Proxy:80/", (HTTP, "proxy", 80, "me", "p@ss")),
        ("http://me:a%23b:[c]@proxy:3128", (HTTP, "proxy", 3128, "me", "a#b:[c]")),
        ("socks5h://me:pass@proxy:1080", (SOCKS5, "proxy", 1080, "me", "pass")),
        ("socks5://[::1]:1080", (SOCKS5, "::1", 1080, "", "")),
        ("socks4a://me@proxy:1080", (SOCKS4, "proxy", 1080, "me", "")),
    ],
)
def test_a_proxy_is_understood_as_people_type_it(typed, meant):
    bot = connect(Settings.given(bot_token=TOKEN, proxy_url=typed))
    assert parse_proxy_url(bot.session.proxy) == meant


async def test_calls_through_a_proxy_do_not_queue_for_a_connection():
    async with connect(Settings.given(bot_token=TOKEN, proxy_url="socks5://proxy:1080")) as bot:
        assert (await bot.session.create_session()).connector.limit == 0


@pytest.fixture
def certificate(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem"
    names = "-subj /CN=sandbox -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{command} {names}".split(), cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "cert.pem"


@asynccontextmanager
async def behind_a_proxy(certificate):
    """A bot that reaches the sandbox over TLS."""
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, certificate.with_name("key.pem"))
    runner = web.AppRunner(bot_api(Telegram()))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    url, proxy_url = (
        f"https://127.0.0.1:{runner.addresses[0][1]}",
        f"http://127.0.0.1:{free_port()}",
    )
    proxy = await pproxy.Server(proxy_url).start_server({"rserver": []})
    try:
        given = Settings.given(bot_token=TOKEN, bot_api_url=url, proxy_url=proxy_url)
        async with connect(given) as bot:
            yield bot
    finally:
        proxy.close()
        await runner.cleanup()


@pytest.mark.parametrize("store", ["bundle", "system"])
async def test_a_proxied_call_trusts_the_bundle_and_the_system(certificate, monkeypatch, store):
    if store == "bundle":
        monkeypatch.setattr(certifi, "where", lambda: str(certificate))
    else:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    async with behind_a_proxy(certificate) as bot:
        assert (await bot.me()).is_bot


async def test_a_proxied_call_trusts_nothing_else(certificate):
    async with behind_a_proxy(certificate) as bot:
        with pytest.raises(TelegramNetworkError, match="CERTIFICATE_VERIFY_FAILED"):
            await bot.me()


@pytest.mark.parametrize(
    "reply",
    [
        "this is not HTTP\r\n\r\n",
        'HTTP/1.0 400 No\r\n\r\n{"ok": false, "error_code": 400, "description": "not PATH"}',
    ],
    ids=["a network error", "a crash"],
)
async def test_an_error_that_quotes_the_calls_address_does_not_log_the_token(tmp_path, reply):
    async def answer(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        writer.write(reply.encode().replace(b"PATH", path))
        writer.write_eof()
        await reader.read()
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        settings = {"bot_token": TOKEN, "bot_api_url": url, "computer_workers": 0}
        async with process(KOZEL_BOT, settings, tmp_path) as bot:
            log = await asyncio.wait_for(bot.stdout.readuntil(b"/getMe"), 240)
    assert log.endswith(b":[secret]/getMe")
