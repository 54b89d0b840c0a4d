import asyncio

from bot.sandbox.phone import Phone
from bot.telegram.handlers.double_taps import DOUBLE_TAP_SECONDS
from tests.support.players import button, choices, is_taken_for_a_double_tap
from tests.support.virtual_time import now


class Crowd:
    """Players with hands in private chats, who tap once they can see their turn."""

    def __init__(self, club):
        self.club, self.think_seconds = club, 0
        self.calls, self.waits = 0, []
        self._asked_for_rematch = set()
        club.telegram.watchers.append(self._watch)

    def _watch(self, call):
        self.calls += call.method != "getUpdates"
        if call.message and call.method != "deleteMessage":
            self.see(call.message)

    def see(self, message):
        if message.chat.type != "private":
            return
        if message not in self._asked_for_rematch and (rematch := button(message, "Реванш")):
            self._asked_for_rematch.add(message)
            self._phone(message).tap(message, rematch["callback_data"])
        elif "взятка 6 из 6" not in message.text and (moves := choices(message)):
            seconds = self.think_seconds * self.club.random.uniform(0, 2)
            asyncio.get_running_loop().call_later(seconds, self.move, message, moves)

    def _phone(self, message):
        return Phone(self.club.telegram, self.club.telegram.users[message.chat.id])

    def move(self, message, moves):
        tap = self._phone(message).tap(message, self.club.random.choice(moves)["callback_data"])

        def answered(done):
            if is_taken_for_a_double_tap(done.result()):
                asyncio.get_running_loop().call_later(DOUBLE_TAP_SECONDS, self.move, message, moves)
            elif not done.result().text:
                self.waits.append(now() - tap.at)

        tap.answer.add_done_callback(answered)
