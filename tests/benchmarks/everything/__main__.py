"""Everything that a person waits for, in a small database and in one ten times a busy bot's."""

import argparse
import asyncio
import gc
import logging
import os
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks import load
from tests.benchmarks.everything import disturbed, operating, tour
from tests.benchmarks.everything.coverage import CARD
from tests.benchmarks.everything.real_bot import posted_world
from tests.benchmarks.everything.world import Size
from tests.support.club import Club
from tests.support.processes import ROOT
from tests.support.virtual_time import run_in_virtual_time

ROUNDS = 5
VISITED = ROUNDS * len(tour.ROUND)
SMALL = Size(matches=2000, chats=VISITED + 10, live_tables=100)
LARGE = Size(matches=100_000, chats=1000, live_tables=10_000)
PARTS = ("tour", "operating", "disturbed")


async def go_on_tour(folder, seed, kept_in, rounds):
    """Return the seconds that a card's tap takes in each world, and what has not been timed."""
    async with AsyncExitStack() as stack:
        stopwatches = []
        for size in (SMALL, LARGE):
            club = Club(Path(stack.enter_context(TemporaryDirectory(dir=folder))), seed)
            stack.push_async_callback(club.close)
            settings = {"computer_workers": 1, "cache_dir": kept_in}
            stopwatches.append(await tour.open_world(club, size, VISITED, settings, kept_in))
        gc.freeze()  # A collection among the sandbox's messages would count as the bot's delay.
        for mishap in await tour.go_round(stopwatches, rounds):
            print(mishap, file=sys.stderr)
    missing = tour.report(*stopwatches)
    return [median(own.times[CARD]) for own in stopwatches], missing


async def with_real_processes(arguments, kept_in, cards):
    how = VISITED, arguments.seed, kept_in, kept_in
    if "operating" in arguments.parts:
        async with posted_world(SMALL, *how) as small, posted_world(LARGE, *how) as large:
            await operating.compare([small, large], 3, cards)
    if "disturbed" in arguments.parts:
        async with posted_world(LARGE, *how) as large:
            await disturbed.compare(large, arguments.seconds, 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, choices=range(1, ROUNDS + 1), default=ROUNDS)
    parser.add_argument("--seconds", type=int, default=20, help="of each disturbance, twice")
    parser.add_argument("--keep", type=Path, help="a folder in which the databases outlast a run")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    missing = []
    with TemporaryDirectory(prefix=".bench-", dir=ROOT) as folder:
        kept_in, cards = (arguments.keep or Path(folder)).resolve(), [float("nan")] * 2
        kept_in.mkdir(exist_ok=True)
        if "tour" in arguments.parts:
            touring = go_on_tour(folder, arguments.seed, kept_in, arguments.rounds)
            cards, missing = run_in_virtual_time(touring)
        os.sched_setaffinity(0, {load.SANDBOX_CORE})
        asyncio.run(with_real_processes(arguments, kept_in, cards))
    if missing:
        sys.exit(f"The tour has left out: {'; '.join(missing)}")


if __name__ == "__main__":
    main()
