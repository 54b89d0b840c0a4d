"""No copy is displaced by a database that is not its successor, and none keeps a forgotten name."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.platform.errors import Fatal
from bot.platform.storage import backups, erasure, files
from bot.platform.storage.backups import DAY, Backups
from bot.platform.storage.erasure import FORGETTING
from tests.support.club import EPOCH
from tests.support.databases import DUMPS, copies, damage, dump_of, opened, rows, written
from tests.support.players import button
from tests.support.virtual_time import skip

NAME = "Забываева"
NAMES = (NAME, "Борис", "Вера", "Гена")
each_dump = pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)


def from_dump(path, name):
    (dump,) = (own for own in DUMPS if own.stem == name)
    return written(path, dump.read_text(encoding="utf-8"))


def assert_not_displaced(copy, path):
    before = copy.read_bytes()
    with pytest.raises(Fatal, match="is left as it was: the database is not a later state"):
        files.back_up(path, copy)
    assert copy.read_bytes() == before


async def played(club):
    await club.open()
    party = await club.party(NAMES).start()
    await party.move()
    return party


async def forget(player):
    await player.type_privately("/forget")
    question = next(message for message in player.in_private() if button(message, "забыть"))
    assert "забыл" in (await player.click("забыть", question)).text


async def start_afresh(club):
    await club.stop_bot()
    club.ledger.close()
    for part in club.folder.glob("kozel.sqlite3*"):
        part.unlink()
    await club.start_bot()


async def restore(club, copy):
    await club.stop_bot()
    club.ledger.close()
    files.restore(copy, club.path)
    await club.start_bot()


async def let_days_pass(days):
    for _ in range(days):
        await skip(DAY)


def naming(club):
    return [path.name for path in (club.folder / "backups").iterdir() if has_the_name(path)]


def has_the_name(path):
    return NAME.encode() in path.read_bytes()


def leave_no_room(club, monkeypatch):
    monkeypatch.setattr(backups, "SPARE_BYTES", shutil.disk_usage(club.folder).total)


# `kozel-bot backup FILE`


@each_dump
def test_a_released_copy_gives_way_to_its_upgraded_database_and_not_to_a_fresh_one(tmp_path, dump):
    path, nightly = from_dump(tmp_path / "kozel.db", dump.stem), tmp_path / "nightly"
    shutil.copy(path, nightly)
    files.prepare(tmp_path / "fresh")
    assert_not_displaced(nightly, tmp_path / "fresh")
    files.back_up(path, nightly)  # the new release is installed, and has yet to start
    files.prepare(path)
    files.back_up(path, nightly)
    assert dump_of(nightly) == dump_of(path)


async def test_a_nightly_copy_is_replaced_through_an_upgrade_play_and_forgetting(club):
    playing, *_ = await opened(club, "format-1", {"forum": True}, {}, {}, run_bot=False)
    nightly = shutil.copy(club.path, club.folder / "nightly")

    def back_up():
        files.back_up(club.path, nightly)
        assert dump_of(nightly) == dump_of(club.path)

    await club.start_bot()
    await playing.admin.type("/table")
    for player in playing.players:
        await player.click("Мои карты")
    await playing.play_until(lambda: "раздача 3" in playing.table.text)
    back_up()
    (pupil,) = (await club.alone().start_alone()).players
    back_up()
    for player in (pupil, playing.players[0]):
        await forget(player)
        back_up()
    await restore(club, nightly)
    back_up()


def test_a_copy_is_replaced_after_its_last_receipt_has_been_dropped(tmp_path):
    path = from_dump(tmp_path / "kozel.db", "format-7")
    nightly = shutil.copy(path, tmp_path / "nightly")
    written(path, "UPDATE receipts SET id = id + 20000")
    files.back_up(path, nightly)
    assert dump_of(nightly) == dump_of(path)


@pytest.mark.parametrize("held", ["a match", "a lobby", "practice"])
async def test_a_database_begun_afresh_never_displaces_the_lost_ones_copy(club, held):
    await club.open()
    begin = {"a match": club.party().start, "a lobby": club.party().gather}
    await begin.get(held, club.alone().start_alone)()
    nightly = club.folder / "nightly"
    files.back_up(club.path, nightly)
    await start_afresh(club)
    assert_not_displaced(nightly, club.path)
    await club.party().start()
    assert_not_displaced(nightly, club.path)
    await club.stop_bot()
    written(club.path, "UPDATE receipts SET id = id + 20000")  # as after a month of play
    assert_not_displaced(nightly, club.path)


async def test_an_older_restored_database_does_not_displace_a_later_copy(club):
    party = await played(club)
    older, nightly = club.folder / "older", club.folder / "nightly"
    files.back_up(club.path, older)
    await party.move()
    files.back_up(club.path, nightly)
    await restore(club, older)
    assert_not_displaced(nightly, club.path)
    await club.party().start()
    assert_not_displaced(nightly, club.path)


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM matches WHERE id = (SELECT min(id) FROM matches)",
        "UPDATE matches SET ended_at = NULL",
        "UPDATE deals SET record = substr(record, 1, 100)",
        "PRAGMA user_version = 6",
    ],
)
def test_a_database_that_lacks_a_match_a_move_or_a_format_is_no_successor(tmp_path, loss):
    nightly = from_dump(tmp_path / "nightly", "format-7")
    assert_not_displaced(nightly, written(shutil.copy(nightly, tmp_path / "kozel.db"), loss))


def test_another_bots_copy_and_another_programs_database_are_not_displaced(tmp_path):
    path = from_dump(tmp_path / "kozel.db", "format-7")
    assert_not_displaced(from_dump(tmp_path / "theirs", "first-playable"), path)
    assert_not_displaced(written(tmp_path / "notes", "CREATE TABLE notes (text)"), path)


def test_an_empty_file_is_replaced_and_one_that_is_no_database_is_not(tmp_path):
    path, target = from_dump(tmp_path / "kozel.db", "format-7"), tmp_path / "made by mktemp"
    target.write_text("")
    files.back_up(path, target)
    assert dump_of(target) == dump_of(path)

    target.write_text("a compressed copy")
    with pytest.raises(Fatal, match="is not a database"):
        files.back_up(path, target)
    assert target.read_text() == "a compressed copy"


def test_a_restore_keeps_the_log_that_an_earlier_one_set_aside(tmp_path):
    copy, path = from_dump(tmp_path / "copy", "format-7"), tmp_path / "kozel.db"
    for text in ("first", "second"):
        path.unlink(missing_ok=True)
        files.beside(path, "-wal").write_text(text)
        files.restore(copy, path)
    assert {log.read_text() for log in tmp_path.glob("*-wal")} == {"first", "second"}


# The automatic copies


@pytest.mark.parametrize("how", ["afresh", "from an older copy"])
async def test_the_daily_copies_of_a_lost_database_outlast_those_of_the_next(club, how):
    await club.open()
    files.back_up(club.path, club.folder / "older")
    await club.party(NAMES).start()
    await let_days_pass(2)
    good = {path: path.read_bytes() for path in copies(club)}
    await (start_afresh(club) if how == "afresh" else restore(club, club.folder / "older"))
    await asyncio.sleep(61)
    assert len(copies(club)) == len(good) + 1  # the new database is not left a day without one

    await let_days_pass(9)

    assert {path: path.read_bytes() for path in good} == good
    assert len(copies(club)) == len(good) + 7


def test_the_copy_before_an_upgrade_gives_way_only_to_its_successor(tmp_path):
    own = Backups(from_dump(tmp_path / "kozel.db", "format-2"), tmp_path / "backups")
    for moment in (EPOCH, EPOCH, EPOCH + 15):
        own.take_before_upgrade(moment, 2)
    (good,) = own.copies()
    own.database_path.unlink()
    from_dump(own.database_path, "format-2-in-play")
    own.take_before_upgrade(EPOCH + 15, 2)
    assert (good.taken_at, good in own.copies(), len(own.copies())) == (EPOCH + 15, True, 2)


def test_an_old_copy_is_not_deleted_for_a_later_one_that_has_since_been_damaged(tmp_path):
    own = Backups(from_dump(tmp_path / "kozel.db", "format-7"), tmp_path / "backups")
    own.take_if_due(EPOCH)
    own.take_if_due(EPOCH + 29.5 * DAY)
    newer, older = own.copies()
    damage(newer.path, "standings")
    own.take_if_due(EPOCH + 30 * DAY)
    assert older.path.exists()


async def test_the_forgotten_leave_the_copies_at_once_and_a_restore_brings_nobody_back(club):
    party = await played(club)
    leaver = party.players[0]
    await party.play_out()
    await club.alone(leaver.user).start_alone()
    await asyncio.sleep(61)
    (daily,) = copies(club)
    by_hand = shutil.copy(daily, club.folder / "by hand")
    await forget(leaver)
    await skip(900)

    assert (naming(club), has_the_name(by_hand)) == ([], True)
    for copy in (by_hand, daily):
        await restore(club, copy)
        assert not has_the_name(club.path)
        rated = club.ledger.rows("SELECT DISTINCT player_id FROM standings")
        assert sorted(rated) == [(player.user.id,) for player in party.players[1:]]
        assert club.ledger.rows("SELECT venue FROM matches") == [("group",)]


@each_dump
def test_the_forgotten_leave_the_copy_before_an_upgrade_which_keeps_its_format(tmp_path, dump):
    path = from_dump(tmp_path / "kozel.db", dump.stem)
    [(user_id,)] = rows(path, "SELECT min(player_id) FROM match_players WHERE player_id > 0")
    written(path, f"UPDATE players SET name = '{NAME}' WHERE id = {user_id}")
    [(version,)], people = rows(path, "PRAGMA user_version"), rows(path, "SELECT id FROM players")
    own = Backups(path, tmp_path / "backups")
    own.take_before_upgrade(EPOCH, version)
    (copy,) = own.copies()
    files.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        for sql in FORGETTING:
            connection.execute(sql, (user_id,))

    own.take_if_due(EPOCH + 60)

    assert (has_the_name(copy.path), files.format_of(copy.path)) == (False, version)
    assert {*rows(copy.path, "SELECT id FROM players")} == {*people} - {(user_id,)}


def test_names_deleted_from_the_database_by_a_slip_stay_in_the_copies(tmp_path):
    own = Backups(from_dump(tmp_path / "kozel.db", "format-7"), tmp_path / "backups")
    own.take_if_due(EPOCH)
    written(own.database_path, "DELETE FROM players")
    own.take_if_due(EPOCH + 900)
    unnamed = "SELECT player_id FROM standings EXCEPT SELECT id FROM players"
    assert rows(own.copies()[0].path, unnamed) == []


@pytest.mark.logs_errors
async def test_with_no_room_the_name_goes_and_the_last_copy_stays(club, monkeypatch):
    party = await played(club)
    await let_days_pass(3)
    last = copies(club)[-1]
    leave_no_room(club, monkeypatch)
    await forget(party.players[0])
    for _ in range(3):
        await skip(10 * DAY)
    assert (naming(club), copies(club)) == ([], [last])
    assert rows(last, "SELECT name FROM players") == [(name,) for name in NAMES[1:]]


async def test_a_name_goes_even_from_a_disk_with_no_room_for_a_journal(club, monkeypatch):
    def on_a_full_disk(copy, ids, forget_in=erasure.forget_in):
        forget_in(copy, ids)
        if copy.execute("PRAGMA journal_mode").fetchone() != ("memory",):
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error

    party = await played(club)
    await asyncio.sleep(61)
    assert len(naming(club)) == 1
    monkeypatch.setattr(erasure, "forget_in", on_a_full_disk)
    await forget(party.players[0])
    await skip(900)
    assert (naming(club), files.is_whole(*copies(club))) == ([], True)


@pytest.mark.parametrize("kind", ["daily", "format-7"])
@pytest.mark.parametrize("is_lost", [False, True])
async def test_a_copy_dated_in_the_future_keeps_no_name_past_the_month(club, kind, is_lost):
    party = await played(club)
    (club.folder / "backups").mkdir()
    files.back_up(club.path, club.folder / f"backups/kozel.{kind}.2099-01-01-000000.sqlite3")
    await forget(party.players[0])
    if is_lost:
        await start_afresh(club)
    await asyncio.sleep(61)
    for _ in range(3):
        await skip(10 * DAY)
    assert naming(club) == []
    assert not any("2099" in path.name for path in copies(club))


async def test_a_lost_databases_last_copy_loses_only_its_names_and_learns_them_again(club):
    party = await played(club)
    await party.play_out()
    await let_days_pass(2)
    last, rated = copies(club)[-1], club.ledger.rows("SELECT * FROM standings")
    await forget(party.players[0])
    await start_afresh(club)  # before the copies have heard of it
    await skip(30 * DAY)

    assert (naming(club), len(copies(club))) == ([], 2)
    assert rows(last, "SELECT * FROM standings") == rated != []
    await restore(club, last)
    await party.players[1].type("/score")
    assert {"Борис", "Игрок"} <= {*party.messages[-1].text.split()}


@pytest.mark.parametrize("fault", ["damaged", "overwritten", "unfinished"])
def test_a_copy_that_cannot_be_restored_is_gone_in_a_month(tmp_path, fault):
    own = Backups(from_dump(tmp_path / "kozel.db", "format-7"), tmp_path / "backups")
    own.take_if_due(EPOCH)
    (copy,) = own.copies()
    if fault == "damaged":
        damage(copy.path, "players")
    elif fault == "overwritten":
        copy.path.write_text(NAME)
    else:
        copy.path.rename(f"{copy.path}.part")
    own.take_if_due(EPOCH + 30 * DAY)
    assert [*own.folder.iterdir()] == [own.copies()[0].path] != [copy.path]


def test_a_copy_is_restored_whole_after_a_kill_in_the_middle_of_erasing(tmp_path):
    copy = from_dump(tmp_path / "copy", "format-7")
    people = rows(copy, "SELECT * FROM players")
    script = """import os, sqlite3, sys
copy = sqlite3.connect(sys.argv[1])
copy.execute("PRAGMA cache_size = 1")
copy.execute("UPDATE players SET name = hex(zeroblob(9999))")
os._exit(0)"""
    subprocess.run([sys.executable, "-c", script, copy], check=True)
    files.restore(copy, tmp_path / "kozel.db")
    assert rows(tmp_path / "kozel.db", "SELECT * FROM players") == people
