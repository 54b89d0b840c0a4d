"""`kozel-bot doctor`. It only reads and asks, so it is safe beside a running bot."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from dotenv import dotenv_values

from bot import __version__
from bot.cli.doctor import storage
from bot.cli.doctor.lines import Line, fine, note, wrong
from bot.runtime import health
from bot.runtime.errors import Fatal
from bot.runtime.logs import redacted
from bot.settings import Settings, StorageSettings, load


def run() -> bool:
    """Prints a line for each check. False if something is wrong."""
    try:
        settings = load(Settings)
    except Fatal as fatal:
        lines = [wrong("settings", str(fatal))]
        with suppress(Fatal):
            paths = load(StorageSettings)
            lines += storage.checks(paths, is_running=health.is_well(paths.database_path))
        return _told(lines, [])
    is_running = health.is_well(settings.database_path)
    nearby = [*_settings(), _process(is_running), *storage.checks(settings, is_running=is_running)]
    is_well = _told(nearby, settings.secrets)

    from bot.cli.doctor import network  # slow to import

    remote = asyncio.run(network.checks(settings, is_running=is_running))
    return _told(remote, settings.secrets) and is_well


def _told(lines: list[Line], secrets: list[str]) -> bool:
    for line in lines:
        print(redacted(str(line), secrets), flush=True)
    return not any(line.is_wrong for line in lines)


def _settings() -> Iterator[Line]:
    """The bot passes over a name that it does not know, so a misspelt one does nothing."""
    known = [name.upper() for name in Settings.model_fields]
    slips = [
        f"{name} (is it {close[0]}?)"
        for name in dotenv_values(".env", encoding="utf-8-sig")
        if name.upper() not in known and (close := get_close_matches(name.upper(), known, 1, 0.8))
    ]
    if slips:
        yield wrong("settings", f".env has {', '.join(slips)}, which the bot ignores: correct it.")
    else:
        yield fine("settings", f"they are valid for kozel-bot {__version__}.")


def _process(is_running: bool) -> Line:
    if is_running:
        return fine("bot", "it is running, hears Telegram and can write.")
    return note("bot", "it is stopped or unwell: start it, or read its log.")
