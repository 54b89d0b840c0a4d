"""How much longer than the players' own thinking five deals take, under the real limits;
and how many tables fit within the limit for the whole bot.
"""

import argparse
import asyncio
import logging
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from kozel_core.games import GAMES
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.live_tables import store_live_tables
from tests.support.club import Club
from tests.support.pace import play_deals, play_side_by_side
from tests.support.regulars import NAMES
from tests.support.virtual_time import run_in_virtual_time, until

DEALS, THINK_SECONDS, ROUND_TRIP, PAUSE_SECONDS = 5, 2, 0.2, 1.5
CROWDS, CROWD_THINK_SECONDS, CROWD_MINUTES = (10, 25, 50, 100, 200), 5, 4
GROUP_CALLS_A_MINUTE = 20
TABLES_IN_A_CHAT, RUNS_IN_A_CHAT = 4, 5
CASES = [
    ("private chats", "private", False),
    ("group, ephemeral calls free", "group", False),
    ("group, ephemeral calls count", "group", True),
]


async def measure(folder, game, seed, hands, counted):
    club = Club(folder, seed)
    try:
        await club.open(
            real_limits=True,
            round_trip=ROUND_TRIP,
            ephemeral_counts=counted,
            deletions_count=counted,
        )
        party = await club.party(NAMES[: GAMES[game].player_counts[0]]).start(hands, game=game)
        pace, _ = await play_deals(club, party, DEALS, THINK_SECONDS)
    finally:
        await club.close()
    return ratio_of(pace), game, len(club.errors(429)), least_ratio(pace, counted=counted)


def least_ratio(pace, *, counted):
    """Return the ratio if a decision took only its round trip, and one call of the group's.

    A minute's calls can go at once at the start.
    """
    seconds = pace.decisions * (THINK_SECONDS + ROUND_TRIP) + pace.pauses * PAUSE_SECONDS
    by_the_limit = (pace.decisions / GROUP_CALLS_A_MINUTE - 1) * 60 if counted else 0
    return ratio_of(replace(pace, seconds=max(seconds, by_the_limit)))


def ratio_of(pace):
    return (pace.seconds - pace.pauses * PAUSE_SECONDS) / (pace.decisions * THINK_SECONDS)


async def side_by_side(folder, seed, deletions_count):
    """Each table's ratio and worst lag, and the run's 429s."""
    club = Club(folder, seed)
    try:
        await club.open(real_limits=True, round_trip=ROUND_TRIP, deletions_count=deletions_count)
        tables = await play_side_by_side(club, TABLES_IN_A_CHAT, DEALS, THINK_SECONDS)
    finally:
        await club.close()
    return [(ratio_of(pace), lag) for pace, _, lag in tables], len(club.errors(429))


def in_one_chat(runs):
    print(f"\n| {TABLES_IN_A_CHAT} tables in a chat | mean | worst | oldest picture, s | 429s |")
    print("|---|---|---|---|---|")
    for name, counted in (("deletions are free", False), ("deletions count", True)):
        tables, floods = [], 0
        for seed in range(runs):
            with TemporaryDirectory() as folder:
                own, refused = run_in_virtual_time(side_by_side(Path(folder), seed, counted))
            tables, floods = tables + own, floods + refused
        ratios, lags = zip(*tables, strict=True)
        figures = f"{mean(ratios):.2f}× | {max(ratios):.2f}× | {max(lags):.1f} | {floods}"
        print(f"| {name} | {figures} |", flush=True)


async def crowded(folder, tables):
    """Seconds a decision, and table edits a minute, at each of so many tables playing at once."""
    club = await Club(folder).open(
        real_limits=True, round_trip=ROUND_TRIP, run_bot=False, watch=False
    )
    try:
        await store_live_tables(club, tables, nudged=False)
        crowd = Crowd(club)
        crowd.think_seconds = CROWD_THINK_SECONDS
        await club.start_bot()
        await until(
            lambda: all(chat.messages for chat in club.telegram.chats.values()), 3600, step=1
        )
        await asyncio.sleep(60)
        crowd.start_counting()
        club.telegram.watchers.append(club.calls.append)
        await asyncio.sleep(60 * CROWD_MINUTES)
        in_groups = sum(call.params.get("chat_id", "").startswith("-") for call in club.calls)
        table_minutes = tables * CROWD_MINUTES
        return (
            60 * table_minutes / crowd.moves,
            in_groups / table_minutes,
            len(club.errors(429)),
        )
    finally:
        await club.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2, help="of each game")
    runs = parser.parse_args().runs
    logging.disable(logging.WARNING)
    print("| hands | mean | worst | 429s a run | the least possible |")
    for name, hands, counted in CASES:
        results = []
        for game, seed in product(GAMES, range(runs)):
            with TemporaryDirectory() as folder:
                results.append(
                    run_in_virtual_time(measure(Path(folder), game, seed, hands, counted))
                )
        (ratios, _, floods, least), (worst, its_game, *_) = zip(*results, strict=True), max(results)
        figures = f"{mean(ratios):.2f}× | {worst:.2f}×, {its_game} | {mean(floods):.1f}"
        figures += f" | {mean(least):.2f}×"
        print(f"| {name} | {figures} |", flush=True)
    in_one_chat(RUNS_IN_A_CHAT)
    print("\n| tables at once | seconds a decision | table updates a minute | 429s |")
    print("|---|---|---|---|")
    for tables in CROWDS:
        with TemporaryDirectory() as folder:
            seconds, updates, floods = run_in_virtual_time(crowded(Path(folder), tables))
        print(f"| {tables} | {seconds:.1f} | {updates:.1f} | {floods} |", flush=True)


if __name__ == "__main__":
    main()
