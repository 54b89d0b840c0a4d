"""Makes every send, edit and deletion, within its chat's allowance and the whole bot's."""

import asyncio
import logging
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from aiogram import Bot
from aiogram.methods import DeleteEphemeralMessage, DeleteMessage, TelegramMethod

from bot.platform.recent import Recent
from bot.platform.storage.database import NOTE_DELAY_SECONDS
from bot.platform.storage.memos import Memos
from bot.platform.tasks import now
from bot.telegram.delivery.allowance import Allowance, Burst, Claim
from bot.telegram.delivery.ephemeral import EphemeralCost
from bot.telegram.delivery.faults import Fault, Trouble
from bot.telegram.delivery.lost_sends import Copies, LostSends
from bot.telegram.delivery.priority import AWAITED, Priority
from bot.telegram.delivery.shares import Payers, Shares
from bot.telegram.delivery.spending import Spending
from bot.telegram.delivery.threads import Threads
from bot.telegram.session import Send

log = logging.getLogger(__name__)

PRIVATE_BURST = 3
USUAL_TOTAL_PER_SECOND = 30
GROUP_BURST_SHARE, GROUP_BURST_SECONDS = 4, 5  # a quarter of the minute's calls in any 5 s
MARGIN = 1.001
HEADROOM = 0.25  # the part of the whole bot's limit that those past their share must leave
CLEARLY_PAST = 1.25  # times a group's allowance; more than 1, since replies may come in bunches
REPEAT_AFTER_CALLS = 10
SWEEP_SECONDS = 120
LOOP_TURNS_BETWEEN_CALLS = 8  # a tap takes a few dozen from its arrival to its answer
LONG_LINE = 40  # with more calls than this waiting, the processor has no turns to spare


@dataclass(frozen=True)
class Rates:
    group_per_minute: int
    private_per_minute: int
    total_per_second: int


@dataclass(slots=True)
class _Chat:
    allowance: Allowance
    free_calls: list[float] = field(default_factory=list)  # ephemeral ones in the last minute
    # The times of all calls that a group has accepted in that minute show what Telegram counts.
    taken: list[float] = field(default_factory=list)
    has_taken_a_burst: bool = False
    in_flight: int = 0
    # These have its turn, and await the bot's. A set's order would differ between seeded runs.
    holding: dict[Claim, None] = field(default_factory=dict)
    last_counted_at: float = float("-inf")

    @property
    def is_in_use(self) -> bool:
        is_recent = any(at > now() - 60 for at in self.free_calls[-1:])
        return is_recent or self.in_flight > 0 or not self.allowance.is_idle

    def taken_within(self, seconds: float) -> int:
        return len(self.taken) - bisect(self.taken, now() - seconds)


