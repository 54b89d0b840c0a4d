"""A bot's whole past, made from a seed: its people, their chats, matches and tables in play."""

import asyncio
import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.features.league.scorekeeper import Scorekeeper
from bot.features.strangers.storage import set_listed
from bot.platform.storage.database import Database
from bot.platform.tasks import Tasks
from bot.tables import moves, seating
from bot.tables.options import DEFAULT_GAME, completed
from bot.tables.people import Person
from bot.tables.storage import members, persistence
from bot.tables.venue import PUBLIC_ID
from kozel_core import Match, rules_for, write_record
from kozel_core.games import GAMES
from tests.benchmarks.live_tables import first_half, table_in
from tests.support.regulars import Friends

ZONE = timezone(timedelta(hours=3))
MONTH_ENDS_AT = datetime(2027, 2, 1, tzinfo=ZONE).timestamp()
PRESENT = MONTH_ENDS_AT - 12 * 3600
YEAR = 365 * 24 * 3600
PEOPLE_A_CHAT, LISTED_A_CHAT = 10, 3  # The latter are shown in the public league.
DIFFERENT_MATCHES = 400  # All others are copies of these, among other people.
DEFAULT_GAMES_SHARE = 0.6
# These are the shares of all matches. The rest are spread over the other groups.
VISITED_SHARE, PUBLIC_SHARE, PRACTICE_SHARE = 0.5, 0.1, 0.2
DAYS_OF_DEALS = 30  # Everyone has played so many deals of the day, and most have played today's.
_COPIED = {
    "match_players": "seat, side, json_extract(:players, '$[' || seat || ']'), "
    "won, place, chips, played",
    "deals": "number, record, result",
    "shuffles": "deal, key, players_part, is_late",
}


class Size(NamedTuple):
    matches: int
    chats: int
    live_tables: int


def _some_game(random):
    return DEFAULT_GAME if random.random() < DEFAULT_GAMES_SHARE else random.choice(list(GAMES))


