"""Commands as people write them, answered in their language."""

import asyncio
import re

import pytest

from tests.support.players import button, labels, words
from tests.support.scenes import blind_deal, quick_match, replies
from tests.support.virtual_time import until

CYRILLIC = re.compile("[а-яё]{3}")


@pytest.mark.parametrize(
    ("command", "game"),
    [
        ("/kozel бура", "Бура"),
        ("/bura кто со мной?", "Бура"),
        ("/kozel кто со мной?", "Козёл"),
        ("/Kozel KOZEL32", "Козёл с добором"),
    ],
)
async def test_a_command_opens_the_game_that_it_plainly_means(club, command, game):
    await club.open()
    party = club.party()
    await party.admin.type(command)
    assert party.table.text.startswith(f"🐐 Стол 1 · {game} ·")


async def test_rules_and_score_take_a_games_name(club):
    await club.open()
    party = await quick_match(club, club.party())
    await party.admin.type("/rules бура")
    assert party.messages[-2].text.startswith("🐐 Бура:")
    await party.admin.type("/score буркозёл")
    assert party.messages[-1].text.startswith("🏆 Буркозёл")


@pytest.mark.parametrize(
    ("command", "then"),
    [("/kozel", "🐐 Стол 2 · Бура до 31 ·"), ("/rules", "🐐 Бура до 31:"), ("/score", "🏆 Бура")],
)
async def test_an_unknown_game_gets_buttons_that_finish_the_same_command(club, command, then):
    await club.open()
    party = await quick_match(club, club.party())
    await party.admin.type(f"{command} <b>xx")
    question = party.messages[-1]
    assert ("не знаю" in question.text, "/kozel" in question.text) == (True, False)
    await party.admin.click("Бура", question)
    assert any(message.text.startswith(then) for message in replies(party.admin))


@pytest.mark.parametrize("ephemeral", [False, True])
@pytest.mark.parametrize("command", ["/me", "/history"])
async def test_asking_twice_gets_two_answers(club, command, ephemeral):
    await club.open(real_limits=True, ephemeral_commands_after=0 if ephemeral else 999)
    anya = club.party().players[0]
    await asyncio.sleep(30)
    for answers in (2, 3):  # after the greeting
        await anya.type(command)
        await until(lambda answers=answers: len(replies(anya)) == answers, 5)


async def test_a_group_that_keeps_asking_is_answered_twice_a_minute(club):
    await club.open(real_limits=True)
    party = club.party()
    for _ in range(100):
        await party.admin.type("/score")
        await asyncio.sleep(1)
    assert len(party.messages) == 1 + 2 + 3


@pytest.mark.parametrize(
    ("tag", "welcome", "offer"),
    [
        ("en-GB", "I deal", "Мне по-русски"),
        ("de", "Я раздаю", "English"),
        (None, "Я раз", "English"),
    ],
)
async def test_a_strangers_first_reply_is_in_their_apps_language_and_offers_the_other(
    club, tag, welcome, offer
):
    await club.open()
    alone = club.alone(club.telegram.add_user("Ann", language_code=tag))
    await alone.admin.type("/start")
    (reply,) = alone.messages
    assert welcome in reply.text
    await alone.admin.click(offer, reply)
    assert bool(CYRILLIC.search(reply.text)) == (offer != "English")


async def test_any_first_reply_in_the_apps_language_offers_the_other_once(club):
    await club.open()
    alone = club.alone(club.telegram.add_user("Ann", language_code="en"))
    for command in ("/help", "/history"):
        await alone.admin.type(command)
    assert [bool(button(m, "Мне по-русски")) for m in alone.messages] == [False, True, False]


async def test_a_practice_game_keeps_the_apps_language_across_a_restart(club):
    await club.open()
    alone = club.alone(club.telegram.add_user("Ann", language_code="en"))
    await alone.admin.type("/start")
    await alone.admin.press(alone.messages[0], alone.messages[0].buttons[0])
    await club.restart()
    await asyncio.sleep(700)
    assert "paused" in alone.messages[-1].text
    assert not CYRILLIC.search(" ".join(message.text for message in alone.messages))


