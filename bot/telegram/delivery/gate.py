"""Every send, edit and deletion passes here, within its chat's allowance and the bot's."""

import logging
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from aiogram import Bot
from aiogram.methods import TelegramMethod

from bot.runtime.tasks import now
from bot.telegram.delivery.allowance import Allowance, Burst, Claim
from bot.telegram.delivery.faults import Fault, Trouble

log = logging.getLogger(__name__)

PRIVATE_BURST = 3
GROUP_BURST_SHARE, GROUP_BURST_SECONDS = 4, 5  # a quarter of the minute's calls in any 5 s
MARGIN = 1.001
EPHEMERAL_COUNTED_SECONDS = 3600
REPEAT_AFTER_CALLS = 10
SWEEP_SECONDS = 120


@dataclass(frozen=True)
class Rates:
    group_per_minute: int
    private_per_minute: int
    total_per_second: int


@dataclass(slots=True)
class _Chat:
    allowance: Allowance
    free_calls: list[float] = field(default_factory=list)  # ephemeral ones in the last minute
    counted_until: float = float("-inf")


class RateGate:
    def __init__(self, bot: Bot, rates: Rates) -> None:
        self._bot = bot
        self._rates = rates
        # A little over a second: this one counts calls as they leave, and some travel faster.
        self._total = Allowance(rates.total_per_second, 1.1, paced=False)
        self._chats: dict[int, _Chat] = {}
        self._swept_at = float("-inf")
        # A Bot API server older than 10.3 ignores the ephemeral parameters and posts in public.
        # None until a reply has shown which kind this one is.
        self.server_whispers: bool | None = None

    @property
    def repeat_seconds(self) -> float:
        """How soon a group may be sent the same thing again: 30 s under the real limits."""
        return REPEAT_AFTER_CALLS * 60 / self._rates.group_per_minute

    def counts_ephemeral(self, chat_id: int) -> bool:
        """Nobody knows whether Telegram does. They are taken to be free until a 429."""
        return chat_id in self._chats and now() < self._chats[chat_id].counted_until

    async def call(self, method: TelegramMethod[Any]) -> Any:
        """A call that no allowance limits. Raises `Fault`."""
        try:
            return await self._bot(method)
        except Exception as error:
            raise Fault(error) from None

    async def call_in_turn(
        self,
        chat_id: int,
        claim: Claim,
        newest: Callable[[], TelegramMethod[Any] | None],
        *,
        ephemeral: bool = False,
    ) -> Any:
        """Wait for a turn, and only then ask `newest` what to send, if anything. Raises `Fault`."""
        chat = self._chat(chat_id)
        free = ephemeral and not self.counts_ephemeral(chat_id)
        if not free:
            await chat.allowance.acquire(claim)
        spent = False
        try:
            await self._total.acquire(claim)
            method = newest()
            spent = method is not None
            self._total.release(spent=spent)
            return None if method is None else await self.call(method)
        except Fault as fault:
            if fault.trouble is Trouble.FLOOD:
                spent = False
                self._flooded(chat_id, fault.retry_after)
            raise
        finally:
            if not free:
                chat.allowance.release(spent=spent)
            elif spent:
                self._made_free_call(chat_id)

    def _made_free_call(self, chat_id: int) -> None:
        chat = self._chat(chat_id)
        if self.counts_ephemeral(chat_id):  # since this call set out
            chat.allowance.count_in([now()])
        else:
            chat.free_calls.append(now())
            del chat.free_calls[: bisect(chat.free_calls, now() - 60)]

    def _flooded(self, chat_id: int, seconds: int) -> None:
        log.warning("chat %d: told to wait %d s", chat_id, seconds)
        chat = self._chat(chat_id)
        chat.allowance.block(seconds)
        if chat_id < 0:
            chat.counted_until = now() + EPHEMERAL_COUNTED_SECONDS
            chat.allowance.count_in(chat.free_calls)
            chat.free_calls = []

    def _chat(self, chat_id: int) -> _Chat:
        if now() > self._swept_at + SWEEP_SECONDS:
            self._swept_at = now()
            self._chats = {key: chat for key, chat in self._chats.items() if _matters(chat)}
        if chat_id not in self._chats:
            self._chats[chat_id] = _Chat(self._allowance(chat_id))
        return self._chats[chat_id]

    def _allowance(self, chat_id: int) -> Allowance:
        if chat_id > 0:
            seconds = PRIVATE_BURST * 60 / self._rates.private_per_minute
            return Allowance(PRIVATE_BURST, seconds * MARGIN)
        limit = self._rates.group_per_minute
        burst = Burst(limit // GROUP_BURST_SHARE, GROUP_BURST_SECONDS * MARGIN)
        return Allowance(limit, 60 * MARGIN, burst=burst)


def _matters(chat: _Chat) -> bool:
    recent_free_call = bool(chat.free_calls) and chat.free_calls[-1] > now() - 60
    return recent_free_call or now() < chat.counted_until or not chat.allowance.is_idle
