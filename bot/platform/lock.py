"""Keeps a second copy of the bot off a database, by a lock that ends when its process does."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.platform.errors import Fatal

PATIENCE_SECONDS = 5


def is_held(database_path: Path) -> bool | None:
    """Tell whether a bot holds the lock, or None if this user cannot see. It only reads."""
    file = _file_of(database_path)
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", timeout=0, uri=True)) as lock:
            lock.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return True
        return None if os.path.exists(file) else False  # noqa: PTH110 (Path's may raise)
    return False


def take(database_path: Path) -> sqlite3.Connection:
    """Hold the lock until the result is closed. This waits out an `is_held`, but not a bot."""
    refuse_if_held(database_path)
    file = _file_of(database_path)
    lock = sqlite3.connect(file, timeout=PATIENCE_SECONDS, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        refuse_if_held(database_path)  # two have started together
        raise Fatal(f"Cannot lock {database_path} ({error}): check its folder.") from None
    return lock


def refuse_if_held(database_path: Path) -> None:
    if is_held(database_path):
        raise Fatal(f"Another kozel-bot is running on {database_path}: stop it first.")


def _file_of(database_path: Path) -> Path:
    return Path(f"{database_path.resolve()}.lock")
