"""Makes a self-test's calls. They ignore the group's allowance, since that is being measured."""

import asyncio
from typing import Any, NamedTuple

from aiogram.methods import TelegramMethod

from bot.features.admin.chat.selftest.findings import Finding
from bot.platform.tasks import now
from bot.telegram.delivery.faults import Fault, Trouble
from bot.telegram.delivery.gate import RateGate

SPACING_SECONDS = 1.3  # slow enough for any limit on bursts, but twice as fast as a minute's limit
STALL_SECONDS = 2.5  # a reply that is this much slower than the quickest was held back
MINUTE, BURST_SECONDS = 61, 5


class Outcome(NamedTuple):
    reply: Any
    fault: Fault | None
    was_stalled: bool

    @property
    def is_flood(self) -> bool:
        return self.fault is not None and self.fault.trouble is Trouble.FLOOD

    @property
    def finding(self) -> Finding:
        """Return whether Telegram accepts such a call. A 429 or a network fault leaves it open."""
        if not self.fault:
            return Finding(True)
        is_passing = self.fault.trouble in (Trouble.FLOOD, Trouble.FLAKY)
        return Finding(None if is_passing else False, self.fault.description)


class Prober:
    def __init__(self, gate: RateGate, chat_id: int) -> None:
        self._gate = gate
        self._chat_id = chat_id
        self._last_at = float("-inf")
        self._quickest = float("inf")
        self._retry_at = 0.0

    async def call(self, method: TelegramMethod[Any], spacing: float = SPACING_SECONDS) -> Outcome:
        await asyncio.sleep(max(self._last_at + spacing - now(), 0))
        self._last_at = began = now()
        # Other calls to this group would spoil the count, and ours could get them refused.
        self._gate.hold_back(self._chat_id, BURST_SECONDS)
        reply = fault = None
        try:
            reply = await self._gate.call_out_of_turn(method)
        except Fault as refusal:
            fault, self._retry_at = refusal, now() + refusal.retry_after
        self._quickest = min(self._quickest, now() - began)
        return Outcome(reply, fault, not fault and now() - began > self._quickest + STALL_SECONDS)

    async def wait_as_told(self) -> None:
        await self._wait_until(self._retry_at)

    async def let_the_minute_pass(self) -> None:
        await self._wait_until(max(self._retry_at, now() + MINUTE))

    async def _wait_until(self, moment: float) -> None:
        seconds = max(moment - now(), 0)
        self._gate.hold_back(self._chat_id, seconds + SPACING_SECONDS)
        await asyncio.sleep(seconds)
