"""Matches through the sandbox with random faults, while the real process is killed."""

import argparse
import asyncio
import resource
import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp

from bot.storage.files import prepare
from tests.support.chaos import Chaos, evenings
from tests.support.club import Club
from tests.support.processes import KOZEL_BOT, finished, process
from tests.support.virtual_time import now

CALM_SECONDS = 150  # clocks start afresh after a kill, so they need quiet spells to run out in
KILLS_IN_A_ROW = 25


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
                    await self._wait(self.club.random.uniform(0, 6))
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


async def measure(folder, matches, others, kills, seed):
    club, started = Club(folder, seed), now()
    await club.open(run_bot=False, settings={"pause_seconds": 0.5})
    club.telegram.watchers.remove(club.calls.append)
    prepare(club.path)  # the players read it, and may begin before the bot has
    chaos = Chaos(club, think_seconds=4)
    playing = evenings(chaos, matches, doomed=max(matches // 20, 2), others=others)
    tormentor = Tormentor(club, chaos, playing)
    try:
        await asyncio.wait_for(tormentor.run(kills), 3600)
        await playing
    finally:
        audit = chaos.audit() | {"unexpected errors": tormentor.unexpected_errors}
        extra = {"cards checked in": club.secrecy.checked, "seconds": round(now() - started)}
        for name, figure in [*audit.items(), *extra.items(), *sorted(chaos.faults.items())]:
            print(f"{name}: {figure}")
        for reader, text in club.secrecy.leaks[:10]:
            print(f"leaked to {reader}: {text!r}")
        await club.close()
    faultless = not any(
        audit[name]
        for name in ("lost", "applied twice", "cups won twice", "leaked", "unexpected errors")
    )
    return (
        faultless
        and chaos.completed.total() == matches + 3 * others
        and chaos.faults["kill -9"] >= kills
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=150)
    parser.add_argument("--others", type=int, default=8, help="queues, cups and companies, each")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    folder = Path(mkdtemp(prefix="kozel-chaos-"))
    if not asyncio.run(measure(folder, **vars(arguments))):
        sys.exit(f"The database is kept in {folder}")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
