"""The first evening and the next: the welcome, pictures, rematches, calls and languages."""

import asyncio
import io
import re

import pytest
from PIL import Image

from bot.ui.pictures import drawn
from tests.core.kozel24_positions import SWEEP, SWEEP_PLAYS
from tests.support.players import button, labels, words
from tests.support.scenes import quick_match, second_deal
from tests.support.virtual_time import until

CYRILLIC = re.compile("[а-яё]{3}")


async def test_start_offers_a_practice_game_whose_first_deal_explains_itself(club):
    await club.open()
    alone = club.alone()
    (anya,) = alone.players
    await anya.type("/start")
    welcome = alone.messages[-1]
    assert "startgroup" in button(welcome, "Добавить в группу")["url"]
    await anya.click("Правила", welcome)
    assert [bool(m.photo) for m in alone.messages[-2:]] == [False, True]

    club.stack("Ad Qc Ah Th Kh 6h", "Td Ts Qs Qh Qd 6c", "Kd Ks Jc Js Jh Jd", "6d As 6s Ac Tc Kc")
    await anya.click("Сыграть с компьютером", welcome)
    await alone.on_turn()
    assert re.search("🎓 .*тузы по 11, десятки по 10, короли по 4.*нужно 61", anya.hand.text)
    await anya.click("Дальше")
    assert "дамы, вальты и крести; старший — шоха" in anya.hand.text
    await alone.move("Ad")
    await alone.on_turn()
    assert "Не заходите с Д♣️: шоха 6♣️ может быть у соперников" in anya.hand.text

    await alone.play_until(lambda: "итог" in alone.table.text or "раздача 2" in alone.table.text)
    first = await until(lambda: next((m for m in alone.messages if "Раздача 1" in m.text), None))
    assert "🎓 Запись — это штраф" in first.text
    await alone.on_turn()
    assert "Забирайте взятки" not in alone.table.text


async def test_a_finished_match_leaves_only_its_summaries_and_the_sheet(club):
    await club.open(real_limits=True)
    party = club.party()
    greeting = await until(lambda: party.messages)
    await party.start()
    anya, boris, vera, _ = party.players
    await asyncio.sleep(30)  # a nudge
    await anya.click("Мои карты")
    await boris.click("Мои карты")
    await boris.click("В личку")
    await vera.type("/stop")
    await anya.click("Играем дальше")
    await vera.type("/leave")
    await vera.click("Сесть вместо")

    await party.play_out()
    await asyncio.sleep(300)

    *summaries, sheet = party.messages[len(greeting) :]
    assert [m.text.partition(" · итог")[0] for m in summaries] == [
        f"🐐 Стол 1 · Раздача {n}" for n in range(1, len(club.ledger.records()) + 1)
    ]
    assert Image.open(io.BytesIO(sheet.photo)).format == "PNG"
    assert re.search(r"🏆.*\n🐐(.+\n)+\n🔴 Аня и Вера: \d.*\n🔵 Борис и Гена: \d", words(sheet))
    for player in party.players:
        left = [m for m in player.in_group() if m.only_for] + player.in_private()[2:]
        assert all("итог" in m.text for m in left if m.sender.is_bot)


async def test_the_sheet_is_posted_once_whatever_follows_at_once(club):
    await club.open()
    party = await quick_match(club, club.party())
    await club.restart()
    for player in party.players:
        await player.click("Реванш")
    await party.move()
    assert sum(bool(message.photo) for message in party.messages) == 1


async def test_where_photos_are_forbidden_the_words_come_alone(club):
    await club.open()
    party = club.party()
    party.admin.set_bot_status(party.chat, "text_only")
    await quick_match(club, party)
    assert ("вся партия" in party.messages[-1].text, party.messages[-1].photo) == (True, None)
    await party.admin.type("/rules")
    assert party.messages[-1].text.startswith("Козыри, от старшего:")


