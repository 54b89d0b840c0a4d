"""The bot for a soak. It answers SIGUSR1 by printing how many tasks and objects it has."""

import asyncio
import signal
import sys

from bot.tables import waits
from tests.benchmarks import witnessed_bot


def report(*_):
    print("holds", len(asyncio.all_tasks()), sys.getallocatedblocks(), flush=True)


if __name__ == "__main__":
    waits.REMATCH_SECONDS = 300  # or finished tables would pile up for the whole first hour
    signal.signal(signal.SIGUSR1, report)
    witnessed_bot.main()
