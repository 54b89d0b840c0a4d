"""A write is stored whole or not at all, and costs one call of aiosqlite."""

import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from bot.platform.storage import files
from bot.platform.storage.database import Database, Statement, StorageError

FIRST = Statement("INSERT INTO memos VALUES ('first', 0)")
SECOND = Statement("INSERT INTO memos VALUES (?, 0)", ["second"])


async def names(database):
    return [name for (name,) in await database.read("SELECT name FROM memos ORDER BY name")]


async def test_a_write_of_several_statements_is_one_trip_to_the_writers_thread(tmp_path):
    async with Database.open(tmp_path / "kozel.sqlite3") as database:
        database._writer = writer = Mock(wraps=database._writer)
        await database.write([FIRST, SECOND])
        assert [name for name, _, _ in writer.method_calls] == ["commit"]
        assert await names(database) == ["first", "second"]


@pytest.mark.logs_errors
async def test_a_refused_write_leaves_nothing_for_the_next_commit(tmp_path):
    async with Database.open(tmp_path / "kozel.sqlite3") as database:
        with pytest.raises(StorageError):
            await database.write([FIRST, Statement("INSERT INTO nowhere VALUES (1)")])
        await database.write([SECOND])
        assert await names(database) == ["second"]


async def test_a_commit_waits_for_the_disk(tmp_path):
    async with Database.open(tmp_path / "kozel.sqlite3") as database:
        assert await database._writer.execute_fetchall("PRAGMA synchronous") == [(2,)]


def test_a_backup_goes_to_the_disk_in_pieces_and_holds_one_state_while_moves_go_on(
    tmp_path, monkeypatch
):
    path, target, pieces = tmp_path / "kozel.sqlite3", tmp_path / "copy.sqlite3", []
    files.prepare(path)

    def write_meanwhile(_):
        pieces.append(len(pieces))
        assert len(pieces) < 1000, "the copying starts again at every write"
        bot.execute("INSERT INTO memos VALUES (?, 0)", pieces[-1:])

    monkeypatch.setattr(files, "PAGES_AT_ONCE", 8)
    monkeypatch.setattr(files.os, "fsync", write_meanwhile)
    with closing(sqlite3.connect(path, isolation_level=None)) as bot:
        bot.execute(FIRST.sql)
        files.back_up(path, target)

    with closing(sqlite3.connect(target)) as copy:
        assert copy.execute("SELECT name FROM memos").fetchall() == [("first",)]
    assert len(pieces) > 5
