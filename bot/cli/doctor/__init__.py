"""Runs `kozel-bot doctor`. It changes nothing, so it is safe beside a running bot."""

import asyncio
from collections import Counter
from contextlib import suppress
from difflib import get_close_matches

from bot import __version__
from bot.cli.doctor import storage
from bot.cli.doctor.lines import Line, fine, note, wrong
from bot.platform import env_file, health
from bot.platform.errors import Fatal
from bot.platform.logs import redacted
from bot.settings import Settings, StorageSettings, load

KNOWN = [name.upper() for name in Settings.model_fields]


def run() -> bool:
    """Print a line for each check. Return False if something is wrong."""
    try:
        settings = load(Settings)
    except Fatal as fatal:
        lines = [*(wrong("settings", line) for line in str(fatal).splitlines()), *_mistyped_names()]
        with suppress(Fatal):
            paths = load(StorageSettings)
            lines += storage.checks(paths, is_running=health.is_well(paths.database_path))
        return _report(lines, [])
    is_running = health.is_well(settings.database_path)
    nearby = [
        *(_mistyped_names() or [_valid_settings()]),
        _process(settings, is_running),
        *storage.checks(settings, is_running=is_running),
    ]
    is_well = _report(nearby, settings.secrets)

    from bot.cli.doctor import network  # slow to import

    remote = asyncio.run(network.checks(settings, is_running=is_running))
    return _report(remote, settings.secrets) and is_well


def _report(lines: list[Line], secrets: list[str]) -> bool:
    for line in lines:
        print(redacted(str(line), secrets), flush=True)
    return not any(line.is_wrong for line in lines)


def _names_in_env_file() -> Counter[str]:
    with suppress(OSError, UnicodeError):
        return Counter(line.key.upper() for line in env_file.lines() if line.key)
    return Counter()  # `load` has said what is wrong with the file


def _mistyped_names() -> list[Line]:
    """Find misspelt and repeated names in `.env`, which the bot passes over in silence."""
    mistakes = []
    for name, times in _names_in_env_file().items():
        if name not in KNOWN and (close := get_close_matches(name, KNOWN, 1, 0.8)):
            mistakes.append(
                f".env has {name} (is it {close[0]}?), which the bot ignores: correct it."
            )
        elif name in KNOWN and times > 1:
            mistakes.append(f".env sets {name} twice: keep one line.")
    return [wrong("settings", mistake) for mistake in mistakes]


def _valid_settings() -> Line:
    if unknown := [name for name in _names_in_env_file() if name not in KNOWN]:
        return note("settings", f"the bot ignores {', '.join(unknown)} in .env: see .env.example.")
    return fine("settings", f"they are valid for kozel-bot {__version__}.")


def _process(settings: Settings, is_running: bool) -> Line:
    if health.is_stopped(settings.database_path):
        return note("bot", "it is stopped: start it.")
    if not is_running:
        return note("bot", "it is starting, or cannot reach Telegram or write: read its log.")
    edited_at = env_file.ENV_FILE.stat().st_mtime if env_file.ENV_FILE.is_file() else 0
    if health.started_before(settings.database_path, edited_at):
        return note("bot", "it started before .env was changed: restart it to use these settings.")
    return fine(
        "bot", f"it has heard Telegram and could write in the last {health.STALE_SECONDS} s."
    )
