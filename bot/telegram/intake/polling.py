"""Receives updates by long polling. aiogram's own would confirm them before they are handled."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError
from aiogram.methods import TelegramMethod

from bot.platform.errors import Fatal
from bot.platform.tasks import now
from bot.telegram.intake.calls import insist
from bot.telegram.intake.inbox import Inbox
from bot.telegram.intake.link import Link
from bot.telegram.intake.shapes import UPDATE_KINDS, RawUpdate

log = logging.getLogger(__name__)

POLL_SECONDS = 25
LARGEST_BATCH = 100
REPEAT_SECONDS = 0.5  # a poll repeated this soon with the same offset gets one update at most
SHORTEST_POLL_SECONDS = 0.25  # no poll is given up sooner, since on a busy bot it ends by itself
HUNG_SECONDS = 2  # a younger poll may simply have been given up as its updates came
LONGEST_CONFLICT_SECONDS = 60
CALM_SECONDS = 10  # a conflict is over after this long without a 409


class GetRawUpdates(TelegramMethod[list[RawUpdate]]):
    """Fetches updates unparsed, so that one of an unknown shape cannot block its batch for ever."""

    __returning__ = list[RawUpdate]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str] = UPDATE_KINDS


class _Conflicts:
    """Two copies that poll with one token cut each other off. The younger one gives way."""

    def __init__(self) -> None:
        self._started = now()
        self._first_conflict = self._last_conflict = float("-inf")

    def must_give_way(self) -> bool:
        """Note a 409, and tell whether to stop. A copy holds out as long as it ran undisturbed."""
        if now() > self._last_conflict + CALM_SECONDS:
            log.warning("another copy of the bot is using this token")
            self._first_conflict = now()
        self._last_conflict = now()
        patience = min(self._first_conflict - self._started, LONGEST_CONFLICT_SECONDS)
        return now() >= self._first_conflict + patience


class _Poller:
    """Fetches updates. A long poll is given up as soon as the clock wants to catch up."""

    def __init__(self, bot: Bot, link: Link) -> None:
        self._bot = bot
        self._link = link
        self._offset: int | None = None
        self._asked_at = self._given_up_at = float("-inf")
        self._last_offset: int | None = None
        # When the last batch was asked for, if it held all that Telegram had then.
        self.complete_until = float("-inf")

    def confirm(self, updates: list[RawUpdate]) -> None:
        # With nothing to confirm, no offset: after a quiet week the next id may be lower.
        self._offset = updates[-1]["update_id"] + 1 if updates else None

    def explains_a_conflict(self) -> bool:
        """Tell whether a 409 may come from a poll that we gave up, which can cause one at most."""
        is_ours, self._given_up_at = now() < self._given_up_at + POLL_SECONDS, float("-inf")
        return is_ours

    async def fetch(self) -> list[RawUpdate]:
        wants_news = self._link.clock.wants_news
        # After a failure, a short poll tells at once whether Telegram is back.
        if self._link.is_down or wants_news.is_set():
            return await self._ask(0)
        began = now()
        if (updates := await self._long_poll()) is not None:
            return updates
        self._given_up_at = now()
        updates = await self._ask(0)
        if updates and self._given_up_at - began > HUNG_SECONDS:  # so the poll had hung
            self._link.clock.lost_touch()
        return updates

    async def _long_poll(self) -> list[RawUpdate] | None:
        """Wait for updates. Return None if the poll is given up so that the clock can catch up."""
        earliest = now() + SHORTEST_POLL_SECONDS

        async def give_up_when_asked(limit: asyncio.Timeout) -> None:
            await self._link.clock.wants_news.wait()
            limit.reschedule(earliest)

        with suppress(TimeoutError):
            async with asyncio.timeout(None) as limit:
                watching = asyncio.create_task(give_up_when_asked(limit))
                try:
                    return await self._ask(POLL_SECONDS)
                finally:
                    watching.cancel()
        return None

    async def _ask(self, seconds: int) -> list[RawUpdate]:
        is_repeat = (
            self._offset == self._last_offset and now() < self._asked_at + 2 * REPEAT_SECONDS
        )
        self._asked_at, self._last_offset = now(), self._offset
        self._link.clock.wants_news.clear()
        method = GetRawUpdates(offset=self._offset, timeout=seconds)
        updates = await self._bot(method, seconds + 10)
        if len(updates) < (1 if is_repeat else LARGEST_BATCH):
            self.complete_until = self._asked_at
        return updates


async def poll(bot: Bot, inbox: Inbox, link: Link) -> None:
    await insist(link, bot.delete_webhook)
    conflicts, poller = _Conflicts(), _Poller(bot, link)
    while True:
        try:
            updates = await insist(link, poller.fetch)
        except TelegramConflictError as conflict:
            is_rival = not poller.explains_a_conflict()
            if "webhook" in conflict.message.lower() or (is_rival and conflicts.must_give_way()):
                raise Fatal(
                    "Another copy of the bot is using this BOT_TOKEN: stop one of them."
                ) from None
            if is_rival:  # the other copy may have taken taps
                link.clock.lost_touch()
            link.clock.wants_news.set()
            await asyncio.sleep(0.1)
            continue
        link.worked()
        await inbox.take(updates)
        poller.confirm(updates)
        if link.clock.is_catching_up:
            inbox.after_those_in_hand(partial(link.clock.caught_up, poller.complete_until))
