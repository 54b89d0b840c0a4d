"""The sandbox, the unchanged bot and some groups of friends, joined by HTTP on loopback."""

import asyncio
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from random import Random

from bot import app
from bot.platform.storage.files import back_up
from bot.sandbox.server import bot_api, serving
from bot.sandbox.switches import Switches
from bot.sandbox.telegram import TOKEN, Glitch, Telegram
from bot.settings import Settings
from bot.tables import shuffling
from tests.core.positions import deck_for
from tests.support.ledger import Ledger
from tests.support.players import Party
from tests.support.proofreader import Proofreader
from tests.support.secrecy import Secrecy
from tests.support.virtual_time import now, until

NAMES = ("Аня", "Борис", "Вера", "Гена")
EPOCH = 1_800_000_000

LIFTED = 1_000_000
LIFTED_SWITCHES = dict.fromkeys(
    ("group_per_minute", "private_per_second", "total_per_second"), LIFTED
)
LIFTED_SETTINGS = dict.fromkeys(
    ("group_messages_per_minute", "private_messages_per_minute", "total_messages_per_second"),
    LIFTED,
)


class Shuffler(Random):
    """Deals the stacked decks first, then by its seed."""

    def __init__(self, seed):
        super().__init__(seed)
        self.stacked = []
        self.dealers = []
        self.second = None  # If set, it goes into a first deck in place of the clock's second.


def _shuffled_unless_stacked(table, random, now=0, really=shuffling.shuffle):
    """A stacked deck has no key, like a deal that was stored before decks had keys."""
    if not isinstance(random, Shuffler):
        return really(table, random, now)
    shuffle = really(table, random, random.second or now)
    if random.dealers and not table.match and table.rules.first_dealer_by_lot:
        shuffle = shuffle._replace(dealer_by_lot=random.dealers.pop(0))
    if not random.stacked:
        return shuffle
    keyless = replace(shuffle.table, keys=shuffle.table.keys._replace(deals=0))
    return shuffle._replace(table=keyless, deck=tuple(random.stacked.pop(0)))


shuffling.shuffle = _shuffled_unless_stacked


class Club:
    def __init__(self, folder, seed=0):
        self.folder, self.seed = folder, seed
        self.path = folder / "kozel.sqlite3"
        self.random, self.shuffler = Random(seed), Shuffler(seed)
        self.ledger = Ledger(self.path)
        self.calls = []
        self.bot = self.secrecy = self.proofreader = self.session = None
        self._stack = AsyncExitStack()
        self.wall_clock = lambda: EPOCH + now()  # a real process has the real one

    async def open(
        self, *, real_limits=False, settings=None, run_bot=True, watch=True, pages=None, **switches
    ):
        settings = settings or {}
        # Only the test environment opens a page on loopback, which has no certificate.
        has_plain_page = str(settings.get("web_url")).startswith("http://")
        is_test = settings.get("telegram_test_environment", has_plain_page)
        switches.setdefault("test_environment", is_test)
        self.telegram = Telegram(Switches(**({} if real_limits else LIFTED_SWITCHES) | switches))
        self.switches, self.telegram.wall_clock = self.telegram.switches, lambda: self.wall_clock()
        if watch:
            self.telegram.watchers.append(self.calls.append)
            self.secrecy = Secrecy(self.telegram, self.ledger)
            self.proofreader = Proofreader(self.telegram)
        site = bot_api(self.telegram)
        if pages:
            pages(site, self.telegram)
        self.url = await self._stack.enter_async_context(serving(site))
        self.settings = {
            "bot_token": TOKEN,
            "bot_api_url": self.url,
            "database_path": self.path,
            "computer_workers": 0,
            **({} if real_limits else LIFTED_SETTINGS),
            **({"telegram_test_environment": True} if self.switches.test_environment else {}),
            **settings,
        }
        if run_bot:
            await self.start_bot()
        return self

    async def close(self):
        try:
            await self.stop_bot()
        finally:
            await self._stack.aclose()
            self.ledger.close()

    def closing(self, thing):
        self._stack.push_async_callback(thing.close)
        return thing

    def launch(self, **settings):
        given = Settings.given(**self.settings | settings)
        return asyncio.create_task(app.run(given, self.shuffler, self.wall_clock))

    async def start_bot(self):
        self.bot = self.launch()
        await asyncio.sleep(0.01 + 3 * self.switches.round_trip)
        if self.bot.done():
            bot, self.bot = self.bot, None
            await bot

    async def stop_bot(self):
        if bot := self.bot:
            self.bot = None
            bot.cancel()
            with suppress(asyncio.CancelledError):
                await bot

    async def crash(self):
        """As `kill -9` would, it loses all that is written from now on. Cut the network first."""
        snapshot = self.folder / "at-the-crash"
        back_up(self.path, snapshot)
        await self.stop_bot()
        self.ledger.close()
        for leftover in self.folder.glob("kozel.sqlite3-*"):
            leftover.unlink()
        snapshot.replace(self.path)

    async def kill_and_restart(self):
        glitch, self.telegram.glitch = self.telegram.glitch, lambda call: Glitch.NETWORK_DOWN
        await self.crash()
        self.telegram.glitch = glitch
        await self.start_bot()

    async def restart(self):
        await self.stop_bot()
        await self.start_bot()

    async def settle(self):
        await asyncio.sleep(0.01)

    def stack(self, *hands, dealer=3):
        """Have the next deal give these hands, in the order in which the players sat down."""
        self.shuffler.stacked.append(deck_for(hands, dealer))

    def party(self, names=NAMES, *, forum=False, basic=False, title="Дача", users=None):
        users = users or [self.telegram.add_user(name) for name in ("Админ", *names)]
        chat = self.telegram.add_group(title, users, forum=forum, basic=basic)
        party = Party(self, chat, self.telegram.add_topic(chat) if forum else None, users)
        party.admin.set_bot_status(chat, "member")
        return party

    def alone(self, user=None):
        """One person in their private chat with the bot."""
        user = user or self.telegram.add_user(NAMES[0])
        return Party(self, self.telegram.chats[user.id], None, [user, user])

    def next_topic(self, party):
        users = [player.user for player in (party.admin, *party.players)]
        return Party(self, party.chat, self.telegram.add_topic(party.chat), users)

    def next_table(self, party, number):
        """Four more people in the same chat."""
        users = [self.telegram.add_user(name) for name in NAMES]
        party.chat.members |= {user.id for user in users}
        other = Party(self, party.chat, party.thread, [party.admin.user, *users])
        other.number = number
        return other

    def errors(self, code=None):
        return [call for call in self.calls if call.error and code in (None, call.error.code)]

    def floods(self):
        return self.errors(429)

    def calls_in(self, chat, since=0):
        return [c for c in self.calls if c.params.get("chat_id") == str(chat.id) and c.at >= since]

    async def confirmed(self):
        await until(lambda: not self.telegram.updates.unconfirmed)
