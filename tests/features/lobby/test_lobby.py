import asyncio
import json

from bot.tables.options import completed
from tests.support.buttons import Code
from tests.support.players import button
from tests.support.virtual_time import skip


async def test_added_to_a_group_the_bot_says_in_two_lines_how_to_start(club):
    await club.open()
    party = club.party()
    await club.settle()
    (greeting,) = party.messages
    assert len(greeting.text.splitlines()) == 2
    assert "/kozel" in greeting.text


async def test_the_opener_is_seated_and_seats_fill_clockwise(club):
    await club.open()
    party = club.party()
    anya, boris, vera, gena = party.players
    await anya.type("/kozel@kozel_sandbox_bot")
    assert "🔴 Аня · нужен напарник" in party.table.text
    assert "Нужно ещё 3 игрока" in party.table.text
    await gena.click("Сесть")
    await boris.click("Сесть")
    assert "Нужен ещё 1 игрок " in party.table.text
    await vera.click("Сесть")
    assert "🔴 Аня и Борис\n🔵 Гена и Вера" in party.table.text


async def test_the_last_to_sit_deals_the_first_deal(club):
    await club.open()
    party = club.party()
    await party.gather()
    await party.players[1].click("Встать")
    await party.admin.click("Сесть")
    await party.admin.click("Начать")
    assert club.ledger.records()[0].startswith("deal 1\ndealer 1\n")


async def test_only_a_seated_player_starts_and_only_a_full_table(club):
    await club.open()
    party = club.party()
    anya = party.players[0]
    await anya.type("/kozel")
    assert (await anya.tap_withheld(Code.START)).text == "Ещё не все места заняты."
    for player in party.players[1:]:
        await player.click("Сесть")
    assert (await party.admin.click("Начать")).text == "Вы не за этим столом."
    assert club.ledger.records() == []


async def test_the_start_mentions_every_player_and_takes_the_lobby_away(club):
    await club.open()
    party = await club.party().start(hands=None)
    (_, table) = party.messages
    assert table.content.mentions == {player.user.id for player in party.players}


async def test_changing_team_takes_a_free_seat_or_trades_with_the_left_neighbour(club):
    await club.open()
    party = club.party()
    anya, boris, vera, gena = party.players
    await anya.type("/kozel")
    await boris.click("Сесть")
    await boris.click("К красным")
    assert "🔴 Аня и Борис\n🔵 2 свободных места" in party.table.text
    assert (await boris.tap_withheld(Code.SIDE)).text == "Вы уже в этой команде."
    await vera.click("К синим")
    await gena.click("Сесть")
    await anya.click("К синим")
    assert "🔴 Вера и Борис\n🔵 Аня и Гена" in party.table.text


async def test_a_seated_player_frees_an_absent_players_seat(club):
    await club.open()
    party = club.party()
    await party.gather()
    assert (await party.admin.click("Освободить место")).text == "Вы не за этим столом."
    await party.players[0].click("Освободить место")
    assert (await party.admin.click("Освободить: Гена")).text == "Вы не за этим столом."
    await party.players[0].click("Освободить: Гена")
    await party.admin.click("Сесть")
    assert "🔵 Борис и Админ" in party.table.text


async def test_anyone_frees_seats_in_a_deserted_lobby(club):
    await club.open()
    party = club.party()
    await party.gather()
    await skip(600)
    await party.admin.click("Освободить место")
    await party.admin.click("Освободить: Гена")
    assert "Нужен ещё 1 игрок" in party.table.text


async def test_options_are_set_by_seated_players_and_reach_the_game(club):
    await club.open()
    party = club.party()
    anya = party.players[0]
    await party.gather(options=["Спас", "Яйца", "Моргания", "Моргания", "На ход"])
    assert (await party.admin.click("На ход")).text == "Вы не за этим столом."
    await anya.click("Начать")
    await anya.click("Мои карты")

    ((stored,),) = club.ledger.rows("SELECT options FROM matches")
    chosen = {"spas": "31", "eggs_double": "on", "signals": "off", "tempo": "fast"}
    assert json.loads(stored) == completed("kozel24", chosen)
    assert not button(anya.hand, "Моргнуть")


