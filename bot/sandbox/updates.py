"""Queues the updates that `getUpdates` hands over."""

import asyncio
from collections import deque
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.sandbox.content import Json
from bot.sandbox.errors import ApiError
from bot.sandbox.world import now

TAP_KEPT_SECONDS = 150
UPDATE_KEPT_SECONDS = 24 * 3600
REPEAT_SECONDS = 0.5
QUIET_WEEK_SECONDS = 7 * 24 * 3600  # after which ids start anew


class Queued(NamedTuple):
    update: Json
    expires: float


class Updates:
    def __init__(self) -> None:
        self.unconfirmed: deque[Queued] = deque()
        self.next_id = 100_000
        self.allowed: list[str] = []  # empty: every kind but `chat_member`
        self._pushed_at = float("inf")
        self._poll: asyncio.Future[None] | None = None
        self._last_fetch = (0, float("-inf"))  # its offset and time

    def push(self, kind: str, payload: Json) -> None:
        if kind not in self.allowed and (self.allowed or kind == "chat_member"):
            return
        if now() > self._pushed_at + QUIET_WEEK_SECONDS:
            self.unconfirmed.clear()  # all have expired
            self.next_id //= 2  # Telegram picks any id, and a lower one is the harder case
        self._pushed_at = now()
        kept = TAP_KEPT_SECONDS if kind == "callback_query" else UPDATE_KEPT_SECONDS
        self.unconfirmed.append(Queued({"update_id": self.next_id, kind: payload}, now() + kept))
        self.next_id += 1
        if self._poll and not self._poll.done():
            self._poll.set_result(None)

    def end_poll(self, reason: str) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_exception(ApiError(409, f"Conflict: terminated by {reason}"))

    async def fetch(self, offset: int, limit: int, seconds: float) -> list[Json]:
        """Serve `getUpdates`. A quick repeat with the same offset gets only one update."""
        (last_offset, last_at), self._last_fetch = self._last_fetch, (offset, now())
        repeated = offset == last_offset and now() - last_at < REPEAT_SECONDS
        return await self.poll(offset, 1 if repeated else limit, seconds)

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.end_poll("other getUpdates request; make sure that only one bot instance is running")
        self.unconfirmed = deque(
            queued
            for queued in self.unconfirmed
            if queued.update["update_id"] >= offset and queued.expires > now()
        )
        if not self.unconfirmed and seconds > 0:
            self._poll = asyncio.Future()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._poll, seconds)
        return [queued.update for queued in islice(self.unconfirmed, limit)]
