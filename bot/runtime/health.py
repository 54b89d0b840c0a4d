"""The running bot touches a file while it can hear Telegram and write to its database."""

import time
from contextlib import suppress
from pathlib import Path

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


def is_well(database_path: Path) -> bool:
    heartbeat = heartbeat_of(database_path)
    return heartbeat.exists() and time.time() - heartbeat.stat().st_mtime <= STALE_SECONDS


def check(database_path: Path) -> None:
    if not is_well(database_path):
        raise Fatal("The bot is stopped, or cannot reach Telegram or its database: see its log.")