class RateGate:
    def __init__(self, bot: Bot, rates: Rates, ephemeral: EphemeralCost, memos: Memos) -> None:
        self._bot = bot
        self._spending = Spending(memos)
        self.wall_clock = memos.wall_clock
        self.threads, self.copies = Threads(), Copies()
        self._pausing: dict[LostSends, None] = {}
        self.is_in_doubt = False  # the latest call got no proper answer
        self.rates, self.ephemeral = rates, ephemeral
        self._burst = rates.group_per_minute // GROUP_BURST_SHARE
        # A group may be sent the same thing again after this long: 30 s under the real limits.
        self.repeat_seconds = REPEAT_AFTER_CALLS * 60 / rates.group_per_minute
        self.floods, self.sent = Recent(), Recent(60)
        # The window is over a second, because calls are counted as they leave, and may bunch up.
        self._total = Allowance(rates.total_per_second, 1.1, paced=False)
        self._shares = Shares(60 / rates.private_per_minute, lambda: self._total.spare(HEADROOM))
        self._chats: dict[int, _Chat] = {}
        self._swept_at = float("-inf")
        self._line = asyncio.Lock()
        self._calls_in_line = 0
        # A Bot API server older than 10.3 ignores the ephemeral parameters and posts in public.
        # This is None until a reply has shown whether the server has ephemeral messages.
        self.server_has_ephemeral: bool | None = None

    async def load(self) -> None:
        """Count the calls that the last run made against this run's allowances."""
        await self._spending.load()
        if self._spending.overlaps_last_run:
            calls = min(self.rates.total_per_second, USUAL_TOTAL_PER_SECOND)
            self._total.count_in([self._spending.last_run_ended_at] * calls)

    @property
    def bot_id(self) -> int:
        return self._bot.id

    @property
    def is_short(self) -> bool:
        """Tell whether there is more to be said than the whole bot's limit lets through."""
        return self._total.is_short_for(Priority.ROUTINE)

    def hold_back(self, chat_id: int, seconds: float) -> None:
        self._chat(chat_id).allowance.block(seconds)

    async def call(self, method: TelegramMethod[Any]) -> Any:
        """Make a call that no allowance limits. Raise `Fault` if it fails."""
        method = self.threads.in_readers_topic(method)
        try:
            return await self._call(method)
        except Fault as fault:
            if not (unthreaded := self.threads.in_main_stream(method, fault)):
                raise
        return await self._call(unthreaded)

    async def pause_after(self, lost: LostSends) -> None:
        """Wait before another try at that message. A send that is confirmed may end the wait."""
        self._pausing[lost] = None
        try:
            await lost.pause()
        finally:
            del self._pausing[lost]

    async def call_out_of_turn(self, method: TelegramMethod[Any]) -> Any:
        """Make a call within the whole bot's limit, ignoring its chat's. Only probes need this."""
        await self._total.acquire(Claim(Priority.SOON))
        self._total.release(spent=True)
        return await self.call(method)

    async def call_in_turn(
        self,
        chat_id: int,
        claim: Claim,
        newest: Callable[[], TelegramMethod[Any] | None],
        *,
        ephemeral: bool = False,
        people: Sequence[int] = (),
    ) -> Any:
        """Wait for a turn, and only then ask `newest` what to send, if anything. Raises `Fault`.

        A call to a group comes out of the shares of the `people` whom it is for.
        """
        payers = Payers(chat_id, people) if chat_id < 0 else Payers(None, [chat_id])
        await self._shares.admit(claim, payers)
        chat = self._chat(chat_id)
        free = ephemeral and not self.ephemeral.counts_in(chat_id)
        if not free:
            for lagging in [*chat.holding] if claim.priority in AWAITED else ():
                lagging.hurry(claim.priority)  # or this call might have to wait as long
            await chat.allowance.acquire(claim)
            chat.holding[claim] = None
        elif wait := chat.allowance.blocked_for:  # a 429 holds for every kind of call
            await asyncio.sleep(wait)
        spent = False
        try:
            await self._give_way_to_taps()
            await self._total.acquire(claim)
            chat.holding.pop(claim, None)
            method = newest()
            spent = method is not None
            self._total.release(spent=spent)
            return None if method is None else await self._send(chat_id, method, free=free)
        except Fault as fault:
            spent = fault.trouble is not Trouble.FLOOD
            raise
        finally:
            if not free:
                chat.holding.pop(claim, None)
                chat.allowance.release(spent=spent)
            elif spent:
                self._made_free_call(chat_id)

    async def _give_way_to_taps(self) -> None:
        """Start calls a few turns of the event loop apart, so that a burst delays no answer.

        Under load this more than halves the median wait for the answer to a tap.
        """
        self._calls_in_line += 1
        try:
            async with self._line:
                for _ in range(1 if self._calls_in_line > LONG_LINE else LOOP_TURNS_BETWEEN_CALLS):
                    await asyncio.sleep(0)
        finally:
            self._calls_in_line -= 1

    async def _call(self, method: TelegramMethod[Any]) -> Any:
        began = now()
        try:
            reply = await self._bot(method)
        except Exception as error:
            fault = Fault(error)
            fault.seconds_taken = now() - began
            self.is_in_doubt = fault.trouble is Trouble.FLAKY
            raise fault from None
        self.is_in_doubt = False
        for lost in self._pausing if isinstance(method, Send) else ():
            lost.hear_that_sends_work()
        return reply

    async def _send(self, chat_id: int, method: TelegramMethod[Any], *, free: bool) -> Any:
        chat = self._chat(chat_id)
        chat.in_flight += 1
        self.sent.add()
        self._spending.note_sending()
        if chat_id < 0 and not free:
            gap = min(NOTE_DELAY_SECONDS, chat.allowance.even_spacing)
            self._spending.note_call(chat_id, in_a_burst=now() < chat.last_counted_at + gap)
            chat.last_counted_at = now()
        try:
            reply = await self.call(method)
        except Fault as fault:
            if fault.trouble is Trouble.FLOOD:
                self._flooded(chat_id, fault.retry_after, free=free)
            raise
        finally:
            chat.in_flight -= 1
        if chat_id < 0 and not isinstance(method, DeleteMessage | DeleteEphemeralMessage):
            self._note_taken(chat)
        return reply

    def _note_taken(self, chat: _Chat) -> None:
        chat.taken.append(now())
        del chat.taken[: bisect(chat.taken, now() - 60)]
        chat.has_taken_a_burst |= chat.taken_within(GROUP_BURST_SECONDS) > self._burst
        if len(chat.taken) > CLEARLY_PAST * self.rates.group_per_minute:
            self.ephemeral.went_past_the_allowance()

    def _made_free_call(self, chat_id: int) -> None:
        chat = self._chat(chat_id)
        if self.ephemeral.counts_in(chat_id):  # that has been learnt while this call was in flight
            chat.allowance.count_in([now()])
        else:
            chat.free_calls.append(now())
            del chat.free_calls[: bisect(chat.free_calls, now() - 60)]

    def _flooded(self, chat_id: int, seconds: int, *, free: bool) -> None:
        log.warning("chat %d: told to wait %d s", chat_id, seconds)
        chat = self._chat(chat_id)
        chat.allowance.block(seconds)
        self.floods.add()
        if chat_id > 0:
            return
        self._spending.note_wait(chat_id, seconds)
        if self._spending.overlaps_last_run:  # its calls may be the cause, so this teaches nothing
            return
        is_past_minute = chat.taken_within(60) + chat.in_flight > self.rates.group_per_minute
        is_past_burst = chat.taken_within(GROUP_BURST_SECONDS) + chat.in_flight > self._burst
        is_past = is_past_minute or (is_past_burst and not chat.has_taken_a_burst)
        self.ephemeral.flooded(chat_id, as_if_counted=is_past and (free or bool(chat.free_calls)))
        if self.ephemeral.counts_in(chat_id):
            chat.allowance.count_in(chat.free_calls)
            chat.free_calls = []

    def _chat(self, chat_id: int) -> _Chat:
        if now() > self._swept_at + SWEEP_SECONDS:
            self._swept_at = now()
            self._chats = {key: chat for key, chat in self._chats.items() if chat.is_in_use}
        if chat_id not in self._chats:
            self._chats[chat_id] = _Chat(self._allowance(chat_id))
        return self._chats[chat_id]

    def _allowance(self, chat_id: int) -> Allowance:
        """Build a chat's allowance, less what the last run has spent of it."""
        spending = self._spending
        if chat_id > 0:
            spacing = 60 / self.rates.private_per_minute
            allowance = Allowance(PRIVATE_BURST, PRIVATE_BURST * spacing * MARGIN)
            if spending.overlaps_last_run:
                ended_at = spending.last_run_ended_at
                allowance.count_in([ended_at - n * spacing for n in range(PRIVATE_BURST)])
            return allowance
        burst = Burst(self._burst, GROUP_BURST_SECONDS * MARGIN)
        allowance = Allowance(self.rates.group_per_minute, 60 * MARGIN, burst=burst)
        allowance.count_in(spending.take_earlier_calls(chat_id))
        allowance.block(spending.seconds_to_wait(chat_id))
        return allowance