@pytest.mark.logs_errors
async def test_a_picture_that_cannot_be_drawn_leaves_its_words(club, monkeypatch):
    monkeypatch.setattr(drawn, "_drawn", lambda subject: 1 / 0)
    await club.open()
    party = await quick_match(club, club.party())
    assert "вся партия" in party.messages[-1].text


@pytest.mark.parametrize(("mixers", "mixed"), [(1, False), (2, True)])
async def test_a_rematch_mixes_the_teams_if_half_the_table_asks(club, mixers, mixed):
    await club.open()
    party = await quick_match(club, club.party())
    for player in party.players[:mixers]:
        await player.click("Смешать")
    assert "Смешать команды хотят: Аня" in party.table.text
    for player in party.players[mixers:]:
        await player.click("Реванш")

    assert "слепая раздача" in party.table.text
    assert bool(re.search("Аня и Вера|Вера и Аня", words(party.table))) != mixed


async def test_a_member_is_called_once_when_the_next_table_opens(club):
    await club.open()
    party = await quick_match(club, club.party())
    admin, anya = party.admin, party.players[0]
    await admin.click("Позовите меня", party.messages[-1])
    await anya.type("/callme")
    assert "позову вас сюда" in admin.in_private()[-1].text
    await club.restart()
    heard = len(admin.in_private()), len(anya.in_private())
    await club.party(title="Работа").gather()

    for _ in range(2):
        await anya.type("/kozel")
        await asyncio.sleep(5)
        lobby = party.table
        await admin.type("/stop")

    (call,) = admin.in_private()[heard[0] :]
    assert "В чате «Дача» собирают стол" in call.text
    assert re.fullmatch(r"https://t\.me/c/\d+/\d+", call.buttons[0]["url"])
    assert int(call.buttons[0]["url"].rpartition("/")[2]) < lobby.id
    assert len(anya.in_private()) == heard[1]  # she opened it herself


async def test_the_group_speaks_its_admins_language_and_a_hand_its_players(club):
    await club.open()
    party = await second_deal(club)
    anya, boris, *_ = party.players
    await anya.type("/language")
    question = party.messages[-1]

    assert "выбирает админ" in (await anya.click("Chat: English", question)).text
    await anya.click("English for me", question)
    assert [
        bool(CYRILLIC.search(" ".join(labels(m)))) for m in (anya.hand, boris.hand, party.table)
    ] == [False, True, True]
    table = party.table

    await boris.click("Мне по-русски", question)
    await party.admin.click("Chat: English", question)
    await club.restart()

    assert "deal 2" in table.text
    assert "deal 2" in party.players[2].in_private()[-1].text
    assert "раздача 2" in boris.in_private()[-1].text
    assert CYRILLIC.search((await boris.click("10♥", boris.in_private()[-1])).text)


async def test_a_whole_match_in_english(club):
    await club.open()
    party = club.party(("Ann", "Bob", "Cat", "Dan"), title="Club")
    await party.admin.type("/language")
    await party.admin.click("Chat: English", party.messages[-1])
    since = len(club.calls)
    club.stack(*SWEEP)
    await party.players[0].type("/kozel")
    lobby = party.messages[-1]
    for player in party.players[1:]:
        await player.press(lobby, lobby.buttons[0])
    await party.players[0].click("Start")
    await club.settle()
    for player in party.players:
        await player.type_privately("/start")
    for card in SWEEP_PLAYS.split()[:20]:
        player = await until(
            lambda card=card: next(
                (p for p in party.players if f"play {card}" in str(p.in_private()[-1].buttons)),
                None,
            )
        )
        hand = player.in_private()[-1]
        await player.press(hand, next(b for b in hand.buttons if b["callback_data"].endswith(card)))
        await club.settle()
    await until(lambda: party.messages[-1].photo)
    for command in ("/score", "/me", "/history", "/rules", "/forget", "/callme"):
        await party.players[0].type(command)

    assert club.ledger.end_reasons() == ["finished"]
    said = [str(call.params) for call in club.calls[since:] if not call.error]
    assert [words for words in said if CYRILLIC.search(words)] == []
