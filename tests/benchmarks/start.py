"""The time from starting the bot's process to the first card that a Master plays."""

import argparse
import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.load import sandbox
from tests.support.pages import dealt_party
from tests.support.processes import KOZEL_BOT, process
from tests.support.virtual_time import now, until


async def first_move(cache, pause_seconds):
    """Start a bot whose stored table waits for a computer. Return the seconds, and who moved."""
    async with sandbox() as club:
        club.shuffler.dealers.append(1)  # a computer deals, and in this game the dealer leads
        await dealt_party(club, "kozel32", people=1, computers=3)
        settings = {"computer_workers": 1, "cache_dir": cache, "pause_seconds": pause_seconds}
        started = now()
        async with process(KOZEL_BOT, club.settings | settings, club.folder):
            await until(lambda: club.ledger.actions(), 60, step=0.01)
            seconds = now() - started
            ((state,),) = club.ledger.rows("SELECT state FROM live_tables")
            await until((cache / "engine.bin").exists, 600)
        return seconds, "Novice" if "stand_in_deals" in state else "Master"


async def measure(starts, pauses):
    with TemporaryDirectory() as folder:
        cache, started = Path(folder), now()
        seconds, level = await first_move(cache, pauses[0])
        print(f"First start: the {level} moved after {seconds:.1f} s;", end=" ")
        print(f"the engine was compiled and kept after {now() - started:.0f} s.")
        print("| PAUSE_SECONDS | later starts | by the Master | median, s | slowest, s |")
        for pause in pauses:
            times, levels = zip(
                *[await first_move(cache, pause) for _ in range(starts)], strict=True
            )
            print(f"| {pause} | {starts} | {levels.count('Master')} |", end=" ")
            print(f"{median(times):.2f} | {max(times):.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=10, help="after the first, for each pause")
    parser.add_argument("--pauses", type=float, nargs="+", default=[1.5, 0], metavar="SECONDS")
    arguments = parser.parse_args()
    asyncio.run(measure(arguments.starts, arguments.pauses))


if __name__ == "__main__":
    main()
