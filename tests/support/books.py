"""A league on a real database and with no bot: matches go in as rows, and come out as screens."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime

from bot.features.league import records
from bot.features.league.periods import month_at
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.league.storage import standings
from bot.features.league.views import history
from bot.features.league.views import standings as league
from bot.platform.storage.database import Database, Statement
from bot.platform.storage.erasure import FORGETTING
from bot.platform.tasks import Tasks
from bot.tables.people import Person
from bot.tables.storage import codec, matches, members
from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from kozel_core import rules_for
from kozel_core.model.cards import write_cards

DAY = 24 * 3600
CHAT, OTHER_CHAT = -100, -200
NAMES = ("Аня", "Борис", "Вера", "Гена", "Дима", "Ева", "Жора", "Зоя")
PEOPLE = [Person(7_000_001 + n, name) for n, name in enumerate(NAMES)]
ANYA, BORIS, VERA, GENA, DIMA, EVA, *_ = PEOPLE
FOUR = (ANYA, BORIS, VERA, GENA)
COMPUTER = Person(-1, "")
RUSSIAN = Texts("ru")


def group_of(chat):
    return chat if chat < 0 else None


def _as_dealt(game, players, number):
    return f"deal {number}\ndealer 0\ndeck {write_cards(rules_for(game, players=players).deck)}"


class Books:
    def __init__(self, database):
        self.database = database
        self.tasks = Tasks()
        self.scorekeeper = Scorekeeper(database, self.tasks, lambda _: UTC, asyncio.Lock())
        self.now = datetime(2027, 1, 15, tzinfo=UTC).timestamp()
        self.last_id = 0

    @staticmethod
    @asynccontextmanager
    async def open(folder):
        async with Database.open(folder / "kozel.sqlite3") as database:
            yield Books(database)

    async def store(
        self,
        people=FOUR,
        places=(1, 2),
        *,
        winners=1,
        game="kozel24",
        options=None,
        chat=CHAT,
        reason="finished",
        titles=("goats",),
        chips=None,
        deals=(),
        stand_ins=(),
    ):
        """`places` are by side, or None for no outcome; those up to `winners` have won.

        A deal is a result, or a record and a result. A stand-in is a deal, a seat and a person.
        """
        self.last_id += 1
        self.now += 60
        own, sides = self.last_id, rules_for(game, options, players=len(people)).sides
        present = [*people, *(person for *_, person in stand_ins)]
        rows = [
            *(members.save_player(*person) for person in present if person.id > 0),
            matches.start_match(
                own,
                chat,
                game,
                json.dumps(options or {}),
                self.now - 30,
                "group" if group_of(chat) else "practice",
            ),
            *(matches.add_starter(own, n, sides[n], p.id) for n, p in enumerate(people)),
            *(matches.note_if_stand_in(own, deal, n, p.id) for deal, n, p in stand_ins),
        ]
        for number, deal in enumerate(deals, 1):
            record, result = (
                deal if isinstance(deal, tuple) else (_as_dealt(game, len(people), number), deal)
            )
            text = codec.result_json(replace(result, number=number))
            rows.append(matches.save_deal(own, number, record, text))
        if reason:
            earned = places and json.dumps(titles)
            rows.append(matches.end_match(own, self.now, reason, earned, None))
        for side, place in enumerate(places or ()):
            gain = chips[side] if chips else 0
            rows.append(
                matches.save_outcome(own, side, won=place <= winners, place=place, chips=gain)
            )
        await self.database.write(rows)
        return own

    async def play(self, *args, times=1, **details):
        for _ in range(times):
            await self.store(*args, **details)
        await self.scorekeeper.catch_up()

    async def forget(self, person):
        await self.database.write([Statement(sql, (person.id,)) for sql in FORGETTING])

    async def standing(self, person):
        (standing,) = await standings.of_player(self.database, person.id)
        return standing

    async def league(self, asker=ANYA, game=None, month=None):
        scope = await self.scope(game, month or "")
        return scope and await records.league_table(self.database, scope, asker.id, self.now)

    async def scope(self, game=None, period=""):
        return await records.scope_of(self.database, CHAT, game, period, month_at(self.now, UTC))

    async def careers(self, person, chat=CHAT):
        return await records.careers(self.database, group_of(chat), person.id, self.now)

    async def score(self, asker=ANYA, game=None, month=None):
        table = await self.league(asker, game, month)
        screen = (
            league.league_table(RUSSIAN, table, asker) if table else league.empty_league(RUSSIAN, 0)
        )
        return plain(screen.html)

    async def me(self, person, chat=CHAT):
        return plain(league.me(RUSSIAN, person, await self.careers(person, chat)).html)

    async def history(self, chat=CHAT, texts=RUSSIAN):
        past = await records.history(self.database, group_of(chat), chat)
        return plain(history.history(texts, past).html)
