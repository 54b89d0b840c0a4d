"""What goes wrong between the people and the bot."""

import asyncio
import sqlite3
from collections import Counter, deque
from contextlib import closing, suppress

from bot.sandbox.errors import ApiError
from bot.sandbox.telegram import Glitch
from bot.sandbox.updates import TAP_KEPT_SECONDS, Queued
from tests.support.chaos.accounts import Accounts
from tests.support.chaos.fairness import Fairness
from tests.support.disk import full_disk
from tests.support.players import button, claim_button, taps_to_play
from tests.support.virtual_time import now

GLITCH_CHANCE = 0.004  # for each call
HOLD_UP_CHANCE = 0.03  # for each update
LONGEST_HOLD_UP = 3  # seconds
DOUBLE_TAP_CHANCE = 0.1
HURRIED_SECONDS = 0.1


class Chaos:
    def __init__(self, club, think_seconds):
        self.club, self.random, self.think_seconds = club, club.random, think_seconds
        self.faults, self.accounts = Counter(), Accounts(club)
        self.network_down = self._is_winding_down = False
        self.on_pages, self.fairness, self._polls_to_hang = [], Fairness(club), 0
        self._tap_refused = asyncio.Event()
        self._recent_taps, self._held = deque(maxlen=100), []
        updates = club.telegram.updates
        self._deliver, updates.push = updates.push, self._push
        club.telegram.glitch = self._glitch

    @property
    def restarts(self):
        return sum(self.faults[stop] for stop in ("crash", "restart", "kill -9", "SIGTERM"))

    def wind_down(self):
        """Played at random, the longest matches would take another hour at the usual pace."""
        self._is_winding_down, self.think_seconds = True, HURRIED_SECONDS

    def is_time_for_a_mishap(self, chance):
        return not self._is_winding_down and self.random.random() < chance

    async def think(self):
        await asyncio.sleep(self.random.uniform(0.5, 1.5) * self.think_seconds)

    async def press(self, player, message, pressed):
        """No answer is fine: the bot may be dead."""
        tap = player.tap(message, pressed["callback_data"])
        self.accounts.note_tap(tap)
        await asyncio.wait([tap.answer], timeout=5)
        answer = tap.answer.result() if tap.answer.done() else None
        if answer and answer.text.startswith("Не получилось сохранить"):
            self._tap_refused.set()
        self.faults["a hand lags"] += bool(answer and "Карты обновятся" in answer.text)
        if answer and answer.url:
            player.say(player.private, "/start " + answer.url.partition("=")[2])
        return answer

    async def click(self, player, message, label):
        if message and (found := button(message, label)):
            await self.press(player, message, found)

    async def press_clumsily(self, player, message, pressed):
        taps = 2 if self.random.random() < DOUBLE_TAP_CHANCE else 1
        await asyncio.gather(*(self.press(player, message, pressed) for _ in range(taps)))

    async def play_from(self, player, hand):
        # Where points are hidden, a deal without a claim is void, and a match can last for hours.
        if self._is_winding_down and (claim := claim_button(hand)):
            await self.press(player, hand, claim)
            return
        for pressed in taps_to_play(hand, self.random):
            await self.press_clumsily(player, hand, pressed)

    def redeliver(self):
        """Harsher than Telegram: send the latest taps again even if they were confirmed."""
        updates, expires = self.club.telegram.updates, now() + TAP_KEPT_SECONDS
        known = {queued.update["update_id"]: queued for queued in updates.unconfirmed}
        again = {update["update_id"]: Queued(update, expires) for update in self._recent_taps}
        updates.unconfirmed = deque(queued for _, queued in sorted((again | known).items()))

    async def crash(self, down_for=0):
        """Of a bot in this process. What it says while it is being stopped reaches nobody."""
        self.faults["crash"] += 1
        was_down, self.network_down = self.network_down, True
        for player in self.on_pages[:]:
            player.lose_the_link()
        with self.fairness.outage():
            await self.club.crash()
            await asyncio.sleep(down_for)
        self.network_down = was_down
        self.redeliver()
        await self.club.start_bot()

    async def cut_network(self, seconds):
        self.faults["network down"] += 1
        self.network_down = True
        if (poll := self.club.telegram.updates._poll) and not poll.done():
            poll.set_exception(ApiError(502, "Bad Gateway"))
        with self.fairness.outage():
            await asyncio.sleep(seconds)
        self.network_down = False

    def hang_polls(self, count):
        """The next so many get no answer, though nothing tells the bot that they never will."""
        self.faults["hung polls"] += count
        self._polls_to_hang += count

    async def fill_disk(self, seconds):
        """It is an outage from the first tap that is refused for it."""
        self.faults["disk full"] += 1
        until = now() + seconds
        self._tap_refused.clear()
        with full_disk():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._tap_refused.wait(), seconds)
            with self.fairness.outage():
                await asyncio.sleep(until - now())

    async def lock_database(self, seconds):
        with closing(sqlite3.connect(self.club.path, timeout=0)) as other:
            while not other.in_transaction:
                with suppress(sqlite3.OperationalError):
                    other.execute("BEGIN IMMEDIATE")
                await asyncio.sleep(0.01)
            self.faults["database locked"] += 1
            await asyncio.sleep(seconds)

    def _glitch(self, call):
        if self.network_down:
            return Glitch.NETWORK_DOWN
        if self._polls_to_hang and call.method == "getUpdates":
            self._polls_to_hang -= 1
            return Glitch.TIME_OUT
        if self.is_time_for_a_mishap(GLITCH_CHANCE):  # in a hurry, hung polls would fill the time
            glitch = self.random.choice(list(Glitch))
            self.faults[f"call: {glitch.name.lower()}"] += 1
            return glitch
        return None

    def _push(self, kind, payload):
        """Now and then updates are held up, and then come as one batch, in any order."""
        if not self._held and self.random.random() >= HOLD_UP_CHANCE:
            self._pass_on(kind, payload)
            return
        if not self._held:
            seconds = self.random.uniform(0, LONGEST_HOLD_UP)
            asyncio.get_running_loop().call_later(seconds, self._release)
        self._held.append((kind, payload))

    def _release(self):
        batch, self._held = self._held, []
        self.faults["a shuffled batch"] += len(batch) > 1
        self.random.shuffle(batch)
        for update in batch:
            self._pass_on(*update)

    def _pass_on(self, kind, payload):
        self._deliver(kind, payload)
        if kind == "callback_query":
            self._recent_taps.append(self.club.telegram.updates.unconfirmed[-1].update)
            self.fairness.note_tap(self._recent_taps[-1])
