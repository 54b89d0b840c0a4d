"""Checks the database, the disk and the backups, without creating any file."""

import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from bot.cli.doctor.lines import Line, fine, note, wrong
from bot.platform.errors import Fatal
from bot.platform.niceness import rest_from_now_on
from bot.platform.storage import files
from bot.platform.storage.backups import CLOCK_SLIP_SECONDS, DAY, SPARE_BYTES, Backups
from bot.platform.storage.environment import check_environment
from bot.platform.storage.schema import MIGRATIONS
from bot.settings import StorageSettings


def checks(settings: StorageSettings, *, is_running: bool) -> list[Line]:
    if is_running:
        rest_from_now_on()
    path = settings.database_path
    backups = Backups(path, settings.backup_folder)
    return [
        _tried("database", lambda: _database(backups, settings.telegram_test_environment)),
        _tried("disk", lambda: _disk(path)),
        _tried("backups", lambda: _backups(backups, is_running)),
    ]


def _tried(subject: str, check: Callable[[], Line]) -> Line:
    try:
        with files.explaining("look at it", "check the path and its permissions"):
            return check()
    except Fatal as fatal:
        return wrong(subject, str(fatal))


def _database(backups: Backups, is_test: bool) -> Line:
    path = backups.database_path
    version = files.format_of(path)
    if not _is_writable(path.parent):
        return wrong("database", f"cannot write in {path.parent}: change DATABASE_PATH.")
    if not version and (remedy := _remedy(backups)):
        return wrong("database", f"there is none at {path.resolve()}. If it is lost, {remedy}.")
    if not version:
        return note("database", f"there is none yet, and the bot will make {path.resolve()}.")
    if not files.is_whole(path):
        return wrong("database", f"{path} is damaged: {_remedy(backups) or 'restore a backup'}.")
    check_environment(path, is_test=is_test)
    found = f"{path} is whole: format {version}, {files.size_of(path) / 1e6:.1f} MB."
    if version < len(MIGRATIONS):
        return note("database", f"{found} The next start will back it up and upgrade it.")
    return fine("database", found)


def _remedy(backups: Backups) -> str:
    copies = backups.copies() if backups.folder.is_dir() else []
    return f"stop the bot and run `kozel-bot restore {copies[0].path}`" if copies else ""


def _disk(path: Path) -> Line:
    free, needed = _free(path.parent), files.size_of(path) + SPARE_BYTES
    said = f"{free / 1e6:,.0f} MB is free beside the database"
    if free < needed:
        return wrong("disk", f"{said}: make room, for at least {needed / 1e6:,.0f} MB.")
    return fine("disk", f"{said}.")


def _backups(backups: Backups, is_running: bool) -> Line:
    folder = backups.folder
    if not _is_writable(folder):
        return wrong("backups", f"cannot write in {folder}: change BACKUP_DIR or its permissions.")
    if _free(folder) < files.size_of(backups.database_path) + SPARE_BYTES:
        return wrong("backups", f"{folder} has no room for one: make some, or change BACKUP_DIR.")
    if not (copies := backups.copies()):
        return note("backups", f"none in {folder} yet: the bot takes one a minute after its start.")
    newest, age = copies[0].path, time.time() - copies[0].taken_at
    if not files.is_whole(newest):
        return wrong("backups", f"{newest} is damaged: delete it, and check that disk.")
    said = f"{len(copies)} in {folder}; the newest is whole and {age / 3600:.0f} h old"
    if age >= 2 * DAY and is_running:
        return wrong("backups", f"{said}: unless the bot has only just started, its log says why.")
    if age < -CLOCK_SLIP_SECONDS:
        return note("backups", f"{newest} is dated in the future: check this machine's clock.")
    if other := next((copy for copy in copies if not backups.is_of_this_database(copy)), None):
        return note(
            "backups",
            f"{said}. {other.path} holds what the database does not, so it is kept: restore it if "
            "the database was lost, or else delete it.",
        )
    if age >= 2 * DAY:
        return note("backups", f"{said}: the bot takes one a minute after its start.")
    return fine("backups", f"{said}.")


def _nearest_existing(folder: Path) -> Path:
    folder = folder.absolute()
    return next(own for own in (folder, *folder.parents) if own.exists())


def _is_writable(folder: Path) -> bool:
    """Tell whether the folder can be written in, or can be made if it is missing."""
    existing = _nearest_existing(folder)
    return existing.is_dir() and os.access(existing, os.W_OK | os.X_OK)


def _free(folder: Path) -> int:
    return shutil.disk_usage(_nearest_existing(folder)).free
