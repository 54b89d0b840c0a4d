"""How many tables of one person among Masters one thinking process keeps up with.

It shares the bot's core. Telegram's limits are lifted, so that only the processor binds.
"""

import argparse
import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import load
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.gauges import children_of, cpu_seconds
from tests.benchmarks.live_tables import store_live_tables
from tests.benchmarks.page import steps_taken
from tests.benchmarks.start import first_move
from tests.support.processes import KOZEL_BOT

PAUSE_SECONDS, SETTLING_SECONDS = 1.5, 20


async def measure(tables, seconds, cache):
    settings = {"computer_workers": 1, "cache_dir": cache, "pause_seconds": PAUSE_SECONDS}
    async with load.sandbox() as club:
        await store_live_tables(club, 0, nudged=False, with_computers=tables)
        crowd = Crowd(club)
        crowd.think_seconds = load.THINK_SECONDS
        async with load.pinned(club, KOZEL_BOT, **settings) as bot:

            def counters():
                workers = sum(map(cpu_seconds, children_of(bot.pid)))
                steps = steps_taken(club) - sum(" wink " in own for own in club.ledger.actions())
                return cpu_seconds(bot.pid), workers, steps, crowd.moves

            await asyncio.sleep(SETTLING_SECONDS)
            before, stood_in = counters(), stand_ins(club)
            await asyncio.sleep(seconds)
            own, workers, steps, moves = (b - a for a, b in zip(before, counters(), strict=True))
            stood_in = len(stand_ins(club) - stood_in)
    automatic = steps - moves
    each = (tables * seconds - moves * load.THINK_SECONDS) / automatic
    cells = f"{own / seconds:.0%} | {workers / seconds:.0%} | {1000 * workers / automatic:.0f}"
    print(f"| {tables} | {cells} | {each:.2f} | {stood_in} |", flush=True)


def stand_ins(club):
    """Return the deals of live tables in which the Novice has had to move for the Master."""
    sql = "SELECT live_tables.id, value FROM live_tables, json_each(state, '$.stand_in_deals')"
    return {*club.ledger.rows(sql)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[25, 50, 100, 150, 200])
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {load.SANDBOX_CORE})
    print("| tables | the bot's CPU | the worker's | its ms a move |", end=" ")
    print("seconds an automatic move | deals with a stand-in |")
    with TemporaryDirectory() as cache:
        asyncio.run(first_move(Path(cache), PAUSE_SECONDS))  # It has the engine compiled.
        for tables in arguments.tables:
            asyncio.run(measure(tables, arguments.seconds, cache))


if __name__ == "__main__":
    main()
