import asyncio
from contextlib import asynccontextmanager
from itertools import count

import pytest

from bot.platform.storage.database import Database, StorageError
from bot.platform.tasks import Tasks
from bot.tables.venue import Place
from bot.telegram.delivery import slot_cache
from bot.telegram.delivery.slot import Slot
from bot.telegram.delivery.stored_screens import Posted, ScreenKey, save_screen
from tests.support.disk import full_disk

KEY = ScreenKey(1, "hand", 2, 7)
POSTED = Posted(7, None, None, 40, "digest", None, 3, True)


@asynccontextmanager
async def cache_with_a_slot(folder):
    """The slot is noted, and not yet stored. Gives a way to have the cache swept."""
    async with Database.open(folder / "kozel.sqlite3") as database:
        own, others = slot_cache.SlotCache(database, Tasks()), count(2)
        own.add(slot := Slot(KEY, Place(7), None, 40, "digest", occasion=3, buried=True))
        database.note(KEY, save_screen(KEY, POSTED))

        async def sweep():
            for _ in range(slot_cache.TABLES_BETWEEN_SWEEPS + 1):
                own.add(Slot(ScreenKey(next(others), "table"), Place(-1)))
            await asyncio.sleep(0.01)

        yield own, slot, sweep


async def test_a_slot_that_was_put_away_comes_back_the_same(tmp_path):
    async with cache_with_a_slot(tmp_path) as (own, slot, sweep):
        await sweep()
        back = own.of(1)[KEY]
        assert (back is slot, repr(back)) == (False, repr(slot))


@pytest.mark.logs_errors
async def test_a_slot_stays_until_it_is_stored(tmp_path):
    async with cache_with_a_slot(tmp_path) as (own, slot, sweep):
        with full_disk():
            await sweep()
            assert own.of(1) == {KEY: slot}
        await sweep()
        assert own.of(1)[KEY] is not slot


@pytest.mark.parametrize(
    "unstored",
    [
        {"busy": True},
        {"post_anew": True},
        {"words_only": True},
        {"digest": None},
        {"message_id": None},
        {"next_repost_at": 10**6},
    ],
)
async def test_a_slot_stays_while_it_holds_more_than_is_stored(tmp_path, unstored):
    async with cache_with_a_slot(tmp_path) as (own, slot, sweep):
        for name, value in unstored.items():
            setattr(slot, name, value)
        await sweep()
        assert own.of(1) == {KEY: slot}


async def test_a_slot_that_is_used_during_a_sweep_stays(tmp_path):
    async with cache_with_a_slot(tmp_path) as (own, slot, sweep):
        sweeping = asyncio.create_task(sweep())
        await asyncio.sleep(0)
        own.of(1)[KEY].digest = "newer"
        await sweeping
        assert own.of(1) == {KEY: slot}


@pytest.mark.logs_errors
async def test_a_write_of_nothing_does_not_show_a_full_disk_to_be_mended(tmp_path):
    async with Database.open(tmp_path / "kozel.sqlite3") as database:
        with full_disk():
            with pytest.raises(StorageError):
                await database.write([save_screen(KEY, POSTED)])
            await database.write([])
            assert database.failing
