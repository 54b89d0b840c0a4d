"""The copies that the bot takes by itself, and upgrades that fail."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.platform.errors import Fatal
from bot.platform.storage import backups, files
from bot.platform.storage.backups import DAY
from tests.support.databases import copies, dump_of, format_2_in_play
from tests.support.virtual_time import skip


async def test_one_is_taken_a_day_whatever_the_restarts_and_a_week_of_them_is_kept(club):
    await club.open()
    folder = club.folder / "backups"
    folder.mkdir()
    others = [folder / name for name in ("mine.sqlite3", "other.daily.2020-01-01-000000.sqlite3")]
    for path in (*others, folder / "kozel.daily.2020-01-01-000000.sqlite3.part"):
        path.touch()
    for _ in range(3):
        await asyncio.sleep(61)
        await club.restart()
    assert len(copies(club)) == 1

    for _ in range(9):
        await skip(DAY)

    assert [path.name[12:22] for path in copies(club)] == [f"2027-01-{n}" for n in range(18, 25)]
    assert all(path.stat().st_mode & 0o077 == 0 for path in copies(club))
    assert all(path.exists() for path in others)


async def test_a_daily_copy_restores_a_table_in_play(club):
    await club.open(settings={"backup_dir": club.folder / "far" / "away"})
    party = await club.party().start()
    await party.move()
    await asyncio.sleep(61)
    await club.stop_bot()
    club.ledger.close()
    club.path.write_bytes(b"the disk failed")

    (copy,) = (club.folder / "far" / "away").iterdir()
    files.restore(copy, club.path)
    await club.start_bot()

    assert club.ledger.actions()
    await party.play_until(lambda: len(club.ledger.actions()) > 5)


@pytest.mark.logs_errors
@pytest.mark.parametrize("fault", ["damage", "no room"])
async def test_a_copy_that_fails_its_check_takes_the_place_of_no_good_one(club, monkeypatch, fault):
    await club.open()
    for _ in range(7):
        await skip(DAY)
    good = copies(club)
    if fault == "damage":
        monkeypatch.setattr(files, "_is_whole", lambda connection: False)
    else:
        monkeypatch.setattr(backups, "SPARE_BYTES", shutil.disk_usage(club.folder).total)
    for _ in range(2):
        await skip(DAY)
    assert (len(good), copies(club)) == (7, good)


async def test_an_upgrade_keeps_the_old_database_for_a_month(club):
    before = await format_2_in_play(club)
    await club.start_bot()
    await club.restart()

    (copy,) = copies(club, "format-2")
    assert dump_of(copy) == before
    await skip(29 * DAY)
    assert copy.exists()
    await skip(2 * DAY)
    assert not copy.exists()


async def test_nothing_is_upgraded_without_a_copy(club):
    before = await format_2_in_play(club)
    (club.folder / "backups").write_text("a file")
    with pytest.raises(Fatal, match=r"not upgraded without a backup.*BACKUP_DIR"):
        await club.start_bot()
    assert dump_of(club.path) == before


async def test_a_failure_in_the_last_migration_undoes_those_before_it(club):
    await format_2_in_play(club)
    with closing(sqlite3.connect(club.path)) as connection:
        connection.execute("CREATE INDEX matches_by_start ON matches (id)")
    before = dump_of(club.path)
    with pytest.raises(Fatal, match=r"already exists.*left as it was"):
        await club.start_bot()
    assert dump_of(club.path) == before
