"""Takes and tidies the bot's own backups. A copy's name says what it is and when it was taken.

A copy is deleted only if a later one succeeds it. Those who have used /forget are erased from the
copies that stay, so no copy has to be deleted for their sake.
"""

import logging
import re
import shutil
import sqlite3
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from bot.platform.errors import Fatal
from bot.platform.storage import files

log = logging.getLogger(__name__)

DAY = 24 * 3600
DAILY_KEPT = 7
DAYS_KEPT = 30
CLOCK_SLIP_SECONDS = 3600  # a copy dated further ahead than this is misdated
SPARE_BYTES = 50_000_000  # a copy must not take the room that moves need

_DAILY = "daily"
_TIME = "%Y-%m-%d-%H%M%S"  # in UTC


class Copy(NamedTuple):
    taken_at: float
    path: Path
    kind: str

    @property
    def is_daily(self) -> bool:
        return self.kind == _DAILY

    def is_overdue(self, moment: float) -> bool:
        return moment - self.taken_at >= DAYS_KEPT * DAY


@dataclass(frozen=True)
class Backups:
    """Manages the copies in one folder. Every method blocks, and may raise `Fatal`."""

    database_path: Path
    folder: Path

    def copies(self) -> list[Copy]:
        """List the finished copies, the newest first."""
        with files.explaining(f"read {self.folder}", "check BACKUP_DIR"):
            found = [
                Copy(_moment(parts["time"]), path, parts["kind"])
                for path, parts in self._own_files()
                if not parts["unfinished"]
            ]
        return sorted(found, reverse=True)

    def is_of_this_database(self, copy: Copy) -> bool:
        """Return False for a copy of a lost database or another bot's, or one before a restore."""
        return files.succeeds(self.database_path, copy.path)

    def take_if_due(self, moment: float) -> None:
        """Take the daily copy if it is time. Whether or not that works, tidy the old ones."""
        recent = [c for c in self.copies() if c.is_daily and abs(moment - c.taken_at) < DAY]
        try:
            if not any(map(self.is_of_this_database, recent)):
                self._take(_DAILY, moment)
        finally:
            self._tidy(moment)

    def take_before_upgrade(self, moment: float, version: int) -> None:
        try:
            self._take(f"format-{version}", moment)
            self._delete_superseded(moment)  # or a start that keeps failing would fill the disk
        except Fatal as fatal:
            raise Fatal(f"The database is not upgraded without a backup. {fatal}") from None

    def _take(self, kind: str, moment: float) -> None:
        with self._writing():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._delete_unfinished()
            needed = files.size_of(self.database_path) + SPARE_BYTES
            if shutil.disk_usage(self.folder).free < needed:
                raise Fatal(
                    f"A backup needs {needed / 1e6:.0f} MB free in {self.folder}: "
                    "make room, or change BACKUP_DIR."
                )
            target = self._free_path(kind, moment)
            files.back_up(self.database_path, target)
        log.info("the database is backed up to %s", target)

    def _tidy(self, moment: float) -> None:
        with self._writing():
            self._delete_unfinished()
            for copy in reversed(self.copies()):  # so that those renamed keep their order
                files.undo_interrupted_erasing(copy.path)
                if copy.taken_at > moment + CLOCK_SLIP_SECONDS:
                    # The clock was wrong. Under that date, the copy would never grow old.
                    copy.path.rename(self._free_path(copy.kind, moment - DAY))
        self._delete_superseded(moment)
        failures = []
        for copy in self.copies():
            try:
                self._erase_from(copy, moment)
            except Fatal as fatal:  # the other copies must still lose the names
                failures.append(fatal)
        if failures:
            raise failures[0]

    def _delete_superseded(self, moment: float) -> None:
        """Delete each copy that is too old or one too many, if a later one succeeds it."""
        kept: list[Copy] = []
        with self._writing():
            for copy in self.copies():
                if _is_superseded(copy, kept, moment):
                    copy.path.unlink()
                else:
                    kept.append(copy)

    def _erase_from(self, copy: Copy, moment: float) -> None:
        advice = "make room and let the bot write to it, or move it out of BACKUP_DIR"
        with files.explaining(f"erase forgotten people from {copy.path}", advice):
            try:
                files.erase_the_forgotten(copy.path, self.database_path)
                if copy.is_overdue(moment):  # nothing may know any more who asked to be forgotten
                    files.remove_unknown_names(copy.path, self.database_path)
            except sqlite3.Error:
                if _is_restorable(copy):
                    raise
                if copy.is_overdue(moment):
                    copy.path.unlink()

    def _delete_unfinished(self) -> None:
        for path, parts in self._own_files():
            if parts["unfinished"]:  # it was left by a bot that was killed
                path.unlink()

    def _writing(self) -> AbstractContextManager[None]:
        advice = "set BACKUP_DIR to a folder that the bot can write to"
        return files.explaining(f"write to {self.folder}", advice)

    def _free_path(self, kind: str, moment: float) -> Path:
        """Name a copy for that moment, or for the next second that has no copy yet."""
        times = (datetime.fromtimestamp(moment + later, UTC).strftime(_TIME) for later in count())
        paths = (self.folder / f"{self.database_path.stem}.{kind}.{time}.sqlite3" for time in times)
        return next(path for path in paths if not path.exists())

    def _own_files(self) -> list[tuple[Path, re.Match[str]]]:
        name = re.compile(
            rf"{re.escape(self.database_path.stem)}\.(?P<kind>{_DAILY}|format-\d+)"
            r"\.(?P<time>\d{4}-\d\d-\d\d-\d{6})\.sqlite3(?P<unfinished>\.part.*)?"
        )
        paths = self.folder.iterdir() if self.folder.exists() else ()
        return [(path, parts) for path in paths if (parts := name.fullmatch(path.name))]


def _is_superseded(copy: Copy, later: list[Copy], moment: float) -> bool:
    if copy.is_overdue(moment):
        enough = 1
    else:
        enough = DAILY_KEPT if copy.is_daily else 1
        later = [other for other in later if other.kind == copy.kind]
    if len(later) < enough:
        return False
    successors = [*islice((own for own in later if files.succeeds(own.path, copy.path)), enough)]
    return len(successors) == enough and any(map(_is_restorable, successors))


def _is_restorable(copy: Copy) -> bool:
    return files.is_database(copy.path) and files.is_whole(copy.path)


def _moment(time: str) -> float:
    return datetime.strptime(time, _TIME).replace(tzinfo=UTC).timestamp()
