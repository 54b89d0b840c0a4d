"""Saving, locking and dropping a chat's rules, and what then opens with them."""

import pytest

from tests.support.buttons import ButtonData
from tests.support.evenings import company, moment, play_by_link, sit_down, skip_to
from tests.support.house_rules import (
    OURS,
    in_lobbies,
    in_matches,
    saved,
    tap_through,
    write_down,
    yard,
)
from tests.support.players import button, labels, tap_withheld, words
from tests.support.regulars import Friends
from tests.support.virtual_time import skip, until

LOBBY = "собираем стол"


async def at_a_lobby(person, *labels):
    await person.type("/kozel")
    for label in labels:
        await person.click(label, LOBBY)
    return await until(lambda: person.friends.said(LOBBY))


async def test_a_table_opens_with_the_rules_and_names_them_even_after_a_restart(club):
    friends = await yard(club)
    await club.restart()
    lobby = await at_a_lobby(friends[1])
    assert in_lobbies(club) == [OURS]
    assert "Правила двора «Клуб» 🔒\nКозлы — те, у кого в записи 16." in words(lobby)
    await club.restart()
    assert "закреплены" in (await tap_withheld(friends[1], lobby, "option", 0, "catch=on")).text


async def test_rules_lead_with_how_the_house_differs(club):
    friends = await yard(club)
    await friends[1].type("/rules")
    rules = next(m for m in friends[1].in_group() if "Пишется" in m.text)
    assert words(rules).split("\n\n")[0].splitlines() == [
        "🏠 Правила двора «Клуб» 🔒",
        "Не как обычно:",
        "• Козлы — те, у кого в записи 16.",
        "• Со второй раздачи козырную масть называет карта заходящего.",
        "• Даму крестей не ловят.",
    ]


async def test_locked_rules_leave_a_table_only_its_tempo_and_its_computers_level(club):
    friends = await yard(club)
    lobby = await at_a_lobby(friends[1])
    assert not button(lobby, "Другая игра")
    assert "закреплены" in (await tap_withheld(friends[1], lobby, "game", 0, "bura")).text
    await friends[1].click("Настройки", LOBBY)
    assert labels(lobby)[3:-2] == ["На ход: 2 минуты", "Уровень: Мастер"]
    await friends[1].click("На ход", LOBBY)
    assert button(lobby, "30 секунд")


@pytest.mark.parametrize("command", ["/bura", "/kozel бура", "/cup bura", "/evening бура 20:00"])
async def test_locked_rules_refuse_another_game_and_say_why(club, command):
    friends = await yard(club)
    await friends[1].type(command)
    assert "Правила двора закреплены" in friends[1].in_group()[-1].text
    for table in ("live_tables", "live_cups", "live_tournaments"):
        assert club.ledger.rows(f"SELECT * FROM {table}") == []


@pytest.mark.parametrize("has_rules", [True, False])
async def test_a_change_at_one_table_does_not_become_the_groups_habit(club, has_rules):
    if has_rules:
        friends = await yard(club, locked=False)
    else:
        friends = await Friends(await club.open(), 4).greet_the_bot()
    lobby = await at_a_lobby(friends[1], "Настройки", "Даму", "На ход", "Свернуть")
    assert ("не по правилам двора" in lobby.text) == has_rules
    await friends[1].click("Играть с", LOBBY)
    second = await at_a_lobby(friends[2])
    assert in_lobbies(club) == (
        [{"limit": "16", "trumps": "changing"}, OURS] if has_rules else [{"catch": "off"}, {}]
    )
    assert "2 минуты" in second.text


async def test_one_tap_brings_a_lobby_back_to_the_house_rules(club):
    friends = await yard(club, locked=False)
    lobby = await at_a_lobby(friends[1], "Другая игра", "Бура до 31", "Настройки", "Сбросить")
    assert in_lobbies(club) == [OURS]
    assert not button(lobby, "Сбросить")


async def test_an_admin_keeps_a_tables_rules_from_its_lobby_and_names_them(club):
    friends = await Friends(await club.open(), 4).greet_the_bot()
    lobby = await at_a_lobby(friends[1], "Настройки", "Даму")
    await friends[0].click("Правила двора", LOBBY)
    await tap_through(friends[0], "Запомнить")
    await friends[0].type("/yard «<b>Гараж</b>»")
    assert saved(club) == {friends.chat.id: ("<b>Гараж</b>", "kozel24", {"catch": "off"}, 0)}
    await friends[1].click("Свернуть", LOBBY)
    assert "Правила двора «<b>Гараж</b>»" in lobby.text


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("yardedit", ""),
        ("yardset", "catch on"),
        ("yardgame", "bura"),
        ("yardlock", "off"),
        ("yardkeep", ""),
        ("yardask", ""),
        ("yarddrop", ""),
        ("yardtake", "A" * 16),
    ],
)
async def test_nobody_but_an_admin_is_offered_a_change_or_can_forge_one(club, code, text):
    friends = await yard(club)
    before, member, elsewhere = saved(club), friends[1], await Friends(club, 1).greet_the_bot()
    await member.type("/yard Мои")
    assert "меняет админ" in member.in_group()[-1].text
    await member.type("/yard")
    assert labels(member.in_group()[-1]) == ["🔗 Поделиться"]
    await elsewhere[0].type("/yard")
    data = ButtonData(0, code, friends.chat.id, text).pack()
    outsider = elsewhere[0]
    for person, message, said in (
        (member, member.in_group()[-1], "меняет админ"),
        (outsider, outsider.in_private()[-1], "вас нет"),
        (outsider, outsider.in_group()[-1], "больше не работает"),
    ):
        await skip(2)
        assert said in (await person.tap(message, data).answer).text
    assert saved(club) == before


