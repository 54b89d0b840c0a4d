"""The bot for a soak. It answers SIGUSR1 by printing how many tasks it has."""

import asyncio
import signal

from bot import cli
from bot.services import clocks

if __name__ == "__main__":
    clocks.REMATCH_SECONDS = 300  # or finished tables would pile up for the whole first hour
    signal.signal(signal.SIGUSR1, lambda *_: print("tasks", len(asyncio.all_tasks()), flush=True))
    cli.main()
