"""A lobby or an entry list that was posted twice, because the reply to the first was lost."""

import asyncio
from unittest.mock import patch

import pytest

from bot.sandbox.telegram import Glitch
from bot.telegram.delivery.gate import RateGate
from tests.support.players import button, words
from tests.support.regulars import Friends
from tests.support.virtual_time import until


def copies(person, label=None):
    """Return the messages with that button, or with none given, the lobbies and entry lists."""
    labels = [label] if label else ["Настройки", "Участвую"]
    seen = *person.in_group(), *person.in_private()
    return [message for message in seen if any(button(message, own) for own in labels)]


async def posted_twice(club, command, *, privately=False):
    """Returns the friends, the copy that the bot does not know of, and the one that it does."""
    await club.open()
    friends = await Friends(club, 4).greet_the_bot()
    host, lost = friends[0], []

    def lose_the_first(call):
        if call.method == "sendMessage" and not lost:
            lost.append(call)
            return Glitch.LOST_REPLY
        return None

    await club.settle()
    club.telegram.glitch = lose_the_first
    await (host.type_privately if privately else host.type)(command)
    await until(lambda: len(copies(host)) == 2, 120)
    await club.settle()
    return friends, *copies(host)


async def tap(person, message, label):
    answer = await person.press(message, button(message, label))
    await asyncio.sleep(10)
    return answer


@pytest.mark.parametrize(("command", "label"), [("/kozel", "Сесть"), ("/cup", "Участвую")])
async def test_a_tap_on_the_stray_copy_counts_and_takes_it_away(club, command, label):
    friends, stray, live = await posted_twice(club, command)
    await tap(friends[1], stray, label)
    assert copies(friends[1]) == [live]
    assert "Борис" in words(live)


@pytest.mark.parametrize("command", ["/invite", "/kozel"])
async def test_in_a_private_chat_too(club, command):
    friends, stray, live = await posted_twice(club, command, privately=True)
    await tap(friends[0], stray, "Настройки")
    assert stray not in friends[0].in_private()
    assert live in friends[0].in_private()


@pytest.mark.parametrize("closed", [False, True])
async def test_it_goes_when_its_table_has_moved_on(club, closed):
    friends, stray, live = await posted_twice(club, "/kozel")
    if closed:
        await friends[0].type("/stop")
    else:
        for person in friends[1:]:
            await tap(person, live, "Сесть")
        await tap(friends[0], live, "Начать")
    before = friends.messages
    assert copies(friends[0]) == [stray]
    await asyncio.gather(*(tap(person, stray, "Компьютер") for person in friends))
    assert friends.messages == [message for message in before if message is not stray]


@pytest.mark.parametrize("label", ["Отмен", "Встать"])
async def test_a_late_tap_spares_the_notice_that_its_message_has_become(club, label):
    await club.open()
    _, guest = friends = await Friends(club, 2).greet_the_bot()
    if label == "Отмен":
        await guest.type("/cup")
    else:
        await guest.follow(await friends.invite())
        await guest.click("Места")
        await asyncio.sleep(1)
    (message,) = await until(lambda: copies(guest, label), 120)
    with patch.object(club.telegram.updates, "push") as held_up:
        late = guest.tap(message, button(message, label)["callback_data"])
    await tap(guest, message, label)
    assert copies(guest, label) == []

    club.telegram.updates.push(*held_up.call_args.args)
    await asyncio.sleep(10)
    assert late.answer.done()
    assert message in message.chat.messages


async def test_the_live_lobby_is_known_after_a_restart(club):
    friends, stray, live = await posted_twice(club, "/kozel")
    await club.kill_and_restart()
    await tap(friends[1], live, "Сесть")
    assert copies(friends[1]) == [stray, live]


async def test_a_forged_tap_takes_nothing_away(club):
    friends, stray, live = await posted_twice(club, "/kozel")
    before = friends.messages
    for message in (before[0], live):
        await friends[1].press(message, {"callback_data": "abc:start:0:"})
    await asyncio.sleep(10)
    assert friends.messages == before == [before[0], stray, live]


async def test_a_lobby_that_is_tapped_before_its_reply_has_come_stays(club, monkeypatch):
    await club.open()
    friends = await Friends(club, 4).greet_the_bot()
    await club.settle()
    call_in_turn = RateGate.call_in_turn

    async def with_a_slow_reply(*arguments, **named):
        reply = await call_in_turn(*arguments, **named)
        await asyncio.sleep(3)
        return reply

    monkeypatch.setattr(RateGate, "call_in_turn", with_a_slow_reply)
    friends[0].say(friends.chat, "/kozel")
    (lobby,) = await until(lambda: copies(friends[1]), 120)
    await tap(friends[1], lobby, "Сесть")
    assert copies(friends[1]) == [lobby]
    assert "Борис" in words(lobby)
