"""Opening, backing up and restoring never harm a file that they refuse."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

import pytest

from bot.platform.errors import Fatal
from bot.platform.storage.database import Database
from bot.platform.storage.files import back_up, prepare, remove_unknown_names, restore
from bot.platform.storage.schema import MIGRATIONS
from tests.support.databases import DUMPS, damage, rows, written
from tests.support.processes import ROOT

NOTES = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('milk');"
NAMESAKES = "".join(
    f"CREATE TABLE {name} (id, other);"
    for name in "players chats live_tables matches match_players deals screens receipts".split()  # noqa: SIM905
)
FOREIGN = {
    "plain": NOTES,
    "wal": f"PRAGMA journal_mode = WAL; {NOTES}",
    "only its mark": "PRAGMA application_id = 7",
    "one of our names": "CREATE TABLE players (id, name, surname)",
    "all our names": f"{NAMESAKES} PRAGMA user_version = 1",
    **{
        f"version {version}": f"{NOTES} PRAGMA user_version = {version}"
        for version in (-1, *range(1, len(MIGRATIONS) + 2))
    },
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "kozel.db"


@pytest.fixture
def good(tmp_path):
    return written(tmp_path / "good.db", DUMPS[-1].read_text(encoding="utf-8"))


def start(path):
    async def open_and_close():
        async with Database.open(path):
            pass

    asyncio.run(open_and_close())


def files_in(folder):
    # Any reader writes to the -shm file, which is only an index.
    return {
        file.name: file.is_file() and not file.name.endswith("-shm") and file.read_bytes()
        for file in folder.iterdir()
    }


def assert_refused(why, action, *paths):
    before = files_in(paths[0].parent)
    with pytest.raises(Fatal, match=why):
        action(*paths)
    assert files_in(paths[0].parent) == before


@pytest.mark.parametrize("kind", FOREIGN)
def test_another_programs_database_is_not_opened_backed_up_replaced_or_restored(path, good, kind):
    written(path, FOREIGN[kind])
    assert_refused("not this bot's database", start, path)
    assert_refused("not this bot's database", back_up, path, good)
    assert_refused("not this bot's database", restore, good, path)
    assert_refused("not a backup of this bot", restore, path, good)


def test_another_programs_database_is_refused_while_its_tables_are_only_in_its_log(path, tmp_path):
    with closing(sqlite3.connect(tmp_path / "live")) as owner:
        owner.executescript(FOREIGN["wal"])
        for suffix in ("", "-wal", "-shm"):  # as a crash leaves them
            shutil.copy(tmp_path / f"live{suffix}", f"{path}{suffix}")
    assert_refused("not this bot's database", start, path)


def test_a_file_that_is_no_database_is_refused(path):
    path.write_text("a shopping list\n" * 99)
    assert_refused("not a database", start, path)


def test_a_folder_is_neither_opened_nor_moved_aside(path, good):
    path.mkdir()
    assert_refused("not a file", start, path)
    assert_refused("not a file", restore, good, path)


def test_a_newer_database_is_refused_but_can_be_backed_up_and_replaced(path, good, tmp_path):
    prepare(path)
    written(path, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    assert_refused("newer kozel-bot", start, path)
    back_up(path, tmp_path / "newer.db")
    assert_refused("newer kozel-bot", restore, tmp_path / "newer.db", good)
    restore(good, path)
    start(path)


def test_a_database_marked_read_only_is_refused_even_for_root(path):
    prepare(path)
    path.chmod(0o444)
    assert_refused("read-only", start, path)


@pytest.mark.skipif(sys.platform == "win32" or os.getuid(), reason="only root can change user")
def test_a_database_that_only_another_user_may_write_to_is_refused():
    # The checkout may be closed to that user, so it reads copies of the migrations.
    script = (
        "from tests.platform.test_database_file import *; path = Path(sys.argv[1])\n"
        "MIGRATIONS[:] = [Path(shutil.copy(file, path.parent)) for file in MIGRATIONS]\n"
        "for file in MIGRATIONS: file.chmod(0o644)\n"
        "os.setuid(65534); assert_refused('read-only', start, path)"
    )
    with TemporaryDirectory() as folder:
        prepare(path := Path(folder, "kozel.db"))
        path.chmod(0o644)
        path.parent.chmod(0o777)
        subprocess.run([sys.executable, "-c", script, path], cwd=ROOT, check=True)


def test_an_empty_file_becomes_the_database(path):
    path.touch()
    start(path)
    assert rows(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_each_releases_database_is_ours_even_with_an_operators_additions(path, tmp_path, dump):
    written(path, dump.read_text(encoding="utf-8") + NOTES + "ANALYZE")
    deals = rows(path, "SELECT record FROM deals")
    back_up(path, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", path)
    start(path)
    assert rows(path, "SELECT record FROM deals") == deals != []


@pytest.mark.parametrize("part", ["deals", "matches_by_chat"])
def test_a_damaged_database_does_not_replace_a_good_backup_and_is_restored_from_it(
    path, good, part
):
    shutil.copy(good, path)
    damage(path, part)
    assert_refused("is damaged", back_up, path, good)
    assert_refused("is damaged", restore, path, good)
    restore(good, path)
    assert rows(path, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("share", [0, 0.5])
def test_a_database_cut_short_does_not_replace_a_good_backup(path, good, share):
    path.write_bytes(good.read_bytes()[: int(good.stat().st_size * share)])
    assert_refused("damaged|malformed", back_up, path, good)
    restore(good, path)
    start(path)


def test_a_missing_database_does_not_replace_a_good_backup(path, good):
    assert_refused("check DATABASE_PATH", back_up, path, good)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_by_root_leaves_the_database_with_its_owner(path, good):
    prepare(path)
    os.chown(path, 65534, 65534)
    restore(good, path)
    assert [file.stat().st_uid for file in (path, Path(f"{path}.lock"))] == [65534] * 2


def test_a_backup_that_is_not_there_or_is_a_folder_is_named_so(path, good, tmp_path):
    assert_refused("There is no file", restore, tmp_path / "missing.db", path)
    assert_refused("is a folder: name a file, such as .*backup.sqlite3", back_up, good, tmp_path)
    assert_refused("is the database itself", restore, good, good)


def test_a_start_waits_for_a_health_check_that_is_looking_at_the_lock(path):
    start(path)
    with closing(sqlite3.connect(f"{path}.lock", check_same_thread=False)) as look:
        look.executescript("BEGIN; PRAGMA schema_version")  # as if stalled in the middle of it
        ending = Timer(0.2, look.rollback)
        ending.start()
        try:
            start(path)
        finally:
            ending.join()


def test_a_backup_says_whether_the_database_or_the_folder_is_missing(path, good, tmp_path):
    assert_refused("no database at .*kozel.db", back_up, path, tmp_path / "copy.db")
    with pytest.raises(Fatal, match=r"no folder .*nowhere"):
        back_up(good, tmp_path / "nowhere/copy.db")


def test_a_name_that_cannot_be_decoded_is_reported_as_an_error_of_the_database(tmp_path):
    prepare(copy := tmp_path / "copy.sqlite3")
    prepare(live := tmp_path / "kozel.sqlite3")
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.execute(
            "INSERT INTO players (id, name, surname) VALUES (5, CAST(x'ff' AS TEXT), '')"
        )

    with pytest.raises(sqlite3.OperationalError, match="decode"):
        remove_unknown_names(copy, live)
