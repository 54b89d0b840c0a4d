"""A bot that has stopped has closed its database, so none of its timers may act."""

import asyncio

from bot.features.welcome.chat.greeter import Greeter
from bot.sandbox.phone import Phone
from bot.telegram.presenter import ONLOOKERS_WAIT_SECONDS, Presenter
from bot.telegram.reposts import Reposts
from tests.support.pages import on_turn, open_table, pages_of


async def calls_after_the_stop(club, monkeypatch, *method):
    calls = []
    await club.stop_bot()
    monkeypatch.setattr(*method, lambda *arguments, **_: calls.append(arguments))
    await asyncio.sleep(4 * ONLOOKERS_WAIT_SECONDS)
    return calls


async def test_a_drawing_that_was_put_off_is_dropped(club, monkeypatch):
    pages = await pages_of(club, (await open_table(club)).players)
    await asyncio.sleep(ONLOOKERS_WAIT_SECONDS + 1)
    await (await on_turn(pages)).move()

    assert await calls_after_the_stop(club, monkeypatch, Presenter, "present") == []


async def test_a_table_that_was_waiting_to_come_down_is_left(club, monkeypatch):
    party = await open_table(club, switches={"real_limits": True})
    for player in party.players[:2]:
        await player.type("/table")

    assert await calls_after_the_stop(club, monkeypatch, Reposts, "bring_table_down") == []


async def test_a_greeting_that_was_waiting_is_dropped(club, monkeypatch):
    await club.open()
    user = club.telegram.add_user("Аня")
    group = club.telegram.add_group("Дача", [user], basic=True)
    group.bot_status = "member"
    Phone(club.telegram, user).upgrade(group, announced=False)
    await club.settle()

    assert await calls_after_the_stop(club, monkeypatch, Greeter, "skip") == []
