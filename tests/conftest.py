import asyncio
import gc
import inspect
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.app import FEATURES
from bot.platform.computers import pool, worker
from tests.support.club import EPOCH, Club
from tests.support.one_thread import run_in_one_thread, sqlite_in_the_loop
from tests.support.virtual_time import run_in_virtual_time

REAL_TIME_SECONDS = 600  # A test that waits for ever then fails, and shows where it was waiting.


def pytest_collection_finish():
    gc.freeze()  # as the bot does once it has imported everything
    gc.set_threshold(50_000, 20, 20)  # Frequent collections would take a large part of the run.


@pytest.fixture
def club(tmp_path, request):
    club = Club(tmp_path, seed=getattr(request, "param", 0))
    if request.node.get_closest_marker("real_time"):
        club.shuffler.second = EPOCH  # The real clock would deal other cards in every run.
    return club


UNASKED = {
    "coach": "judge.Judge.work_through",
    "daily": "deals.DailyDeals.keep_one_in_stock",
}


@pytest.fixture
def masters(monkeypatch):
    """In a thread, so that one compiling serves all tests. The levels that moved are listed."""
    worker.warming_up().result()
    monkeypatch.setattr(pool, "start_processes", ThreadPoolExecutor)
    levels, move = [], worker.move
    monkeypatch.setattr(
        worker,
        "move",
        lambda view, level, seed, hurried: (
            levels.append(level) or move(view, level, seed, hurried=True)
        ),
    )
    return levels


@pytest.fixture
def background(masters):
    """The Master also judges ended matches, and chooses the deal of the day."""


@pytest.fixture(autouse=True)
def no_work_that_nobody_has_asked_for(monkeypatch, request):
    """It would only slow a test down. The fixture `background` brings it back."""
    for feature in UNASKED.keys() & FEATURES if "background" not in request.fixturenames else ():
        monkeypatch.setattr(
            f"bot.features.{feature}.{UNASKED[feature]}", lambda _: asyncio.sleep(0)
        )


@pytest.fixture(autouse=True)
def no_unexpected_error_is_logged(caplog, request):
    """The bot survives its own bugs by logging them, which must not pass for success."""
    caplog.set_level(logging.INFO, "bot")
    yield
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), errors


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run a coroutine test on the injected clock. Every test with a club also reads all it sent."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    club = arguments.get("club")

    async def run():
        try:
            await test(**arguments)
        finally:
            if club:
                await club.close()
        if club and club.secrecy:
            assert (club.secrecy.leaks, club.proofreader.faults) == ([], [])

    if pyfuncitem.get_closest_marker("real_time"):
        asyncio.run(asyncio.wait_for(run(), REAL_TIME_SECONDS))
    elif pyfuncitem.get_closest_marker("one_thread"):
        run_in_one_thread(run(), club.seed)
    elif club:
        with sqlite_in_the_loop():
            run_in_virtual_time(run())
    else:
        run_in_virtual_time(run())
    return True
