"""Runs `kozel-bot demo`: the unchanged bot, the sandbox and its page, on a throwaway database."""

import asyncio
import socket
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import app
from bot.platform.errors import Fatal
from bot.sandbox.phones_page import add_page
from bot.sandbox.server import HOST, bot_api, serving
from bot.sandbox.telegram import TOKEN, Telegram
from bot.sandbox.time_machine import TimeMachine
from bot.settings import Settings


async def run(port: int) -> None:
    """Run until cancelled. It must be given a `TimeMachine` for its loop."""
    loop, telegram = asyncio.get_running_loop(), Telegram()
    assert isinstance(loop, TimeMachine)
    telegram.wall_clock = loop.wall_clock
    site = bot_api(telegram)
    add_page(site, telegram)
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="kozel-demo-"))
        try:
            url = await stack.enter_async_context(serving(site, port))
        except (OSError, OverflowError):
            raise Fatal(f"Cannot listen on port {port}: choose another with --port.") from None
        print(f"Open {url} to play. Ctrl-C stops the demo.", flush=True)
        with socket.create_server((HOST, 0)) as probe:  # the system picks a free port
            page_port = probe.getsockname()[1]
        telegram.switches.main_mini_app = page = f"http://{HOST}:{page_port}/"
        await app.run(
            Settings.given(
                bot_token=TOKEN,
                bot_api_url=url,
                telegram_test_environment=True,  # the only one that opens a page over plain HTTP
                database_path=Path(folder) / "demo.sqlite3",
                web_url=page,
                web_port=page_port,
            ),
            wall_clock=loop.wall_clock,
        )