async def test_a_double_tap_on_an_option_changes_it_once(club):
    await club.open()
    party = club.party()
    await party.gather(options=["Яйца"])
    await party.players[0].click("Счёт")
    await asyncio.sleep(1)
    spas = button(party.table, "Спас")
    answers = await asyncio.gather(*(party.players[0].press(party.table, spas) for _ in "12"))
    assert [answer.text for answer in answers] == ["Готово.", "Это уже сделано."]
    await club.settle()
    assert "Спас 31" in party.table.text


async def test_a_second_kozel_brings_up_the_table_that_is_there(club):
    await club.open()
    party = club.party()
    await party.gather()
    await party.players[1].type("/kozel")
    assert party.chat.messages[-1] is party.table
    assert "🔵 Борис и Гена" in party.table.text
    assert sum("собираем" in message.text for message in party.messages) == 1


async def test_six_people_sit_at_once(club):
    await club.open()
    party = club.party(names="АБВГДЕ")
    await party.admin.type("/kozel")
    sit = button(party.table, "Сесть")

    answers = await asyncio.gather(*(player.press(party.table, sit) for player in party.players))

    assert [a.text.split(".")[0] for a in answers] == ["Вы за столом"] * 3 + [
        "Свободных мест нет"
    ] * 3
    await club.settle()
    assert "🔴 Админ и Б\n🔵 А и В" in party.table.text


async def test_two_people_open_a_table_at_once(club):
    await club.open()
    party = club.party()
    for player in party.players:
        player.say(party.chat, "/kozel")
    await asyncio.sleep(1)
    assert club.ledger.rows("SELECT count(*) FROM live_tables") == [(1,)]
    assert sum("собираем" in message.text for message in party.messages) == 1


async def test_an_anonymous_admin_opens_a_table_without_being_seated(club):
    await club.open()
    party = club.party()
    await party.admin.type("/kozel", anonymously=True)
    assert "Нужно ещё 4 игрока" in party.table.text


async def test_a_reply_thread_in_an_ordinary_group_is_not_a_topic(club):
    await club.open()
    party = club.party()
    party.players[0].say(party.chat, "/kozel", thread=77)
    await club.settle()
    assert party.table.thread is None


async def test_a_lobby_that_never_fills_expires(club):
    await club.open()
    party = club.party()
    await party.admin.type("/kozel")
    lobby = party.table
    await skip(23 * 3600)
    await club.restart()
    assert button(lobby, "Сесть")
    await skip(3600)
    assert ("закрылся" in lobby.text, lobby.buttons) == (True, [])
    await asyncio.sleep(2)
    assert club.ledger.rows("SELECT * FROM live_tables") == []
    assert club.ledger.rows("SELECT * FROM screens") == []


async def test_a_lobby_button_tapped_after_the_start_does_nothing(club):
    await club.open()
    party = club.party()
    await party.gather()
    lobby = party.table
    await party.players[0].click("Места")
    await party.players[0].click("Начать")
    for label in ("Встать", "Начать", "К синим"):
        assert (await party.players[0].click(label, lobby)).text == "Игра уже идёт."
    assert (await party.players[0].tap_withheld(Code.SIT, message=lobby)).text == "Игра уже идёт."


def first_rows(message):
    return [[own["text"].split()[-1] for own in row] for row in message.content.keyboard[:2]]


async def test_a_button_that_goes_leaves_a_gap_and_the_others_stay_in_their_places(club):
    await club.open()
    party = club.party()
    anya, *others = party.players
    await anya.type("/kozel")
    assert first_rows(party.table)[0] == ["Сесть", "Компьютер", "🤖"]
    assert "Мест больше нет" not in party.table.text
    for player in others:
        await player.click("Сесть")
    assert first_rows(party.table)[0] == ["·", "·", "Начать"]
    assert "Мест больше нет. Свой стол — /kozel" in party.table.text
    before = party.table.text
    assert not (await party.admin.click("·")).text
    assert party.table.text == before


async def test_a_lobby_that_all_have_left_names_no_button_that_it_lacks(club):
    await club.open()
    party = club.party()
    await party.players[0].type("/kozel")
    await party.players[0].click("Встать")
    assert "Нужно ещё 4 игрока — жмите «Сесть».\n" in party.table.text
