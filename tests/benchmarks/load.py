"""Moves a second on one core beside a bare aiogram handler; latency; memory and restart time.

The sandbox and the players run in this process, and each bot in its own, on another core.
"""

import argparse
import asyncio
import gc
import os
import signal
import sys
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.sandbox.content import content_of
from bot.sandbox.phone import Phone
from kozel_core.games import GAMES
from tests.benchmarks import bare_bot
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.gauges import cpu_seconds, megabytes, peak_megabytes
from tests.benchmarks.live_tables import store_live_tables
from tests.support.club import Club
from tests.support.processes import KOZEL_BOT, ROOT, process
from tests.support.virtual_time import now, until

BARE_BOT = (sys.executable, str(ROOT / "tests/benchmarks/bare_bot.py"))
BOT_CORE, SANDBOX_CORE = sorted(os.sched_getaffinity(0))[:2]
WARM_UP_SECONDS = 5
THINK_SECONDS = 5  # a person's, on average
COMPILING_SECONDS = 45
RESTARTS = 5


class Run(NamedTuple):
    moves_a_second: float
    taps_a_second: float  # where cards are marked first, a move takes several
    calls_a_tap: float
    cpu: float  # the share of its core that the bot used
    waits: list  # from tap to answer

    @classmethod
    def of(cls, crowd, elapsed, cpu):
        taps = len(crowd.waits)
        return cls(
            crowd.moves / elapsed, taps / elapsed, crowd.calls / taps, cpu / elapsed, crowd.waits[:]
        )


async def measure(crowd, bot, seconds):
    gc.collect()
    gc.disable()  # a collection in the sandbox would count as the bot's delay
    await asyncio.sleep(WARM_UP_SECONDS)
    crowd.start_counting()
    started, cpu = now(), cpu_seconds(bot.pid)
    await asyncio.sleep(seconds)
    gc.enable()
    return Run.of(crowd, now() - started, cpu_seconds(bot.pid) - cpu)


@asynccontextmanager
async def sandbox(**how):
    # Beside the checkout rather than in /tmp, which may be in memory, where a commit costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=ROOT) as folder:
        club = await Club(Path(folder)).open(
            run_bot=False, watch=False, settings={"pause_seconds": 0}, **how
        )
        club.wall_clock = time.time  # as the bot's own process has
        try:
            yield club
        finally:
            await club.close()


@asynccontextmanager
async def pinned(club, command, **settings):
    """Gives the process once it has asked for updates."""
    polled = []

    def note_poll(call):
        if call.method == "getUpdates":
            polled.append(True)

    club.telegram.glitch = note_poll
    command = ("taskset", "-c", str(BOT_CORE), *command)
    async with process(
        command, club.settings | settings, club.folder, asyncio.subprocess.DEVNULL
    ) as child:
        await until(lambda: polled, 600, step=0.01)
        yield child


async def until_idle(child):
    while True:
        before = cpu_seconds(child.pid)
        await asyncio.sleep(1)
        if cpu_seconds(child.pid) - before < 0.05:
            return


@asynccontextmanager
async def our_bot(games, tables):
    async with sandbox() as club:
        await store_live_tables(club, tables, nudged=False, games=games)
        crowd = Crowd(club)
        async with pinned(club, KOZEL_BOT) as bot:
            yield crowd, bot


@asynccontextmanager
async def bare_handler(tables, calls_a_tap):
    async with sandbox() as club:
        crowd, telegram = Crowd(club), club.telegram
        async with pinned(club, BARE_BOT, calls_per_move=calls_a_tap) as bot:
            for _ in range(tables):
                users = [telegram.add_user("Аня") for _ in range(4)]
                group = telegram.add_group("Дача", users)
                for chat in (group, *(telegram.chats[user.id] for user in users)):
                    chat.bot_status = "member"
                    for _ in range(2):
                        chat.post(telegram.bot, content_of(bare_bot.TEXT, "HTML", None), None)
                first_hand = telegram.chats[users[0].id].messages[0]
                data = f"{group.id}:{users[0].id}:0:0"
                crowd.move(first_hand, [{"text": bare_bot.CARDS[0], "callback_data": data}])
            yield crowd, bot


async def measure_in_turns(sides, seconds):
    """A second each while the other is frozen: the machine's speed drifts, and both feel it."""
    elapsed, cpu = Counter(), {}
    for crowd, bot in sides:
        bot.send_signal(signal.SIGSTOP)
        crowd.start_counting()
        cpu[bot] = cpu_seconds(bot.pid)
    gc.collect()
    gc.disable()
    for _, (_, bot) in product(range(seconds), sides):
        started = now()
        bot.send_signal(signal.SIGCONT)
        await asyncio.sleep(1)
        bot.send_signal(signal.SIGSTOP)
        elapsed[bot] += now() - started
    gc.enable()
    return [Run.of(crowd, elapsed[bot], cpu_seconds(bot.pid) - cpu[bot]) for crowd, bot in sides]


async def at_half_load(crowd, bot, tables, full, seconds):
    crowd.think_seconds = seconds_a_move = tables / (full.moves_a_second / 2)
    trial = await measure(crowd, bot, seconds)
    # A table also spends time on other things than thought.
    crowd.think_seconds -= tables / trial.moves_a_second - seconds_a_move
    return await measure(crowd, bot, seconds)


async def one_round(games, tables, seconds):
    async with our_bot(games, tables) as (crowd, bot):
        trial = await measure(crowd, bot, WARM_UP_SECONDS)
        bot.send_signal(signal.SIGSTOP)
        async with bare_handler(tables, trial.calls_a_tap) as yardstick:
            await asyncio.sleep(WARM_UP_SECONDS)
            ours, bare = await measure_in_turns([(crowd, bot), yardstick], seconds)
        bot.send_signal(signal.SIGCONT)
        return ours, bare, await at_half_load(crowd, bot, tables, ours, seconds)


