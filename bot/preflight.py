"""Finds what would stop the bot before the database is upgraded, while nothing has changed yet."""

import asyncio

from bot.platform import lock
from bot.platform.errors import Fatal
from bot.platform.storage.environment import check_environment, mark_as_test
from bot.settings import Settings


async def preflight(settings: Settings) -> None:
    """Raise `Fatal` if the bot could not run with these settings."""
    path, is_test = settings.database_path, settings.telegram_test_environment
    lock.refuse_if_held(path)  # first, because a running copy has the ports as well
    check_environment(path, is_test=is_test)
    await check_ports(settings)
    if is_test:
        mark_as_test(path)


async def check_ports(settings: Settings) -> None:
    """Raise `Fatal`, with a line for each address at which the bot must listen and cannot."""
    mistakes = []
    if settings.webhook_url and (
        why := await _refusal(settings.webhook_host, settings.webhook_port)
    ):
        mistakes.append(f"Cannot listen ({why}): change WEBHOOK_HOST or WEBHOOK_PORT.")
    if settings.web_url and (why := await _refusal(settings.web_host, settings.web_port)):
        mistakes.append(f"Cannot serve the page ({why}): change WEB_HOST or WEB_PORT.")
    if mistakes:
        raise Fatal("\n".join(mistakes))


async def _refusal(host: str, port: int) -> str | None:
    """Why the system refuses this address, if it does."""
    loop = asyncio.get_running_loop()
    try:
        server = await loop.create_server(asyncio.Protocol, host, port, start_serving=False)
    except (OSError, UnicodeError) as error:  # the latter for a host that is no valid name
        return getattr(error, "strerror", None) or str(error)
    server.close()
    return None
