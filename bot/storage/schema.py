"""Numbered migrations. `PRAGMA user_version` is the number of the last one applied."""

import sqlite3
from pathlib import Path

from bot.errors import Fatal

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9][0-9][0-9][0-9]_*.sql"))


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise Fatal(
            f"{path} was written by a newer kozel-bot (format {version}; this one knows "
            f"{len(MIGRATIONS)}): upgrade the bot, or restore an older backup."
        )
    return version


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    version = checked_version(connection, path)
    connection.execute("PRAGMA journal_mode = WAL")
    for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
        script = migration.read_text(encoding="utf-8")
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
