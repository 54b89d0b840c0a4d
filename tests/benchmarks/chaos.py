"""Matches through the sandbox with random faults, while the real process is killed."""

import argparse
import asyncio
import resource
import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp

from tests.benchmarks.real_chaos import RealChaos
from tests.support.chaos import programme
from tests.support.processes import KOZEL_BOT, finished

CALM_SECONDS = 150  # clocks start afresh after a kill, so they need quiet spells to run out in
KILLS_IN_A_ROW = 25
LONGEST_LIFE_SECONDS = 12  # of a process that is to be killed


class Tormentor:
    def __init__(self, chaos, playing):
        self.club, self.chaos, self.playing = chaos.club, chaos, playing

    async def run(self, kills):
        faults = self.chaos.faults
        while not self.playing.done():
            async with asyncio.TaskGroup() as tasks, self.chaos.bot("witnessed_bot") as bot:
                tasks.create_task(self._read_log(bot))
                with self.chaos.fairness.outage():
                    await self._until_polling()
                if faults["kill -9"] >= kills:
                    await self._wait(None)
                elif faults["kill -9"] > faults["SIGTERM"] * KILLS_IN_A_ROW:
                    await self._calm_spell(bot)
                else:
                    await self._wait(self.club.random.uniform(0, LONGEST_LIFE_SECONDS))
                    faults["kill -9"] += not self.playing.done()
            self.chaos.redeliver()
            print(f"{faults['kill -9']} kills, {self.chaos.finished} matches", file=sys.stderr)

    async def _wait(self, seconds):
        await asyncio.wait([self.playing], timeout=seconds)

    async def _until_polling(self):
        polling = asyncio.Event()

        def watch(call):
            if call.method == "deleteWebhook":
                polling.set()

        self.club.telegram.watchers.append(watch)
        await asyncio.wait_for(polling.wait(), 300)
        self.club.telegram.watchers.remove(watch)

    async def _calm_spell(self, bot):
        faults = self.chaos.faults
        await self._wait(CALM_SECONDS)
        _, said = await finished(KOZEL_BOT, self.club.settings, self.club.folder)
        assert "Another kozel-bot" in said, said
        faults["a second copy"] += 1
        await self.chaos.lock_database(4)
        limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        await asyncio.sleep(4)
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)
        faults["disk full"] += 1
        if not faults["network down"]:
            await self.chaos.cut_network(120)
        await self._wait(10)
        bot.terminate()
        assert await bot.wait() == 0
        faults["SIGTERM"] += 1

    async def _read_log(self, bot):
        async for line in bot.stdout:
            self.chaos.read_log_line(line)


async def measure(folder, matches, at_once, kills, seed):
    chaos = await RealChaos.open(folder, seed)
    kinds = programme.rounds_until(
        chaos, lambda: chaos.finished >= matches and chaos.faults["kill -9"] >= kills
    )
    playing = asyncio.create_task(programme.play(chaos, kinds, at_once))
    try:
        await Tormentor(chaos, playing).run(kills)
        await playing
    finally:
        faultless = await chaos.close()
    return faultless and chaos.faults["kill -9"] >= kills


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000, help="at least")
    parser.add_argument("--at-once", type=int, default=100, help="tables, queues and cups")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    folder = Path(mkdtemp(prefix="kozel-chaos-"))
    if not asyncio.run(measure(folder, **vars(arguments))):
        sys.exit(f"The database is kept in {folder}")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