class World:
    """The `visited` groups have the longest histories, and no table in play. The rest have both."""

    def __init__(self, club, size, visited, seed):
        self.club, self.size, self._seed, self._random = club, size, seed, Random(seed)
        recipe = zlib.crc32(Path(__file__).read_bytes())  # so that no outdated copy is taken
        self.name = "-".join(map(str, (*size, visited, seed, recipe)))
        groups = [Friends(club, PEOPLE_A_CHAT) for _ in range(size.chats)]
        self.visited, self.others = groups[:visited], groups[visited:]
        self._groups, self._visited_in_turn = groups, cycle(self.visited)
        for friends in groups:
            for person in friends:
                person.private.bot_status = "member"
        self.operator = Friends(club, 1, group=False)[0]
        self.operator.private.bot_status = "member"
        club.settings["operator_ids"] = str(self.operator.user.id)
        self.user_ids = {*club.telegram.users}
        club.telegram.updates.unconfirmed.clear()  # The bot joined these groups long ago.

    @property
    def next_id(self):
        return self.size.matches + self.size.live_tables + 1

    async def store(self, kept_in=None):
        """Write the club's database, or copy it from a folder that an earlier run has filled."""
        kept = kept_in and kept_in / f"{self.name}.sqlite3"
        if kept and kept.exists():
            shutil.copy(kept, self.club.path)
            return
        async with Database.open(self.club.path):
            pass
        with closing(sqlite3.connect(self.club.path)) as connection, connection:
            self._store_people(connection)
            self._store_matches(connection)
            self._store_live_tables(connection)
            self._store_deals_of_the_day(connection)
        async with Database.open(self.club.path) as database:
            await Scorekeeper(database, Tasks(), lambda _: ZONE, asyncio.Lock()).catch_up()
        if kept:
            shutil.copy(self.club.path, kept)

    def _store_people(self, connection):
        for friends in self._groups:
            for person in friends:
                connection.execute(*members.save_player(person.user.id, person.name, ""))
            for person in friends.people[-LISTED_A_CHAT:]:
                connection.execute(*set_listed(person.user.id, on=True))
            connection.execute(
                "INSERT INTO months (chat_id, month) VALUES (?, '2027-01')", (friends.chat.id,)
            )

    def _table(self, number, friends, game, **options):
        chosen = self._random.sample(friends.people, GAMES[game].player_counts[0])
        people = [Person(person.user.id, person.name) for person in chosen]
        return table_in(number, friends.chat, people, game, completed(game, options), PRESENT)

    def _store_matches(self, connection):
        played = min(DIFFERENT_MATCHES, self.size.matches // 10)
        seats = [self._play_a_match(connection, number) for number in range(1, played + 1)]
        copies = self._copies(seats, self.size.matches - played)
        for number, (original, chat_id, venue, players) in enumerate(copies, played + 1):
            values = {"id": number, "original": original + 1, "players": str(players)}
            values |= {"chat": chat_id, "venue": venue, "at": self._moment_of(number)}
            connection.execute(
                """INSERT INTO matches (id, chat_id, venue, started_at, ended_at,
                                        game, options, end_reason, titles, level)
                   SELECT :id, :chat, :venue, :at - 900, :at,
                          game, options, end_reason, titles, level
                   FROM matches WHERE id = :original""",
                values,
            )
            for table, columns in _COPIED.items():
                sql = f"INSERT INTO {table} SELECT :id, {columns} FROM {table}"
                connection.execute(f"{sql} WHERE match_id = :original", values)
        connection.execute("DELETE FROM live_tables")
        connection.execute(
            """INSERT INTO accuracy SELECT player_id, match_id, match_id % 3, 20, '{}'
               FROM match_players WHERE player_id > 0"""
        )

    def _copies(self, seats, count):
        """Yield the original, the league, the venue and the players of each copied match.

        A visited group's last match is the same in worlds of any size, so its review compares.
        """
        for _ in range(count - len(self.visited)):
            original = self._random.randrange(len(seats))
            yield original, *self._somewhere(seats[original])
        for original, friends in enumerate(self.visited):
            players = [person.user.id for person in friends.people[: seats[original]]]
            yield original, friends.chat.id, "group", players

    def _moment_of(self, number):
        return PRESENT - 3600 - YEAR * (1 - number / self.size.matches)

    def _play_a_match(self, connection, number):
        """Return the number of its seats."""
        friends, random = self._random.choice(self._groups), Random(f"{self._seed} {number}")
        lobby = self._table(number, friends, _some_game(random))
        before, table = None, seating.start(lobby, random, 0)
        while True:
            if table.match.result:
                for statement in persistence.statements(before, table, self._moment_of(number)):
                    connection.execute(*statement)
                if (before := table).is_finished:
                    return len(table.seats)
                table = moves.next_deal(table, random)
            else:
                table = moves.move_automatically(table)

    def _somewhere(self, seats):
        """Draw the league, the venue and the players of a match."""
        random = self._random
        lot = random.random()
        if lot < PRACTICE_SHARE:
            own = random.choice(random.choice(self._groups).people).user.id
            return own, "practice", [own, *range(-1, -seats, -1)]
        if lot < PRACTICE_SHARE + PUBLIC_SHARE:
            people = (random.choice(own.people) for own in random.sample(self._groups, seats))
            return PUBLIC_ID, "public", [person.user.id for person in people]
        friends = (
            next(self._visited_in_turn) if lot > 1 - VISITED_SHARE else random.choice(self.others)
        )
        return friends.chat.id, "group", [p.user.id for p in random.sample(friends.people, seats)]

    def _store_live_tables(self, connection):
        """They have a day for a move, so that none of them stirs during a run."""
        halves = {}
        for place, friends in zip(range(self.size.live_tables), cycle(self.others), strict=False):
            game, number = _some_game(self._random), self.size.matches + place + 1
            before, table = None, self._table(number, friends, game, tempo="day")
            table = replace(table, number=place // len(self.others) + 1, nudged=True)
            if (kind := (game, place % 50)) not in halves:
                halves[kind] = first_half(table, self._random.random())
            for match in halves[kind]:
                table = replace(table, match=match)
                for statement in persistence.statements(before, table, PRESENT):
                    connection.execute(*statement)
                before = table

    def _store_deals_of_the_day(self, connection):
        rules, today = rules_for(DEFAULT_GAME), datetime.fromtimestamp(PRESENT, ZONE).toordinal()
        for day in (today, None):
            record = write_record(Match.start(rules, 0, rules.shuffled(self._random)))
            connection.execute(
                "INSERT INTO daily_deals VALUES (NULL, ?, ?, 1, 2, 70)", (day, record)
            )
        for friends in self._groups:
            last_day = today - (friends in self.visited)
            rows = (
                (person.user.id, last_day - ago, self._random.randint(-4, 4), DAYS_OF_DEALS - ago)
                for person in friends
                for ago in range(DAYS_OF_DEALS)
            )
            connection.executemany("INSERT INTO daily_attempts VALUES (?, ?, 1, ?, 60, ?)", rows)
