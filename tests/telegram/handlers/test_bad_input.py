import asyncio
import unicodedata

import pytest

from tests.core.kozel24_positions import BOTH_SIDES
from tests.support.buttons import Code
from tests.support.players import CARD, button, labels
from tests.support.scenes import HANDS, QUICK_CATCH, blind_deal, second_deal
from tests.support.virtual_time import until


async def refused(club, tap):
    """The toast, having checked that nothing changed and nothing else was sent."""
    before, calls_before = club.ledger.game_state(), len(club.calls)
    answer = await tap
    await club.settle()
    assert club.ledger.game_state() == before
    assert [
        call
        for call in club.calls[calls_before:]
        if call.method not in ("answerCallbackQuery", "getUpdates", "getChatMember")
    ] == []
    return answer.text


async def test_a_tap_out_of_turn_or_on_an_illegal_card_gets_the_reason_and_the_trick(club):
    await club.open()
    party = await blind_deal(club)
    anya, _, vera, gena = party.players
    assert await refused(club, vera.click("As")) == "В слепой раздаче заходят с Т♦️. Ваш ход."
    await party.play("Ad")
    trick = "На столе: Вера\u00a0Т♦️"
    assert await refused(club, anya.click("Ah")) == f"Сейчас не ваш ход. Ходит Гена. {trick}"
    assert (
        await refused(club, gena.click("6h")) == f"Нужно в масть: у вас есть буби. Ваш ход. {trick}"
    )


async def test_a_double_tap_plays_one_card(club):
    await club.open()
    vera = (await blind_deal(club)).players[2]
    ace = button(vera.hand, "Ad")
    _, second = await asyncio.gather(vera.press(vera.hand, ace), vera.press(vera.hand, ace))
    assert second.text.startswith("Т♦️ у вас на руках нет.")
    assert club.ledger.actions() == ["2 play Ad"]


async def test_an_onlooker_can_neither_play_nor_look(club):
    await club.open()
    party = await blind_deal(club)
    ace = button(party.players[2].hand, "Ad")["callback_data"]
    onlooker = party.admin
    for tap in (onlooker.forge(ace), *map(onlooker.click, ("Мои карты", "В личку", "⋯"))):
        assert await refused(club, tap) == "Вы не за этим столом."


async def test_another_players_button_does_nothing(club):
    await club.open()
    party = await blind_deal(club)
    ace = button(party.players[2].hand, "Ad")["callback_data"]
    assert await refused(club, party.players[0].forge(ace)) == "Это не ваши карты."


async def test_an_old_deals_button_does_nothing_even_if_the_card_is_in_hand_again(club):
    await club.open()
    club.stack(*QUICK_CATCH)
    club.stack(*HANDS)
    party = await club.party().start()
    anya = party.players[0]
    old = button(anya.hand, "Qs")["callback_data"]
    await party.play("Ad 6c Qc")
    await until(lambda: anya.choices)
    assert "Qs" in anya.cards
    assert "из прошлой раздачи" in await refused(club, anya.forge(old))


async def test_forged_data_gets_a_toast_and_changes_nothing(club):
    await club.open()
    party = await second_deal(club)
    anya, table = party.players[0], party.table_prefix
    forged = ["", " ", "x", ":::", "💣" * 16, "0:sit:0:", "f" * 64, table, f"{table}act:2:"]
    forged += [f"{table}act:2:{action}" for action in (
        "0 play", "0 play Ah Kh", "0 play Zz", "-4 play Ah", "9 play Ah", "0 play 7h", "0 give",
        "0 return Ah", "0 wink <b>", "0 play Ah\n", "٠ play Ah",
    )]  # fmt: skip
    forged += [f"{table}palette:2:{rest}" for rest in ("1 open", "0", "x open", "-1 open")]
    forged += [
        f"{table}{op}:2:{rest}"
        for op in ("select", "confirm", "ask")
        for rest in ("0 Ah", "1", "0 Zz", "0 claim", "0 play Ah")
    ]
    harmless = (
        Code.HAND,
        Code.PRIVATE,
        Code.TRUMPS,
        Code.REDRAW,
        Code.STOP,
        Code.LEAVE,
        Code.CALL_ME,
    )
    forged += [f"{table}{op}:{'9' * 18}:x=y" for op in Code if op not in harmless]
    for data in forged:
        assert await refused(club, anya.forge(data)), data


async def test_a_button_forged_from_another_chat_seats_nobody(club):
    await club.open()
    party, strangers = club.party(), club.party()
    for somebody in (party.admin, strangers.admin):
        await somebody.type("/kozel")
    sit, stranger = button(party.table, "Сесть")["callback_data"], strangers.players[0]
    await stranger.type_privately("/start")
    assert await refused(club, stranger.forge(sit)) == "Эта кнопка больше не работает."
    assert await refused(club, stranger.forge(sit, stranger.in_private()[-1]))


async def test_a_tap_on_a_deleted_message_still_works(club):
    await club.open()
    vera = (await blind_deal(club)).players[2]
    hand = vera.hand
    vera.private.messages.clear()
    await vera.click("Ad", hand)
    assert club.ledger.actions() == ["2 play Ad"]


async def test_an_update_of_an_unknown_shape_does_not_block_the_next(club):
    await club.open()
    party = club.party()
    club.telegram.updates.push("message", {"message_id": "what", "chat": []})
    await party.admin.type("/kozel")
    assert party.table
    await club.confirmed()


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (
            ["<b>Аня", "</i>&amp;", "{ $name }", "<a href=x>"],
            ["<b>Аня", "</i>&amp;", "{ $name }", "<a href=x>"],
        ),
        (["\u202eяна\u200f", "a\nb", "\u2067c", "Т♠️ 🔵"], ["яна", "a b", "c", "Т"]),
        (
            ["\u3164\u200b", "\u2800", "\u00ad\ufe0f", "Вы"],
            ["Игрок", "Игрок (2)", "Игрок (3)", "Вы (2)"],
        ),
        (
            ["😀" * 64, "😀" * 63, "Саша", "Саша"],
            ["😀😀😀😀…", "😀😀😀😀… (2)", "Саша", "Саша (2)"],
        ),
    ],
)
async def test_awkward_names_show_as_distinct_plain_text(club, names, shown):
    await club.open()
    party = await second_deal(club, hands="group", party=club.party(names, title="<i>" + "Д" * 99))
    await party.play("Kh Th As")

    lines = party.table.text.split("\n\n")[1].splitlines()[1:]
    assert lines == [
        f"🔴 {shown[0]} — К♥️",
        f"🔵 {shown[1]} — 10♥️ берёт",
        f"🔴 {shown[2]} — Т♠️",
        f"🔵 {shown[3]} ⏳ ходит",
    ]
    assert not any(unicodedata.category(char) == "Cf" for char in party.table.text)
    assert "ваш ход" in (await party.players[0].click("Ah")).text
    await party.players[0].click("В личку")
    assert "«<i>ДДД" in party.players[0].hand.text
    assert not any(CARD.fullmatch(label) for label in labels(party.table))
    assert club.errors(400) == []


async def test_a_double_tap_on_pass_does_not_decline_the_next_offer_too(club):
    await club.open()
    anya = (await second_deal(club, BOTH_SIDES)).players[0]
    decline = button(anya.hand, "Пас")
    _, second = await asyncio.gather(anya.press(anya.hand, decline), anya.press(anya.hand, decline))
    await club.settle()
    assert second.text == "Это уже сделано."
    assert button(anya.hand, "Отдать козырь")
