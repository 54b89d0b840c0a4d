"""Asks the computer players for moves, hints and reviews. No level answers in another's name."""

import asyncio
import os
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from random import Random

from bot.platform.computers import worker
from bot.platform.computers.pool import Pool
from bot.platform.computers.worker import Answer
from bot.platform.tasks import now
from kozel_core import Match, Move, View
from kozel_core.computer import endgame
from kozel_core.computer.levels import Hint, Level, has_master
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.usual import usual_move
from kozel_core.review import choices_in

MOVE_SECONDS = 5
NOVICE_SECONDS = 1
REVIEW_SECONDS = 90  # long enough for the engine to be compiled first
REVIEW_RETRY_SECONDS = 2
REVIEWS_KEPT = 500
REVIEWS_AT_ONCE = 20


class ComputerPlayers:
    def __init__(self, pool: Pool, random: Random, cache_folder: Path | None = None) -> None:
        self._pool = pool
        self._random = random
        self._cache_folder = cache_folder
        self._is_preparing = False
        self._reviews: dict[tuple[int, int], asyncio.Task[list[Mistake] | None]] = {}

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

    def has_reviewed(self, match_id: int, deal_number: int) -> bool:
        """Tell whether `review` would return at once."""
        review = self._reviews.get((match_id, deal_number))
        return not self._pool.workers or (review is not None and review.done())

    async def review(self, match_id: int, match: Match) -> list[Mistake] | None:
        """Review the last deal, once for all who ask. Return None if there is no time for it."""
        key = match_id, match.deal.number
        if key not in self._reviews:
            waiting = sum(not review.done() for review in self._reviews.values())
            if not self._pool.workers or waiting >= REVIEWS_AT_ONCE:
                return None
            if len(self._reviews) >= REVIEWS_KEPT:
                del self._reviews[next(iter(self._reviews))]
            self._reviews[key] = asyncio.create_task(self._review(match, hash(key)))
        mistakes = await asyncio.shield(self._reviews[key])  # one who asked may not stay for it
        if mistakes is None:
            self._reviews.pop(key, None)
        return mistakes

    def close(self) -> None:
        for review in self._reviews.values():
            review.cancel()
        self._pool.close()

    async def _novices_move(self, view: View) -> Move:
        """Return the Novice's move. A free worker gets its endgame, which could hold up a tap."""
        job = partial(usual_move, view)
        is_handed_over = endgame.has_begun(view) and not self._pool.is_busy
        return (await self._pool.run(job, NOVICE_SECONDS) if is_handed_over else None) or job()

    async def _run(self, job: Callable[[], Answer], seconds: float) -> Answer | None:
        return await self._pool.run(partial(worker.with_engine, self._cache_folder, job), seconds)

    async def _review(self, match: Match, seed: int) -> list[Mistake] | None:
        job = partial(worker.review, choices_in(match), seed)
        deadline = now() + REVIEW_SECONDS
        while now() < deadline:
            # Moves come first: somebody is waiting for each.
            mistakes = None if self._pool.is_busy else await self._run(job, deadline - now())
            if mistakes is not None:
                return mistakes
            await asyncio.sleep(REVIEW_RETRY_SECONDS)
        return None
