"""The Mini App's page, with its opening and each of its visits and commands timed."""

import re
from contextlib import asynccontextmanager

from bot.sandbox.mini_apps import launch_data
from bot.ui.screens import decode
from bot.web.places import HOME
from tests.benchmarks.everything.coverage import ON_PAGE, name_of, name_of_link
from tests.support.pages import Page
from tests.support.virtual_time import until


@asynccontextmanager
async def page_of(visitor, link=""):
    """Open the page at home, or by a link with that payload."""
    stopwatch, user = visitor.stopwatch, visitor.person.user
    name, fields = "opening", {}
    if link:
        links = stopwatch.parts.page.directory.links
        name = name_of_link(next(own for pattern, own in links.items() if pattern.fullmatch(link)))
        fields = {"start_param": link}
    launch = launch_data(stopwatch.club.telegram, user, **fields)
    page = Page(stopwatch.club, user, "", launch=launch)
    async with stopwatch.timing(ON_PAGE + name):
        await page.open(or_own=False)
    try:
        yield TimedPage(stopwatch, page)
    finally:
        await page.close()


class TimedPage:
    def __init__(self, stopwatch, page):
        self._stopwatch, self.page = stopwatch, page

    def sees(self, pattern):
        """Return the first command on offer that begins so, after its subject."""
        is_wanted = re.compile(rf"\w+:(?:{pattern})(?!\w)").match
        return next(filter(is_wanted, self._commands()), None)

    async def presses(self, *patterns, note=""):
        """A `note` sets the times apart from those of the same request on another occasion."""
        for pattern in patterns:
            try:
                command = await until(lambda pattern=pattern: self.sees(pattern), 5)
            except AssertionError:
                raise LookupError(f"the page has no {pattern} among {self._commands()}") from None
            await self.sends(command, note=note)

    async def sends(self, *command, note=""):
        frame = self.page.frame(*command)

        def is_done():
            answers = (own for own in reversed(self.page.frames) if own["type"] == "answer")
            return any(own["id"] == frame["id"] and own["done"] for own in answers)

        async with self._timing(frame["command"], note, is_done):
            await self.page.say(type="command", **frame)

    async def visits(self, screen=HOME, group=0):
        async with self._timing(screen, "", lambda: self.page.place["screen"] == screen):
            await self.page.say(type="visit", table="", screen=screen, group=group)

    async def moves(self):
        """Take their turn. Return False if it is not their turn."""
        if choices := self.page.choices:
            tables = self._stopwatch.parts.shared.service.tables
            is_solo = tables.get(int(self.page.place["table"], 16)).is_solo
            note = "with computers" * is_solo  # Their thinking may be part of the time.
            await self.sends(*self._stopwatch.club.random.choice(choices), note=note)
        return bool(choices)

    async def browses(self):
        """Go to one screen of each kind that the present one leads to, however indirectly."""
        waiting, seen = [], set()
        while True:
            offered = self._commands() if self.page.state["blocks"] else ()
            shows = (own for own in offered if decode(own)[1].only_shows)
            waiting += ((own, self.page.place["group"]) for own in shows)
            waiting = [own for own in waiting if own[0].split(":")[1] not in seen]
            if not waiting:
                return
            screen, group = waiting.pop(0)
            seen.add(screen.split(":")[1])
            await self.visits(screen, group)

    def _timing(self, data, note, is_done):
        name = ", ".join(filter(None, [name_of(data, self._stopwatch.parts), note]))
        return self._stopwatch.timing(ON_PAGE + name, is_done)

    def _commands(self):
        state = self.page.state
        if state["replay"]:
            controls = [own["again"] for own in (*state["judgement"]["remarks"], state["replay"])]
        elif state["blocks"]:
            controls = self.page.offered
        else:
            controls = [*self.page.offered, *(row["review"] for row in reversed(state["sheet"]))]
        return [own["command"] for own in controls if own and own["command"]]
