"""Moves, hints and reviews. Whatever befalls the pool, a move always comes."""

import asyncio
from collections.abc import Hashable
from functools import partial
from random import Random

from bot.computers import worker
from bot.computers.pool import Pool
from bot.runtime.tasks import now
from kozel_core import Match, Move, View
from kozel_core.computer.levels import Level, available
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.usual import usual_move
from kozel_core.review import choices_in

MOVE_SECONDS = 3
REVIEW_SECONDS = 90  # long enough for the engine to be compiled first
REVIEW_RETRY_SECONDS = 2
REVIEWS_KEPT = 500
REVIEWS_AT_ONCE = 20


class ComputerPlayers:
    def __init__(self, pool: Pool, random: Random) -> None:
        self._pool = pool
        self._random = random
        self._reviews: dict[tuple[int, int], asyncio.Task[list[Mistake] | None]] = {}

    async def prepare(self) -> None:
        """Have the engine compiled while people are still in the lobby."""
        await self._pool.run(worker.master_is_ready, MOVE_SECONDS)

    async def move(self, view: View, level: Level, seed: int | None = None) -> Move:
        if level is Level.NOVICE or len(view.fair_moves) == 1 or not self._pool.workers:
            return usual_move(view)
        job = partial(
            worker.move,
            view,
            available(view.rules, level),
            self._random.getrandbits(64) if seed is None else seed,
            hurried=self._pool.is_busy,
        )
        return await self._pool.run(job, MOVE_SECONDS) or usual_move(view)

    async def hint(self, view: View, decision: Hashable) -> Move:
        """Seeded by the decision, so that asking twice gives one answer."""
        return await self.move(view, Level.MASTER, hash(decision))

    def has_reviewed(self, match_id: int, deal_number: int) -> bool:
        """Whether asking for that review would mean no wait."""
        review = self._reviews.get((match_id, deal_number))
        return not self._pool.workers or (review is not None and review.done())

    async def review(self, match_id: int, match: Match) -> list[Mistake] | None:
        """Of the match's last deal, or None if there is no time for it. All who ask share one."""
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

    async def _review(self, match: Match, seed: int) -> list[Mistake] | None:
        job = partial(worker.review, choices_in(match), seed)
        deadline = now() + REVIEW_SECONDS
        while now() < deadline:
            # Moves come first: somebody is waiting for each.
            mistakes = None if self._pool.is_busy else await self._pool.run(job, deadline - now())
            if mistakes is not None:
                return mistakes
            await asyncio.sleep(REVIEW_RETRY_SECONDS)
        return None
