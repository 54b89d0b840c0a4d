"""Spends a limit of N calls in any S seconds, so that a table never has to stand still.

Spending the whole allowance and then waiting would freeze a table for half a minute. So a call
goes early only if, after it, the calls still in the window leave room for a steady beat.
"""

import asyncio
from bisect import bisect
from collections import deque
from dataclasses import dataclass
from math import ceil, inf
from typing import NamedTuple

from bot.platform.tasks import now
from bot.telegram.delivery.priority import (
    AWAITED,
    BEAT,
    FOR_THE_GAME,
    IN_ROTATION,
    PACING,
    Priority,
)

# Where priority alone decides, one turn in so many goes to the longest wait, so that an
# overloaded bot is slow everywhere rather than stuck somewhere. Every second turn goes to the
# longest wait among the calls that someone is waiting for.
OLDEST_EVERY = 8  # It must be even, to fall on one of those second turns.
AFTER_A_RELEASE = inf  # the due time of a claim that must wait for a call in flight to end


class Burst(NamedTuple):
    """This second limit applies over a shorter time than the allowance's own."""

    limit: int
    seconds: float


@dataclass(eq=False, slots=True)
class Claim:
    """Asks an allowance for one call. Its priority can be raised while it waits."""

    priority: Priority
    queued_at: "Allowance | None" = None
    since: float = 0

    def hurry(self, priority: Priority) -> None:
        """Raise the priority. That of a mark is only for the mark, so any other replaces it."""
        if priority < self.priority or self.priority is Priority.MARK:
            earlier, self.priority = self.priority, priority
            if self.queued_at:
                self.queued_at.requeue(self, earlier)


