"""People whose every command and tap is timed, until all that it sets off has been sent.

The game's clock is the injected one, which stands still while the bot has anything to do. The
times are real ones.
"""

import asyncio
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.ui import requests
from tests.benchmarks.everything.coverage import CARD, name_of
from tests.support.players import cards_in
from tests.support.virtual_time import until

# Such buttons only open or close a part of their message, so they are tried in search of others.
_FOLDS = re.compile("panel|palette|remarks|partners|menu|yardedit|find|more")
MOST_FOLDS_TRIED = 40
WITHIN_REACH = 6  # messages in each chat


class Stopwatch:
    def __init__(self, world, parts):
        """`parts` are those of the bot that is running in that world."""
        self.world, self.club, self.parts = world, world.club, parts
        self.times = defaultdict(list)

    @asynccontextmanager
    async def timing(self, name, is_done=None):
        """`is_done` tells afterwards whether it was carried out. By default any denial says no."""
        await asyncio.sleep(1)  # so that it is no double tap, and keeps within every limit
        with patch.object(requests, "denial_text", wraps=requests.denial_text) as refusing:
            began = time.perf_counter()
            yield
            await self.club.settle()
            seconds = time.perf_counter() - began
        is_refused = not is_done() if is_done else refusing.called
        self.times[f"{name}, refused" if is_refused else name].append(seconds)


def command_of(button):
    """Return what a button sends, without its subject."""
    return button.get("callback_data", "").partition(":")[2]


class Visitor:
    def __init__(self, stopwatch, person):
        self.stopwatch, self.person, self.id = stopwatch, person, person.user.id

    async def does(self, *steps):
        """Go through commands and buttons.

        "/me" is typed in the group, and "//me" in private. Any other step is a pattern for the
        start of a button's command, as in "option:0:tempo".
        """
        for step in steps:
            await (self._type(step) if step.startswith("/") else self._find_and_tap(step))

    async def moves(self):
        """Take their turn a step further. Return False if it is not their turn."""
        if due := self.person.move():
            await self.tap(*due)
        return bool(due)

    async def tap(self, message, button, name=""):
        name = name or name_of(button["callback_data"], self.stopwatch.parts)
        if name == CARD and not cards_in(button["text"]):
            name = "act"
        async with self.stopwatch.timing(name):
            tap = self.person.tap(message, button["callback_data"])
        return await tap.answer

    def sees(self, pattern):
        """Return the newest message with such a button, and that button."""
        return next(self._buttons(re.compile(rf"(?:{pattern})(?!\w)").match), None)

    def joins(self, friends):
        self.person.friends = friends
        friends.chat.members.add(self.id)

    async def taps_old(self, data):
        """Send a button that only an earlier release offers, from their newest message."""
        await self.tap(self.person.in_private()[-1], {"text": "", "callback_data": data})

    async def _type(self, step):
        is_private, text = step.startswith("//"), "/" + step.lstrip("/")
        chat = self.person.private if is_private else self.person.friends.chat
        name = text.split()[0] + (" in private" if is_private else "")
        async with self.stopwatch.timing(name):
            self.person.say(chat, text, anonymously=text.endswith(" anonymously"))

    async def _find_and_tap(self, pattern):
        folds, tried = {}, set()
        while not (found := self.sees(pattern)) and len(tried) < MOST_FOLDS_TRIED:
            folds |= {command_of(own[1]): own for own in self._buttons(_FOLDS.match)}
            if not (fold := next((own for own in folds if own not in tried), None)):
                break
            tried.add(fold)
            await self.tap(*folds[fold])
        try:
            found = found or await until(lambda: self.sees(pattern), 5)
        except AssertionError:
            seen = [command_of(button) for _, button in self._buttons(bool)]
            raise LookupError(f"{self.person.name} has no {pattern} among {seen}") from None
        await self.tap(*found)

    def _buttons(self, is_wanted):
        chats = self.person.in_group(), self.person.in_private()
        seen = [message for chat in chats for message in reversed(chat[-WITHIN_REACH:])]
        for message in sorted(seen, key=lambda message: -message.sent_at):
            yield from ((message, own) for own in message.buttons if is_wanted(command_of(own)))
