"""A command that shares the only core with the bot takes rests, and still does its work."""

import os
import sqlite3
from contextlib import closing
from contextvars import copy_context
from itertools import count
from types import SimpleNamespace

import pytest

from bot.platform import niceness
from bot.platform.storage import files


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "STEPS_BETWEEN_RESTS", 100)
    files.prepare(path := tmp_path / "kozel.sqlite3")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany("INSERT INTO strangers (player_id) VALUES (?)", zip(range(1000)))
    return path


def as_a_command(monkeypatch, cores, sleep, work):
    """A millisecond of the processor's time passes between any two looks at its clock."""
    ticks = count(step=0.001)
    clock = SimpleNamespace(thread_time=lambda: next(ticks), sleep=sleep)
    monkeypatch.setattr(niceness, "time", clock)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(cores)))
    context = copy_context()
    context.run(niceness.rest_from_now_on)
    return context.run(work)


@pytest.mark.parametrize("cores", [1, 2])
def test_a_backup_takes_rests_only_if_there_is_no_other_core(database, monkeypatch, cores):
    copy, rests = database.with_name("copy.sqlite3"), []

    as_a_command(monkeypatch, cores, rests.append, lambda: files.back_up(database, copy))

    assert (len(rests) > 10) if cores == 1 else not rests
    assert rests == pytest.approx([0.004] * len(rests))
    assert files.is_whole(copy)
    assert files.succeeds(database, copy)


def test_ctrl_c_during_a_rest_is_not_taken_for_damage(database, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        as_a_command(monkeypatch, 1, interrupted, lambda: files.is_whole(database))
