"""Matches through the sandbox with random faults, while the real process is killed."""

import argparse
import asyncio
import resource
import shutil
import sys
import time
from pathlib import Path
from tempfile import mkdtemp

from bot.storage.files import prepare
from tests.support.chaos import programme
from tests.support.chaos.accounts import FAULTS
from tests.support.chaos.faults import Chaos
from tests.support.club import Club
from tests.support.pages import page_settings
from tests.support.processes import KOZEL_BOT, finished, process
from tests.support.virtual_time import now

CALM_SECONDS = 150  # clocks start afresh after a kill, so they need quiet spells to run out in
KILLS_IN_A_ROW = 25
LONGEST_LIFE_SECONDS = 12  # of a process that is to be killed
PATIENCE_SECONDS = 3 * 3600


class Tormentor:
    def __init__(self, club, chaos, playing):
        self.club, self.chaos, self.playing = club, chaos, playing
        self.unexpected_errors = 0

    async def run(self, kills):
        faults = self.chaos.faults
        while not self.playing.done():
            async with process(KOZEL_BOT, self.club.settings, self.club.folder) as bot:
                reading = asyncio.create_task(self._read_log(bot))
                await self._until_polling()
                if faults["kill -9"] >= kills:
                    await self._wait(None)
                elif faults["kill -9"] > faults["SIGTERM"] * KILLS_IN_A_ROW:
                    await self._calm_spell(bot)
                else:
                    await self._wait(self.club.random.uniform(0, LONGEST_LIFE_SECONDS))
                    faults["kill -9"] += not self.playing.done()
            await reading
            self.chaos.redeliver()
            played = self.club.ledger.end_reasons().count("finished")
            print(f"{faults['kill -9']} kills, {played} matches finished", file=sys.stderr)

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
            if b"Traceback" in line or (b" ERROR " in line and b"cannot write" not in line):
                self.unexpected_errors += 1
                print(line.decode(), end="", file=sys.stderr)
            elif not line[:4].isdigit():
                print(line.decode(), end="", file=sys.stderr)


async def measure(folder, matches, at_once, kills, seed):
    club, started = Club(folder, seed), now()
    club.wall_clock = time.time
    await club.open(run_bot=False, settings=page_settings(pause_seconds=0.5, computer_workers=1))
    club.telegram.watchers.remove(club.calls.append)
    prepare(club.path)  # the players read it, and may begin before the bot has
    chaos = Chaos(club, think_seconds=1)
    kinds, accounts = programme.rounds_until(chaos, matches), chaos.accounts
    playing = asyncio.create_task(programme.play(chaos, kinds, at_once, PATIENCE_SECONDS))
    tormentor = Tormentor(club, chaos, playing)
    try:
        await tormentor.run(kills)
        await playing
    finally:
        audit = accounts.audit() | {"unexpected errors": tormentor.unexpected_errors}
        extra = {"cards checked in": club.secrecy.checked, "seconds": round(now() - started)}
        counts = accounts.completed + accounts.games() + chaos.faults
        for name, figure in [*audit.items(), *extra.items(), *sorted(counts.items())]:
            print(f"{name}: {figure}")
        print(*accounts.evidence(), sep="\n\n")
        await club.close()
    faultless = not any(audit[name] for name in (*FAULTS, "unexpected errors"))
    return faultless and chaos.faults["kill -9"] >= kills


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000, help="at least")
    parser.add_argument("--at-once", type=int, default=60, help="tables, queues and cups")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    folder = Path(mkdtemp(prefix="kozel-chaos-"))
    if not asyncio.run(measure(folder, **vars(arguments))):
        sys.exit(f"The database is kept in {folder}")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
