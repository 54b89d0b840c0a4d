"""/announce."""

import asyncio

import pytest

from tests.benchmarks.live_tables import store_live_tables
from tests.support.operators import asked, heard, with_operator
from tests.support.players import button
from tests.support.virtual_time import skip, until

TEXT = "В 23:00 <b>перезапуск</b> & всё\nВторая строка"


def told(chat):
    return [m for m in chat.messages if m.text.startswith("📣 Объявление\n") and not m.buttons]


async def previewed(operator, text=TEXT):
    await operator.type_privately(f"/announce {text}")
    return await until(lambda: operator.in_private()[-1].buttons and operator.in_private()[-1])


async def test_it_goes_once_to_each_chat_with_a_live_table_and_only_when_confirmed(club):
    operator = await with_operator(club)
    forum, idle, practice = await club.party(forum=True).start(), club.party(), club.alone()
    await club.next_topic(forum).gather()
    await practice.start_alone()
    (host,) = club.alone().players
    await host.type_privately("/invite")
    chats = forum.chat, practice.chat, host.private

    preview = await previewed(operator)
    assert TEXT in preview.text
    assert "в 3 чата" in preview.text
    assert not any(map(told, chats))
    send = button(preview, "Отправить")
    await operator.press(preview, send)
    assert "уже отправлен" in (await operator.press(preview, send)).text
    await club.settle()

    for chat in chats:
        (message,) = told(chat)
        assert (message.text.endswith(TEXT), message.silent) == (True, True)
    assert told(forum.chat)[0].thread
    assert not told(idle.chat)
    assert "3 из 3" in heard(operator)[-1]


@pytest.mark.parametrize("cause", ["cancelled", "lapsed", "replaced", "restarted", "a stranger"])
async def test_a_preview_that_no_longer_stands_sends_nothing(club, cause):
    operator = tapper = await with_operator(club)
    party = club.party()
    await party.gather()
    preview = await previewed(operator)
    send = button(preview, "Отправить")["callback_data"]
    match cause:
        case "cancelled":
            await operator.press(preview, button(preview, "Отмена"))
        case "lapsed":
            await skip(3601)
        case "replaced":
            await previewed(operator, "Другое")
        case "restarted":
            await club.restart()
        case _:
            tapper = party.players[0]
    await asyncio.sleep(1)

    refusal = "устарел" if tapper is operator else "больше не работает"
    assert refusal in (await tapper.forge(send, preview)).text
    await asyncio.sleep(5)
    assert not told(party.chat)


async def test_with_no_text_too_much_or_no_tables_it_says_so(club):
    operator = await with_operator(club)
    assert "сразу после команды" in await asked(operator, "/announce")
    assert "некому" in await asked(operator, "/announce Эй")
    await club.party().gather()
    assert "Слишком длинно" in await asked(operator, f"/announce {'🐐' * 1751}")
    assert "<" * 3500 in (await previewed(operator, "<" * 3500)).text


async def test_it_keeps_within_the_limits_and_goes_on_after_a_restart(club):
    operator = await with_operator(club, run_bot=False, real_limits=True, round_trip=0.2)
    await store_live_tables(club, 20, nudged=True, games=["kozel24"], tempo="day")
    club.settings["total_messages_per_second"] = 3
    groups = [chat for chat in club.telegram.chats.values() if chat.id < 0]
    await club.start_bot()
    await asyncio.sleep(60)
    groups[-1].bot_status = "restricted"

    preview = await previewed(operator)
    await operator.press(preview, button(preview, "Отправить"))
    await club.restart()
    assert 0 < sum(len(told(group)) for group in groups) < 19
    await until(lambda: "19 из 20" in heard(operator)[-1], 60)

    assert [len(told(group)) for group in groups] == [1] * 19 + [0]
    assert club.errors(429) == []
    await asyncio.sleep(2)
    assert club.ledger.rows("SELECT * FROM addressees") == []
