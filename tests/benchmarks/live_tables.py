"""Fills a database with tables in mid-match, faster than playing them there would."""

import time
from dataclasses import replace
from random import Random

from bot.services import persistence
from bot.storage.database import Database
from bot.tables import lobby, play
from bot.tables.options import completed
from bot.tables.people import Person, Seat
from bot.tables.table import Table
from bot.tables.venue import Group, Place
from tests.support.club import NAMES

DEALS_PLAYED, CARDS_PLAYED, DIFFERENT_MATCHES = 3, 10, 500


def _stages(table, random):
    """The match at the end of each earlier deal, and now."""
    table, stages = lobby.start(table, random), []
    while len(stages) < DEALS_PLAYED or table.match.deal.plays_made < CARDS_PLAYED:
        table = play.move_automatically(table)
        if table.is_finished:
            return _stages(replace(table, match=None), random)
        if table.match.result:
            stages.append(table.match)
            table = play.next_deal(table, random)
    return [*stages, table.match]


async def store_live_tables(
    club, count, *, nudged, with_computers=0, level="master", tempo="normal"
):
    """`with_computers` more tables have one person and three computers."""
    telegram, random, matches, statements = club.telegram, Random(0), {}, []
    options = completed("kozel24", {"tempo": tempo, "level": level})
    for number in range(count + with_computers):
        users = [telegram.add_user(f"{name} {number}") for name in NAMES]
        group = telegram.add_group(f"Дача {number}", users)
        for chat in (group, *(telegram.chats[user.id] for user in users)):
            chat.bot_status = "member"
        people = [Person(user.id, user.first_name) for user in users]
        if number >= count:
            people[1:] = [Person(-computer, "") for computer in (1, 2, 3)]
        seats = tuple(Seat(person, n) for n, person in enumerate(people))
        table = Table(
            number + 1,
            Group(Place(group.id), group.title),
            users[0].id,
            "kozel24",
            options,
            seats,
            time.time(),
            number=1,
            moved_at=time.time(),
        )
        if number < DIFFERENT_MATCHES:
            matches[number] = _stages(table, random)
        before = None
        for match in matches[number % DIFFERENT_MATCHES]:
            table = replace(table, match=match, nudged=nudged)
            statements += persistence.statements(before, table, time.time())
            before = table
    async with Database.open(club.path) as database:
        await database.write(statements)
