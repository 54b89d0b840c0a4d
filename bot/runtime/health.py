"""The running bot touches a file while it can hear Telegram and write to its database."""

import time
from pathlib import Path

from bot.runtime.errors import Fatal

STALE_SECONDS = 90  # it is touched at least every 35


def heartbeat_of(database_path: Path) -> Path:
    return Path(f"{database_path.resolve()}.alive")


def check(database_path: Path) -> None:
    heartbeat = heartbeat_of(database_path)
    if not heartbeat.exists() or time.time() - heartbeat.stat().st_mtime > STALE_SECONDS:
        raise Fatal("The bot is stopped, or cannot reach Telegram or its database: see its log.")
