"""Spends "at most N calls in any S seconds" so that a table never has to stand still.

Spending the whole allowance and then waiting would freeze a table for half a minute. So a call
goes early only if, after it, the calls still in the window leave room for a steady beat.
"""

import asyncio
from collections import deque
from enum import IntEnum
from itertools import chain, repeat

from bot.tasks import now

# Multiples of the even spacing, which is 3 s in a group.
BEAT = 1.33  # between routine edits: 15 a minute, which leaves 5 in reserve
LONGEST_LAG = 1.55  # a table message waits no longer than this, reserve or not


class Priority(IntEnum):
    NOW = 0  # only the limit itself holds it back
    NEWS = 1  # of a table: at once if there is room, and never later than ROUTINE
    SOON = 2  # someone is waiting for it: whenever there is room
    ROUTINE = 3  # on the beat
    SPARE = 4  # only from what the others leave over


_RESERVE = {Priority.NEWS: 0, Priority.SOON: 1, Priority.ROUTINE: 1, Priority.SPARE: 2}


class Claim:
    """A wish to make one call. It can be hurried while it waits."""

    __slots__ = ("priority", "queued_at", "since")

    def __init__(self, priority: Priority) -> None:
        self.priority = priority
        self.queued_at: Allowance | None = None
        self.since = 0.0

    def hurry(self, priority: Priority) -> None:
        if priority < self.priority:
            earlier, self.priority = self.priority, priority
            if self.queued_at:
                self.queued_at.requeue(self, earlier)


class Allowance:
    def __init__(self, limit: int, seconds: float, *, paced: bool = True) -> None:
        self._limit = limit
        self._seconds = seconds
        self._paced = paced  # if not, priority decides the order and nothing else
        self._expiries: deque[float] = deque()  # when each call made leaves the window
        self._in_flight = 0
        self._queues: list[dict[Claim, asyncio.Future[None]]] = [{} for _ in Priority]
        self._timer: asyncio.TimerHandle | None = None
        self._blocked_until = self._last_beat = float("-inf")

    @property
    def even_spacing(self) -> float:
        return self._seconds / self._limit

    @property
    def is_idle(self) -> bool:
        busy_until = max(self._blocked_until, self._expiries[-1] if self._expiries else 0)
        return not self._in_flight and not any(self._queues) and busy_until <= now()

    async def acquire(self, claim: Claim) -> None:
        """Wait for a turn. Follow it with `release`."""
        turn: asyncio.Future[None] = asyncio.Future()
        self._queues[claim.priority][claim] = turn
        claim.queued_at, claim.since = self, now()
        self._review()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release(spent=False)
            raise
        finally:
            self._queues[claim.priority].pop(claim, None)
            claim.queued_at = None

    def release(self, *, spent: bool) -> None:
        # Counted from the reply, since Telegram may have counted it at any moment until then.
        self._in_flight -= 1
        if spent:
            self._expiries.append(now() + self._seconds)
        self._review()

    def requeue(self, claim: Claim, earlier: Priority) -> None:
        if turn := self._queues[earlier].pop(claim, None):
            self._queues[claim.priority][claim] = turn
            self._review()

    def block(self, seconds: float) -> None:
        self._blocked_until = max(self._blocked_until, now() + seconds)

    def count_in(self, times: list[float]) -> None:
        """Count calls that were taken to be free when they were made."""
        self._expiries = deque(sorted([*self._expiries, *(at + self._seconds for at in times)]))

    def _review(self, at_least: float = float("-inf")) -> None:
        """Give a turn to every claim that may go, and wake up for the next."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        moment = max(now(), at_least)  # a timer may fire a clock's tick early
        while self._expiries and self._expiries[0] <= moment:
            self._expiries.popleft()
        next_due = float("inf")
        for priority, queue in zip(Priority, self._queues, strict=True):
            while queue:
                due = max(self._blocked_until, self._due(next(iter(queue)), moment))
                if due > moment:
                    next_due = min(next_due, due)
                    break
                turn = queue.pop(next(iter(queue)))
                if not turn.cancelled():
                    turn.set_result(None)
                    self._in_flight += 1
                    if priority in (Priority.NOW, Priority.NEWS, Priority.ROUTINE):
                        self._last_beat = moment
        if next_due < float("inf"):
            self._timer = asyncio.get_running_loop().call_at(next_due, self._review, next_due)

    def _due(self, claim: Claim, moment: float) -> float:
        within_limit = self._room_at(moment, beat=float("inf"), reserve=0)
        if claim.priority is Priority.NOW or not self._paced:
            return within_limit
        due = self._room_at(moment, BEAT, _RESERVE[claim.priority])
        if claim.priority is Priority.ROUTINE:
            due = max(due, self._last_beat + BEAT * self.even_spacing)
        if claim.priority in (Priority.NEWS, Priority.ROUTINE):
            due = min(due, claim.since + LONGEST_LAG * self.even_spacing)
        return max(within_limit, due)

    def _room_at(self, moment: float, beat: float, reserve: int) -> float:
        """When a call can go, such that one on every later beat would still leave `reserve`."""
        free = max(self._limit - reserve, 1) - len(self._expiries) - self._in_flight
        gap = min(beat * self.even_spacing, self._seconds)
        if free * gap >= self._seconds:
            return moment
        expiries = chain(self._expiries, repeat(moment + self._seconds, self._in_flight))
        # The call made `beats` beats from now needs the room that this expiry gives back.
        return max(
            (expiry - beats * gap for beats, expiry in enumerate(expiries, free) if beats >= 0),
            default=moment,
        )
