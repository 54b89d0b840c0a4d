"""The drawn table: its pace, how many tables a token serves, moves on one core, and its bytes."""

import argparse
import asyncio
import gc
import logging
import os
from contextlib import suppress
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from aiohttp import ClientError

from tests.benchmarks import load
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.gauges import cpu_seconds, megabytes
from tests.benchmarks.live_tables import store_live_tables
from tests.benchmarks.pace import PAUSE_SECONDS, ROUND_TRIP, THINK_SECONDS
from tests.support.club import Club
from tests.support.pages import MATCHES, Page, open_table, page_settings, pages_of, play_until
from tests.support.processes import KOZEL_BOT
from tests.support.virtual_time import now, run_in_virtual_time, until

CROWDS, MINUTES = (1, 100, 250, 500), 4
WARM_UP_MOVES = 10


class PageCrowd:
    """Everyone at every table is on the page, and moves so long after seeing their turn."""

    def __init__(self, club, think_seconds, one_way=0):
        self.club, self._think_seconds, self._one_way = club, think_seconds, one_way
        self.moves, self._tasks = 0, set()

    async def open(self):
        pages = [
            Page(self.club, user, "", one_way=self._one_way, on_update=self._react)
            for user in self.club.telegram.users.values()
        ]
        for page in pages:
            page.keeps_frames = False
        await asyncio.gather(*(page.open() for page in pages))
        assert all(page.state for page in pages)

    def stop(self):
        self._think_seconds = 10**6
        for task in self._tasks:
            task.cancel()

    def _react(self, page, changed):
        if "turn" in changed and page.is_awaited and not page.state["turn"]["nudged"]:
            self._start(self._move(page))
        elif "outcome" in changed and page.is_over:
            self._start(page.send(page.frame("rematch")))

    def _start(self, work):
        async def quietly():
            with suppress(ClientError):
                await work

        self._tasks.add(task := asyncio.create_task(quietly()))
        task.add_done_callback(self._tasks.discard)

    async def _move(self, page):
        await asyncio.sleep(self._think_seconds)
        if page.choices and (await page.move())["done"]:
            self.moves += 1


def steps_taken(club):
    """Moves and deals: each is somebody's decision, or comes after a set pause."""
    return len(club.ledger.actions()) + len(club.ledger.records()) - len(club.ledger.end_reasons())


def pace_of(seconds, steps, decisions):
    return (seconds - (steps - decisions) * PAUSE_SECONDS) / (decisions * THINK_SECONDS)


async def crowded(folder, tables):
    club = await Club(folder).open(
        real_limits=True,
        round_trip=ROUND_TRIP,
        run_bot=False,
        watch=False,
        settings=page_settings(),
    )
    crowd = PageCrowd(club, THINK_SECONDS, ROUND_TRIP / 2)
    try:
        await store_live_tables(club, tables, nudged=False)
        await club.start_bot()
        await asyncio.sleep(1)
        await crowd.open()
        await asyncio.sleep(120)
        crowd.moves, steps = 0, steps_taken(club)
        seconds = 60 * MINUTES * (10 if tables == 1 else 1)
        club.telegram.watchers.append(club.calls.append)
        await asyncio.sleep(seconds)
        decisions, calls = crowd.moves, [c for c in club.calls if "chat_id" in c.params]
        ratio = pace_of(seconds * tables, steps_taken(club) - steps, decisions)
        in_groups = sum(call.params["chat_id"].startswith("-") for call in calls)
        print(
            f"| {tables} | {ratio:.2f}× | {len(calls) / seconds:.1f} "
            f"| {60 * in_groups / seconds / tables:.1f} | {len(club.errors(429))} |",
            flush=True,
        )
    finally:
        crowd.stop()
        await club.close()


async def crowded_in_real_time(tables, seconds):
    """The same with the real process on one core, so that the processor can bind too."""
    async with load.sandbox(real_limits=True, round_trip=ROUND_TRIP) as club:
        club.settings |= page_settings(pause_seconds=PAUSE_SECONDS)
        await store_live_tables(club, tables, nudged=False)
        crowd = PageCrowd(club, THINK_SECONDS, ROUND_TRIP / 2)
        async with load.pinned(club, KOZEL_BOT) as bot:
            await crowd.open()
            gc.freeze()  # A collection among the pages would count as the bot's delay.
            await asyncio.sleep(seconds / 2)
            crowd.moves, steps, cpu = 0, steps_taken(club), cpu_seconds(bot.pid)
            await asyncio.sleep(seconds)
            decisions, cpu = crowd.moves, cpu_seconds(bot.pid) - cpu
            ratio = pace_of(seconds * tables, steps_taken(club) - steps, decisions)
            print(f"{tables} tables in real time: {ratio:.2f}× the players' own time,", end=" ")
            print(f"{cpu / seconds:.0%} of a core, {megabytes(bot.pid):.0f} MB", flush=True)
            crowd.stop()


