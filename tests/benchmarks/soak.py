"""One process, never restarted, in the chaos programme: its memory, tasks and open files."""

import argparse
import asyncio
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.gauges import children_of, megabytes, open_files
from tests.benchmarks.real_chaos import RealChaos
from tests.support.chaos import programme
from tests.support.virtual_time import now

READINGS = 10


class Watch:
    def __init__(self, chaos, bot):
        self.chaos, self.bot, self._reports = chaos, bot, asyncio.Queue()

    async def read_log(self):
        async for line in self.bot.stdout:
            if line.startswith(b"holds "):
                self._reports.put_nowait(map(int, line.split()[1:]))
            else:
                self.chaos.read_log_line(line)

    async def print_row(self):
        ledger, pid = self.chaos.club.ledger, self.bot.pid
        self.bot.send_signal(signal.SIGUSR1)
        tasks, objects = await asyncio.wait_for(self._reports.get(), 60)
        cells = (
            (now() - self.chaos.started) / 60,
            self.chaos.finished,
            ledger.rows("SELECT count(*) FROM live_tables")[0][0],
            tasks,
            open_files(pid),
            objects / 1000,
            megabytes(pid),
            sum(map(megabytes, children_of(pid))),
        )
        print(f"| {' | '.join(f'{cell:.0f}' for cell in cells)} |", flush=True)


async def soak(folder, minutes, at_once, seed):
    chaos = await RealChaos.open(folder, seed)
    ends_at = now() + minutes * 60
    kinds = programme.rounds_until(chaos, lambda: now() > ends_at)
    print("| minute | matches | live tables | tasks | open files |", end=" ")
    print("objects, thousands | bot, MB | its helpers, MB |")
    async with asyncio.TaskGroup() as tasks, chaos.bot("counted_bot") as bot:
        watch = Watch(chaos, bot)
        tasks.create_task(watch.read_log())
        playing = asyncio.create_task(programme.play(chaos, kinds, at_once))
        while not playing.done():
            await asyncio.wait([playing], timeout=minutes * 60 / READINGS)
            await watch.print_row()
        await playing
    return await chaos.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=120, help="in which new matches begin")
    parser.add_argument("--at-once", type=int, default=30, help="tables, queues and cups")
    parser.add_argument("--seed", type=int, default=0)
    with TemporaryDirectory(prefix="kozel-soak-") as folder:
        sys.exit(not asyncio.run(soak(Path(folder), **vars(parser.parse_args()))))


if __name__ == "__main__":
    main()
