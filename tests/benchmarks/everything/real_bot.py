"""The real process in one of the worlds, pinned to a core of its own."""

import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

from tests.benchmarks import load
from tests.benchmarks.everything.world import PRESENT, World
from tests.support.virtual_time import until

SHIFTED_BOT = (sys.executable, str(Path(__file__).with_name("clock_set_back.py")))


@asynccontextmanager
async def posted_world(size, visited, seed, kept_in, cache_dir):
    """Give a world whose bot has posted all messages, taken its daily backup and stopped."""
    async with load.sandbox() as club:
        club.settings |= {"computer_workers": 1, "cache_dir": cache_dir}
        club.switches.ephemeral_commands_after = 0
        world = World(club, size, visited, seed)
        await world.store(kept_in)
        async with running(world) as bot:
            await until(lambda: [*club.folder.glob("backups/*.sqlite3")], 3600, step=1)
            await load.until_idle(bot)
        yield world


@asynccontextmanager
async def running(world, starts_at=PRESENT, **settings):
    shift = starts_at - time.time()
    world.club.wall_clock = lambda: time.time() + shift
    async with load.pinned(world.club, SHIFTED_BOT, starts_at=starts_at, **settings) as bot:
        yield bot
        bot.terminate()
        await bot.wait()
