"""A command acts on the table that is named, or on its sender's only one. Otherwise it asks."""

import pytest

from tests.support.players import labels, words
from tests.support.regulars import Friends
from tests.support.virtual_time import until


async def friends_of(club, people):
    await club.open()
    return await Friends(club, people).greet_the_bot()


async def start_cup(friends, people):
    await people[0].type("/cup bura31")
    for person in people:
        await person.click("Участвую")
    await people[0].click("Начать", "Кубок")
    await until(lambda: sum(bool(person.call()) for person in people) >= 2)


async def sit_down(people):
    for person in [person for person in people if person.call()]:
        await person.press(*person.call())
    await people[0].friends.club.settle()


async def test_resign_in_private_asks_which_match(club):
    friends = await friends_of(club, 4)
    anya, boris, *_ = friends
    await boris.follow(await friends.invite("/invite bura"))
    await start_cup(friends, friends.people)
    await sit_down(friends)
    await anya.click("Начать", "собираем стол")

    await anya.type_privately("/resign")
    question = next(m for m in anya.in_private() if m.text.startswith("За каким столом сдаётесь?"))
    assert club.ledger.end_reasons() == [None] * 3
    await anya.click("2. ", "За каким столом")
    assert club.ledger.end_reasons().count("resigned") == 1
    assert club.ledger.end_reasons()[0] is None
    assert words(question).startswith("Вы сдались.\n«Клуб» · Полуфинал")


async def test_resign_passes_over_a_lobby_and_says_which_table(club):
    friends = await friends_of(club, 4)
    await friends.fill_a_table(friends.people, 1)
    await friends[0].type_privately("/kozel bura")
    await friends[0].type_privately("/resign")
    assert any(
        m.text.endswith("спрашиваю.\n«Клуб» · Стол 1 · Козёл") for m in friends[0].in_private()
    )


@pytest.mark.parametrize("command", ["/leave", "/stop"])
async def test_a_forgotten_practice_lobby_is_not_taken_for_the_table_in_the_group(club, command):
    friends = await friends_of(club, 4)
    await friends[0].type_privately("/kozel")
    await friends.fill_a_table(friends.people, 1)
    before = club.ledger.game_state()
    await friends[0].type_privately(command)
    assert labels(friends[0].newest("Тренировка")) == ["1. Тренировка", "2. «Клуб» · Стол 1"]
    assert club.ledger.game_state() == before


async def test_a_number_in_private_names_one_of_ones_own_tables(club):
    friends = await friends_of(club, 4)
    await friends[0].type_privately("/kozel")
    await friends.fill_a_table(friends.people, 1)
    await friends[0].type_privately("/leave 2")
    assert any("Такого стола" in message.text for message in friends[0].in_private())
    await friends[0].type_privately("/leave 1")
    assert friends[1].newest("Сесть вместо")


async def test_leave_asks_before_withdrawing_from_a_cup_someone_who_also_has_a_seat(club):
    friends = await friends_of(club, 3)
    await friends[0].type("/bura")
    await friends[1].click("Сесть")
    await friends[0].click("Начать")
    await friends[1].type("/resign")
    await friends[0].type("/cup")
    await friends[0].click("Участвую")
    await friends[0].type("/leave")
    assert labels(friends.said("Откуда выходите?")) == ["Стол 1", "Кубок"]
    assert friends.said("Участники (1)")
    assert "спросили не у вас" in (await friends[1].click("Кубок", "Откуда")).text
    await friends[0].click("Кубок", "Откуда")
    await until(lambda: not friends.said("Участники (1)"))


@pytest.mark.parametrize("command", ["/help", "/rules"])
async def test_rules_and_help_are_about_the_match_in_play_and_say_so(club, command):
    friends = await friends_of(club, 4)
    anya = friends[0]
    await anya.click("Сыграть с компьютером")
    await anya.type_privately("/resign")
    await friends.fill_a_table(friends.people, 1, "Моргания")
    heard = len(anya.in_private())
    await anya.type_privately(command)
    answer = next(m for m in anya.in_private()[heard - 1 :] if "Стол 1 · Козёл\n" in m.text)
    assert "весь стол" in answer.text


@pytest.mark.parametrize("command", ["/help", "/rules"])
async def test_with_two_matches_that_differ_rules_and_help_ask(club, command):
    friends = await friends_of(club, 4)
    anya = friends[0]
    await anya.click("Сыграть с компьютером")
    await friends.fill_a_table(friends.people, 1, "Моргания")
    await anya.type_privately(command)
    await anya.click("Тренировка")
    assert any(m.text.startswith("Тренировка · Козёл\n") for m in anya.in_private())


@pytest.mark.parametrize(
    ("typed", "stopped"),
    [("/stop 2", None), ("/stop стол 2", 1), ("/stop 1/4 финала, партия 2", 2)],
)
async def test_a_cups_match_is_not_taken_for_the_table_with_its_number(club, typed, stopped):
    friends = await friends_of(club, 14)
    admin = friends[0]
    await friends.fill_a_table(friends[1:5], 1)
    await friends.fill_a_table(friends[5:9], 2)
    await start_cup(friends, friends[9:])
    await sit_down(friends[9:])
    assert friends.said("1/4 финала, партия 2 ·")

    await admin.type(typed)
    ended = [number for number, reason in enumerate(club.ledger.end_reasons()) if reason]
    assert ended == ([] if stopped is None else [stopped])
    if stopped is None:
        assert labels(friends.said("За каким столом")) == [
            "Стол 2",
            "1/4 финала, партия 2",
            "Полуфинал 2",
        ]


async def test_stop_in_private_does_not_void_a_table_that_an_admin_only_queues_at(club):
    friends = await friends_of(club, 5)
    await friends.fill_a_table(friends[1:], 1)
    await friends[0].click("Я следующий")
    await friends[0].type_privately("/stop")
    assert (club.ledger.end_reasons(), "За каким столом" in friends[0].last_heard) == ([None], True)


@pytest.mark.parametrize("typed", ["финал", "финал 1", "Final", "полуфинал"])
async def test_a_round_that_names_no_one_match_stops_none(club, typed):
    friends = await friends_of(club, 5)
    await start_cup(friends, friends[1:])
    await sit_down(friends[1:])
    await friends[0].type(f"/stop {typed}")
    assert club.ledger.end_reasons() == [None, None]
    assert friends.said("За каким столом" if typed == "полуфинал" else "здесь нет")


async def test_leave_asks_between_a_forgotten_practice_lobby_and_a_cup(club):
    friends = await friends_of(club, 3)
    await friends[0].type_privately("/kozel")
    await friends[0].type("/cup bura31")
    await friends[0].click("Участвую")
    await friends[0].type_privately("/leave")
    assert "Откуда выходите?" in friends[0].last_heard


@pytest.mark.parametrize(
    "typed", ["/stop кубок", "/stop 2 стол", "/stop финал", "/resign в финале", "/leave из кубка"]
)
async def test_a_command_that_names_something_else_leaves_the_only_match_alone(club, typed):
    friends = await friends_of(club, 5)
    await friends.fill_a_table(friends[1:], 1)
    await friends[0].type("/cup bura31")
    await friends[1].click("Участвую")
    before = club.ledger.rows("SELECT state FROM live_tables")
    await friends[0 if "stop" in typed else 1].type(typed)
    assert (club.ledger.rows("SELECT state FROM live_tables"), club.ledger.end_reasons()) == (
        before,
        [None],
    )
    said = {"/stop кубок": "Отменить кубок?", "/leave из кубка": "больше не участвуете"}
    assert friends.said(said.get(typed, "Такого стола здесь нет"))
