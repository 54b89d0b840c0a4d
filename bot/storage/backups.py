"""The copies that the bot takes by itself. A copy's name says what it is and when it was taken."""

import logging
import re
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.runtime.errors import Fatal
from bot.storage import files

log = logging.getLogger(__name__)

DAY = 24 * 3600
DAILY_KEPT = 7
BEFORE_UPGRADE_DAYS = 30  # a copy holds people who have since asked to be forgotten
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


@dataclass(frozen=True)
class Backups:
    """Every method blocks, and raises `Fatal`."""

    database_path: Path
    folder: Path

    def copies(self) -> list[Copy]:
        """The newest first."""
        with files.explaining(f"read {self.folder}", "check BACKUP_DIR"):
            found = [
                Copy(_moment(parts["time"]), path, parts["kind"])
                for path, parts in self._own_files()
                if not parts["unfinished"]
            ]
        return sorted(found, reverse=True)

    def take_if_due(self, moment: float) -> None:
        if not any(c.is_daily and abs(moment - c.taken_at) < DAY for c in self.copies()):
            self._take(_DAILY, moment)

    def take_before_upgrade(self, moment: float, version: int) -> None:
        try:
            self._take(f"format-{version}", moment)
        except Fatal as fatal:
            raise Fatal(f"The database is not upgraded without a backup. {fatal}") from None

    def _take(self, kind: str, moment: float) -> None:
        time = datetime.fromtimestamp(moment, UTC).strftime(_TIME)
        target = self.folder / f"{self.database_path.stem}.{kind}.{time}.sqlite3"
        advice = "set BACKUP_DIR to a folder that the bot can write to"
        with files.explaining(f"write to {self.folder}", advice):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for path, parts in self._own_files():
                if parts["unfinished"]:  # by a bot that was killed
                    path.unlink()
            needed = files.size_of(self.database_path) + SPARE_BYTES
            if shutil.disk_usage(self.folder).free < needed:
                raise Fatal(
                    f"A backup needs {needed / 1e6:.0f} MB free in {self.folder}: "
                    "make room, or change BACKUP_DIR."
                )
            files.back_up(self.database_path, target)
            self._rotate(target, moment)
        log.info("the database is backed up to %s", target)

    def _rotate(self, newest: Path, moment: float) -> None:
        """Only once a new copy has been checked, so a failing bot never uses up the good ones."""
        copies = sorted(self.copies(), key=lambda copy: copy.path != newest)
        since = moment - BEFORE_UPGRADE_DAYS * DAY
        daily = [copy for copy in copies if copy.is_daily]
        latest_of_kind = {copy.kind: copy for copy in reversed(copies) if copy.taken_at > since}
        for copy in {*copies} - {*daily[:DAILY_KEPT], *latest_of_kind.values()}:
            copy.path.unlink()

    def _own_files(self) -> list[tuple[Path, re.Match[str]]]:
        name = re.compile(
            rf"{re.escape(self.database_path.stem)}\.(?P<kind>{_DAILY}|format-\d+)"
            r"\.(?P<time>\d{4}-\d\d-\d\d-\d{6})\.sqlite3(?P<unfinished>\.part.*)?"
        )
        paths = self.folder.iterdir() if self.folder.exists() else ()
        return [(path, parts) for path in paths if (parts := name.fullmatch(path.name))]


def _moment(time: str) -> float:
    return datetime.strptime(time, _TIME).replace(tzinfo=UTC).timestamp()
