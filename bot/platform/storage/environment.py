"""Keeps the databases of real Telegram and of its test environment apart.

The same id means different people and chats in the two, so no database may serve both.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.platform.errors import Fatal
from bot.platform.storage import files

_TEST_MARK = int.from_bytes(b"KzlT")  # kept as the file's `PRAGMA application_id`


def check_environment(path: Path, *, is_test: bool) -> None:
    """Raise `Fatal` if the database has been used in the other environment. It only reads."""
    if not files.format_of(path):
        return
    with files.explaining(f"read {path}", "restore a backup"), files.peeking(path) as connection:
        is_marked = connection.execute("PRAGMA application_id").fetchone()[0] == _TEST_MARK
        if is_marked and not is_test:
            raise Fatal(
                f"{path} belongs to a bot in Telegram's test environment: set DATABASE_PATH to "
                "another file, or set TELEGRAM_TEST_ENVIRONMENT=true."
            )
        if is_test and not is_marked and connection.execute("SELECT 1 FROM receipts").fetchone():
            raise Fatal(
                f"{path} belongs to a bot in the real Telegram: set DATABASE_PATH to another "
                "file, or unset TELEGRAM_TEST_ENVIRONMENT."
            )


def mark_as_test(path: Path) -> None:
    """Create the database if there is none, and mark it as the test environment's."""
    with files.sole_user_of(path), files.explaining(f"write to {path}", "check the disk"):
        if not files.format_of(path):
            files.prepare(path)
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(f"PRAGMA application_id = {_TEST_MARK}")
