import asyncio

import pytest

from tests.support.players import button, labels
from tests.support.scenes import blind_deal, quick_match
from tests.support.virtual_time import skip


async def test_the_command_menu_is_registered_at_start_up(club):
    await club.open()
    party = club.party()
    menu = {entry["command"]: entry for entry in club.telegram.menu(party.chat, party.admin.user)}
    assert menu.keys() >= {"kozel", "table", "stop", "score", "rules", "help"}
    ephemeral = {name for name in menu if menu[name].get("is_ephemeral")}
    personal = {"rules", "help", "me", "history", "callme", "language", "forget", "yard", "fair"}
    assert ephemeral == personal
    party.admin.user.language_code = "en"
    assert all(
        e["description"].isascii() for e in club.telegram.menu(party.chat, party.admin.user)[:3]
    )


async def test_table_brings_the_table_message_down(club):
    await club.open()
    party = await blind_deal(club)
    old = party.table
    await party.admin.type("Привет всем")
    await party.admin.type("/table")
    assert party.chat.messages[-1].content == old.content
    assert old not in party.chat.messages
    await party.play("Ad")
    assert "Т♦️" in party.chat.messages[-1].text


@pytest.mark.parametrize("command", ["/table", "/stop", "/leave"])
async def test_with_no_table_a_command_says_how_to_open_one(club, command):
    await club.open()
    party = club.party()
    await party.admin.type(command)
    await party.admin.type_privately(command)
    assert "Собрать стол — /kozel" in party.messages[-1].text
    assert "/kozel" in party.admin.in_private()[-1].text


async def test_stop_needs_another_players_consent(club):
    await club.open()
    party = await blind_deal(club)
    anya, boris, *_ = party.players
    await anya.type("/stop")
    assert "Аня предлагает закончить" in party.messages[-1].text
    assert "только те, кто за столом" in (await party.admin.click("Закончить игру")).text
    assert "Нужно согласие" in (await anya.click("Закончить игру")).text
    assert club.ledger.end_reasons() == [None]

    await boris.click("Закончить игру", boris.hand)

    assert club.ledger.end_reasons() == ["stopped"]
    assert "Игра остановлена" in party.chat.messages[-1].text
    assert [m for m in party.messages[1:] + anya.in_private()[2:] if m.buttons] == []


async def test_a_second_stop_is_consent_and_playing_on_withdraws_the_request(club):
    await club.open()
    party = await blind_deal(club)
    anya, boris, vera, _ = party.players
    await anya.type("/stop")
    await boris.click("Играем дальше")
    assert party.messages[-1] is party.table
    await vera.type_privately("/stop")
    assert club.ledger.end_reasons() == [None]
    await boris.type("/stop")
    assert club.ledger.end_reasons() == ["stopped"]


async def test_the_only_person_at_a_table_stops_it_and_an_onlooker_does_not(club):
    await club.open()
    party = club.party()
    anya, boris, *_ = party.players
    await anya.type("/kozel")
    lobby, sit = party.table, button(party.table, "Сесть")
    await boris.type("/stop")
    assert "только те, кто за столом" in party.messages[-1].text
    await anya.type("/stop")
    assert "Игра остановлена" in party.messages[-1].text
    assert "Этого стола уже нет" in (await boris.press(lobby, sit)).text


@pytest.mark.parametrize("anonymously", [False, True])
async def test_an_admin_stops_a_table(club, anonymously):
    await club.open()
    party = await blind_deal(club)
    await party.admin.type("/stop", anonymously=anonymously)
    assert club.ledger.end_reasons() == ["stopped"]
    await party.admin.type("/score")
    assert "ни одной партии" in party.messages[-1].text


async def test_score_shows_this_chats_standings_and_the_askers_record(club):
    await club.open()
    party = club.party()
    users = [player.user for player in (party.admin, *party.players)]
    await quick_match(club, party)
    assert "Борис и Гена — козлы, да ещё слепые!" in party.table.text
    await quick_match(club, party)
    await quick_match(club, club.party(users=users))
    await club.restart()

    await party.players[1].type("/score")
    await party.players[1].type_privately("/score")

    assert "Борис, ваш счёт: 2 партии, 0 побед, 2 раза в козлах." in party.messages[-1].text
    assert "во всех чатах: 3 партии" in party.players[1].in_private()[-1].text
    stranger = club.party()
    await stranger.admin.type("/score")
    assert "ни одной партии" in stranger.messages[-1].text


async def test_a_finished_table_leaves_memory_and_its_match_stays(club):
    await club.open()
    party = await quick_match(club, club.party())
    await skip(3600)
    await asyncio.sleep(2)
    assert (party.is_over, labels(party.table)) == (True, ["🔍 Разбор", "📊 Разбор партии"])
    assert club.ledger.rows("SELECT * FROM live_tables") == []
    assert club.ledger.end_reasons() == ["finished"]


@pytest.mark.parametrize("command", ["/rules", "/help"])
async def test_rules_and_help_are_ephemeral_once_telegram_knows_the_menu(club, command):
    await club.open(one_answer_a_command=False, longest_ephemeral_send=4096)
    party = club.party(forum=True)
    await party.admin.type("/kozel")
    await party.admin.type(command)
    _, plain, *picture = party.messages
    await skip(120)
    await party.admin.type(command)
    whispers = [m for m in party.admin.in_group() if m.only_for and m.sender.is_bot]

    assert [m.content for m in whispers] == [m.content for m in (plain, *picture)]
    assert party.messages == [party.table, plain, *picture]
    assert len(picture) == (command == "/rules")
    unfolded = "".join(span.text for span in plain.content.spans if "blockquote" not in span.tags)
    which_table, *lines = unfolded.splitlines()
    lines_on_a_phone = sum(len(line) // 38 + 1 for line in lines)
    assert which_table == "Стол 1 · Козёл"
    assert lines_on_a_phone <= 24


async def test_rules_follow_the_tables_options(club):
    await club.open()
    party = club.party()
    await party.gather(options=["Спас", "Яйца"])
    await party.admin.type("/rules")
    assert "меньше 31" in party.messages[-2].text
    assert "вдвойне" in party.messages[-2].text


async def test_the_private_chat_says_how_to_begin(club):
    await club.open()
    anya = club.party().players[0]
    for text in ("/start", "привет"):
        await anya.type_privately(text)
        assert "startgroup" in button(anya.in_private()[-1], "Добавить в группу")["url"]
