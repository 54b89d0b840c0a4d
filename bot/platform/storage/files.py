"""Treats the database as a file: checks it, locks it, backs it up and restores it."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from bot.platform import health, lock, niceness
from bot.platform.errors import Fatal
from bot.platform.storage import erasure, succession
from bot.platform.storage.schema import MIGRATIONS, checked_version, is_foreign, migrate, version_of

PAGES_AT_ONCE = 64  # which make a quarter of a megabyte
# These take about 0.2 ms, except that a check of the database walks all its pages in one step.
STEPS_BETWEEN_RESTS = 10_000

_OUT_OF_DATE_IN_A_BACKUP = (
    "UPDATE screens SET digest = NULL",  # The messages have moved on, so all must be redrawn.
    # These were secrets when the backup was taken, and may have been shown since.
    "UPDATE live_tables SET state = json_remove(state, '$.keys') WHERE json_valid(state)",
    "DELETE FROM spare_keys",
    "DELETE FROM daily_deals WHERE day IS NULL",
)
_IF_UNOPENED = "check DATABASE_PATH, its owner and the disk, or restore a backup"
_SQLITE_HEADER = b"SQLite format 3\0"
_WITH_ITS_LOG = ("", "-wal", "-shm")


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
    """Lock the database. It is checked first, so that nothing is put beside a refused file."""
    format_of(path)
    with _locked(path):
        yield


def format_of(path: Path) -> int:
    """Return the format, or 0 if there is no database yet. Raise `Fatal` if it is unusable."""
    with explaining(f"open {path}", _IF_UNOPENED):
        if not path.exists():
            return 0
        _refuse_foreign(path)
        _refuse_read_only(path)
        with peeking(path) as connection:
            return checked_version(connection, path)


def is_whole(path: Path) -> bool:
    """Check every page of the database for damage. This is safe while the bot runs."""
    with explaining(f"read {path}", "check the file and the disk"), peeking(path) as connection:
        return _is_whole(connection)


def is_database(path: Path) -> bool:
    """Check for SQLite's header. Never use this on the live file: closing it drops its locks."""
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


def succeeds(later: Path, earlier: Path) -> bool:
    """Tell whether `later` is a later state of `earlier`. It is not if either cannot be read."""
    with suppress(sqlite3.Error), _comparing(earlier, later) as pair:
        return succession.is_succeeded(pair)
    return False


def erase_the_forgotten(copy: Path, path: Path) -> None:
    """Erase from a copy everyone whom the database at `path` has forgotten since it was taken."""
    with _comparing(copy, path) as pair:
        ids = erasure.forgotten_since(pair)
    if ids and succeeds(path, copy) and is_whole(path):  # damage must not pass for forgetting
        _erase_in(copy, lambda connection: erasure.forget_in(connection, ids))


def remove_unknown_names(copy: Path, path: Path) -> None:
    """Remove from a copy every name that the database at `path` does not hold too."""
    with _comparing(copy, path) as pair:
        ids = erasure.named_only_in_the_copy(pair)
    _erase_in(copy, lambda connection: erasure.remove_names_in(connection, ids))


def undo_interrupted_erasing(copy: Path) -> None:
    """SQLite rolls back what a killed bot left half done, but only for a reader that may write."""
    if beside(copy, "-journal").exists():
        with _opened(copy, "mode=rw") as connection:
            version_of(connection)


def size_of(path: Path) -> int:
    return sum(part.stat().st_size for part in (path, beside(path, "-wal")) if part.exists())


def prepare(path: Path, before_upgrade: Callable[[int], object] | None = None) -> None:
    """Create the database, or bring it up to this release's format."""
    with explaining(f"open {path}", _IF_UNOPENED):
        if not path.exists():
            path.touch(mode=0o600)  # it holds every hand
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            if before_upgrade and 0 < (version := version_of(connection)) < len(MIGRATIONS):
                before_upgrade(version)
            migrate(connection, path)


