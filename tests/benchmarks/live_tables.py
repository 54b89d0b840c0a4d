"""Fills a database with tables in mid-match, faster than playing them there would."""

from dataclasses import replace
from itertools import cycle
from random import Random

from bot.platform.storage.database import Database, Statement
from bot.tables import moves, seating
from bot.tables.options import completed
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.storage import persistence
from bot.tables.table import Table, Timing
from bot.tables.venue import Group, Place
from kozel_core.games import GAMES
from tests.support.regulars import NAMES


def first_half(table, seed):
    """A match at the end of each earlier deal, and halfway through, with someone to move."""
    random = Random(seed)
    while True:
        played = [seating.start(table, random, 0)]
        while not (last := played[-1]).is_finished:
            played.append(
                moves.next_deal(last, random)
                if last.match.result
                else moves.move_automatically(last)
            )
        half = [table.match for table in played[: len(played) // 2]]
        while half and (half[-1].result or half[-1].forced_move):
            half.pop()
        if half:
            return [*(match for match in half if match.result), half[-1]]


def table_in(number, group, people, game, options, moment):
    seats = tuple(Seat(person, n) for n, person in enumerate(people))
    venue = Group(Place(group.id), group.title)
    return Table(
        number,
        venue,
        people[0].id,
        game,
        options,
        Seats(seats),
        Timing(moment, moment),
        number=1,
    )


async def store_live_tables(
    club,
    count,
    *,
    nudged,
    games=GAMES,
    with_computers=0,
    level="master",
    tempo="normal",
    first_id=1,
):
    """The games take turns, each at its usual size. `with_computers` more have only one person."""
    telegram, statements, moment = club.telegram, [], club.wall_clock()

    for number, game in zip(range(count + with_computers), cycle(games), strict=False):
        size = GAMES[game].player_counts[0]
        users = [telegram.add_user(f"{name} {number}") for name in NAMES[:size]]
        group = telegram.add_group(f"Дача {number}", users)
        for chat in (group, *(telegram.chats[user.id] for user in users)):
            chat.bot_status = "member"
        people = [Person(user.id, user.first_name) for user in users]
        if number >= count:
            people[1:] = [Person(-computer, "") for computer in range(1, size)]
        options = completed(game, {"tempo": tempo, "level": level})
        before, table = None, table_in(first_id + number, group, people, game, options, moment)
        for match in first_half(table, number):  # copies of one would share their memory
            table = replace(table, match=match, nudged=nudged)
            statements += persistence.statements(before, table, moment)
            before = table
        statements += (
            Statement("UPDATE players SET last_group = ? WHERE id = ?", (group.id, user.id))
            for user in users
        )
    async with Database.open(club.path) as database:
        await database.write(statements)
