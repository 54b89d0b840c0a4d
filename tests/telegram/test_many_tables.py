"""More tables than the bot keeps the screens of in memory, or redraws at once."""

import asyncio
import gc
from collections import Counter

import pytest

from bot.tables.denials import TABLES_PER_USER
from bot.telegram import presenter
from bot.telegram.delivery import slot_cache
from bot.telegram.delivery.slot import Slot
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.live_tables import store_live_tables
from tests.support.virtual_time import until

TABLES = 20


def slots():
    gc.collect()
    return [thing for thing in gc.get_objects() if type(thing) is Slot]


async def open_with_waiting_tables(club, **how):
    await club.open(run_bot=False, watch=False, **how)
    await store_live_tables(club, TABLES, nudged=True, games=["kozel24"], tempo="day")
    club.telegram.watchers.append(club.calls.append)
    await club.start_bot()


async def until_posted(club):
    await until(lambda: all(chat.messages for chat in club.telegram.chats.values()), 300, step=1)
    await asyncio.sleep(5)


def copies(club):
    """The most messages in one chat that are of the same deal, and have cards to tap."""
    shown = Counter(
        (chat.id, *data.split(":")[:3])
        for chat in club.telegram.chats.values()
        for message in chat.messages
        for data in [button.get("callback_data", "") for button in message.buttons[:1]]
        if ":act:" in data
    )
    return max(shown.values())


async def test_waiting_tables_keep_no_screens_in_memory(club, monkeypatch):
    monkeypatch.setattr(slot_cache, "TABLES_BETWEEN_SWEEPS", 2)
    others = len(slots())
    await open_with_waiting_tables(club, round_trip=0.2)
    await until_posted(club)
    (stored,) = club.ledger.rows("SELECT count(*) FROM screens")[0]
    club.calls.clear()

    await club.restart()
    await asyncio.sleep(5)

    assert len(slots()) - others < stored / 2
    assert [call for call in club.calls if call.message] == []


@pytest.mark.one_thread
async def test_play_goes_on_in_the_same_messages_once_they_have_been_put_away(club, monkeypatch):
    monkeypatch.setattr(slot_cache, "TABLES_BETWEEN_SWEEPS", 1)
    await open_with_waiting_tables(club, round_trip=0.2)
    await until_posted(club)
    await club.restart()
    await asyncio.sleep(5)
    crowd = Crowd(club)
    crowd.think_seconds = 10
    for chat in club.telegram.chats.values():
        crowd.see(chat.messages[0])

    await until(lambda: crowd.moves > 3 * TABLES, 600)
    club.telegram.watchers.clear()  # nobody moves any more
    await asyncio.sleep(25)

    assert copies(club) == 1


async def test_a_redraw_of_everything_takes_a_few_tables_at_a_time(club, monkeypatch):
    monkeypatch.setattr(presenter, "MOST_REDRAWN_AT_ONCE", 3)
    await open_with_waiting_tables(club, real_limits=True, round_trip=0.2)

    await asyncio.sleep(1)
    assert 0 < len({slot.key.table_id for slot in slots() if slot.busy}) <= 3

    await until_posted(club)
    first = next(call.message for call in club.calls if call.message)
    # The three newest are drawn together, and their calls race.
    assert any(f"«Дача {TABLES - newest}»" in first.text for newest in (1, 2, 3))


async def test_a_chats_own_name_opens_no_more_tables_than_a_person(club):
    await club.open()
    party = club.party(forum=True)
    for number in range(TABLES_PER_USER + 2):
        party.admin.say(party.chat, "/kozel", club.telegram.add_topic(party.chat), anonymously=True)
        await asyncio.sleep(5)
        if number == TABLES_PER_USER:
            await club.restart()
    assert club.ledger.rows("SELECT count(*) FROM live_tables") == [(TABLES_PER_USER,)]
