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
    assert "Правила двора «Клуб» 🔒\n⚙️ Играем до 16; козырь меняется; даму не ловят" in words(lobby)
    await club.restart()
    assert "закреплены" in (await tap_withheld(friends[1], lobby, "option", 0, "catch=on")).text


async def test_rules_lead_with_how_the_house_differs(club):
    friends = await yard(club)
    await friends[1].type("/rules")
    rules = next(m for m in friends[1].in_group() if "Пишется" in m.text)
    assert words(rules).split("\n\n")[0].splitlines() == [
        "🏠 Правила двора «Клуб» 🔒",
        "Не как обычно:",
        "• В записи 16 — значит, козлы.",
        "• Со второй раздачи козырь — по вскрышке у заходящего.",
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
    assert ("«Клуб», но в этот раз даму ловят." in lobby.text) == has_rules
    await friends[1].click("Играть с", LOBBY)
    second = await at_a_lobby(friends[2])
    assert in_lobbies(club) == (
        [{"limit": "16", "trumps": "changing"}, OURS] if has_rules else [{"catch": "off"}, {}]
    )
    assert "30 секунд" not in second.text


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
        ("yardlock", ""),
        ("yardfree", ""),
        ("yardsave", ""),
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
    await until(lambda: friends.said("20:00", "Играем до 16"))
    await skip_to(club, moment(15, 20))
    await sit_down(friends)
    await until(lambda: in_matches(club), 600)
    assert in_matches(club) == [OURS]


async def test_a_cups_entry_list_takes_rules_that_are_saved_while_it_is_open(club):
    friends = await Friends(await club.open(), 4).greet_the_bot()
    await friends[1].type("/cup")
    await friends[0].type("/yard")
    await write_down(friends[0], locked=False)
    assert await until(lambda: friends.said("Кубок", "даму не ловят"))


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
    assert "меняет тот, кто собрал" in guest.last_heard


async def test_a_host_of_two_companies_is_asked_which_and_someone_with_none_is_told_where(club):
    friends = await company(club, 3)
    await play_by_link(friends, among=friends[:2])
    await friends[0].type_privately("/yard")
    assert len(friends[0].in_private()[-1].buttons) == 2
    (loner,) = Friends(club, 1, group=False)
    await loner.type_privately("/yard")
    assert "бывают у группы" in loner.last_heard


async def test_a_look_at_another_game_in_the_editor_loses_no_option_even_across_a_restart(club):
    friends = await yard(club)
    await tap_through(friends[0], "Изменить", "Другая игра")
    await friends[0].click("Бура до 31")
    await club.restart()
    await tap_through(friends[0], "Другая игра")
    await friends[0].click("Назад", "Во что играем")
    assert saved(club)[friends.chat.id][1] == "bura31"
    await tap_through(friends[0], "Другая игра")
    await friends[0].click("Козёл", "Во что играем")
    assert saved(club) == {friends.chat.id: ("Клуб", "kozel24", OURS, 1)}


async def test_the_usual_rules_can_be_saved_and_locked_as_they_are(club):
    (admin,) = friends = Friends(await club.open(), 1)
    await admin.type("/yard")
    await tap_through(admin, "Записать", "Готово", "Закрепить")
    assert saved(club) == {friends.chat.id: ("Клуб", "kozel24", {}, 1)}


async def test_the_typed_command_offers_to_keep_a_lobbys_rules_and_says_what_a_lock_would_do(club):
    (admin,) = friends = Friends(await club.open(), 1)
    await at_a_lobby(admin, "Настройки", "Даму")
    await admin.type("/yard Лесная")
    assert "настроен иначе" in admin.in_group()[-1].text
    await tap_through(admin, "как за столом 1")
    assert saved(club) == {friends.chat.id: ("Лесная", "kozel24", {"catch": "off"}, 0)}


@pytest.mark.parametrize(
    ("said", "name", "answer"),
    [
        ("закрепить", "Клуб", "меняют кнопками"),
        ("Бура", "Клуб", "в кавычки"),
        ("«Бура»", "Бура", "«Бура»"),
        ("Ж" * 25, "Клуб", "до 24 букв"),
    ],
)
async def test_what_is_not_meant_as_a_name_renames_nothing(club, said, name, answer):
    friends = await yard(club)
    await friends[0].type(f"/yard {said}")
    assert (saved(club)[friends.chat.id][0], answer in friends[0].in_group()[-1].text) == (
        name,
        True,
    )


async def test_what_followed_the_rules_goes_back_to_the_usual_ones_when_they_are_dropped(club):
    friends = await yard(club, locked=False)
    await at_a_lobby(friends[1])
    await friends[1].type("/evening 20:00")
    await tap_through(friends[0], "Удалить")
    await friends[0].click("Да, удалить")
    assert in_lobbies(club) == [{}]
    assert "до 16" not in friends.said("20:00").text


async def test_an_untouched_lobby_follows_a_first_edit_that_is_a_change_of_game(club):
    (admin,) = friends = Friends(await club.open(), 1)
    lobby = await at_a_lobby(admin)
    await admin.type("/yard")
    await tap_through(admin, "Записать", "Другая игра")
    await admin.click("по восемь", "Во что играем")
    await until(lambda: "по восемь" in friends.said(LOBBY).text)
    assert lobby is friends.said(LOBBY)


async def test_after_a_lock_the_rematch_of_another_game_is_a_lobby_of_the_chats_own(club):
    friends = await Friends(await club.open(), 6).greet_the_bot()
    await friends[0].type("/bura")
    for person in friends[1:]:
        await person.click("Сесть")
    await friends[0].click("Начать")
    await friends[0].type("/yard")
    await tap_through(friends[0], "Записать", "Другая игра")
    await friends[0].click("Козёл", "Во что играем")
    await tap_through(friends[0], "Готово", "Закрепить")
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"])
    for person in friends:
        await person.click("Реванш")
    lobby = await until(lambda: friends.said(LOBBY))
    assert all(word in lobby.text for word in ("· Козёл ·", *(own.name for own in friends)))
    assert len(in_matches(club)) == 1


@pytest.mark.parametrize(("game", "begins"), [("kozel8", True), ("bura", False)])
async def test_an_entry_list_of_another_game_takes_locked_rules_or_cannot_begin(club, game, begins):
    friends = await yard(club, 6, locked=False)
    await friends[0].type(f"/cup {game}")
    for person in friends:
        await person.click("Участвую")
    await tap_through(friends[0], "Закрепить")
    answer = await friends[0].click("Начать")
    assert ("закреплены" not in answer.text, in_lobbies(club)) == (begins, [OURS] * begins)


async def test_locked_rules_that_suit_no_cup_say_so_and_an_evening_offers_no_other_game(club):
    friends = await yard(club)
    await tap_through(friends[0], "Изменить", "Другая игра")
    for label in ("Остальные", "Большой"):
        await friends[0].click(label, "Во что играем")
    await friends[0].type("/cup")
    assert "кубок не разыграть" in friends[0].in_group()[-1].text
    await friends[0].type("/evening 20:00")
    await friends[0].click("Изменить", "20:00")
    assert not button(await until(lambda: friends[0].newest("Перенести")), "🎲")


async def test_a_new_invitation_to_other_rules_does_not_count_for_a_company_with_a_lock(club):
    friends = await company(club, game="kozel24")
    await friends[0].type_privately("/yard")
    await write_down(friends[0])
    await play_by_link(friends, "bura", among=friends[::-1])
    assert len(club.ledger.rows("SELECT DISTINCT chat_id FROM matches")) == 2


async def test_whoever_first_changes_the_rules_succeeds_a_host_who_has_been_forgotten(club):
    host, heir, other = await company(club, 3)
    await host.type_privately("/forget")
    await host.click("Да")
    await heir.type_privately("/yard Наши")
    await other.type_privately("/yard Мои")
    assert [name for name, *_ in saved(club).values()] == ["Наши"]


@pytest.mark.parametrize(("code", "text"), [("yard", ""), ("find", "game"), ("panel", "none")])
async def test_an_onlooker_can_neither_overwrite_a_lobby_nor_fold_its_options(club, code, text):
    friends = await yard(club, locked=False)
    lobby = await at_a_lobby(friends[1], "Настройки")
    before, table = lobby.content, ButtonData.unpack(lobby.buttons[0]["callback_data"]).table_id
    await friends[2].tap(lobby, ButtonData(table, code, friends.chat.id, text).pack()).answer
    await skip(10)
    assert lobby.content == before
