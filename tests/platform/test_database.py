"""A write is stored whole or not at all, and costs one call of aiosqlite."""

from unittest.mock import Mock

import pytest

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