async def test_an_outsider_cannot_read_or_share_a_groups_rules(club):
    friends = await yard(club)
    (outsider,) = await Friends(club, 1).greet_the_bot()
    for code in ("yard", "yardshare"):
        await skip(2)
        tap = outsider.tap(outsider.in_private()[-1], ButtonData(0, code, friends.chat.id).pack())
        assert "вас нет" in (await tap.answer).text


async def test_lobbies_follow_an_edit_unless_they_have_chosen_otherwise_and_a_lock_binds_all(club):
    friends = await yard(club, locked=False)
    await at_a_lobby(friends[1])
    await tap_through(friends[0], "Изменить", "Даму")
    assert in_lobbies(club) == [{"limit": "16", "trumps": "changing"}]
    await at_a_lobby(friends[1], "Другая игра", "Бура до 31")
    await tap_through(friends[0], "Даму", "Готово")
    assert in_lobbies(club) == [{}]
    await tap_through(friends[0], "Закрепить")
    assert in_lobbies(club) == [OURS]


async def test_a_match_keeps_its_rules_when_others_are_locked_and_its_rematch_takes_them(club):
    friends = await Friends(await club.open(), 4).greet_the_bot()
    await friends.fill_a_table(friends.people, 1)
    await friends[0].type("/yard")
    await write_down(friends[0])
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"])
    for person in friends:
        await person.click("Реванш")
    assert in_matches(club) == [{}, OURS]


async def test_an_evening_that_was_planned_before_the_rules_were_saved_plays_by_them(club):
    friends = await Friends(await club.open(), 4).greet_the_bot()
    await friends[1].type("/evening 20:00")
    await friends[0].type("/yard")
    await write_down(friends[0], locked=False)
    await until(lambda: friends.said("20:00", "Играем: до 16"))
    await skip_to(club, moment(15, 20))
    await sit_down(friends)
    await until(lambda: in_matches(club), 600)
    assert in_matches(club) == [OURS]


async def test_a_cups_entry_list_takes_rules_that_are_saved_while_it_is_open(club):
    friends = await Friends(await club.open(), 4).greet_the_bot()
    await friends[1].type("/cup")
    await friends[0].type("/yard")
    await write_down(friends[0], locked=False)
    assert await until(lambda: friends.said("Кубок", "Даму: не ловят"))


async def test_the_editor_switches_the_game_and_dropping_the_rules_is_asked_about(club):
    friends = await yard(club)
    await tap_through(friends[0], "Изменить", "Другая игра")
    await friends[0].click("Остальные")
    await friends[0].click("Буркозёл")
    assert saved(club) == {friends.chat.id: ("Клуб", "burkozel", {}, 1)}
    await tap_through(friends[0], "Готово", "Удалить")
    assert saved(club)
    await friends[0].click("Да, удалить")
    assert saved(club) == {}
    await friends[1].type("/bura")
    assert friends.said(LOBBY, "Бура")


async def test_the_rules_move_with_a_group_that_becomes_a_supergroup(club):
    await club.open()
    friends = await Friends(club, 2, group=False).greet_the_bot()
    friends.chat = club.telegram.add_group("Клуб", [own.user for own in friends], basic=True)
    friends[0].set_bot_status(friends.chat, "member")
    await friends[0].type("/yard")
    await write_down(friends[0])
    friends.chat = friends[0].upgrade(friends.chat)
    await skip(10)
    await at_a_lobby(friends[1])
    assert ([*saved(club)], in_lobbies(club)) == ([friends.chat.id], [OURS])


async def test_only_a_companys_host_sets_its_rules_and_it_meets_again_by_them(club):
    friends = await company(club, game="kozel24")
    host, guest = friends[0], friends[1]
    await guest.type_privately("/yard")
    assert ("тот, кто собрал компанию" in guest.last_heard, guest.in_private()[-1].buttons) == (
        True,
        [],
    )
    await host.type_privately("/yard")
    await write_down(host)
    await guest.click("Собраться снова")
    assert in_lobbies(club) == [OURS]
    await guest.type_privately("/yard Мои")
    assert "меняет админ чата или тот" in guest.last_heard


async def test_a_host_of_two_companies_is_asked_which_and_someone_with_none_is_told_where(club):
    friends = await company(club, 3)
    await play_by_link(friends, among=friends[:2])
    await friends[0].type_privately("/yard")
    assert len(friends[0].in_private()[-1].buttons) == 2
    (loner,) = Friends(club, 1, group=False)
    await loner.type_privately("/yard")
    assert "бывают у группы" in loner.last_heard