async def time_moves(crowd, bot, tables, moves):
    """Moves a second, and the share of its core that the bot used, over so many moves a table.

    By moves and not by seconds, or the quicker run alone would pay for matches that end.
    """
    await until(lambda: crowd.moves >= WARM_UP_MOVES * tables, 600, step=0.05)
    crowd.moves, started, cpu = 0, now(), cpu_seconds(bot.pid)
    await until(lambda: crowd.moves >= moves * tables, 3600, step=0.05)
    elapsed = now() - started
    return crowd.moves / elapsed, (cpu_seconds(bot.pid) - cpu) / elapsed


async def run_on_pages(tables, moves):
    async with load.sandbox() as club:
        club.settings |= page_settings()
        await store_live_tables(club, tables, nudged=False)
        crowd = PageCrowd(club, 0)
        async with load.pinned(club, KOZEL_BOT) as bot:
            await crowd.open()
            try:
                return await time_moves(crowd, bot, tables, moves)
            finally:
                crowd.stop()


async def run_in_chat(tables, moves):
    async with load.sandbox() as club:
        await store_live_tables(club, tables, nudged=False)
        crowd = Crowd(club)
        async with load.pinned(club, KOZEL_BOT) as bot:
            return await time_moves(crowd, bot, tables, moves)


async def throughput(tables, moves, rounds):
    print("\n| round | page, moves/s | CPU | chat, moves/s | CPU | ratio |")
    ratios = []
    for number in range(1, rounds + 1):
        page, chat = await run_on_pages(tables, moves), await run_in_chat(tables, moves)
        ratios.append(page[0] / chat[0])
        cells = " | ".join(f"{rate:.0f} | {cpu:.0%}" for rate, cpu in (page, chat))
        print(f"| {number} | {cells} | {ratios[-1]:.2f}× |", flush=True)
    print(f"median ratio: {median(ratios):.2f}×")


async def bytes_a_move(folder, game, people, options):
    """Of every frame after the first, to one player."""
    club = Club(folder)
    try:
        party = await open_table(club, game, people, switches={"watch": False}, **options)
        pages = await pages_of(club, party.players)
        await play_until(lambda: pages[0].is_over, pages)
        sizes = pages[0].sizes[1:]
        return sum(sizes) / len(club.ledger.actions()), sizes
    finally:
        await club.close()


def measure_bytes():
    means, sizes = [], []
    for match in MATCHES:
        with TemporaryDirectory() as folder:
            each, own = run_in_virtual_time(bytes_a_move(Path(folder), *match))
        means, sizes = [*means, each], sizes + own
    print(f"bytes to a player for a move: mean {mean(means):.0f}, worst game {max(means):.0f}")
    print(f"a frame: p99 {quantiles(sizes, n=100)[98]:.0f}, largest {max(sizes)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crowds", type=int, nargs="*", default=CROWDS)
    parser.add_argument("--real-crowd", type=int, default=500, help="tables in real time")
    parser.add_argument("--rounds", type=int, default=3, help="beside the chat, on one core")
    parser.add_argument("--moves", type=int, default=100, help="at each table, in a round")
    parser.add_argument("--no-bytes", action="store_true")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    print(
        "| tables | over the players' own time | messages a second | to a group a minute | 429s |"
    )
    for tables in arguments.crowds:
        with TemporaryDirectory() as folder:
            run_in_virtual_time(crowded(Path(folder), tables))
    if not arguments.no_bytes:
        measure_bytes()
    os.sched_setaffinity(0, {load.SANDBOX_CORE})
    if arguments.real_crowd:
        asyncio.run(crowded_in_real_time(arguments.real_crowd, 90))
    if arguments.rounds:
        asyncio.run(throughput(50, arguments.moves, arguments.rounds))


if __name__ == "__main__":
    main()
