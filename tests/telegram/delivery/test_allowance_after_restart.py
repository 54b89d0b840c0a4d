"""Telegram goes on counting the calls that the bot made before it was stopped or killed."""

import asyncio

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.players import button
from tests.support.scenes import HANDS, blind_deal
from tests.support.virtual_time import now, until

either_restart = pytest.mark.parametrize("how", ["restart", "kill_and_restart"])


def lessons(club):
    return club.ledger.rows("SELECT name FROM memos WHERE name LIKE 'ephemeral%'")


@either_restart
@pytest.mark.parametrize("hands", ["private", "group"])
@pytest.mark.parametrize("seconds", [0.3, 2.1, 7])
async def test_a_busy_group_meets_no_429_however_often_the_bot_restarts(club, how, hands, seconds):
    await club.open(real_limits=True, deletions_count=True)
    club.stack(*HANDS)  # No catch ends this deal early.
    party = await club.party().start(hands)
    for number in range(8):
        for command in ("/help", "/score", "/history"):
            party.admin.say(party.chat, command + "@kozel_sandbox_bot")
        await party.players[number % 4].click(
            "⋯" if button(party.table, "⋯") else "Свернуть", party.table
        )
        await party.move()
        await asyncio.sleep(seconds)
        await getattr(club, how)()
    await asyncio.sleep(60)
    assert (club.errors(429), lessons(club)) == ([], [])


async def test_a_private_chat_meets_no_429_after_a_kill(club):
    await club.open(real_limits=True)
    (anya,) = club.alone().players
    for _ in range(2):
        for command in ("/start", "/help", "/language"):
            await anya.type(command)
        await club.kill_and_restart()
    await asyncio.sleep(10)
    assert club.errors(429) == []
    assert len(club.calls_in(anya.private)) >= 3


async def test_the_whole_bot_meets_no_429_after_a_kill(club):
    await club.open(real_limits=True)
    for _ in range(30):
        club.alone().admin.say(club.telegram.chats[max(club.telegram.users)], "/start")
    await club.settle()
    await club.kill_and_restart()
    (anya,) = club.alone().players
    await anya.type("/start")
    await until(lambda: len(anya.in_private()) == 2, 2)
    assert club.errors(429) == []


@either_restart
async def test_a_wait_that_a_group_was_told_outlasts_a_restart(club, how):
    await club.open(real_limits=True)
    party = await blind_deal(club)
    await asyncio.sleep(10)
    club.telegram.glitch = lambda c: (
        Glitch.FLOOD if c.params.get("chat_id", "")[:1] == "-" else None
    )
    await party.play("Ad")
    (flood,) = await until(lambda: club.errors(429))
    club.telegram.glitch = lambda call: None
    await club.settle()
    await getattr(club, how)()
    await until(lambda: "Т♦️" in party.table.text)
    assert now() >= flood.at + 5


async def test_a_429_just_after_a_restart_teaches_nothing(club):
    await club.open(real_limits=True)
    party = await blind_deal(club, "group")
    await club.kill_and_restart()
    floods = [Glitch.FLOOD]
    club.telegram.glitch = lambda c: floods.pop() if floods and "Ephemeral" in c.method else None
    await party.play("Ad Kd")
    await asyncio.sleep(2)
    assert (len(club.errors(429)), lessons(club)) == (1, [])


async def test_a_start_long_after_the_last_call_waits_for_nothing(club):
    await club.open(real_limits=True)
    (anya,) = club.alone().players
    await anya.type("/start")
    await asyncio.sleep(15)
    await club.kill_and_restart()
    await anya.type("/help")
    assert len(anya.in_private()) == 4


async def test_the_record_of_calls_is_dropped_as_it_lapses(club):
    await club.open(real_limits=True)
    party = club.party()
    for _ in range(10):
        await party.admin.type("/score")
        await asyncio.sleep(50)
    assert 0 < len(club.ledger.rows("SELECT * FROM memos WHERE name LIKE 'call to%'")) <= 2