def back_up(path: Path, target: Path) -> None:
    """Make a consistent copy in one file. It is safe while the bot runs.

    An earlier copy at `target` is replaced only if the database is its successor.
    """
    with explaining(f"back {path} up to {target}", "check DATABASE_PATH, the folder and the disk"):
        if target.resolve() in [beside(path, suffix) for suffix in ("", "-wal", "-shm", ".lock")]:
            raise Fatal(f"{target} is part of the database itself: name another file.")
        if target.is_dir():
            raise Fatal(f"{target} is a folder: name a file, such as {target / 'backup.sqlite3'}.")
        if not path.exists():
            raise Fatal(f"There is no database at {path.resolve()}: check DATABASE_PATH.")
        if not target.resolve().parent.is_dir():
            raise Fatal(f"There is no folder {target.resolve().parent}: make it, or name another.")
        _refuse_foreign(path)
        unfinished = beside(target, ".part")
        try:
            with _opened(path, "mode=ro") as source, _opened(unfinished, "mode=rwc") as copy:
                unfinished.chmod(0o600)  # it holds every hand
                _copy_pages(source, copy, unfinished)
                copy.execute("PRAGMA journal_mode = DELETE")
                if not _is_whole(copy):
                    raise Fatal(
                        f"{path} is damaged or empty, so {target} is left as it was: "
                        "check DATABASE_PATH and the disk, or restore a backup."
                    )
            _refuse_to_displace(target, unfinished)
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)


def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the database's place. Return where the replaced one was moved."""
    with explaining(f"restore from {backup}", "name a backup of this bot"):
        if not backup.is_file():
            raise Fatal(f"There is no file {backup.absolute()}: give a backup's whole path.")
        if path.exists() and backup.samefile(path):
            raise Fatal(f"{backup} is the database itself: name a backup of it.")
        undo_interrupted_erasing(backup)
        with peeking(backup) as source:
            if not _is_whole(source) or is_foreign(source):
                raise Fatal(f"{backup} is damaged or is not a backup of this bot: name another.")
            checked_version(source, backup)
        with suppress(sqlite3.Error):  # missing or damaged: that is what a restore is for
            _refuse_foreign(path)
        with _locked(path):
            incoming = beside(path, ".incoming")
            incoming.unlink(missing_ok=True)  # left by a restore that was cut short
            back_up(backup, incoming)
            with suppress(sqlite3.Error, Fatal):  # only a database that can be read knows of any
                erase_the_forgotten(incoming, path)
            with closing(sqlite3.connect(incoming)) as connection, connection:
                for sql in _OUT_OF_DATE_IN_A_BACKUP:
                    erasure.run_if_it_has_the_table(connection, sql)
            _give_to_the_owner_of(path, incoming, beside(path, ".lock"))
            kept = _set_aside(path)
            incoming.replace(path.resolve())
            return kept


def _copy_pages(source: sqlite3.Connection, copy: sqlite3.Connection, file: Path) -> None:
    """Copy every page, damage and all, and put each few on the disk before the next.

    A move's commit waits for what the disk is writing, so that must never be the whole copy.
    """
    source.execute("BEGIN")
    version_of(source)  # This read fixes the state, or each new move would restart the copying.
    with file.open("r+b") as written:

        def after_a_few(*_: int) -> None:
            os.fsync(written.fileno())
            niceness.rest_if_due()

        source.backup(copy, pages=PAGES_AT_ONCE, progress=after_a_few)
    source.rollback()


def _refuse_to_displace(target: Path, fresh: Path) -> None:
    if not target.is_file() or not target.stat().st_size:
        return
    if not is_database(target):  # it may be a copy that has been compressed
        raise Fatal(f"{target} is left as it was: it is not a database. Name another file.")
    if not succeeds(fresh, target):
        raise Fatal(
            f"{target} is left as it was: the database is not a later state of what that file "
            "holds, or the file is damaged. If the database was lost, check DATABASE_PATH or "
            "restore that file. Otherwise move it away, or name another."
        )


