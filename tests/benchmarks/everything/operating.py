"""What an operator waits for: `doctor`, `backup`, `restore`, a start and an upgrade."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing
from itertools import product
from statistics import median

from bot.platform.storage.schema import MIGRATIONS
from tests.benchmarks.everything.real_bot import running
from tests.support.processes import KOZEL_BOT, finished
from tests.support.virtual_time import now

RELEASED_FORMAT = 7


async def seconds_to_run(world, *arguments):
    began = now()
    code, output = await finished((*KOZEL_BOT, *arguments), world.club.settings, world.club.folder)
    assert code == 0, output
    return now() - began


async def seconds_to_start(world):
    """From launching the process until it has answered a tap at its oldest table."""
    person = next(own for own in world.others[0] if own.hand)
    began = now()
    async with running(world):  # A tap made before the launch could be too old to answer.
        tap = person.tap(person.hand, person.hand.buttons[-1]["callback_data"])
        await asyncio.wait_for(tap.answer, 60)
        return now() - began


def write_in_released_format(source, target):
    """Copy all that the last released format has room for."""
    for old in target.parent.glob(f"{target.name}*"):
        old.unlink()
    with closing(sqlite3.connect(target)) as copy:
        for migration in MIGRATIONS[:RELEASED_FORMAT]:
            copy.executescript(migration.read_text("utf-8"))
        copy.execute("ATTACH ? AS later", (str(source),))
        for (table,) in copy.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall():
            columns = copy.execute("SELECT name FROM pragma_table_info(?, 'main')", (table,))
            names = ", ".join(name for (name,) in columns)
            copy.execute(f"INSERT INTO main.{table} SELECT {names} FROM later.{table}")
        copy.execute("UPDATE main.matches SET counted = min(counted, 1)")
        copy.execute(f"PRAGMA main.user_version = {RELEASED_FORMAT}")
        copy.commit()


async def compare(worlds, rounds, cards):
    """`cards` holds the seconds that a card's tap takes in each world."""
    times = defaultdict(list)
    for _, world in product(range(rounds), worlds):
        world.club.ledger.close()
        copy = world.club.folder / "copy.sqlite3"
        times["a start", world].append(await seconds_to_start(world))
        times["doctor", world].append(await seconds_to_run(world, "doctor"))
        times["backup", world].append(await seconds_to_run(world, "backup", copy))
        write_in_released_format(copy, world.club.path)
        times["an upgrade", world].append(await seconds_to_start(world))
        times["restore", world].append(await seconds_to_run(world, "restore", copy))
        for spare in (
            copy,
            *copy.parent.glob("*.replaced-*"),
            *copy.parent.glob("backups/*format*"),
        ):
            spare.unlink()
    print("\n| what | small, s | in cards | large, s | in cards | large against small |")
    for name in dict.fromkeys(name for name, _ in times):
        few, many = both = [median(times[name, world]) for world in worlds]
        cells = (f"{own:.1f} | {own / card:.0f}×" for own, card in zip(both, cards, strict=True))
        print(f"| {name} | {' | '.join(cells)} | {many / few:.1f}× |", flush=True)
