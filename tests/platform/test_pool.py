"""Real processes."""

import asyncio
import multiprocessing
import os
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle
from random import Random

import pytest

from bot.platform.computers import players, pool, worker
from bot.platform.computers.players import ComputerPlayers
from bot.platform.computers.pool import Pool
from kozel_core import Match, rules_for
from kozel_core.computer import levels
from kozel_core.computer.levels import Hint, Level
from kozel_core.computer.master import Master
from kozel_core.computer.usual import usual_move
from kozel_core.games import GAMES
from kozel_core.review import choices_in
from tests.core.kozel24_positions import HANDS
from tests.core.positions import dealt
from tests.support.processes import ROOT, process
from tests.support.virtual_time import until

pytestmark = pytest.mark.real_time

VIEW = dealt(*HANDS).after().view(0)
PATIENCE = 120


@pytest.fixture
def one_worker():
    yield (made := Pool(1))
    made.close()


def compiled_here():
    """Play and review every game. Return the functions that this process has had to compile."""
    from kozel_core.computer.fast.compiling import ENTRY_POINTS

    for game in GAMES:
        rules = rules_for(game)
        match = Match.start(rules, 0, rules.shuffled(Random(0)))
        for level in cycle([Level.AMATEUR, Level.MASTER]):
            match, _ = match.apply(worker.move(match.view(match.turn), level, 0, hurried=True))
            if match.result:
                break
        worker.assessment(choices_in(match)[-1], 0)
    return [name for name, function in ENTRY_POINTS.items() if function.stats.cache_misses]


@pytest.mark.xdist_group("compiled")
async def test_the_engine_is_compiled_at_the_first_start_only_and_then_plays_the_same(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(players, "MOVE_SECONDS", 3 * PATIENCE)
    expected = Hint(Master(Random(hash(5))).choose(VIEW), Level.MASTER)
    for is_first_start in (True, False):
        with closing(Pool(1)) as processes:
            computers = ComputerPlayers(processes, Random(), tmp_path / "cache")
            if not is_first_start:
                processes.start_early(tmp_path / "cache")
            first_worker = await processes.run(os.getpid, PATIENCE)
            await computers.steady_move(VIEW, 5)
            later_worker = await processes.run(os.getpid, PATIENCE)
            assert os.getpid() not in (first_worker, later_worker)
            assert (later_worker != first_worker) == is_first_start  # The one that compiled goes.
            assert await computers.hint(VIEW, 5) == expected
            assert await processes.run(compiled_here, PATIENCE) == []
        assert [path.name for path in (tmp_path / "cache").iterdir()] == ["engine.bin"]


async def test_nobody_answers_for_the_master_while_the_engine_is_being_compiled(
    one_worker, monkeypatch
):
    monkeypatch.setattr(pool, "start_processes", ThreadPoolExecutor)
    monkeypatch.setattr(worker, "warming_up", lambda folder: Future())
    monkeypatch.setattr(worker, "ENGINE_SECONDS", 0)
    computers = ComputerPlayers(one_worker, Random())
    assert await computers.move(VIEW, Level.MASTER) is None
    assert await computers.move(VIEW, Level.AMATEUR) is None
    assert await computers.hint(VIEW, 5) == Hint(usual_move(VIEW), Level.NOVICE)


async def test_a_move_waits_for_an_engine_that_is_nearly_ready(one_worker, monkeypatch):
    engine = Future()
    monkeypatch.setattr(pool, "start_processes", ThreadPoolExecutor)
    monkeypatch.setattr(players, "MOVE_SECONDS", PATIENCE)
    monkeypatch.setattr(worker, "warming_up", lambda folder: engine)
    monkeypatch.setattr(worker, "move", lambda view, level, seed, hurried: level)
    move = asyncio.create_task(ComputerPlayers(one_worker, Random()).move(VIEW, Level.MASTER))
    await asyncio.sleep(0.05)
    assert not move.done()
    engine.set_result(None)
    assert await move is Level.MASTER


async def test_a_game_that_has_no_master_gets_the_novices_hint_under_that_name(
    one_worker, monkeypatch
):
    monkeypatch.setattr(levels, "MOST_CARDS", 0)
    hint = await ComputerPlayers(one_worker, Random()).hint(VIEW, 5)
    assert (hint, one_worker.jobs()) == (Hint(usual_move(VIEW), Level.NOVICE), (0, 0))


async def test_there_is_no_move_when_a_worker_dies_and_another_is_started_later(
    one_worker, monkeypatch
):
    monkeypatch.setattr(pool, "REST_SECONDS", 3600)
    first = await one_worker.run(os.getpid, PATIENCE)

    assert await one_worker.run(partial(os._exit, 1), PATIENCE) is None
    assert await ComputerPlayers(one_worker, Random()).move(VIEW, Level.MASTER) is None
    assert await one_worker.run(os.getpid, PATIENCE) is None

    later = pool.now() + 3600
    monkeypatch.setattr(pool, "now", lambda: later)
    assert await one_worker.run(os.getpid, PATIENCE) not in (None, first)


async def test_there_is_no_move_past_the_deadline_and_at_once_when_the_queue_is_full(
    one_worker, monkeypatch
):
    monkeypatch.setattr(players, "MOVE_SECONDS", 0.01)
    endless, brains = partial(time.sleep, 3600), ComputerPlayers(one_worker, Random())
    queue = [asyncio.create_task(one_worker.run(endless, 3600))]
    assert await brains.move(VIEW, Level.MASTER) is None

    queue += [asyncio.create_task(one_worker.run(endless, 3600)) for _ in range(20)]
    await asyncio.sleep(0)
    assert sum(not job.done() for job in queue) == pool.JOBS_A_WORKER
    assert one_worker.is_busy
    monkeypatch.setattr(players, "MOVE_SECONDS", 3600)
    assert await brains.move(VIEW, Level.MASTER) is None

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
        "import os, time; from bot.platform.computers.pool import start_processes\n"
        "executor = start_processes(1)\n"
        "print(executor.submit(os.getpid).result(), flush=True); time.sleep(3600)"
    )
    async with process((sys.executable, "-c", script), {}, ROOT) as bot:
        assert int(await bot.stdout.readline())
        bot.kill()
        await asyncio.wait_for(bot.stdout.read(), PATIENCE)  # the worker holds this pipe too


async def test_work_for_idle_time_lets_every_move_go_first_and_is_no_load(monkeypatch):
    monkeypatch.setattr("bot.platform.computers.pool.start_processes", ThreadPoolExecutor)
    own, done, gate = Pool(1), [], threading.Event()

    def job(name):
        return lambda: gate.wait() and (done.append(name) or name)

    spare = [asyncio.create_task(own.run_when_idle(job(f"spare {n}"))) for n in range(3)]
    await asyncio.sleep(0)
    moves = [asyncio.create_task(own.run(job("move 0"), 5))]
    await asyncio.sleep(0)
    assert not own.is_busy  # So the next move is not hurried on its account.
    moves.append(asyncio.create_task(own.run(job("move 1"), 5)))
    await asyncio.sleep(0)
    gate.set()
    await asyncio.gather(*spare, *moves)
    own.close()

    assert done == ["spare 0", "move 0", "move 1", "spare 1", "spare 2"]
    assert own.jobs() == (2, 0)
