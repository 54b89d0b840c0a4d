"""Each game through the sandbox, and what is particular to its screens."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.platform.computers import pool, worker
from kozel_core.games import GAMES
from tests.support.buttons import Code
from tests.support.openings import seated, stack, street
from tests.support.players import button, cards_in, labels, words
from tests.support.virtual_time import now, until

NAMES = ("Аня", "Борис", "Вера", "Гена", "Даша", "Егор", "Женя", "Зоя")
NO_PAUSE = {"pause_seconds": 0}


@pytest.mark.parametrize(
    ("game", "people", "options", "hands"),
    [
        ("kozel24", 4, ["Жульничать"], "private"),
        ("kozel8", 4, ["Играем"], "private"),
        ("kozel32", 4, [], "group"),
        ("turnup", 4, [], "private"),
        ("big", 6, ["Девятки"], "group"),
        ("jacks", 3, [], "private"),
        ("jacks", 4, ["Сдача"], "group"),
        ("burkozel", 2, ["Играем", "Сброс"], "group"),
        ("kozel36", 6, ["Играем"], "private"),
        ("bura", 3, ["Сброс"], "private"),
        ("bura31", 4, [], "group"),
    ],
)
async def test_people_play_each_game_to_its_end_across_a_restart(
    club, game, people, options, hands
):
    await club.open(settings=NO_PAUSE)
    party = await seated(club, game, people, options, hands)
    for _ in range(5):
        await party.move()
    await club.restart()

    await party.play_out()

    assert club.ledger.end_reasons() == ["finished"]
    assert club.errors(400) == []
    await party.players[0].type("/score")
    assert "1 партия" in party.messages[-1].text


@pytest.mark.xdist_group("compiled")
@pytest.mark.parametrize("game", GAMES)
async def test_one_person_plays_each_game_with_amateurs(club, game, monkeypatch):
    monkeypatch.setattr(pool, "start_processes", ThreadPoolExecutor)
    worker.warming_up().result()
    await club.open(settings=NO_PAUSE | {"computer_workers": 1})
    alone = club.alone()
    await alone.players[0].type(f"/kozel {game}")
    for label in ("Уровень: Мастер", "Уровень: Новичок", "Начать"):
        await alone.players[0].click(label)

    await alone.play_out()

    assert club.ledger.end_reasons() == ["finished"]
    assert club.errors() == []


@pytest.mark.parametrize("game", [game for game in GAMES if game != "kozel24"])
async def test_the_clock_moves_for_a_quiet_player_in_each_game(club, game):
    await club.open()
    party = await seated(club, game, GAMES[game].player_counts[0])
    await party.on_turn()
    await until(club.ledger.actions, 130, step=5)


async def test_the_lobby_picks_the_game_and_the_group_remembers_its_last_one(club):
    await club.open()
    party = club.party(NAMES[:2])
    anya = party.players[0]
    await party.gather()
    await anya.click("Другая игра")
    assert "Бура до 31 — 2–4 игрока, 36 карт, по 3;" in party.table.text
    await anya.click("Остальные")
    await anya.click("Буркозёл")
    await anya.click("Настройки")
    await anya.click("Сброс")
    await anya.click("Начать")
    await party.admin.type("/stop")
    await party.start(game="bura")
    await party.admin.type("/stop")

    await anya.type("/kozel")
    assert party.table.text.startswith("🐐 Стол 1 · Бура ·")
    assert "втёмную" not in party.table.text
    await party.admin.type("/burkozel")  # not seated, so not theirs to change
    assert [m.text[:20] for m in party.messages[-2:]] == [
        "🐐 Стол 1 · Бура · со",
        "🐐 Стол 2 · Буркозёл ",
    ]
    await party.admin.type("/stop")
    party.number = 1
    await anya.type("/burkozel")
    await until(lambda: party.table.text.startswith("🐐 Стол 1 · Буркозёл ·"))
    await anya.click("Настройки")
    await anya.click("Сброс:")
    assert "Сбрасываем втёмную" in party.table.text

    party.number = None
    await anya.type("/rules")
    assert "Сброс — втёмную" in party.messages[-2].text
    await anya.type("/rules big")
    assert "реконструкция" in party.messages[-2].text


async def test_five_players_cannot_start_in_teams_and_are_told_why(club):
    await club.open()
    party = club.party(NAMES[:5])
    await party.gather(["Играем"], "kozel36")
    why = "Командами играют вчетвером или вшестером."

    assert why in party.table.text
    assert (await party.players[0].tap_withheld(Code.START)).text == why

    await party.players[0].click("Компьютер")
    await party.players[0].click("Пересесть")
    await party.players[0].click("Начать")
    assert "🔴 Борис, Вера и Даша 0\n🔵 Аня, Гена и 🤖" in words(party.table)


async def test_a_smaller_game_unseats_computers_but_never_people(club):
    await club.open()
    party = club.party(NAMES[:5])
    anya = party.players[0]
    await party.gather(game="big")
    await anya.click("Компьютер")
    await anya.type("/kozel kozel24")
    await club.restart()

    assert "Аня, Борис, Вера, Гена, Даша\n" in party.table.text
    assert "слишком много" in (await anya.tap_withheld(Code.START)).text
    await party.players[1].click("Встать")
    await anya.click("Начать")
    assert "Аня и Гена 0\n🔵 Вера и Даша 0" in words(party.table)


async def test_a_private_table_changes_its_size(club):
    await club.open()
    alone = club.alone()
    (anya,) = alone.players
    await anya.type("/bura")
    assert alone.table.text.count("🤖\u00a0") == 1
    assert "Уровень: Мастер" in labels(alone.table)
    await anya.click("Компьютер")
    await anya.click("Компьютер")
    await anya.click("Убрать")
    assert alone.table.text.count("🤖\u00a0") == 2
    await anya.type("/kozel big")
    assert alone.table.text.count("🤖\u00a0") == 5


async def test_several_cards_are_selected_then_confirmed_and_nobody_sees_the_selection(club):
    await club.open()
    stack(club, "burkozel", "Ah 7h 8s 6d", "Th 6h 7s 7d", shown="9c", stock="Ks Qs Kd Qd")
    party = await seated(club, "burkozel", 2, ["Сброс"])
    anya, boris = party.players
    assert "Козырь: крести ♣️ · 9♣️ внизу · в\u00a0колоде\u00a028" in party.table.text
    before = party.table.content, boris.hand.content

    assert "Сначала отметьте" in (await anya.click("Ходить")).text
    await anya.click("Ah")
    await anya.click("8s")
    assert "одной масти" in (await anya.click("Ходить")).text
    await anya.click("8s")
    assert (await anya.click("7h")).text == "Отмечено: Т♥️ 7♥️"
    assert (party.table.content, boris.hand.content) == before
    await anya.click("Ходить")

    await boris.click("7s")
    assert "ровно 2 карты" in (await boris.click("Ходить")).text
    await boris.click("7d")
    await boris.click("Ходить")

    assert "Борис — 2 втёмную" in party.table.text
    assert "Очки" not in party.table.text
    assert "Вы — 7♠️ 7♦️" in boris.hand.text
    assert anya.cards == ["Ks", "Kd", "8s", "6d"]  # each card that stayed is where it was


async def test_a_combination_is_offered_in_private_and_takes_the_lead(club):
    await club.open()
    stack(club, "burkozel", "Ah 7h 8s 6d", "Ks Qs 7s 6s", shown="9c")
    party = await seated(club, "burkozel", 2)
    anya, boris = party.players
    assert "Смотрим карты" in party.table.text
    assert "⏳" not in party.table.text + anya.hand.text
    assert button(boris.hand, "Пас")

    await boris.click("Выложить молодку")

    assert "Борис — К♠️ Д♠️ 7♠️ 6♠️ молодка!" in party.table.text
    assert "отметьте 4 карты" in anya.hand.text


async def test_a_claim_takes_a_second_tap_and_a_false_one_loses(club):
    await club.open()
    stack(club, "bura", "Ah 7h 8s 6d", "Th 6h 7s 7d", shown="9c")
    party = await seated(club, "bura", 2, ["Открытые"])
    anya, boris = party.players
    assert "👁 Борис: 10♥️ 6♥️ 7♠️ 7♦️" in anya.hand.text
    assert not button(boris.hand, "61")
    place = labels(anya.hand).index("🏁 У меня 61")

    await anya.click("У меня 61")
    assert labels(anya.hand)[place] == "Отмена"
    await anya.click("Отмена")
    await anya.click("У меня 61")
    assert club.ledger.actions() == []
    await anya.click("Да, считайте")

    assert "а там 0 очков. Просчёт!" in party.table.text
    assert "🏆 🔵 Борис — победа!" in party.table.text


async def test_a_match_that_is_won_as_it_is_dealt(club):
    await club.open()
    stack(club, "bura", "Ah 7h 8s 6d", "Tc 6c 7c 8c", shown="9c")
    party = await seated(club, "bura", 2)
    assert "Бура! 🔵 Борис: 10♣️ 8♣️ 7♣️ 6♣️" in party.table.text
    assert club.ledger.end_reasons() == ["finished"]
    for player in party.players:
        await player.click("Реванш")
    await party.move()


async def test_the_street_table_waits_five_seconds_and_no_tap_can_hurry_it(club):
    party = await street(club)
    began, gena = now(), party.players[3]
    assert "Пять секунд" in party.table.text
    assert "не работает" in (await gena.forge(f"{party.table_prefix}act:1:3 score")).text
    await until(lambda: "итог" in party.table.text)
    assert now() - began == pytest.approx(5, abs=0.2)


async def test_a_call_in_the_last_five_seconds_takes_one_tap(club):
    party = await street(club)
    await party.players[1].click("Не в масть")
    assert "и ошиблись — синим пишется\u00a04" in party.table.text


async def test_a_skipped_cut_is_told_to_the_neighbour_alone_and_can_be_called(club):
    party = await street(club)
    anya, _, vera, gena = party.players
    await until(lambda: gena.hand and button(gena.hand, "Дать снять"))
    assert "Тасуем" in party.table.text
    assert cards_in(gena.hand.text) == []
    await gena.click("Сдать не снимая")
    assert ["не дали снять" in player.hand.text for player in (anya, vera)] == [False, True]

    await vera.click("Не дали снять")
    await vera.click("Да, не дали")

    assert "это заметили — синим пишется\u00a04" in party.table.text


async def test_a_computer_calls_a_revoke_that_it_can_prove(club):
    await club.open()
    club.stack("Ad Kd Td As Ts Ks", "6d 6c Qc Qs Qh Ah", "Th Kh 6h 6s Jh Jd", "Qd Jc Js Ac Tc Kc")
    party = club.party(NAMES[:2])
    await party.gather(["Жульничать"])
    for _ in range(2):
        await party.players[0].click("Компьютер")
    await party.players[0].click("Начать")
    for player in party.players:
        await player.click("Мои карты")

    await party.play("Ad Qs")
    await party.move("6d", among=party.players[1:])

    await until(lambda: "Ход не в масть заметили: 🔵 Борис, Д♠️" in party.table.text)


async def test_an_empty_lobby_makes_way_for_another_game(club):
    await club.open()
    party = club.party()
    await party.players[0].type("/kozel")
    await party.players[0].click("Встать")
    await party.players[1].type("/bura")
    assert party.table.text.startswith("🐐 Стол 1 · Бура ·")
    assert "🔴 Борис" in party.table.text


async def test_a_drawn_card_does_not_come_under_a_double_tap(club):
    await club.open()
    stack(club, "jacks", "7h 8h 9h Kh", "Js 7s 8s 9s", shown="9c", stock="Qs Qd")
    party = await seated(club, "jacks", 2)
    boris = party.players[1]
    await party.play("7h Js")
    assert labels(boris.hand)[:5] == ["·", "9♠️", "8♠️", "7♠️", "Д♠️"]


async def test_the_first_deal_that_is_played_calls_the_players(club):
    await club.open()
    stack(club, "turnup", "7h 8h 9h 7s 8s 9s 7d 8d", "", "", "", shown="9c")
    stack(club, "turnup", "Ah Th", "As Ts", "Ad Td", "Ac Tc", shown="9c")
    party = await seated(club, "turnup", 4)
    assert "раздача 2" in party.table.text
    assert len(party.table.content.mentions) == 4


async def test_a_leader_is_told_of_their_own_combination(club):
    await club.open()
    stack(club, "bura", "Ah As Ad 6d", "Th 6h 7s 7d", shown="9c")
    party = await seated(club, "bura", 2)
    assert "У вас Москва" in party.players[0].hand.text
    await party.move("Ah+As+Ad")
    assert "Москва!" in party.table.text


async def test_a_move_by_the_clock_ends_a_half_made_claim(club):
    await club.open()
    stack(club, "bura", "Ah 7h 8s 6d", "Th 6h 7s 7d", shown="9c")
    party = await seated(club, "bura", 2)
    anya, boris = party.players
    await anya.click("У меня 61")
    await until(club.ledger.actions, 130, step=5)
    await anya.click("🔄")
    while not anya.choices:
        await party.move(among=[boris])
    assert not button(anya.hand, "Да, считайте")


async def test_marks_do_not_outlast_a_seat_whose_cards_someone_else_has_played(club):
    await club.open()
    stack(club, "burkozel", "6h 7s 8d 9d", "7h 6s 7d Js", "Ah As Ts 6d", shown="9c")
    party = await seated(club, "burkozel", 3)
    boris, stand_in = party.players[1], party.admin
    await stand_in.type_privately("/start")
    await boris.click("7h")
    await boris.type("/leave")
    await stand_in.click("Сесть")
    await party.move("8d+9d")
    await party.move("7h+6s", [stand_in])
    await stand_in.type("/leave")
    await boris.click("Сесть")
    await until(lambda: boris.hand)

    assert cards_in((await boris.click("Js")).text) == ["Js"]
