"""Real processes."""

import asyncio
import multiprocessing
import os
import sys
import time
from concurrent.futures import Future
from functools import partial
from random import Random

import pytest

from bot.computers import players, pool, worker
from bot.computers.players import ComputerPlayers
from bot.computers.pool import Pool
from kozel_core.computer.levels import Level
from kozel_core.computer.master import Master
from kozel_core.computer.usual import usual_move
from tests.core.positions import dealt
from tests.core.test_tricks import HANDS
from tests.support.processes import ROOT, process
from tests.support.virtual_time import until

pytestmark = pytest.mark.real_time

VIEW = dealt(*HANDS).after().view(0)
PATIENCE = 120


def once_compiled():
    worker.warming_up().result()
    return worker.master_is_ready()


@pytest.fixture
def one_worker():
    yield (made := Pool(1))
    made.close()


@pytest.mark.xdist_group("compiled")
async def test_a_level_moves_in_another_process_as_it_would_here(one_worker, monkeypatch):
    monkeypatch.setattr(players, "MOVE_SECONDS", PATIENCE)
    assert await one_worker.run(os.getpid, PATIENCE) != os.getpid()
    assert await one_worker.run(once_compiled, 3 * PATIENCE)
    move = await ComputerPlayers(one_worker, Random()).move(VIEW, Level.MASTER, seed=5)
    assert move == Master(Random(5)).choose(VIEW)


async def test_the_novice_moves_while_the_engine_is_being_compiled(monkeypatch):
    monkeypatch.setattr(worker, "warming_up", Future)
    assert worker.move(VIEW, Level.MASTER, 5, hurried=False) == usual_move(VIEW)
    assert worker.review([], 5) is None


async def test_the_novice_moves_when_a_worker_dies_and_another_is_started_later(
    one_worker, monkeypatch
):
    monkeypatch.setattr(pool, "REST_SECONDS", 3600)
    first = await one_worker.run(os.getpid, PATIENCE)

    assert await one_worker.run(partial(os._exit, 1), PATIENCE) is None
    assert await ComputerPlayers(one_worker, Random()).move(VIEW, Level.MASTER) == usual_move(VIEW)
    assert await one_worker.run(os.getpid, PATIENCE) is None

    later = pool.now() + 3600
    monkeypatch.setattr(pool, "now", lambda: later)
    assert await one_worker.run(os.getpid, PATIENCE) not in (None, first)


async def test_the_novice_moves_past_the_deadline_and_at_once_when_the_queue_is_full(
    one_worker, monkeypatch
):
    monkeypatch.setattr(players, "MOVE_SECONDS", 0.01)
    endless, brains = partial(time.sleep, 3600), ComputerPlayers(one_worker, Random())
    queue = [asyncio.create_task(one_worker.run(endless, 3600))]
    assert await brains.move(VIEW, Level.MASTER) == usual_move(VIEW)

    queue += [asyncio.create_task(one_worker.run(endless, 3600)) for _ in range(20)]
    await asyncio.sleep(0)
    assert sum(not job.done() for job in queue) == pool.JOBS_A_WORKER
    assert one_worker.is_busy
    monkeypatch.setattr(players, "MOVE_SECONDS", 3600)
    assert await brains.move(VIEW, Level.MASTER) == usual_move(VIEW)

    one_worker.close()
    assert await asyncio.gather(*queue) == [None] * 21
    await until(lambda: not multiprocessing.active_children())


@pytest.mark.logs_errors
async def test_a_job_that_fails_has_no_answer_and_its_text_stays_out_of_the_log(one_worker, caplog):
    assert await one_worker.run(partial(int, "Qc 6c"), PATIENCE) is None
    assert "Qc" not in caplog.text
    assert await one_worker.run(partial(int, "7"), PATIENCE) == 7


async def test_a_worker_does_not_outlive_a_bot_that_is_killed():
    script = (
        "import os, time; from bot.computers.pool import start_processes\n"
        "executor = start_processes(1)\n"
        "print(executor.submit(os.getpid).result(), flush=True); time.sleep(3600)"
    )
    async with process((sys.executable, "-c", script), {}, ROOT) as bot:
        assert int(await bot.stdout.readline())
        bot.kill()
        await asyncio.wait_for(bot.stdout.read(), PATIENCE)  # the worker holds this pipe too
