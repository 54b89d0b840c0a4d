"""Runs inside a thinking process. It imports numba only once it has to think."""

import faulthandler
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from random import Random
from typing import TypeVar

from bot.platform.computers.cache import EngineCache
from bot.platform.logs import set_up_logs
from bot.platform.niceness import lower_this_process
from kozel_core import Match, Move, View, rules_for
from kozel_core.computer.critic import Choice, assess
from kozel_core.computer.levels import Level
from kozel_core.computer.mistake import Assessment
from kozel_core.computer.players import player_for
from kozel_core.games import GAMES

log = logging.getLogger(__name__)

ENGINE_SECONDS = 90  # how long one job waits while the engine is being compiled
STUCK_SECONDS = 180

Answer = TypeVar("Answer")

_warming_up: Future[Path | None] | None = None


def begin() -> None:
    lower_this_process()
    set_up_logs([])
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ["NUMPY_MADVISE_HUGEPAGE"] = "0"  # so that a network's unused rows take no memory
    # If SciPy is installed, numba loads 15 MB of it, which the engine has no use for.
    sys.modules["scipy"] = None  # type: ignore[assignment]
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops us
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def guarded(job: Callable[[], Answer]) -> tuple[Answer, Path | None]:
    """Run the job. One that never ends kills its process, and the pool then starts another.

    Return its answer, and the folder in which this process has kept an engine that it compiled.
    """
    faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True, file=2)
    try:
        answer = job()
        is_ready = _warming_up and _warming_up.done() and not _warming_up.exception()
        return answer, _warming_up.result() if _warming_up and is_ready else None
    finally:
        faulthandler.cancel_dump_traceback_later()


def with_engine(cache_folder: Path | None, job: Callable[[], Answer]) -> Answer | None:
    """Do the job once the engine is ready. Return None if it is still being compiled."""
    engine = warming_up(cache_folder)
    if not wait([engine], ENGINE_SECONDS).done:
        return None
    engine.result()  # raises what went wrong in it
    return job()


def move(view: View, level: Level, seed: int, *, hurried: bool) -> Move:
    return player_for(level, view.rules, Random(seed), hurried=hurried).choose(view)


def assessment(choice: Choice, seed: int) -> Assessment:
    return assess(choice, Random(seed))


def warming_up(cache_folder: Path | None = None) -> Future[Path | None]:
    """Start to load or compile the engine, unless this process has already done so.

    It runs in a thread, so that a slow machine's compiling is not taken for a stuck job.
    """
    global _warming_up
    _warming_up = _warming_up or ThreadPoolExecutor(1).submit(_load_or_compile, cache_folder)
    return _warming_up


def _load_or_compile(cache_folder: Path | None) -> Path | None:
    """Return the folder, if the engine had to be compiled and can be loaded from there now."""
    from kozel_core.computer.fast import machine_code  # only now, since it brings numba

    cache = cache_folder and EngineCache(cache_folder, machine_code.fingerprint())
    if cache and (code := cache.read()):
        machine_code.install(code)
        return None
    log.info("compiling the computer players' engine")
    _compile()
    if cache:
        cache.write(machine_code.dump())
    return cache_folder if cache and cache.read() else None


def _compile() -> None:
    """Compile the engine by playing a deal of the first game, which uses the solver too."""
    rules = rules_for(next(iter(GAMES)))
    master = player_for(Level.MASTER, rules, Random(0), hurried=True)
    match = Match.start(rules, 0, rules.deck)
    while not match.result:
        match, _ = match.apply(master.choose(match.view(match.turn)))


def _die_with_the_bot() -> None:
    """Exit when the bot does, since after `kill -9` nobody would tell this process to stop."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
