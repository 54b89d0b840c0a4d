"""The running bot touches a file while it can hear Telegram and write to its database."""

import time
from contextlib import suppress
from pathlib import Path

from bot.runtime import lock
from bot.runtime.errors import Fatal

STALE_SECONDS = 90  # it is touched at least every 35


def heartbeat_of(database_path: Path) -> Path:
    return Path(f"{database_path.resolve()}.alive")


def beat(heartbeat: Path, started_at: float) -> None:
    heartbeat.write_text(str(started_at))


def started_before(database_path: Path, moment: float) -> bool:
    with suppress(OSError, ValueError):  # it has just stopped, or is writing the file
        return float(heartbeat_of(database_path).read_text()) < moment
    return False


def is_stopped(database_path: Path) -> bool:
    """A bot that is killed leaves its heartbeat behind, but not its lock."""
    return lock.is_held(database_path) is False


def is_well(database_path: Path) -> bool:
    with suppress(OSError):
        age = time.time() - heartbeat_of(database_path).stat().st_mtime
        return age <= STALE_SECONDS and not is_stopped(database_path)
    return False


def check(database_path: Path) -> None:
    if not is_well(database_path):
        raise Fatal("The bot is stopped, or cannot reach Telegram or its database: see its log.")