class Allowance:
    def __init__(
        self, limit: int, seconds: float, *, paced: bool = True, burst: Burst | None = None
    ) -> None:
        self._limit = limit
        self._burst = burst
        self._seconds = seconds
        self.even_spacing = seconds / limit
        self._paced = paced  # if not, priority decides the order and nothing else
        self._expiries: deque[float] = deque()  # when each call made leaves the window
        self._in_flight = self._turns_given = 0
        self._queues: dict[Priority, dict[Claim, asyncio.Future[None]]] = {}  # no empty ones
        self._timer: asyncio.TimerHandle | None = None
        self._blocked_until = self._last_beat = -inf
        self._last_served: dict[Priority, float] = {}

    @property
    def is_idle(self) -> bool:
        busy_until = max(self._blocked_until, self._expiries[-1] if self._expiries else 0)
        return not self._in_flight and not self._queues and busy_until <= now()

    @property
    def blocked_for(self) -> float:
        return max(self._blocked_until - now(), 0)

    def is_short_for(self, priority: Priority) -> bool:
        """Tell whether a call of this priority would have to wait for a whole window of others."""
        ahead = (len(queue) for own, queue in self._queues.items() if own <= priority)
        return sum(ahead) >= self._limit

    def spare(self, headroom: float) -> int:
        """Return how many calls could go at once and leave that share of the limit unspent."""
        if self._queues:
            return 0
        spent = self._in_flight + len(self._expiries) - bisect(self._expiries, now())
        return ceil(self._limit * (1 - headroom)) - spent

    async def acquire(self, claim: Claim) -> None:
        """Wait until the call may be made. The caller must then call `release`."""
        turn: asyncio.Future[None] = asyncio.Future()
        self._queues.setdefault(claim.priority, {})[claim] = turn
        claim.queued_at, claim.since = self, now()
        self._review()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release(spent=False)
            raise
        finally:
            self._dequeue(claim, claim.priority)
            claim.queued_at = None

    def release(self, *, spent: bool) -> None:
        # A call counts from its reply, since Telegram may count it at any moment until then.
        self._in_flight -= 1
        if spent:
            self._expiries.append(now() + self._seconds)
        self._review()

    def requeue(self, claim: Claim, earlier: Priority) -> None:
        if turn := self._dequeue(claim, earlier):
            self._queues.setdefault(claim.priority, {})[claim] = turn
            if not self._paced:  # or it would pass for the longest wait at its new priority
                claim.since = now()
            self._review()

    def block(self, seconds: float) -> None:
        self._blocked_until = max(self._blocked_until, now() + seconds)

    def count_in(self, times: list[float]) -> None:
        """Count calls that bypassed `acquire`: the last run's, or those that had seemed free."""
        self._expiries = deque(sorted([*self._expiries, *(at + self._seconds for at in times)]))

    def _dequeue(self, claim: Claim, priority: Priority) -> asyncio.Future[None] | None:
        queue = self._queues.get(priority)
        turn = queue.pop(claim, None) if queue else None
        if turn and not queue:
            del self._queues[priority]
        return turn

    def _review(self, at_least: float = -inf) -> None:
        """Give a turn to every claim that may go now, and set a timer for the next one."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        moment = max(now(), at_least)  # a timer may fire a clock's tick early
        while self._expiries and self._expiries[0] <= moment:
            self._expiries.popleft()
        while self._queues:
            heads = self._next_in_line()
            dues = {claim: max(self._blocked_until, self._due(claim, moment)) for claim in heads}
            ready = next((claim for claim in heads if dues[claim] <= moment), None)
            if not ready:
                if (soonest := min(dues.values())) < AFTER_A_RELEASE:
                    self._timer = asyncio.get_running_loop().call_at(soonest, self._review, soonest)
                return
            turn = self._dequeue(ready, ready.priority)
            if turn and not turn.cancelled():
                turn.set_result(None)
                self._in_flight += 1
                self._turns_given += 1
                self._last_served[ready.priority] = moment
                if ready.priority in FOR_THE_GAME:
                    self._last_beat = moment

    def _next_in_line(self) -> list[Claim]:
        """Return the claims that may have the next turn, in the order in which they are asked."""
        heads = [next(iter(self._queues[priority])) for priority in sorted(self._queues)]
        if self._paced or self._turns_given % 2:
            return heads
        if self._turns_given % OLDEST_EVERY:
            heads = [claim for claim in heads if claim.priority in AWAITED] or heads[:1]
        return [min(heads, key=lambda claim: claim.since)]

    def _due(self, claim: Claim, moment: float) -> float:
        within_limit = max(
            self._room_at(moment, beat=inf, reserve=0), self._burst_room_at(moment, 0)
        )
        if not self._paced:
            return max(within_limit, self._evenly_at(claim))
        if not (pacing := PACING.get(claim.priority)):
            return within_limit
        due = max(
            self._room_at(moment, BEAT, pacing.reserve),
            self._burst_room_at(moment, pacing.reserve),
            self._last_beat + pacing.quiet * self.even_spacing,
        )
        since = claim.since
        if claim.priority in IN_ROTATION:
            since = max(since, self._last_served.get(claim.priority, since))
        return max(within_limit, min(due, since + pacing.deadline * self.even_spacing))

    def _evenly_at(self, claim: Claim) -> float:
        """Space out the calls that can wait, unless the window has plenty of room for them all.

        Otherwise they would take it in bursts, and an urgent call would wait for the next burst.
        """
        wanted = self._in_flight + len(self._expiries) + sum(map(len, self._queues.values()))
        if claim.priority in AWAITED or wanted < self._limit:
            return -inf
        return max(self._last_served.values(), default=-inf) + self.even_spacing

    def _burst_room_at(self, moment: float, reserve: int) -> float:
        if not self._burst:
            return moment
        free = max(self._burst.limit - reserve, 1) - self._in_flight
        if free <= 0:
            return AFTER_A_RELEASE
        if len(self._expiries) < free:
            return moment
        return self._expiries[-free] - self._seconds + self._burst.seconds

    def _room_at(self, moment: float, beat: float, reserve: int) -> float:
        """Return when a call can go so that one on every later beat still leaves `reserve`."""
        beside_calls_in_flight = max(self._limit - reserve, 1) - self._in_flight
        free = beside_calls_in_flight - len(self._expiries)
        gap = min(beat * self.even_spacing, self._seconds)
        if free * gap >= self._seconds:
            return moment
        if self._in_flight and beside_calls_in_flight * gap < self._seconds:
            return AFTER_A_RELEASE
        # The call made `beats` beats from now needs the room that this expiry gives back.
        needed = enumerate(self._expiries, free)
        return max((expiry - beats * gap for beats, expiry in needed if beats >= 0), default=moment)
