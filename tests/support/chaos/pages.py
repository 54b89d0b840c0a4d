"""Someone who plays on the drawn table, over a link that keeps breaking."""

from contextlib import suppress

from aiohttp import ClientError

from tests.support.buttons import ButtonData, Code
from tests.support.pages import Page

PAGE_CHANCE = 0.25  # for each person
SIGNAL_CHANCE = 0.15
BROKEN_LINK_CHANCE = 0.02  # for each command, before its answer comes
_BROKEN = (ClientError, ConnectionError, TimeoutError)


def pages_for_some(chaos, people):
    """Draw who of these people likes the page."""
    return {own: PagePlayer(chaos, own) for own in people if chaos.random.random() < PAGE_CHANCE}


class PagePlayer:
    """As the real page does, it sends a command again on each new socket until it is answered."""

    def __init__(self, chaos, player):
        self.chaos, self.random, self.player = chaos, chaos.random, player
        self.page, self._unanswered = None, None

    @property
    def shown(self):
        return self.page and self.page.state.get("trick")

    @property
    def is_at_home(self):
        return self.page and self.page.state and not self.page.is_at_a_table

    async def take_a_turn(self, table=""):
        """Whether it did anything. With no table named, the page opens at one of its reader's."""
        with suppress(*_BROKEN):
            if not self.page or self.page.is_closed or self.is_at_home:
                await self._open(table)
            elif self.page.state:
                return await self._act()
        return False

    def lose_the_link(self):
        if page := self.page:
            self.chaos.on_pages.remove(self)
            self.page = None
            page.cut_off()

    async def _open(self, table):
        self.lose_the_link()
        self.page = page = await Page(self.chaos.club, self.player.user, table).connect()
        page.keeps_frames = False
        self.chaos.on_pages.append(self)
        if self.chaos.network_down:
            self.lose_the_link()
            return
        await page.say(type="hello", launch=page.launch, table=table, looking=True, or_own=True)
        if self._unanswered:
            self.chaos.faults["a page's command is sent again"] += 1
            await page.send(self._unanswered)
            self._unanswered = None

    async def _act(self):
        page = self.page
        for control in page.state["controls"]:
            code = ButtonData.unpack(control["command"]).code
            if code in (Code.REDRAW, Code.RESUME) or control["label"] == "Сесть":
                await page.send(page.frame(control["command"]))
                return True
        if not page.choices:
            return False
        signals = page.state["menus"]["signals"]
        if signals and self.random.random() < SIGNAL_CHANCE:
            await self._send(self.random.choice(signals)["command"], "")
        else:
            await self._send(*self.random.choice(page.choices))
        return True

    async def _send(self, name, text):
        page, accounts = self.page, self.chaos.accounts
        self._unanswered = frame = page.frame(name, text)
        move = accounts.note_frame(frame)
        if self.random.random() < BROKEN_LINK_CHANCE:
            await page.say(type="command", **frame)
            self.lose_the_link()
            return
        answer = await page.send(frame)
        self._unanswered = None
        if answer["done"]:
            accounts.acknowledge(move)
            accounts.by_page += 1
