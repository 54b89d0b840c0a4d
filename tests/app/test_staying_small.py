"""A table that is over leaves nothing behind in the process."""

import asyncio
import gc
from collections import Counter

import pytest

from bot.tables.waits import PAUSED_SECONDS, REMATCH_SECONDS
from tests.support.chaos import programme
from tests.support.chaos.evenings import Doomed, Evening, Practice
from tests.support.chaos.faults import Chaos
from tests.support.chaos.gatherings import Cup, Invited, Queue, Strangers
from tests.support.pages import page_settings
from tests.support.scenes import quick_match
from tests.support.virtual_time import skip

KEPT_FOR_A_TABLE = ("Table", "Slot", "_Timer", "Countdown")


def count_parts(of_other_tests):
    ours = (type(part).__name__ for part in parts_of_the_bot() if id(part) not in of_other_tests)
    return Counter(name for name in ours if name in KEPT_FOR_A_TABLE) + Counter(
        tasks=len(asyncio.all_tasks())
    )


def parts_of_the_bot():
    gc.collect()
    modules = ((thing, str(type(thing).__module__)) for thing in gc.get_objects())
    return [
        thing
        for thing, module in modules
        if module.startswith("bot.") and not module.startswith("bot.sandbox")
    ]


def registers_with(ids, parts):
    """The dictionaries and sets that have one of these ids as a key, or in one."""
    return {
        f"{type(part).__name__}.{name}"
        for part in parts
        for name, kept in getattr(part, "__dict__", {}).items()
        if isinstance(kept, dict | set)
        for key in kept
        if not ids.isdisjoint(key if isinstance(key, tuple) else [key])
    }


async def test_more_matches_leave_no_more_tables_screens_clocks_or_tasks(club):
    of_other_tests = {id(part): part for part in parts_of_the_bot()}
    await club.open()
    await quick_match(club, club.party())
    await asyncio.sleep(REMATCH_SECONDS + 60)
    after_one = count_parts(of_other_tests)

    for _ in range(3):
        await quick_match(club, club.party())
    waiting_for_a_rematch = count_parts(of_other_tests) - after_one
    await asyncio.sleep(REMATCH_SECONDS + 60)

    assert all(waiting_for_a_rematch[name] for name in KEPT_FOR_A_TABLE)
    assert count_parts(of_other_tests) - after_one == {}


@pytest.mark.one_thread
async def test_no_part_of_the_bot_remembers_a_table_or_a_cup_after_an_evening_of_faults(club):
    of_other_tests = {id(part): part for part in parts_of_the_bot()}
    await club.open(settings=page_settings(pause_seconds=0.5))
    kinds, ids = [Cup, Queue, Invited, Strangers, Practice, Doomed, Evening], set()
    playing = asyncio.create_task(programme.play(Chaos(club, think_seconds=2), kinds, len(kinds)))
    while not (await asyncio.wait([playing], timeout=5))[0]:
        live = club.ledger.rows("SELECT id FROM live_tables UNION SELECT id FROM live_cups")
        ids.update(own for (own,) in live)
    await playing

    def registers():
        return registers_with(ids, (p for p in parts_of_the_bot() if id(p) not in of_other_tests))

    assert "TableTimers._timers" in registers()
    for _ in range(3):  # an abandoned match first pauses, and then expires
        await asyncio.sleep(300)
        await skip(PAUSED_SECONDS)
    await asyncio.sleep(300)
    assert registers() == set()
