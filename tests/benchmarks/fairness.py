"""What one greedy person costs everyone else, under the real limits, on the injected clock."""

import argparse
import logging
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock, patch

from bot.telegram.delivery.shares import Shares
from tests.support.club import Club
from tests.support.greed import pace_of_others
from tests.support.virtual_time import run_in_virtual_time


async def measure(folder, *setup, greedy):
    club = Club(folder)
    try:
        return await pace_of_others(club, *setup, greedy=greedy)
    finally:
        await club.close()


def run(*setup, greedy, shared=True):
    sharing = nullcontext() if shared else patch.object(Shares, "admit", AsyncMock())
    with TemporaryDirectory() as folder, sharing:
        return run_in_virtual_time(measure(Path(folder), *setup, greedy=greedy))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[10, 25])
    parser.add_argument("--think", type=float, default=2, help="seconds a decision, on average")
    parser.add_argument("--seconds", type=float, default=180)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    print(
        "| other tables | their decisions a second | with shares | greedy messages a second ",
        end="",
    )
    print("| with no shares | greedy messages a second |")
    for tables in arguments.tables:
        setup = tables, arguments.think, arguments.seconds
        alone = run(*setup, greedy=False).decisions
        beside = (run(*setup, greedy=True, shared=shared) for shared in (True, False))
        cells = (
            f"{pace.decisions / alone:.2f}× | {pace.for_the_greedy:.1f} of {pace.sent:.0f}"
            for pace in beside
        )
        print(f"| {tables} | {alone:.1f} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
