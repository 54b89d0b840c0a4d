"""The database as a file: the lock that keeps a second copy out, backup and restore."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import Fatal
from bot.storage.schema import checked_version, migrate


def beside(path: Path, suffix: str) -> Path:
    path = path.resolve()
    return path.with_name(path.name + suffix)


@contextmanager
def explaining(what: str, advice: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise Fatal(f"Cannot {what} ({error}): {advice}.") from None


@contextmanager
def sole_user_of(path: Path) -> Iterator[None]:
    """Hold a lock that the operating system drops when this process ends, however it ends."""
    with explaining(f"open {path}", "set DATABASE_PATH to a file in a folder you can write to"):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(beside(path, ".lock"), timeout=0, isolation_level=None)
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise Fatal(f"Cannot lock {path} ({error}): check its folder.") from None
            raise Fatal(f"Another kozel-bot is running on {path}: stop it first.") from None
        yield


def prepare(path: Path) -> None:
    """Create the database, or bring it up to this release's format."""
    with explaining(f"open {path}", "check DATABASE_PATH and the disk, or restore a backup"):
        if not path.exists():
            path.touch(mode=0o600)  # it holds every hand
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            migrate(connection, path)


def back_up(path: Path, target: Path) -> None:
    """A consistent copy in one file, safe to take while the bot runs."""
    if target.resolve() in [beside(path, suffix) for suffix in ("", "-wal", "-shm", ".lock")]:
        raise Fatal(f"{target} is part of the database itself: name another file.")
    unfinished = beside(target, ".part")
    with explaining(f"back {path} up to {target}", "check DATABASE_PATH, the folder and the disk"):
        try:
            with _reading(path) as source, closing(sqlite3.connect(unfinished)) as copy:
                unfinished.chmod(0o600)  # it holds every hand
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)


def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the replaced one was moved."""
    with sole_user_of(path), explaining(f"restore from {backup}", "name a backup of this bot"):
        with _reading(backup) as source:
            whole = source.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
            if not whole or not checked_version(source, backup):
                raise Fatal(f"{backup} is damaged or is not a backup of this bot: name another.")
        incoming = beside(path, ".incoming")
        back_up(backup, incoming)
        with closing(sqlite3.connect(incoming)) as connection, connection:
            # The messages have moved on since the backup, so all must be redrawn.
            connection.execute("UPDATE screens SET digest = NULL")
        kept = _set_aside(path)
        incoming.replace(path.resolve())
        return kept


def _set_aside(path: Path) -> Path | None:
    """Moved, not copied: it may be damaged, which is why it is being replaced."""
    number = 1
    while (kept := beside(path, f".replaced-{number}")).exists():
        number += 1
    for suffix in ("", "-wal", "-shm"):
        if beside(path, suffix).exists():
            beside(path, suffix).replace(beside(kept, suffix))
    return kept if kept.exists() else None


def _reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))
