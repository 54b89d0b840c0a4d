import asyncio
import re

from bot.sandbox.phone import Phone
from bot.telegram.handlers.double_taps import DOUBLE_TAP_SECONDS
from tests.support.players import (
    MOVE_MADE,
    button,
    is_taken_for_a_double_tap,
    marked_cards,
    taps_to_play,
)
from tests.support.virtual_time import now

_PLAYS_ITSELF = re.compile(r"Взятка (\d+) из \1\b|доигрывается сама")
_TAKEN = re.compile("|".join(["$", *MOVE_MADE]))


class Crowd:
    """Players with hands in private chats, who move once they can see their turn."""

    def __init__(self, club, among=None):
        """`among` holds the ids of those who play, if not everyone does."""
        self.club, self._among, self.think_seconds = club, among, 0
        self.calls = self.moves = 0
        self.waits = []  # from each tap that was taken to its answer
        self._asked_for_rematch = set()
        club.telegram.watchers.append(self._watch)

    def start_counting(self):
        self.calls, self.moves, self.waits = 0, 0, []

    def _watch(self, call):
        self.calls += call.method != "getUpdates"
        if call.message and call.method != "deleteMessage":
            self.see(call.message)

    def see(self, message):
        if message.chat.type != "private" or (self._among and message.chat.id not in self._among):
            return
        if message not in self._asked_for_rematch and (rematch := button(message, "Реванш")):
            self._asked_for_rematch.add(message)
            self.move(message, [rematch])
        elif _PLAYS_ITSELF.search(message.text) or marked_cards(message):
            return
        elif taps := taps_to_play(message, self.club.random):
            seconds = self.think_seconds * self.club.random.uniform(0, 2)
            asyncio.get_running_loop().call_later(seconds, self.move, message, taps)

    def _phone(self, message):
        return Phone(self.club.telegram, self.club.telegram.users[message.chat.id])

    def move(self, message, taps):
        """Each tap follows the answer to the one before."""
        tap = self._phone(message).tap(message, taps[0]["callback_data"])

        def answered(done):
            said = done.result().text
            if is_taken_for_a_double_tap(done.result()) or said.startswith("Карты ещё не"):
                asyncio.get_running_loop().call_later(DOUBLE_TAP_SECONDS, self.move, message, taps)
            elif taps[1:] and said.startswith("Отмечено"):
                self.waits.append(now() - tap.at)
                self.move(message, taps[1:])
            elif _TAKEN.match(said) and "Реванш" not in taps[0]["text"]:
                self.waits.append(now() - tap.at)
                self.moves += 1

        tap.answer.add_done_callback(answered)
