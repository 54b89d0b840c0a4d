"""How much longer than the players' own thinking five deals take, under the real limits."""

import argparse
import logging
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from tests.support.club import Club
from tests.support.pace import play_deals
from tests.support.virtual_time import run_in_virtual_time

DEALS, THINK_SECONDS, ROUND_TRIP, PAUSE_SECONDS = 5, 2, 0.2, 1.5
CASES = [
    ("private chats", "private", False, 1.25),
    ("group, ephemeral calls free", "group", False, 1.25),
    ("group, ephemeral calls count", "group", True, 1.9),
]


async def measure(folder, seed, hands, counted):
    """None if the match was over in fewer than five deals."""
    club = Club(folder, seed)
    try:
        await club.open(
            real_limits=True,
            round_trip=ROUND_TRIP,
            ephemeral_counts=counted,
            deletions_count=counted,
        )
        party = await club.party().start(hands)
        pace, played = await play_deals(club, party, DEALS, THINK_SECONDS)
    finally:
        await club.close()
    ratio = (pace.seconds - pace.pauses * PAUSE_SECONDS) / (pace.decisions * THINK_SECONDS)
    return (ratio, len(club.errors(429))) if played == DEALS else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10)
    runs = parser.parse_args().runs
    logging.disable(logging.WARNING)
    print("| hands | target | mean | worst | 429s a run |\n|---|---|---|---|---|")
    for name, hands, counted, target in CASES:
        results, seed = [], 0
        while len(results) < runs:
            with TemporaryDirectory() as folder:
                if result := run_in_virtual_time(measure(Path(folder), seed, hands, counted)):
                    results.append(result)
            seed += 1
        ratios, floods = zip(*results, strict=True)
        figures = f"{mean(ratios):.2f}× | {max(ratios):.2f}× | {mean(floods):.1f}"
        print(f"| {name} | {target}× | {figures} |", flush=True)


if __name__ == "__main__":
    main()
