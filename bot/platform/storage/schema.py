"""Applies the numbered migrations. `PRAGMA user_version` is the number of the last one applied."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.platform.errors import Fatal

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9][0-9][0-9][0-9]_*.sql"))


def is_foreign(connection: sqlite3.Connection) -> bool:
    """Tell whether another program made the database, by its tables: all use `user_version`."""
    version = version_of(connection)
    names = _names(connection)
    if version <= 0:
        return bool(version or names or connection.execute("PRAGMA application_id").fetchone()[0])
    if version > len(MIGRATIONS):
        return bool(names) and not names >= _tables_in_format(1).keys()
    # Extra tables and columns are allowed, since an operator's tools may have added them.
    wanted = _tables_in_format(version)
    return not all(_columns(connection, table) >= wanted[table] for table in wanted)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    version = version_of(connection)
    if version > len(MIGRATIONS):
        raise Fatal(
            f"{path} was written by a newer kozel-bot (format {version}; this one knows "
            f"{len(MIGRATIONS)}): upgrade the bot, or restore an older backup."
        )
    return version


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """Upgrade in one transaction, so that after a failure the earlier release opens the file."""
    due = MIGRATIONS[checked_version(connection, path) :]
    connection.execute("PRAGMA journal_mode = WAL")
    if due:
        script = "\n;".join(migration.read_text(encoding="utf-8") for migration in due)
        try:
            connection.executescript(
                f"BEGIN; {script}\n; PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
            )
        except sqlite3.Error as error:
            raise Fatal(
                f"Cannot bring {path} to format {len(MIGRATIONS)} ({error}), so it is left as it "
                "was: check the disk, or go on with the earlier release."
            ) from None


def _tables_in_format(version: int) -> dict[str, set[str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in MIGRATIONS[:version]:
            model.executescript(migration.read_text(encoding="utf-8"))
        return {table: _columns(model, table) for table in _names(model)}


def _names(connection: sqlite3.Connection) -> set[str]:
    sql = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
    return {name for (name,) in connection.execute(sql)}


def _columns(connection: sqlite3.Connection, table: str) -> set[str]:
    sql = "SELECT name FROM pragma_table_info(?)"
    return {name for (name,) in connection.execute(sql, [table])}
