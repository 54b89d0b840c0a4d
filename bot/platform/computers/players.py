"""Asks the computer players for moves, hints and verdicts. No level answers in another's name."""

import asyncio
import os
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from random import Random

from bot.platform.computers import worker
from bot.platform.computers.pool import Pool
from bot.platform.computers.worker import Answer
from kozel_core import Move, View
from kozel_core.computer import endgame
from kozel_core.computer.critic import Choice
from kozel_core.computer.levels import Hint, Level, has_master
from kozel_core.computer.mistake import Assessment
from kozel_core.computer.usual import usual_move

MOVE_SECONDS = 5
NOVICE_SECONDS = 1
RETRY_SECONDS = 2


class ComputerPlayers:
    def __init__(self, pool: Pool, random: Random, cache_folder: Path | None = None) -> None:
        self._pool = pool
        self._random = random
        self._cache_folder = cache_folder
        self._is_preparing = False

    @property
    def can_think(self) -> bool:
        """Say whether there is any process to think in."""
        return self._pool.workers > 0

    async def prepare(self) -> None:
        """Start the workers if they are not running, so that each has the engine before a move."""
        if self._is_preparing or not self._pool.is_unproven:
            return
        self._is_preparing = True
        try:
            jobs = (self._run(os.getpid, worker.STUCK_SECONDS) for _ in range(self._pool.workers))
            await asyncio.gather(*jobs)
        finally:
            self._is_preparing = False

    async def move(self, view: View, level: Level) -> Move | None:
        """Return that level's own move, or None if it cannot think within `MOVE_SECONDS`.

        A card that is the only legal one takes the same path as any other. Otherwise the players
        could tell from a late move that the computer had a choice.
        """
        if level is Level.NOVICE:
            return await self._novices_move(view)
        seed = self._random.getrandbits(64)
        job = partial(worker.move, view, level, seed, hurried=self._pool.is_busy)
        return await self._run(job, MOVE_SECONDS)

    async def hint(self, view: View, decision: Hashable) -> Hint:
        """Return the Master's hint, or else the Novice's under its own name.

        It is seeded by the decision and never hurried, so that asking twice gives one answer.
        """
        job = partial(worker.move, view, Level.MASTER, hash(decision), hurried=False)
        if has_master(view.rules) and (move := await self._run(job, MOVE_SECONDS)):
            return Hint(move, Level.MASTER)
        return Hint(usual_move(view), Level.NOVICE)

    async def steady_move(self, view: View, seed: int) -> Move:
        """Return the Master's move for this seed. It is never hurried, and nobody stands in."""
        job = partial(worker.move, view, Level.MASTER, seed, hurried=False)
        while True:
            if move := await self._run(job, MOVE_SECONDS):
                return move
            await asyncio.sleep(RETRY_SECONDS)

    async def steady_move_when_idle(self, view: View, seed: int) -> Move | None:
        """Find the move that `steady_move` would, in time that no table needs."""
        return await self._when_idle(partial(worker.move, view, Level.MASTER, seed, hurried=False))

    async def assess(self, choice: Choice, seed: int) -> Assessment | None:
        """Judge one play, in time that no table needs. Return None if the worker fails."""
        return await self._when_idle(partial(worker.assessment, choice, seed))

    def close(self) -> None:
        self._pool.close()

    async def _novices_move(self, view: View) -> Move:
        """Return the Novice's move. A free worker gets its endgame, which could hold up a tap."""
        job = partial(usual_move, view)
        is_handed_over = endgame.has_begun(view) and not self._pool.is_busy
        return (await self._pool.run(job, NOVICE_SECONDS) if is_handed_over else None) or job()

    async def _run(self, job: Callable[[], Answer], seconds: float) -> Answer | None:
        return await self._pool.run(partial(worker.with_engine, self._cache_folder, job), seconds)

    async def _when_idle(self, job: Callable[[], Answer]) -> Answer | None:
        with_engine = partial(worker.with_engine, self._cache_folder, job)
        return await self._pool.run_when_idle(with_engine) if self.can_think else None
