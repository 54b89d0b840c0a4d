"""A second tap on the same spot, after the first has moved the buttons."""

import asyncio
import json
from itertools import product

import pytest

from bot.sandbox.telegram import Glitch
from tests.core.kozel24_positions import BOTH_SIDES, ONE_TRUMP
from tests.support.openings import seated, stack, street
from tests.support.players import button, is_taken_for_a_double_tap, labels
from tests.support.scenes import second_deal
from tests.support.virtual_time import until

LEADER_IS_ASKED = ("Kc Ah Th Kh As Ts", "Qs Qh 6c", "Qc Qd Jc", "Js Jh")
EDGES = ("top", "bottom")
ACROSS = (0.1, 0.5, 0.9)  # of the button's width
each_thumb = pytest.mark.parametrize(("edge", "across"), list(product(EDGES, ACROSS)))


def what_matters(club):
    tables = [json.loads(state) for (state,) in club.ledger.rows("SELECT state FROM live_tables")]
    seats = [[seat and (seat["player"], seat["left"]) for seat in t["seats"]] for t in tables]
    people = [sorted(s for s in table if s and s[0] > 0) for table in seats]
    return club.ledger.records(), people, [(t["proposal"], t["closed"]) for t in tables]


async def double_tap(player, message, label, edge, across, *, then=None):
    """Taps twice, and checks that the second did nothing that matters."""
    club, first, rows = player.party.club, button(message, label), message.content.keyboard
    (row,) = [n for n, buttons in enumerate(rows) if any(b is first for b in buttons)]
    x = (rows[row].index(first) + across) / len(rows[row])
    await asyncio.sleep(1)
    await player.press(message, first)
    await asyncio.sleep(0.65)
    message = then() if then else message
    moved = message.content.keyboard
    row += len(moved) - len(rows) if edge == "bottom" else 0
    if 0 <= row < len(moved):
        before, second = what_matters(club), moved[row][int(x * len(moved[row]))]
        await player.press(message, second)
        await club.settle()
        assert what_matters(club) == before, f"{first['text']}, then {second['text']}"


@each_thumb
@pytest.mark.parametrize("hands", ["private", "group"])
async def test_on_a_signal(club, edge, across, hands):
    await club.open()
    anya = (await second_deal(club, hands=hands)).players[0]
    await double_tap(anya, anya.hand, "Моргнуть", edge, across)
    for signal in ("Прицеп", "♥️ Зайди"):
        if not button(anya.hand, signal):
            await anya.click("Моргнуть")
        await double_tap(anya, anya.hand, signal, edge, across)


@each_thumb
async def test_on_the_leaders_pass(club, edge, across):
    await club.open()
    anya = (await second_deal(club, LEADER_IS_ASKED)).players[0]
    await double_tap(anya, anya.hand, "Пас", edge, across)
    assert "Ваш заход" in anya.hand.text


@each_thumb
async def test_on_a_pass_that_brings_the_next_question(club, edge, across):
    await club.open()
    anya = (await second_deal(club, BOTH_SIDES)).players[0]
    await double_tap(anya, anya.hand, "Пас", edge, across)


@each_thumb
async def test_on_the_card_given_back_by_the_leader(club, edge, across):
    await club.open()
    party = await second_deal(club, (ONE_TRUMP[3], ONE_TRUMP[0], ONE_TRUMP[1], ONE_TRUMP[2]))
    anya, _, vera, _ = party.players
    await vera.click("Отдать козырь")
    await double_tap(anya, anya.hand, "6d", edge, across)
    assert "Ваш заход" in anya.hand.text


@each_thumb
async def test_on_the_tables_menu(club, edge, across):
    await club.open()
    party = await second_deal(club)
    await double_tap(party.players[0], party.table, "⋯", edge, across)


@each_thumb
async def test_on_a_street_call_and_its_cancelling(club, edge, across):
    party = await street(club)
    _, _, vera, gena = party.players
    await gena.click("Дать снять")
    await double_tap(vera, vera.hand, "Не дали снять", edge, across)
    await party.play("Ah Th")
    await double_tap(vera, vera.hand, "Не в масть", edge, across)
    if button(vera.hand, "Не в масть"):  # the second tap has cancelled the first
        await vera.click("Не в масть")
    await double_tap(vera, vera.hand, "Отмена", edge, across)


@each_thumb
async def test_on_a_claim(club, edge, across):
    await club.open()
    stack(club, "bura", "Ah 7h 8s 6d", "Th 6h 7s 7d", shown="9c")
    anya = (await seated(club, "bura", 2)).players[0]
    await double_tap(anya, anya.hand, "У меня 61", edge, across)


@each_thumb
async def test_on_each_game_in_the_lobby(club, edge, across):
    await club.open()
    party = club.party()
    anya = party.players[0]
    await party.gather()
    for game in ("добором", "вскрышкой", "валетами", "Буркозёл", "36", "Бура"):
        await anya.click("Другая игра")
        await anya.click("Остальные")
        await double_tap(anya, party.table, game, edge, across)
        if button(party.table, "Свернуть"):
            await anya.click("Свернуть")


