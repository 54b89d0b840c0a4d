"""The memory of the bot and its workers with Masters in every game, and a run under a real cap."""

import argparse
import asyncio
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from kozel_core.games import GAMES
from tests.benchmarks import load
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.gauges import children_of, megabytes, peak_megabytes
from tests.benchmarks.live_tables import store_live_tables
from tests.support.regulars import Friends
from tests.support.virtual_time import now, until

INSTALLED = (str(Path(sys.executable).with_name("kozel-bot")),)  # as an operator starts it
CAPPED_TABLES = 100
_DEALS = """SELECT count(DISTINCT game), count(*) FROM deals JOIN matches ON id = match_id
            WHERE result NOT NULL"""


async def watch_the_sum(bot, sums):
    while True:
        with suppress(OSError, TypeError):  # A worker may be just ending.
            sums.append(sum(map(megabytes, (bot.pid, *children_of(bot.pid)))))
        await asyncio.sleep(0.1)


async def with_masters(name, cache, seconds):
    """One person practises at each game, at the same time."""
    settings, sums = {"computer_workers": 1, "cache_dir": cache}, []
    async with load.sandbox() as club, load.pinned(club, INSTALLED, **settings) as bot:
        watching = asyncio.create_task(watch_the_sum(bot, sums))
        await until((cache / "engine.bin").exists, 600)
        friends = Friends(club, len(GAMES), group=False)
        for person, game in zip(friends, GAMES, strict=True):
            await person.type_privately(f"/kozel {game}")
            await person.click("Начать")
        ends_at = now() + seconds
        await friends.play_until(lambda: now() > ends_at, think=0.8)
        peaks = [peak_megabytes(pid) for pid in (bot.pid, *children_of(bot.pid))]
        watching.cancel()
        ((games, deals),) = club.ledger.rows(_DEALS)
    in_play = f"{' + '.join(f'{peak:.0f}' for peak in peaks)} = {sum(peaks):.0f}"
    print(f"| {name} | {games} | {deals} | {in_play} | {max(sums):.0f} |", flush=True)


def figure_in(cgroup, *files, line=""):
    """Read a number from whichever of these files the cgroup's version has."""
    text = next(cgroup / name for name in files if (cgroup / name).exists()).read_text()
    return int(re.search(rf"^{line} ?(\d+)", text, re.MULTILINE)[1])


async def under_a_cap(cgroup, seconds):
    """A first start under the real limits. Half the tables are one person's among Masters."""
    joining = ("sh", "-c", f'echo $$ > "$0" && exec {INSTALLED[0]}', cgroup / "cgroup.procs")
    async with load.sandbox(real_limits=True) as club:
        half = CAPPED_TABLES // 2
        await store_live_tables(club, half, nudged=False, with_computers=half)
        crowd = Crowd(club)
        crowd.think_seconds = load.THINK_SECONDS
        async with load.pinned(club, joining, computer_workers=1, pause_seconds=1.5) as bot:
            await asyncio.sleep(seconds)
            assert bot.returncode is None, "the bot has died"
    cap = figure_in(cgroup, "memory.max", "memory.limit_in_bytes") / 1e6
    peak = figure_in(cgroup, "memory.peak", "memory.max_usage_in_bytes") / 1e6
    kills = figure_in(cgroup, "memory.events", "memory.oom_control", line="oom_kill")
    print(f"{CAPPED_TABLES} tables under a cap of {cap:.0f} MB: {crowd.moves} moves by people,")
    print(f"a peak of {peak:.0f} MB with the system's cache of files, and {kills} processes killed")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--cgroup", type=Path, help="run only the capped part, in this new cgroup")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {load.SANDBOX_CORE})
    if arguments.cgroup:
        asyncio.run(under_a_cap(arguments.cgroup, arguments.seconds))
        return
    print("| start | games | deals | peaks of those in play, MB | the most at one moment, MB |")
    with TemporaryDirectory() as cache:
        for name in ("the first", "a later one"):
            asyncio.run(with_masters(name, Path(cache), arguments.seconds))


if __name__ == "__main__":
    main()
