"""The running bot touches a file while it can hear Telegram and write to its database."""

import time
from contextlib import suppress
from pathlib import Path

from bot.platform import lock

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
    """Tell whether no bot holds the lock. A heartbeat is no proof, as a killed bot leaves one."""
    return lock.is_held(database_path) is False


def is_well(database_path: Path) -> bool:
    with suppress(OSError):
        age = time.time() - heartbeat_of(database_path).stat().st_mtime
        return age <= STALE_SECONDS and not is_stopped(database_path)
    return False