@pytest.mark.parametrize("across", ACROSS)
async def test_on_the_start_of_a_practice_game(club, across):
    await club.open()
    alone = club.alone()
    (anya,) = alone.players
    await anya.type("/kozel jacks")
    club.shuffler.dealers.append(3)
    await double_tap(anya, alone.table, "Начать", "bottom", across, then=lambda: anya.hand)
    assert anya.choices


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(
    ("game", "options"), [("kozel24", ["Жульничать"]), ("kozel32", []), ("turnup", [])]
)
async def test_on_every_card_of_a_deal(club, game, options, edge):
    await club.open(settings={"pause_seconds": 5})
    party = await seated(club, game, 4, options)
    for _ in range(20):
        player = await party.on_turn()
        label = club.random.choice(player.choices)["text"]
        await double_tap(player, player.hand, label, edge, club.random.choice(ACROSS))


async def test_without_its_keyboard_a_tap_just_after_a_signal_is_not_trusted(club):
    await club.open()
    anya = (await second_deal(club)).players[0]
    await anya.click("Моргнуть")
    await anya.click("Прицеп")
    tap = anya.tap(anya.hand, button(anya.hand, "Ah")["callback_data"])
    del club.telegram.updates.unconfirmed[-1].update["callback_query"]["message"]["reply_markup"]
    assert is_taken_for_a_double_tap(await tap.answer)


async def quickly(player, *taps):
    for label in taps:
        answer = await player.press(player.hand, button(player.hand, label))
        assert not is_taken_for_a_double_tap(answer), (label, labels(player.hand))
        await asyncio.sleep(0.1)


async def test_quick_play_on_other_spots_works(club):
    await club.open()
    party = await second_deal(club)
    anya = party.players[0]
    await asyncio.sleep(1)
    await quickly(anya, "Моргнуть", "мажь", "Kh")
    await party.play("Th As 6h Qh Tc Jh")
    await asyncio.sleep(1)
    await quickly(anya, "Qs", "Ah")  # she takes the trick and leads at once
    assert club.ledger.actions()[-2:] == ["0 play Qs", "0 play Ah"]


async def test_cards_are_selected_and_played_as_fast_as_a_thumb_goes(club):
    await club.open()
    stack(club, "bura", "Ah 7h 8s 6d", "Th 6h 7s 7d", shown="9c")
    anya = (await seated(club, "bura", 2)).players[0]
    await quickly(anya, "Ah", "7h", "Ходить")
    assert club.ledger.actions() == ["0 play Ah 7h"]


async def test_the_same_spot_works_again_after_a_moment(club):
    await club.open()
    anya = (await second_deal(club, LEADER_IS_ASKED)).players[0]
    await quickly(anya, "Пас")
    await asyncio.sleep(0.7)
    await quickly(anya, labels(anya.hand)[5])
    await until(lambda: "play" in club.ledger.actions()[-1])


async def test_a_second_tap_that_waited_behind_another_chats_slow_command(club):
    await club.open()
    anya, other = (await second_deal(club, LEADER_IS_ASKED)).players[0], club.party()
    await other.gather()
    club.telegram.glitch = lambda call: Glitch.HANG if call.method == "getChatMember" else None
    await anya.press(anya.hand, button(anya.hand, "Пас"))
    await asyncio.sleep(0.55)
    other.admin.say(other.chat, "/stop")
    await asyncio.sleep(0.05)
    assert is_taken_for_a_double_tap(
        await anya.press(anya.hand, anya.hand.content.keyboard[-2][-1])
    )


def all_that_shows(club, message):
    return club.ledger.game_state(), message.content


async def assert_second_tap_changes_nothing(player, message, label):
    """Taps that button twice, with the message keeping its top or its bottom where it was."""
    club, first, rows = player.party.club, button(message, label), message.content.keyboard
    (row,) = [n for n, buttons in enumerate(rows) if any(b is first for b in buttons)]
    await asyncio.sleep(1)
    await player.press(message, first)
    await club.settle()
    moved, before = message.content.keyboard, all_that_shows(club, message)
    assert moved != rows
    for under in (row, row + len(moved) - len(rows)):
        for across in ACROSS if 0 <= under < len(moved) else ():
            x = (rows[row].index(first) + across) / len(rows[row])
            second = moved[under][int(x * len(moved[under]))]
            if second != first:
                await player.press(message, second)
                await club.settle()
            assert all_that_shows(club, message) == before, f"{label}, then {second['text']}"


@pytest.mark.parametrize(
    "taps",
    [
        ["Настройки"],
        ["Настройки", "На ход"],
        ["Настройки", "Свернуть"],
        ["Другая игра"],
        ["Места"],
        ["Места", "Освободить"],
        ["Настройки", "Ходы"],
        ["Настройки", "Козырь"],
        ["Другая игра", "Подобрать"],
    ],
    ids=" ".join,
)
async def test_on_the_lobbys_settings(club, taps):
    await club.open()
    party = club.party()
    await party.gather()
    for label in taps:
        await assert_second_tap_changes_nothing(party.players[0], party.table, label)


@pytest.mark.parametrize("label", ["На ход", "напарника"])
async def test_on_a_cups_settings(club, label):
    await club.open()
    party = club.party()
    anya = party.players[0]
    await anya.type("/cup")
    entry_list = party.messages[-1]
    for player in party.players:
        await player.press(entry_list, button(entry_list, "Участвую"))
    await club.settle()
    await assert_second_tap_changes_nothing(anya, entry_list, label)


async def test_on_what_unfolds_or_is_marked_in_a_match(club):
    await club.open()
    stack(club, "bura", "Ah 7h 8s 6d", "Th 6h 7s 7d", shown="9c")
    party = await seated(club, "bura", 2)
    anya = party.players[0]
    await assert_second_tap_changes_nothing(anya, party.table, "⋯")
    await assert_second_tap_changes_nothing(anya, anya.hand, "Ah")
