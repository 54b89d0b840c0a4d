"""Who gets the bot's calls when there are too few."""

import asyncio
from collections import Counter

import pytest

from bot.telegram.delivery.allowance import Claim
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.shares import BURST_SECONDS, PEOPLE_A_GROUP, Payers, Shares

GREEDY, HONEST, SECONDS = 1, 2, 100
SHARE = SECONDS + BURST_SECONDS


async def admitted(callers, spare=0):
    """Each asks ten times a second, if it is let."""
    shares, counts = Shares(1, lambda: spare), Counter()

    async def call(name, payers, priority=Priority.ROUTINE):
        while True:
            await shares.admit(Claim(priority), payers)
            counts[name] += 1
            await asyncio.sleep(0.1)

    tasks = [asyncio.create_task(call(*caller)) for caller in callers]
    await asyncio.sleep(SECONDS)
    for task in tasks:
        task.cancel()
    return counts


async def test_a_person_has_one_share_however_many_chats_they_play_in():
    everywhere = [("greedy", Payers(-chat, [GREEDY])) for chat in range(1, 21)]
    counts = await admitted([*everywhere, ("honest", Payers(None, [HONEST]))])
    assert [*counts.values()] == pytest.approx([SHARE, SHARE], abs=2)


async def test_a_group_has_the_shares_of_four_however_many_people_it_holds():
    counts = await admitted([("crowd", Payers(-1, [own])) for own in range(1, 40)])
    assert counts["crowd"] == pytest.approx(PEOPLE_A_GROUP * SHARE, abs=2)


async def test_a_table_does_not_wait_for_its_one_greedy_player():
    elsewhere = [("greedy", Payers(-chat, [GREEDY])) for chat in range(2, 21)]
    counts = await admitted([*elsewhere, ("table", Payers(-1, [GREEDY, HONEST]))])
    assert counts["table"] >= SHARE - 2


async def test_calls_that_are_spare_go_to_whoever_wants_them():
    counts = await admitted([("greedy", Payers(None, [GREEDY]))], spare=1)
    assert counts["greedy"] == pytest.approx(10 * SECONDS, abs=2)


async def test_within_a_share_the_urgent_goes_first_and_nothing_sticks():
    payers = Payers(None, [GREEDY])
    counts = await admitted([("idle", payers, Priority.IDLE), ("turn", payers, Priority.TURN)])
    assert 4 * counts["idle"] < counts["turn"]
    assert counts["idle"] > BURST_SECONDS