async def english_group(club, names=("Ann", "Bob")):
    party = club.party(names, title="Club", basic=True)
    (greeting,) = await until(lambda: party.messages)
    await party.admin.click("Chat: English", greeting)
    assert "Anyone for Kozel" in greeting.text
    return party


async def test_members_of_an_english_group_get_english_there_but_not_in_private(club):
    await club.open()
    party = await english_group(club)
    ann, bob = party.players
    await ann.type("/kozel")
    lobby = party.table
    await party.admin.type("/stop")
    assert "table is gone" in (await bob.click("Join", lobby)).text
    party.chat = party.admin.upgrade(party.chat)
    await club.settle()
    await club.restart()

    await bob.type("/me")
    await ann.type_privately("/me")

    assert not CYRILLIC.search(replies(bob)[-1].text)
    assert CYRILLIC.search(ann.in_private()[-1].text)


async def test_an_english_app_gets_russian_only_about_a_russian_group(club):
    await club.open()
    party = club.party()
    for player in party.players:
        player.user.language_code = "en"
    await blind_deal(club, party=party)
    anya = party.players[0]
    assert "не ваш ход" in (await anya.click("Ah")).text
    await anya.type_privately("/history")
    assert "Recent matches" in anya.in_private()[-1].text


async def test_a_computer_has_one_name_for_the_whole_table(club):
    await club.open()
    party = club.party(("Аня",))
    (anya,) = party.players
    await anya.type_privately("/language")
    await anya.click("English for me", anya.in_private()[-1])
    await anya.type("/bura")
    await anya.click("Компьютер")
    await anya.click("Начать")
    assert ("Бяша" in anya.hand.text, "Play" in labels(anya.hand)) == (True, True)


async def test_a_new_name_reaches_the_standings_and_the_table(club):
    await club.open()
    party = await quick_match(club, club.party())
    await club.restart()
    anya, boris, *_ = party.players
    anya.user.first_name = "Анна"
    await anya.type_privately("/help")
    await boris.type("/score")
    assert ("Анна —" in party.messages[-1].text, "Аня" in party.messages[-1].text) == (True, False)

    for player in party.players:
        await player.click("Реванш")
    assert "Анна и Вера" in words(party.table)
    assert club.ledger.rows("SELECT name FROM players WHERE id = ?", anya.user.id) == [("Анна",)]


@pytest.mark.parametrize(
    ("game", "options", "said", "unsaid"),
    [
        ("kozel24", [], "знак напарнику", "весь стол"),
        ("kozel24", ["Моргания"], "видит весь стол", "напарнику"),
        ("bura", [], "отметьте карты", "нажатием|Моргнуть"),
    ],
)
async def test_help_is_true_of_the_game_on_the_table(club, game, options, said, unsaid):
    await club.open()
    party = club.party()
    await party.gather(options, game)
    await party.admin.type("/help")
    assert said in party.messages[-1].text
    assert not re.search(unsaid, party.messages[-1].text)


@pytest.mark.parametrize("old_server", [False, True])
async def test_the_lobby_has_a_way_to_its_own_rules(club, old_server):
    await club.open(old_server=old_server, answer_closes_window=True)
    party = club.party(forum=True)
    await party.gather(["Спас"])
    await party.players[0].click("Свернуть")
    await party.admin.click("📖 Правила", party.table)
    rules = next(message for message in replies(party.admin) if "меньше 31" in message.text)
    assert bool(rules.only_for) != old_server


@pytest.mark.parametrize("typed", ["/bura 31", "/bura до 31", "/kozel бура 31"])
async def test_bura_to_31_is_opened_as_its_players_would_type_it(club, typed):
    await club.open()
    party = club.party()
    await party.players[0].type(typed)
    assert party.table.text.startswith("🐐 Стол 1 · Бура до 31 ·")
    assert "до трёх побед" in party.table.text
