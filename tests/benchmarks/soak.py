"""One process, never restarted, in the chaos programme: its memory, tasks and open files."""

import argparse
import asyncio
import signal
import sys
import time
from itertools import cycle, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.files import prepare
from tests.benchmarks.gauges import children_of, megabytes, open_files
from tests.support.chaos import programme
from tests.support.chaos.accounts import FAULTS
from tests.support.chaos.faults import Chaos
from tests.support.club import Club
from tests.support.pages import page_settings
from tests.support.processes import ROOT, process
from tests.support.virtual_time import now

COUNTED_BOT = (sys.executable, str(ROOT / "tests/benchmarks/counted_bot.py"))
PATIENCE_SECONDS = 3 * 3600
READINGS = 10


class Watch:
    def __init__(self, club, bot):
        self.club, self.bot, self.started = club, bot, now()
        self.errors, self._task_counts = 0, asyncio.Queue()

    async def read_log(self):
        async for line in self.bot.stdout:
            if line.startswith(b"tasks "):
                self._task_counts.put_nowait(int(line.split()[1]))
            elif b" ERROR " in line or not line[:4].isdigit():
                self.errors += b" ERROR " in line
                print(line.decode(), end="", file=sys.stderr)

    async def print_row(self):
        ledger, pid = self.club.ledger, self.bot.pid
        self.bot.send_signal(signal.SIGUSR1)
        cells = (
            (now() - self.started) / 60,
            ledger.end_reasons().count("finished"),
            ledger.rows("SELECT count(*) FROM live_tables")[0][0],
            await asyncio.wait_for(self._task_counts.get(), 60),
            open_files(pid),
            megabytes(pid),
            sum(map(megabytes, children_of(pid))),
        )
        print(f"| {' | '.join(f'{cell:.0f}' for cell in cells)} |", flush=True)


async def soak(folder, minutes, at_once, seed):
    club = Club(folder, seed)
    club.wall_clock = time.time
    await club.open(run_bot=False, settings=page_settings(pause_seconds=0.5, computer_workers=1))
    club.telegram.watchers.remove(club.calls.append)
    prepare(club.path)  # the players read it, and may begin before the bot has
    chaos, ends_at = Chaos(club, think_seconds=1), now() + minutes * 60
    kinds = takewhile(lambda _: now() < ends_at, cycle(programme.ROUND))
    print("| minute | matches | live tables | tasks | open files | bot, MB | its helpers, MB |")
    async with process(COUNTED_BOT, club.settings, folder) as bot:
        watch = Watch(club, bot)
        reading = asyncio.create_task(watch.read_log())
        playing = asyncio.create_task(programme.play(chaos, kinds, at_once, PATIENCE_SECONDS))
        while not playing.done():
            await asyncio.wait([playing], timeout=minutes * 60 / READINGS)
            await watch.print_row()
        await playing
    await reading
    audit = chaos.accounts.audit() | {"unexpected errors": watch.errors}
    print(*(f"{name}: {figure}" for name, figure in audit.items()), sep="\n")
    print(*chaos.accounts.evidence(), sep="\n\n")
    await club.close()
    return not any(audit[name] for name in (*FAULTS, "unexpected errors"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="in which new matches begin")
    parser.add_argument("--at-once", type=int, default=30, help="tables, queues and cups")
    parser.add_argument("--seed", type=int, default=0)
    with TemporaryDirectory(prefix="kozel-soak-") as folder:
        sys.exit(not asyncio.run(soak(Path(folder), **vars(parser.parse_args()))))


if __name__ == "__main__":
    main()