def _refuse_foreign(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise Fatal(f"{path} is not a file: end DATABASE_PATH with a name such as kozel.sqlite3.")
    with peeking(path) as connection:
        if is_foreign(connection):
            raise Fatal(
                f"{path} is not this bot's database: set DATABASE_PATH to another file, "
                "or move this one away."
            )


def _refuse_read_only(path: Path) -> None:
    """Refuse a read-only database. SQLite would open it, and fail only at the first move."""
    for part in filter(Path.exists, [beside(path, suffix) for suffix in _WITH_ITS_LOG]):
        # The mode is checked too, because root may write to a file that is marked read-only.
        if not os.access(part, os.W_OK) or not part.stat().st_mode & 0o222:
            raise Fatal(f"{part} is read-only: let the bot write to it, or change DATABASE_PATH.")


def code_of(error: Exception) -> int:
    """Return SQLite's primary code for an error, or 0 if Python itself has raised it."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_whole(connection: sqlite3.Connection) -> bool:
    try:
        verdict: str = connection.execute("PRAGMA integrity_check").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if code_of(error) != sqlite3.SQLITE_CORRUPT:
            raise
        return False
    return verdict == "ok" and version_of(connection) > 0


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    with explaining(f"open {path}", "set DATABASE_PATH to a file in a folder you can write to"):
        path.parent.mkdir(parents=True, exist_ok=True)
        held = lock.take(path)
    with closing(held):
        with suppress(OSError):  # a killed bot's heartbeat would pass for this one's
            health.heartbeat_of(path).unlink()
        yield


def _give_to_the_owner_of(path: Path, *made: Path) -> None:
    """Give the files to the database's owner, since a restore is often run as root."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (path if path.exists() else path.resolve().parent).stat()
        for file in made:
            os.chown(file, owner.st_uid, owner.st_gid)


def _set_aside(path: Path) -> Path | None:
    """Move the database to a new name. It is not copied, because it may be damaged."""
    names = (beside(path, f".replaced-{number}") for number in count(1))
    kept = next(n for n in names if not any(beside(n, own).exists() for own in _WITH_ITS_LOG))
    for suffix in _WITH_ITS_LOG:
        if beside(path, suffix).exists():
            beside(path, suffix).replace(beside(kept, suffix))
    return kept if kept.exists() else None


@contextmanager
def peeking(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a connection that only reads, and leaves nothing beside the file."""
    with _opened(path, _read_only(path)) as connection:
        connection.execute("BEGIN")  # one state throughout, even if its owner is migrating it
        yield connection


@contextmanager
def _comparing(earlier: Path, later: Path) -> Iterator[sqlite3.Connection]:
    with peeking(earlier) as pair:
        pair.execute("ATTACH ? AS later", [_uri(later, _read_only(later))])
        yield pair


def _erase_in(copy: Path, erase: Callable[[sqlite3.Connection], None]) -> None:
    """Change the file itself, in one transaction. Only its journal needs any free room."""
    with _opened(copy, "mode=rw") as connection:
        connection.execute("PRAGMA secure_delete = ON")
        try:
            with connection:
                erase(connection)
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_FULL:
                raise
            # This is the last resort, because a kill during this commit would damage the copy.
            connection.execute("PRAGMA journal_mode = MEMORY")
            with connection:
                erase(connection)


def _read_only(path: Path) -> str:
    """Return the options for reading. `immutable` makes no -wal file, but would ignore one."""
    return "mode=ro" if beside(path, "-wal").exists() else "mode=ro&immutable=1"


@contextmanager
def _opened(path: Path, how: str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(_uri(path, how), uri=True)) as connection:
        if niceness.is_taking_rests():
            connection.set_progress_handler(niceness.rest_if_due, STEPS_BETWEEN_RESTS)
        try:
            yield connection
        except sqlite3.OperationalError as error:
            if code_of(error) == sqlite3.SQLITE_INTERRUPT:  # by Ctrl-C during a rest
                raise KeyboardInterrupt from None
            raise


def _uri(path: Path, how: str) -> str:
    return f"{path.resolve().as_uri()}?{how}"
