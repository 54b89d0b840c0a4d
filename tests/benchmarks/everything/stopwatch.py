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
from bot.ui.screens import decode
from tests.support.home import at_home
from tests.support.players import cards_in
from tests.support.virtual_time import until

CARD = "a card"
# Such buttons only open or close a part of their message, so they are tried in search of others.
_FOLDS = re.compile("panel|palette|remarks|partners|menu|yardedit|find|more")
MOST_FOLDS_TRIED = 40
WITHIN_REACH = 6  # messages in each chat


class Stopwatch:
    def __init__(self, club):
        self.club, self.times = club, defaultdict(list)

    @asynccontextmanager
    async def timing(self, name):
        await asyncio.sleep(1)  # so that it is no double tap, and keeps within every limit
        with patch.object(requests, "denial_text", wraps=requests.denial_text) as refusing:
            began = time.perf_counter()
            yield
            await self.club.settle()
            seconds = time.perf_counter() - began
        self.times[f"{name}, refused" if refusing.called else name].append(seconds)


def command_of(button):
    """Return what a button sends, without its subject."""
    return button.get("callback_data", "").partition(":")[2]


def name_of(command):
    code = command.partition(":")[0]
    return CARD if code == "act" and " play " in command else code


class Visitor:
    def __init__(self, stopwatch, person):
        self._stopwatch, self.person, self.id = stopwatch, person, person.user.id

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
        name = name or name_of(command_of(button))
        if name == CARD and not cards_in(button["text"]):
            name = "act"
        async with self._stopwatch.timing(name):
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

    async def opens_page(self):
        async with self._stopwatch.timing("page: opening"):
            return await at_home(self._stopwatch.club, self.person)

    async def browses(self, page):
        """Go to one screen of each kind that the present one leads to, however indirectly."""
        waiting, seen = [], set()
        while True:
            controls = page.offered if page.state["blocks"] else ()
            offered = (own["command"] for own in controls if own["command"])
            shows = (own for own in offered if decode(own)[1].only_shows)
            waiting += ((own, page.place["group"]) for own in shows)
            waiting = [own for own in waiting if own[0].split(":")[1] not in seen]
            if not waiting:
                return
            screen, group = waiting.pop(0)
            seen.add(code := screen.split(":")[1])
            await self.visits(page, code, screen=screen, group=group)

    async def visits(self, page, name, **place):
        async with self._stopwatch.timing(f"page: {name}"):
            await page.say(type="visit", **{"table": "", "screen": "", "group": 0} | place)

    async def presses(self, page, *patterns):
        for pattern in patterns:
            offered = [own["command"] for own in page.offered if own["command"]]
            found = [own for own in offered if re.match(rf"\w+:(?:{pattern})(?!\w)", own)]
            if not found:
                raise LookupError(f"the page has no {pattern} among {offered}")
            await self.sends(page, found[0])

    async def sends(self, page, *command):
        frame = page.frame(*command)
        async with self._stopwatch.timing(f"page: {name_of(frame['command'].partition(':')[2])}"):
            await page.say(type="command", **frame)

    async def _type(self, step):
        is_private, text = step.startswith("//"), "/" + step.lstrip("/")
        chat = self.person.private if is_private else self.person.friends.chat
        name = text.split()[0] + (" in private" if is_private else "")
        async with self._stopwatch.timing(name):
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
