"""/score, /me and /history with few stored matches and with many.

Every match is of one chat and one game, among twelve people, and is counted by the bot's own
scorekeeper. Both bots run at once and are asked in turn; the time is from the command to its words.
"""

import argparse
import asyncio
import sqlite3
import time
from contextlib import AsyncExitStack, closing
from datetime import UTC
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.features.league.periods import ALL_TIME
from bot.features.league.ranking import positions
from bot.features.league.scorekeeper import Scorekeeper
from bot.features.league.storage.rows import Standing
from bot.features.league.storage.standings import save_standing
from bot.features.strangers.storage import IS_LISTED, set_listed
from bot.platform.storage.database import Database
from bot.platform.tasks import Tasks
from bot.tables import moves, seating
from bot.tables.options import completed
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.storage import persistence
from bot.tables.table import Table, Timing
from bot.tables.venue import PUBLIC_ID, Group, Place
from tests.support.club import EPOCH, Club
from tests.support.processes import ROOT
from tests.support.screens import changed
from tests.support.virtual_time import now

MEMBERS, DIFFERENT_MATCHES = 12, 100
COMMANDS = ("/score", "/me", "/history")


def played_matches(table, random):
    """Each as the list of its deals' ends."""
    for _ in range(DIFFERENT_MATCHES):
        live, ends = seating.start(table, random, 0), []
        while not live.is_finished:
            live = (
                moves.next_deal(live, random)
                if live.match.result
                else moves.move_automatically(live)
            )
            ends += [live.match] if live.match.result else []
        yield ends


async def store_matches(club, party, count, *, always=0):
    """The first `always` people are in every match."""
    random, people = Random(0), [Person(p.user.id, p.name) for p in party.players]
    seats = tuple(Seat(person, n) for n, person in enumerate(people[:4]))
    options = completed("kozel24", {})
    table = Table(
        1,
        Group(Place(party.chat.id), "Дача"),
        people[0].id,
        "kozel24",
        options,
        Seats(seats),
        Timing(0),
    )
    matches = list(played_matches(table, random))
    async with Database.open(club.path):
        pass
    with closing(sqlite3.connect(club.path)) as connection, connection:
        for number in range(count):
            playing = [*people[:always], *random.sample(people[always:], 4 - always)]
            seats = tuple(Seat(person, n) for n, person in enumerate(playing))
            before, ended_at = None, EPOCH - 600 * (count - number)
            for match in matches[number % DIFFERENT_MATCHES]:
                after = changed(table, id=number + 1, seats=seats, match=match)
                after = after.with_stakes(began_with=tuple(person.id for person in playing))
                for statement in persistence.statements(before, after, ended_at):
                    connection.execute(*statement)
                before = after
        connection.execute("DELETE FROM live_tables")
    async with Database.open(club.path) as database:
        began = time.perf_counter()
        await Scorekeeper(database, Tasks(), lambda _: UTC, asyncio.Lock()).catch_up()
        print(f"{count} matches counted in {time.perf_counter() - began:.0f} s", flush=True)
    sql = "SELECT sum(matches) FROM standings WHERE period = ''"
    assert club.ledger.rows(sql) == [(4 * count,)]


async def seconds_to_answer(party, command):
    answered = asyncio.Event()

    def watch(call):
        if call.method == "sendMessage":
            answered.set()

    party.telegram.watchers.append(watch)
    began = now()
    party.players[0].say(party.chat, command)
    await answered.wait()
    seconds = now() - began
    party.telegram.watchers.remove(watch)
    await asyncio.sleep(0.2)  # for a picture, and for the reply to be allowed again
    return seconds


async def compare(sizes, rounds):
    async with AsyncExitStack() as stack:
        parties = []
        for size in sizes:
            club = Club(Path(stack.enter_context(TemporaryDirectory(prefix=".bench-", dir=ROOT))))
            stack.push_async_callback(club.close)
            await club.open(run_bot=False, watch=False, ephemeral_commands_after=float("inf"))
            parties.append(club.party([f"Игрок {n}" for n in range(MEMBERS)]))
            await store_matches(club, parties[-1], size)
        for party in parties:
            await party.club.start_bot()
        await asyncio.sleep(3)
        print(f"| command | {' | '.join(f'{size} matches, ms' for size in sizes)} | ratio |")
        for command in COMMANDS:
            times = [[await seconds_to_answer(p, command) for p in parties] for _ in range(rounds)]
            few, many = (median(column) * 1000 for column in zip(*times, strict=True))
            print(f"| `{command}` | {few:.1f} | {many:.1f} | {many / few:.2f}× |", flush=True)


async def public_top(folder, players, listed, rounds):
    """Return the ms that it takes to read the listed top of a league, a third of it ranked."""
    random, league = Random(players), (PUBLIC_ID, "kozel24", ALL_TIME)
    lines = (
        Standing(
            *league,
            number,
            mu=random.gauss(25, 3),
            sigma=1,
            matches=random.choice([1, 3, 6, 9]),
            rated_at=random.choice([0, EPOCH, EPOCH]),
        )
        for number in range(1, players + 1)
    )
    listings = (set_listed(number, on=True) for number in range(1, listed + 1))
    async with Database.open(folder / f"{players}-{listed}.sqlite3") as database:
        await database.write([*map(save_standing, lines), *listings])
        times = []
        for _ in range(rounds):
            began = now()
            await positions(database, league, EPOCH, among=IS_LISTED, most=10)
            times.append(now() - began)
    return median(times) * 1000


async def compare_public_leagues(rounds):
    print("\n| listed | among 100 players, ms | among 10,000, ms | ratio |")
    with TemporaryDirectory() as folder:
        for listed in (8, 30, 100):
            few, many = [await public_top(Path(folder), n, listed, rounds) for n in (100, 10_000)]
            print(f"| {listed} | {few:.1f} | {many:.1f} | {many / few:.1f}× |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=[1000, 100_000])
    parser.add_argument("--rounds", type=int, default=40)
    arguments = parser.parse_args()
    asyncio.run(compare(arguments.sizes, arguments.rounds))
    asyncio.run(compare_public_leagues(arguments.rounds))


if __name__ == "__main__":
    main()
