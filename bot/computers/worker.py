"""What runs inside a thinking process. It imports numba only once it has to think."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from random import Random
from typing import TypeVar

from kozel_core import Match, Move, View, rules_for
from kozel_core.computer.critic import costliest
from kozel_core.computer.levels import Level
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.players import player_for
from kozel_core.games import GAMES

NICENESS = 15  # on a single core, the bot's own process goes first
STUCK_SECONDS = 180  # far past compiling the engine on a slow machine

Answer = TypeVar("Answer")


def begin() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops us
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def guarded(job: Callable[[], Answer]) -> Answer:
    """A job that never ends takes its process with it, and the pool then starts another."""
    faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True, file=2)
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()


def move(view: View, level: Level, seed: int, *, hurried: bool) -> Move:
    level = level if master_is_ready() else Level.NOVICE
    return player_for(level, view.rules, Random(seed), hurried=hurried).choose(view)


def review(choices: Sequence[tuple[View, Move]], seed: int) -> list[Mistake] | None:
    """None while the engine is being compiled."""
    if not master_is_ready():
        return None
    return costliest(choices, Random(seed))


def master_is_ready() -> bool:
    """The first call starts the compiling, in a thread, so that the Novice can move meanwhile."""
    if not warming_up().done():
        return False
    warming_up().result()  # raises what went wrong in it
    return True


@cache
def warming_up() -> Future[None]:
    return ThreadPoolExecutor(1).submit(_compile)


def _compile() -> None:
    """One game compiles it for all. The first can be solved, so the solver is compiled too."""
    rules = rules_for(next(iter(GAMES)))
    master = player_for(Level.MASTER, rules, Random(0), hurried=True)
    match = Match.start(rules, 0, rules.deck)
    while not match.result:
        match, _ = match.apply(master.choose(match.view(match.turn)))


def _die_with_the_bot() -> None:
    """After `kill -9` nobody would tell us to stop."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