async def throughput(games, tables, seconds, rounds):
    print("| round | moves/s | ours, taps/s | CPU | calls | bare, taps/s | CPU | calls | ratio |")
    ratios, waits, half_rates = [], [], []
    for number in range(1, rounds + 1):
        ours, bare, half = await one_round(games, tables, seconds)
        # Where the sandbox has kept the yardstick waiting, it is credited with a whole core.
        ratios.append(ours.taps_a_second / (bare.taps_a_second / bare.cpu))
        waits += half.waits
        half_rates.append(half.taps_a_second)
        cells = (
            f"{run.taps_a_second:.0f} | {run.cpu:.0%} | {run.calls_a_tap:.1f}"
            for run in (ours, bare)
        )
        print(f"| {number} | {ours.moves_a_second:.0f} | ", end="")
        print(f"{' | '.join(cells)} | {ratios[-1]:.2f}× |", flush=True)
    percentiles = quantiles(waits, n=100)
    print(f"median ratio: {median(ratios):.2f}×")
    print(f"tap to answer at {median(half_rates):.0f} taps/s:", end=" ")
    print(f"p50 {percentiles[49] * 1000:.1f} ms, p99 {percentiles[98] * 1000:.1f} ms")


async def beside_computers(games, tables, seconds, rounds):
    """At the usual pauses. The thinking process shares the bot's core."""
    waits, rates = defaultdict(list), defaultdict(list)
    for _, level in product(range(rounds), (None, "novice", "master")):
        async with sandbox() as club:
            extra = {"with_computers": tables, "level": level} if level else {}
            await store_live_tables(club, tables, nudged=False, games=games, **extra)
            crowd = Crowd(club)
            crowd.think_seconds = THINK_SECONDS
            async with pinned(club, KOZEL_BOT, pause_seconds=1.5, computer_workers=1) as bot:
                await asyncio.sleep(COMPILING_SECONDS if level == "master" else THINK_SECONDS)
                run = await measure(crowd, bot, seconds)
        waits[level] += run.waits
        rates[level].append(run)
    print("| computer tables | taps a second | the bot's CPU | p50, ms | p99, ms | p50 ratio |")
    for level, runs in rates.items():
        p50, p99 = (quantiles(waits[level], n=100)[n] * 1000 for n in (49, 98))
        print(
            f"| {f'{tables}, {level}' if level else 'none'} "
            f"| {median(run.taps_a_second for run in runs):.0f} "
            f"| {median(run.cpu for run in runs):.0%} | {p50:.0f} | {p99:.0f} "
            f"| {median(waits[level]) / median(waits[None]):.2f}× |"
        )


def someone_with_a_message(club):
    """A player at the oldest table, which a start comes to last, if there is one."""
    telegram = club.telegram
    phone = Phone(telegram, next(iter(telegram.users.values()), None) or telegram.add_user("Аня"))
    phone.private.post(telegram.bot, content_of(bare_bot.TEXT, "HTML", None), None)
    return phone


async def post_every_screen(club):
    """Gives the peak of memory."""
    async with pinned(club, KOZEL_BOT) as bot:
        await until_idle(bot)
        peak = peak_megabytes(bot.pid)
        bot.terminate()
        await bot.wait()
    return peak


@asynccontextmanager
async def restarted(club, phone):
    """Gives the process, and the seconds that it took to answer a tap that was waiting."""
    started, tap = now(), phone.tap(phone.private.messages[0], "1:redraw:0:")
    async with pinned(club, KOZEL_BOT) as bot:
        await tap.answer
        yield bot, now() - started


async def footprint(games, sizes):
    async with AsyncExitStack() as stack:
        clubs = {tables: await stack.enter_async_context(sandbox()) for tables in (0, *sizes)}
        peaks, phones, starts = {}, {}, defaultdict(list)
        for tables, club in clubs.items():
            await store_live_tables(club, tables, nudged=True, games=games, tempo="day")
            peaks[tables] = await post_every_screen(club)
            phones[tables] = someone_with_a_message(club)
        gc.freeze()  # a collection in the sandbox would count as the bot's delay
        for _, tables in product(range(RESTARTS), clubs):  # in turns, since the machine drifts
            async with restarted(clubs[tables], phones[tables]) as (_, seconds):
                starts[tables].append(seconds)

        print("| live tables | memory, MB | KB a table | answers a tap after, s | ratio |", end=" ")
        print("all checked after, s | peak while posting every message, MB |")
        memory = {}
        for tables, club in clubs.items():
            started = now()
            async with restarted(club, phones[tables]) as (bot, _):
                await until_idle(bot)
                settled, memory[tables] = now() - started - 1, megabytes(bot.pid)
            each = f"{(memory[tables] - memory[0]) * 1000 / tables:.1f}" if tables else ""
            start = median(starts[tables])
            print(
                f"| {tables} | {memory[tables]:.0f} | {each} | {start:.1f} "
                f"| {start / median(starts[0]):.2f}× | {settled:.0f} | {peaks[tables]:.0f} |",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--tables", type=int, default=50, help="playing at once")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--computer-rounds", type=int, default=2)
    parser.add_argument("--sizes", type=int, nargs="*", default=[1000, 10_000])
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {SANDBOX_CORE})
    playing = arguments.games, arguments.tables, arguments.seconds
    if arguments.rounds:
        asyncio.run(throughput(*playing, arguments.rounds))
    if rounds := arguments.computer_rounds:
        asyncio.run(beside_computers(*playing, rounds))
    if arguments.sizes:
        asyncio.run(footprint(arguments.games, arguments.sizes))


if __name__ == "__main__":
    main()
