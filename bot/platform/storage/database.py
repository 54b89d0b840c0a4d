"""Reads and writes the database. One writer owns the connection, so transactions never overlap."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

from bot.platform.events import Event
from bot.platform.storage.files import code_of, prepare, sole_user_of
from bot.platform.tasks import now

log = logging.getLogger(__name__)

DURABILITY = "PRAGMA synchronous = FULL"  # A move is on the disk before it is acknowledged.
LOCK_PATIENCE_SECONDS = 1  # someone is waiting for a toast
NOTE_DELAY_SECONDS = 1
# A clock tries its write again every few seconds. Logged this often, that still raises an alert.
REFUSAL_REPEAT_SECONDS = 300
READER_CACHE_KB = 256  # every commit empties it, so a large one would only take memory

# These errors are not the fault of the statement that met them.
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_NOMEM,
}


class Statement(NamedTuple):
    sql: str
    values: Sequence[object] = ()


_Write = tuple[Sequence[Statement], asyncio.Future[None]]


class StorageError(Exception):
    """Nothing was written or read: the disk is full, or the database is locked or damaged."""


class Outage(StorageError):
    """A read has failed for a passing reason, and may well work in a moment."""


class _Reader(sqlite3.Connection):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.row_factory = sqlite3.Row
        # One damaged value must not fail a query that reads every table.
        self.text_factory = lambda raw: raw.decode(errors="replace")
        self.execute(f"PRAGMA cache_size = -{READER_CACHE_KB}")


class _Writer(sqlite3.Connection):
    """Runs the statements in `batch` as part of `commit`, so that all take one call of aiosqlite.

    Each such call is a trip to another thread, which costs milliseconds on a busy event loop.
    """

    def __init__(self, batch: list[Statement], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._batch = batch

    def commit(self) -> None:
        try:
            for sql, run in groupby(self._batch, key=lambda statement: statement.sql):
                self.executemany(sql, [statement.values for statement in run])
            super().commit()
        finally:
            self.rollback()  # which does nothing after a commit


class Database:
    def __init__(
        self,
        writer: aiosqlite.Connection,
        batch: list[Statement],
        reader: aiosqlite.Connection,
        peeker: sqlite3.Connection,
    ) -> None:
        self._batch = batch  # what the writer's next commit runs
        self._peeker = peeker
        self._writer = writer
        self._reader = reader  # sees committed rows only, and never holds up a move
        self._waiting: list[_Write] = []
        self._notes: dict[Hashable, Statement] = {}
        self._note_timer: asyncio.TimerHandle | None = None
        self._committing: asyncio.Task[None] | None = None
        self._due = self._erasing = False
        self._last_refusal = "", 0.0  # its reason, and when it was logged
        self.erasures = 0  # how many erasing writes there have been
        self.commit_seconds = 0.0  # how long the last commit took
        self.failing = False
        self.failed_at = float("-inf")
        self.began_failing, self.recovered = Event[()](), Event[()]()

    @staticmethod
    @asynccontextmanager
    async def open(
        path: Path, before_upgrade: Callable[[int], object] | None = None
    ) -> AsyncIterator["Database"]:
        with sole_user_of(path):
            prepare(path, before_upgrade)
            batch: list[Statement] = []
            connect = partial(aiosqlite.connect, path, timeout=LOCK_PATIENCE_SECONDS)
            async with (
                connect(factory=partial(_Writer, batch)) as writer,
                connect(factory=_Reader) as reader,
            ):
                # secure_delete: what /forget erases must not linger in free pages.
                await writer.executescript(
                    f"{DURABILITY}; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
                with closing(_Reader(path, timeout=LOCK_PATIENCE_SECONDS)) as peeker:
                    database = Database(writer, batch, reader, peeker)
                    try:
                        yield database
                    finally:
                        await database._close()

    async def read(self, sql: str, values: Sequence[object] = ()) -> list[sqlite3.Row]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    def peek(self, sql: str, values: Sequence[object] = ()) -> list[sqlite3.Row]:
        """Read a few rows by their key without awaiting. This holds up the event loop."""
        try:
            return self._peeker.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise (Outage if code_of(error) in _OUTAGES else StorageError)(str(error)) from error

    async def write(self, statements: Sequence[Statement], *, erasing: bool = False) -> None:
        """Store all of the statements durably, or none. Writes that come together share a commit.

        What an `erasing` write deletes is left in no file.
        """
        self._erasing |= erasing
        self.erasures += erasing
        done: asyncio.Future[None] = asyncio.Future()
        self._waiting.append((statements, done))
        self.flush()
        await asyncio.shield(done)

    def note(self, subject: Hashable, statement: Statement, *, erasing: bool = False) -> None:
        """Write with the next commit, unawaited. A newer note on a subject replaces the older."""
        self._notes[subject] = statement
        self._erasing |= erasing
        self._flush_later()

    def flush(self) -> None:
        self._due = True
        if not self._committing:
            self._committing = asyncio.create_task(self._commit_while_due())

    def _flush_later(self) -> None:
        if not self._note_timer:
            self._note_timer = asyncio.get_running_loop().call_later(NOTE_DELAY_SECONDS, self.flush)

    def _cancel_timer(self) -> None:
        if self._note_timer:
            self._note_timer.cancel()
            self._note_timer = None

    async def _commit_while_due(self) -> None:
        while self._due:
            self._due = False
            self._cancel_timer()
            writes, self._waiting = self._waiting, []
            notes, self._notes = self._notes, {}
            erasing, self._erasing = self._erasing, False
            await self._store(notes, writes)
            if erasing and (self.failing or not await self._empty_log()):
                self._erasing = True
                self._flush_later()
            for _, done in writes:
                if not done.done():
                    done.set_result(None)
        self._committing = None

    async def _store(self, notes: dict[Hashable, Statement], writes: list[_Write]) -> None:
        """Commit the notes and writes. Fail the writes that cannot be stored, and no others."""
        statements = [*notes.values(), *(s for batch, _ in writes for s in batch)]
        try:
            await self._commit(statements)
        except Exception as error:  # whatever it was, those who wait must hear of it
            code = code_of(error)
            if code in _OUTAGES:
                self._fail(f"cannot write to the database, so moves are refused: {error}")
                self.failed_at, self._notes = now(), notes | self._notes
                self._flush_later()
            elif len(notes) + len(writes) > 1:  # the fault of one of them: find which
                for subject, note in notes.items():
                    await self._store({subject: note}, [])
                for write in writes:
                    await self._store({}, [write])
                return
            elif code == sqlite3.SQLITE_CORRUPT:
                self._fail(f"the database is damaged, so restore a backup: {error}")
            else:
                self._refuse(f"{type(error).__name__}: {error}")
            for _, done in writes:
                done.set_exception(StorageError(str(error)))
        else:
            if self.failing and statements:
                log.info("the database takes writes again")
                self.failing = False
                self.recovered.emit()

    def _refuse(self, reason: str) -> None:
        last_reason, logged_at = self._last_refusal
        if reason != last_reason or now() >= logged_at + REFUSAL_REPEAT_SECONDS:
            self._last_refusal = reason, now()
            log.error("one write was refused, and the rest go on: %s", reason)

    def _fail(self, complaint: str) -> None:
        if not self.failing:
            log.error("%s", complaint)
            self.began_failing.emit()
        self.failing = True

    async def _empty_log(self) -> bool:
        """Empty the write-ahead log of its old pages. Return False while a backup is reading it."""
        with suppress(sqlite3.Error):
            await self._writer.execute_fetchall("PRAGMA busy_timeout = 0")  # moves must not wait
            try:
                ((busy, *_),) = await self._writer.execute_fetchall(
                    "PRAGMA wal_checkpoint(TRUNCATE)"
                )
            finally:
                await self._writer.execute_fetchall(
                    f"PRAGMA busy_timeout = {LOCK_PATIENCE_SECONDS * 1000}"
                )
            return not busy
        return False

    async def _commit(self, statements: Sequence[Statement]) -> None:
        self._batch[:] = statements
        began = now()
        await self._writer.commit()
        self.commit_seconds = now() - began

    async def _close(self) -> None:
        self.flush()
        if self._committing:
            await self._committing
        self._cancel_timer()
