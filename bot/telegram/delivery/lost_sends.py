"""Tracks sends whose replies were lost, and the copies that they may have left in a chat.

Telegram cannot be asked whether a send has arrived, nor be told to ignore a repeat. So a message
is sent again sparingly and without a sound, and a copy is recognised when someone taps it.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.platform.tasks import now
from bot.ui.screens import Screen

FIRST_PAUSE_SECONDS = 30  # after the second loss; the first is usually just a dead connection
PAUSE_GROWTH = 4
CLOCKS_DIFFER_SECONDS = 2  # how far Telegram's clock may be from ours
MESSAGES_REMEMBERED = 1000


class Address(NamedTuple):
    """Names one message. An ephemeral one has a receiver, and an id of another series."""

    chat_id: int
    receiver_id: int | None
    message_id: int


class TappedMessage(NamedTuple):
    address: Address
    buttons: tuple[str, ...]  # the callback data of each
    date: float


class _LostSend(NamedTuple):
    screen: Screen
    earliest: float  # the dates between which its message, if there is one, was posted
    latest: float


class LostSends:
    """Records the tries at posting one message that got no reply, and so may have arrived."""

    def __init__(self, wall_clock: Callable[[], float]) -> None:
        self._wall_clock = wall_clock
        self._sends: list[_LostSend] = []
        self._next_try_at = float("-inf")
        self._woken = asyncio.Event()
        self._has_tried_early = False
        self.kept_id: int | None = None  # the id of the copy that is to stay

    @property
    def count(self) -> int:
        return len(self._sends)

    @property
    def is_pausing(self) -> bool:
        return now() < self._next_try_at

    def add(self, screen: Screen, seconds_ago: float) -> None:
        """Note a send that set out so long ago, and put the next try off."""
        moment = self._wall_clock()
        earliest = moment - seconds_ago - CLOCKS_DIFFER_SECONDS
        self._sends.append(_LostSend(screen, earliest, moment + CLOCKS_DIFFER_SECONDS))
        if self.count > 1:
            self._next_try_at = now() + FIRST_PAUSE_SECONDS * PAUSE_GROWTH ** (self.count - 2)

    def without_second_ring(self, screen: Screen) -> Screen:
        screens = (send.screen for send in self._sends)
        rings = sum(own.rings and own.occasion == screen.occasion for own in screens)
        return replace(screen, rings=False) if rings > screen.insists else screen

    def screen_of(self, tapped: TappedMessage) -> Screen | None:
        """Return what that message shows, if one of these sends has posted it."""
        for screen, earliest, latest in reversed(self._sends):
            buttons = tuple(button.data for row in screen.keyboard for button in row if button.data)
            if buttons and buttons == tapped.buttons and earliest <= tapped.date <= latest:
                return screen
        return None

    async def pause(self) -> None:
        """Wait until the next try is due, or until `wake` is called."""
        self._woken.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._next_try_at):
                await self._woken.wait()
                return
        self.try_at_once()

    def wake(self) -> None:
        self._woken.set()

    def hear_that_sends_work(self) -> None:
        """Try at once, but only the first time, since the fault may be in this very message."""
        if not self._has_tried_early:
            self._has_tried_early = True
            self.try_at_once()

    def try_at_once(self) -> None:
        self._next_try_at = float("-inf")
        self.wake()


class Copies:
    """Remembers the messages that were sent more than once, until the bot stops."""

    def __init__(self) -> None:
        self._repeated: deque[tuple[int, int | None, LostSends]] = deque(maxlen=MESSAGES_REMEMBERED)

    def add(self, chat_id: int, receiver_id: int | None, lost: LostSends) -> None:
        self._repeated.append((chat_id, receiver_id, lost))

    def original_of(self, tapped: TappedMessage) -> int | None:
        """Return the id of the message that stays, if the tapped one is a spare copy of it."""
        for chat_id, receiver_id, lost in reversed(self._repeated):
            if (chat_id, receiver_id) == tapped.address[:2] and lost.screen_of(tapped):
                # If no send was confirmed, the first copy that is tapped stays.
                lost.kept_id = lost.kept_id or tapped.address.message_id
                return None if lost.kept_id == tapped.address.message_id else lost.kept_id
        return None
