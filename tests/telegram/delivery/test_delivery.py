import asyncio
from itertools import pairwise
from random import Random
from unittest.mock import patch

import pytest

from bot.platform.storage.database import Database
from bot.platform.storage.memos import Memos
from bot.tables.venue import Place
from bot.telegram.delivery import methods
from bot.telegram.delivery.allowance import Allowance, Burst, Claim
from bot.telegram.delivery.gate import RateGate, Rates
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.priority import Priority
from bot.ui.screens import Screen
from tests.support.virtual_time import now

GROUP, OWNER, OTHER = Place(-100), 7, 8


@pytest.mark.parametrize(
    "address",
    [
        lambda hand: methods.send(GROUP, hand),
        lambda hand: methods.send(Place(OTHER), hand),
        lambda hand: methods.send_ephemeral(GROUP, hand, Window(OTHER, query_id="1")),
        lambda hand: methods.send_ephemeral(GROUP, hand, Window(OTHER, command_id=1)),
        lambda hand: methods.edit(GROUP, None, 1, hand),
        lambda hand: methods.edit(GROUP, OTHER, 1, hand),
    ],
)
def test_a_hand_cannot_be_addressed_to_anyone_but_its_owner(address):
    with pytest.raises(methods.WouldLeak):
        address(Screen("cards", only_for=OWNER))


async def call(allowance, priority, made):
    await allowance.acquire(Claim(priority))
    made.append(now())
    allowance.release(spent=True)


@pytest.mark.parametrize("seed", range(5))
async def test_no_mix_of_calls_exceeds_the_limit(seed):
    random, allowance, made, calls = Random(seed), Allowance(20, 60), [], []
    for _ in range(150):
        calls.append(asyncio.create_task(call(allowance, random.choice(list(Priority)), made)))
        await asyncio.sleep(random.expovariate(1))
    await asyncio.gather(*calls)
    assert min(later - at for at, later in zip(made, made[20:], strict=False)) >= 60 - 1e-6


async def test_a_burst_of_impatient_calls_never_freezes_the_table():
    allowance, edits = Allowance(20, 60), []
    burst = [
        asyncio.create_task(call(allowance, p, [])) for p in (Priority.SOON, Priority.SPARE) * 30
    ]
    for _ in range(40):
        await call(allowance, Priority.ROUTINE, edits)
    await asyncio.gather(*burst)
    assert max(later - at for at, later in pairwise(edits)) < 5


@pytest.mark.parametrize("priority", Priority)
async def test_an_allowance_of_one_still_lets_calls_through(priority):
    allowance, made = Allowance(1, 60), []
    for _ in range(3):
        await asyncio.wait_for(call(allowance, priority, made), 200)
    assert made[2] - made[0] >= 120


async def test_an_overloaded_bot_starves_nothing():
    allowance, urgent, spare = Allowance(30, 1, paced=False), [], []
    waiting = [asyncio.create_task(call(allowance, Priority.NOW, urgent)) for _ in range(30)]
    waiting += [asyncio.create_task(call(allowance, Priority.SPARE, spare)) for _ in range(12)]
    await asyncio.sleep(0.01)
    waiting += [asyncio.create_task(call(allowance, Priority.NOW, urgent)) for _ in range(300)]
    await asyncio.sleep(2.9)
    assert (len(urgent), len(spare)) == (82, 8)
    await asyncio.gather(*waiting)


async def test_what_someone_has_asked_for_is_not_starved_by_turns_that_fill_the_allowance():
    allowance, replies = Allowance(30, 1, paced=False), []
    waiting = [asyncio.create_task(call(allowance, Priority.ROUTINE, [])) for _ in range(200)]
    for _ in range(200):
        await asyncio.sleep(1 / 35)
        waiting.append(asyncio.create_task(call(allowance, Priority.BLOCKING, [])))
    asked_at = now()
    waiting.append(asyncio.create_task(call(allowance, Priority.REPLY, replies)))
    while not replies and now() - asked_at < 3:
        await asyncio.sleep(1 / 35)
        waiting.append(asyncio.create_task(call(allowance, Priority.BLOCKING, [])))
    assert replies
    await asyncio.gather(*waiting)


async def test_an_urgent_call_does_not_wait_for_the_next_window_behind_a_backlog():
    allowance, random, waits = Allowance(30, 1, paced=False), Random(0), []
    backlog = [asyncio.create_task(call(allowance, Priority.ROUTINE, [])) for _ in range(900)]
    for _ in range(200):
        await asyncio.sleep(random.expovariate(10))
        asked_at, made = now(), []
        await call(allowance, Priority.BLOCKING, made)
        waits.append(made[0] - asked_at)
    assert allowance.is_short_for(Priority.ROUTINE)
    assert not allowance.is_short_for(Priority.BLOCKING)
    assert sum(waits) / len(waits) < 0.1
    await asyncio.gather(*backlog)


async def test_a_reply_does_not_wait_for_its_chats_hand_that_lags_behind_other_chats(tmp_path):
    async def telegram(method):
        return now()

    async with Database.open(tmp_path / "kozel.sqlite3") as database:
        gate = RateGate(telegram, Rates(20, 60, 5), None, Memos(database, now))
        hands = (gate.call_in_turn(n, Claim(Priority.ROUTINE), str) for n in range(1, 201))
        lagging = asyncio.gather(*hands)
        await asyncio.sleep(1)
        asked_at = now()
        assert await gate.call_in_turn(200, Claim(Priority.SOON), str) - asked_at < 4
        assert max(await lagging) - asked_at > 30


async def test_an_answer_does_not_wait_behind_a_burst_of_screens(tmp_path):
    made, begun = [], asyncio.Event()

    async def telegram(method):
        made.append(method)
        begun.set()

    async with Database.open(tmp_path / "kozel.sqlite3") as database:
        gate = RateGate(telegram, Rates(1000, 1000, 1000), None, Memos(database, now))
        burst = [gate.call_in_turn(n, Claim(Priority.NOW), lambda: "screen") for n in range(1, 51)]
        sending = asyncio.gather(*burst)
        await begun.wait()
        await gate.call("answer")
        await sending

    assert len(made) == 51
    assert made.index("answer") < 3


@pytest.mark.parametrize("priority", Priority)
@pytest.mark.parametrize(("limit", "burst"), [(3, None), (20, Burst(3, 0.1))])
@pytest.mark.parametrize("in_flight", [1, 2, 3])
async def test_a_call_that_waits_for_those_in_flight_does_not_keep_waking(
    limit, burst, priority, in_flight
):
    allowance, loop = Allowance(limit, 0.1, burst=burst), asyncio.get_running_loop()
    for _ in range(in_flight):
        await allowance.acquire(Claim(Priority.NOW))
    waiting = asyncio.create_task(allowance.acquire(Claim(priority)))

    with patch.object(loop, "call_at", wraps=loop.call_at) as timers:
        await asyncio.sleep(10)

    assert timers.call_count <= 2  # the sleep's own, and the call's pause or deadline
    assert not (in_flight == 3 and waiting.done())
    for _ in range(in_flight):
        allowance.release(spent=True)
    await asyncio.wait_for(waiting, 1)
