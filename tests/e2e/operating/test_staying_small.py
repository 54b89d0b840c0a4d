"""A table that is over leaves nothing behind in the process."""

import asyncio
import gc
from collections import Counter

from bot.services.clocks import REMATCH_SECONDS
from tests.support.scenes import quick_match

KEPT_FOR_A_TABLE = ("Table", "Slot", "_Clock")


def census():
    gc.collect()
    kinds = (type(thing) for thing in gc.get_objects())
    ours = (kind.__name__ for kind in kinds if str(kind.__module__).startswith("bot."))
    return Counter(name for name in ours if name in KEPT_FOR_A_TABLE) + Counter(
        tasks=len(asyncio.all_tasks())
    )


async def test_more_matches_leave_no_more_tables_screens_clocks_or_tasks(club):
    await club.open()
    await quick_match(club, club.party())
    await asyncio.sleep(REMATCH_SECONDS + 60)
    after_one = census()

    for _ in range(3):
        await quick_match(club, club.party())
    waiting_for_a_rematch = census() - after_one
    await asyncio.sleep(REMATCH_SECONDS + 60)

    assert all(waiting_for_a_rematch[name] for name in KEPT_FOR_A_TABLE)
    assert census() - after_one == {}
