"""`kozel-bot doctor`. It only reads and asks, so it is safe beside a running bot."""

import asyncio
from collections import Counter
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

from bot import __version__
from bot.cli.doctor import storage
from bot.cli.doctor.lines import Line, fine, note, wrong
from bot.runtime import health
from bot.runtime.errors import Fatal
from bot.runtime.logs import redacted
from bot.settings import Settings, StorageSettings, load

ENV_FILE = Path(".env")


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
    nearby = [
        _settings(),
        _process(settings, is_running),
        *storage.checks(settings, is_running=is_running),
    ]
    is_well = _told(nearby, settings.secrets)

    from bot.cli.doctor import network  # slow to import

    remote = asyncio.run(network.checks(settings, is_running=is_running))
    return _told(remote, settings.secrets) and is_well


def _told(lines: list[Line], secrets: list[str]) -> bool:
    for line in lines:
        print(redacted(str(line), secrets), flush=True)
    return not any(line.is_wrong for line in lines)


def _settings() -> Line:
    """The bot passes over a name that it does not know, and takes the last line for each."""
    known, names = [name.upper() for name in Settings.model_fields], Counter[str]()
    if ENV_FILE.is_file():
        with ENV_FILE.open(encoding="utf-8-sig") as file:
            names.update(binding.key.upper() for binding in parse_stream(file) if binding.key)
    unknown = [name for name in names if name not in known]
    if slips := [
        f"{name} (is it {close[0]}?)"
        for name in unknown
        if (close := get_close_matches(name, known, 1, 0.8))
    ]:
        return wrong("settings", f".env has {', '.join(slips)}, which the bot ignores: correct it.")
    if repeated := [name for name in known if names[name] > 1]:
        return wrong("settings", f".env sets {', '.join(repeated)} twice: keep one line for each.")
    if unknown:
        return note("settings", f"the bot ignores {', '.join(unknown)} in .env: see .env.example.")
    return fine("settings", f"they are valid for kozel-bot {__version__}.")


def _process(settings: Settings, is_running: bool) -> Line:
    if not is_running:
        return note("bot", "it is stopped or unwell: start it, or read its log.")
    edited_at = ENV_FILE.stat().st_mtime if ENV_FILE.is_file() else 0
    if health.started_before(settings.database_path, edited_at):
        return note("bot", "it started before .env was changed: restart it to use these settings.")
    return fine(
        "bot", f"it has heard Telegram and could write in the last {health.STALE_SECONDS} s."
    )
