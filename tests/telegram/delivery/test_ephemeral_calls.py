"""EPHEMERAL_CALLS, and what `auto` learns."""

import asyncio

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.virtual_time import now, skip


async def floods_in_a_new_group(club):
    before, moves = len(club.errors(429)), len(club.ledger.actions())
    party = await club.party().start("group")
    await party.play_until(lambda: len(club.ledger.actions()) > moves + 12)
    await party.admin.type("/stop")
    await asyncio.sleep(60)
    return len(club.errors(429)) - before


def lessons(club):
    return club.ledger.rows("SELECT name FROM memos WHERE name LIKE 'ephemeral%'")


def most_calls_a_minute(club, party):
    times = [call.at for call in club.calls_in(party.chat) if call.message]
    return max(sum(at <= other < at + 60 for other in times) for at in times)


async def test_auto_learns_once_for_every_group_and_every_restart(club):
    await club.open(real_limits=True, ephemeral_counts=True)
    assert await floods_in_a_new_group(club) > 0
    await club.restart()
    await skip(24 * 3600)
    assert await floods_in_a_new_group(club) == 0

    await skip(7 * 24 * 3600)
    club.switches.ephemeral_counts = False
    await floods_in_a_new_group(club)
    assert lessons(club) == [("ephemeral calls are free",)]


async def test_counted_needs_no_lesson(club):
    settings = {"ephemeral_calls": "counted"}
    await club.open(real_limits=True, ephemeral_counts=True, settings=settings)
    assert await floods_in_a_new_group(club) == 0


async def test_free_waits_as_it_is_told_even_if_the_operator_is_wrong(club):
    await club.open(real_limits=True, ephemeral_counts=True, settings={"ephemeral_calls": "free"})
    began = now()
    assert 0 < await floods_in_a_new_group(club) < now() - began
    assert lessons(club) == []


async def test_calls_that_fail_on_the_way_teach_nothing(club):
    await club.open(real_limits=True)
    party = await club.party().start("group")
    club.telegram.glitch = lambda c: Glitch.SERVER_ERROR if "Ephemeral" in c.method else None
    player = await party.on_turn()
    await player.click(player.choices[0]["text"])
    await asyncio.sleep(50)
    assert len(club.errors(502)) > 25
    assert lessons(club) == []


@pytest.mark.parametrize(
    ("setting", "moves", "slowed"), [("auto", 0, True), ("auto", 12, True), ("free", 12, False)]
)
async def test_an_unearned_429_slows_at_most_its_own_group(club, setting, moves, slowed):
    await club.open(real_limits=True, settings={"ephemeral_calls": setting})
    unlucky = await club.party().start("group")
    await unlucky.play_until(lambda: len(club.ledger.actions()) >= moves)
    floods = [Glitch.FLOOD]
    club.telegram.glitch = lambda c: floods.pop() if floods and "Ephemeral" in c.method else None
    await unlucky.move()
    await asyncio.sleep(10)
    await club.restart()
    other = await club.party().start("group")
    club.calls.clear()

    for party in (unlucky, other):
        for _ in range(10):
            await party.move()

    assert (most_calls_a_minute(club, unlucky) <= 20) == slowed
    assert most_calls_a_minute(club, other) > 20
