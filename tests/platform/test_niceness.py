"""A command that shares the only core with the bot takes rests, and still does its work."""

import os
import sqlite3
from contextlib import closing
from contextvars import copy_context
from itertools import count
from types import SimpleNamespace

import pytest

from bot.cli import command_line
from bot.cli.doctor import storage as doctor
from bot.platform import health, niceness
from bot.platform.storage import files
from bot.settings import StorageSettings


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
    return copy_context().run(work)


@pytest.mark.parametrize("is_running", [True, False])
@pytest.mark.parametrize("cores", [1, 2])
def test_backup_and_doctor_rest_only_if_they_share_the_bots_only_core(
    database, monkeypatch, cores, is_running
):
    copy, settings = database.with_name("copy.sqlite3"), StorageSettings(database_path=database)
    if is_running:
        health.heartbeat_of(database).touch()
    monkeypatch.setattr(health, "is_stopped", lambda _: not is_running)

    for work in (
        lambda: command_line._back_up(database, copy),
        lambda: doctor.checks(settings, is_running=is_running),
    ):
        rests = []
        as_a_command(monkeypatch, cores, rests.append, work)
        assert (len(rests) > 10) if cores == 1 and is_running else not rests
        assert rests == pytest.approx([0.004] * len(rests))

    assert files.is_whole(copy)
    assert files.succeeds(database, copy)


def resting(work):
    return lambda: niceness.rest_from_now_on() or work()


def test_a_backup_rests_between_the_pages_that_it_copies(database, monkeypatch):
    monkeypatch.setattr(files, "STEPS_BETWEEN_RESTS", 10**9)
    monkeypatch.setattr(files, "PAGES_AT_ONCE", 1)
    copy, rests = database.with_name("copy.sqlite3"), []

    as_a_command(monkeypatch, 1, rests.append, resting(lambda: files.back_up(database, copy)))

    assert len(rests) > 10


def test_no_rest_is_longer_than_a_tenth_of_a_second(monkeypatch):
    monkeypatch.setattr(niceness, "REST_TO_WORK", 1000)
    rests = []

    as_a_command(monkeypatch, 1, rests.append, resting(niceness.rest_if_due))

    assert rests == [0.1]


def test_ctrl_c_during_a_rest_is_not_taken_for_damage(database, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        as_a_command(monkeypatch, 1, interrupted, resting(lambda: files.is_whole(database)))
