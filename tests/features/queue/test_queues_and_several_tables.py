"""More people than one table holds."""

import asyncio

import pytest

from tests.core.kozel24_positions import SWEEP
from tests.support.club import EPOCH
from tests.support.players import button, labels, words
from tests.support.regulars import Friends
from tests.support.virtual_time import now, skip, until


async def two_tables(club, people=9, **how):
    await club.open(**how)
    friends = await Friends(club, people).greet_the_bot()
    await friends.fill_a_table(friends[1:5], 1)
    await friends.fill_a_table(friends[5:9], 2)
    return friends


def ids(people):
    return [person.user.id for person in people]


async def test_nine_fill_two_tables_and_the_ninth_gets_in_by_the_queue(club):
    friends = await two_tables(club, real_limits=True, round_trip=0.2)
    ninth = friends[0]
    assert "1-й номер" in (await ninth.click("Я следующий", "Стол 2")).text
    await until(lambda: friends.said("Стол 2", "Следующие: Аня"))
    await club.kill_and_restart()

    await friends.play_until(lambda: friends.said("на вылет", "Садятся: Аня"))
    loser = next(person for person in friends[5:] if person.newest("Я следующий", "Хотите"))
    await club.kill_and_restart()
    await loser.click("Я следующий", "Хотите")
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"] * 3)

    *_, second, third = club.ledger.starters()
    winners = club.ledger.rows(
        "SELECT seat, player_id FROM match_players WHERE won AND match_id = "
        "(SELECT id FROM matches ORDER BY id LIMIT 1 OFFSET 1)"
    )
    assert second == ids(friends[5:])
    assert [third[seat] for seat, _ in winners] == [player for _, player in winners]
    assert set(third) - {player for _, player in winners} == set(ids([ninth, loser]))
    assert club.floods() == []


async def test_kozel_shows_a_player_their_table_and_others_the_lobby_or_a_new_one(club):
    friends = await two_tables(club, 11)
    await friends[2].type("/kozel")
    assert friends.messages[-1].text.startswith("🐐 Стол 1 · Козёл · слепая")
    await friends[9].type("/kozel")
    await friends[5].type("/table")
    assert friends.messages[-1].text.startswith("🐐 Стол 2 ·")
    await friends[10].type("/kozel")
    assert friends.messages[-1].text.startswith("🐐 Стол 3 · Козёл · собираем стол")
    assert sum("собираем стол" in message.text for message in friends.messages) == 1


async def test_every_screen_of_a_table_names_it(club):
    friends = await two_tables(club)
    await asyncio.sleep(25)
    await friends[5].type("/stop")
    await friends.play_until(lambda: friends.said("Стол 2", "вся партия"), friends[5:])
    named = [c.message for c in club.calls if c.message and c.method.startswith(("send", "edit"))]
    own = {m for m in named if m.buttons and m.buttons[0].get("callback_data", "0")[0] != "0"}
    assert len(own) > 20
    assert [m.text for m in own if "Стол 1" not in m.text and "Стол 2" not in m.text] == []


async def test_the_thirteenth_table_is_refused_with_the_way_to_play(club):
    await club.open()
    friends = await Friends(club, 13).greet_the_bot()
    for number, person in enumerate(friends[:12], 1):
        await person.type("/bura")
        await person.click("Компьютер", f"Стол {number} ·")
        await person.click("Начать", f"Стол {number} ·")
    await friends[12].type("/kozel")
    assert friends.said("уже 12 столов", "Я следующий")


@pytest.mark.parametrize(
    ("command", "said"),
    [("/stop", "предлагает закончить"), ("/resign", "сдаться"), ("/leave", "Сесть вместо")],
)
async def test_a_command_finds_its_senders_own_table(club, command, said):
    friends = await two_tables(club)
    await friends[1].type(command)
    await asyncio.sleep(5)
    about = [m for m in friends.messages if said in " ".join([m.text, *labels(m)])]
    assert ["Стол 1" in message.text for message in about] == [True]


async def test_an_onlooker_is_asked_which_table_unless_they_name_it(club):
    friends = await two_tables(club)
    await friends[0].type("/table")
    question = friends.messages[-1]
    assert (labels(question), "Егор, Женя" in question.text) == (["Стол 1", "Стол 2"], True)
    await friends[0].click("Стол 1")
    assert friends.messages[-1].text.startswith("🐐 Стол 1 ·")
    await friends[0].type("/table стол №2")
    assert friends.messages[-1].text.startswith("🐐 Стол 2 ·")
    await friends[0].type("/table 7")
    assert "Такого стола здесь нет" in friends.messages[-1].text


async def test_an_admin_stops_the_table_that_they_choose_and_nobody_answers_for_them(club):
    friends = await two_tables(club, 10)
    await friends[9].type("/stop")
    assert not button(friends.messages[-1], "Стол")
    await friends[0].type("/stop")
    assert "не у вас" in (await friends[1].click("Стол 2")).text
    await friends[0].click("Стол 2")
    assert club.ledger.end_reasons() == [None, "stopped"]


async def test_someone_at_two_tables_is_asked_in_private_which_to_leave(club):
    await club.open()
    friends = await Friends(club, 4).greet_the_bot()
    other = club.party(users=[person.user for person in (friends[0], *friends)])
    await friends.fill_a_table(friends.people, 1)
    await other.start()
    await friends[1].type_privately("/leave")
    question = next(m for m in friends[1].in_private() if "Откуда выходите" in m.text)
    assert labels(question) == ["1. «Клуб» · Стол 1", "2. «Дача» · Стол 1"]
    await friends[1].click("«Дача»")
    assert button(other.table, "Сесть вместо")
    assert not button(friends.said("слепая"), "Сесть вместо")


# На вылет.


async def about_to_end(club, *queuing, people=8):
    """Борис and Гена will take every trick, against Вера and Даша."""
    await club.open()
    friends = await Friends(club, people).greet_the_bot()
    club.stack(*SWEEP)
    await friends.fill_a_table(friends[1:5], 1)
    for number in queuing:
        await friends[number].click("Я следующий")
    return friends


async def end_the_match(club, friends):
    """The losers resign, which is as quick as it is sure."""
    before = club.ledger.end_reasons().count("resigned")
    losers = [p for p in friends if p.user.id in club.ledger.starters()[-1][1::2]]
    for person in losers:
        await person.type("/resign")
    assert club.ledger.end_reasons().count("resigned") == before + 1


async def winners_stay(friends):
    for number in (1, 3):
        await friends[number].click("Сесть", "Вы выиграли")


async def test_those_called_sit_down_against_the_winners_and_the_rest_move_up(club):
    friends = await about_to_end(club, 5, 6, 7)
    await end_the_match(club, friends)
    call = friends.said("на вылет")
    assert ("Егор и Женя, ваша очередь" in words(call), call.silent) == (True, True)
    own_calls = [person.in_private()[-1] for person in friends[5:8]]
    assert [("Ваша очередь" in m.text, bool(button(m, "Сесть"))) for m in own_calls[:2]] == [
        (True, True)
    ] * 2
    assert [m.silent for m in own_calls[:2]] == [False, False]
    assert "очередь" not in own_calls[2].text
    await winners_stay(friends)
    assert "Победители остаются" in (await friends[1].click("Я следующий", "на вылет")).text
    assert "4-й номер" in (await friends[2].click("Я следующий", "уступаете")).text
    await friends[5].click("Сесть", "на вылет")
    await friends[6].click("Сесть", "Ваша очередь")
    assert club.ledger.starters()[-1] == ids(friends[n] for n in (1, 5, 3, 6))
    assert friends.said("слепая", "Следующие: Зоя, Вера")
    assert not friends.said("на вылет")


async def test_one_who_does_not_answer_in_a_minute_is_passed_over(club):
    friends = await about_to_end(club, 5, 6, 7)
    await end_the_match(club, friends)
    called_at = now()
    await winners_stay(friends)
    await friends[6].click("Сесть", "на вылет")
    await until(lambda: friends.said("Зоя, ваша очередь"), 70)
    assert round(now() - called_at) == 60
    assert "очередь прошла" in friends[5].last_heard
    await friends[7].click("Сесть", "на вылет")
    assert set(club.ledger.starters()[-1][1::2]) == set(ids(friends[6:8]))


async def test_a_queue_that_has_all_gone_leaves_the_rematch_as_it_was(club):
    friends = await about_to_end(club, 5, 6)
    await end_the_match(club, friends)
    await friends[5].click("Пропускаю")
    await skip(60)
    for person in friends[1:5]:
        await person.click("Реванш")
    assert club.ledger.starters() == [ids(friends[1:5])] * 2


async def test_one_in_the_queue_who_plays_at_another_table_by_now_is_not_called(club):
    friends = await about_to_end(club, 5, 9, 10, people=11)
    await friends.fill_a_table(friends[5:9], 2)
    await friends[2].type("/resign")
    await friends[4].type("/resign")
    assert friends.said("Катя и Лёша, ваша очередь")


async def test_the_group_rings_for_one_whom_the_bot_cannot_call_in_private(club):
    friends = await about_to_end(club, 5, 6)
    friends[5].set_bot_status(friends[5].private, "kicked")
    await end_the_match(club, friends)
    assert not (await until(lambda: friends.said("на вылет"))).silent


async def test_a_person_is_in_one_queue_and_in_none_while_playing(club):
    friends = await two_tables(club)
    await friends[0].click("Я следующий", "Стол 1")
    assert "к другому столу" in (await friends[0].click("Я следующий", "Стол 2")).text
    assert "за другим столом" in (await friends[1].click("Я следующий", "Стол 2")).text


async def test_a_queue_too_short_for_the_seats_is_told_where_the_table_went(club):
    friends = await about_to_end(club, 5)
    await end_the_match(club, friends)
    offer = friends.said("на вылет")
    stay = button(offer, "Я следующий")["callback_data"]
    assert friends[2].newest("Я следующий", "Хотите остаться")
    await friends[5].click("Сесть", "Ваша очередь")
    await skip(60)
    await until(lambda: "Игроков не хватило" in friends[5].last_heard)
    await friends[2].tap(offer, stay).answer
    await club.settle()
    assert friends.said("собираем стол", "Вера", "Егор")


async def test_the_queue_of_a_table_that_is_stopped_is_told(club):
    friends = await about_to_end(club, 5)
    await friends[0].type("/stop")
    await until(lambda: friends.said("Егор, очередь больше не нужна"))


async def test_a_restart_gives_one_called_at_a_slow_table_no_more_time(club):
    await club.open(settings={"utc_offset_hours": 3})
    await skip((10 * 3600 - EPOCH - now() - 3 * 3600) % (24 * 3600))
    friends = await Friends(club, 8).greet_the_bot()
    await friends.fill_a_table(friends[1:5], 1, "На ход", "На ход")
    for person in friends[5:8]:
        await person.click("Я следующий")
    await end_the_match(club, friends)
    await skip(40 * 60)
    await club.kill_and_restart()
    await skip(19 * 60)
    assert not friends[7].call()
    await until(friends[7].call, 120)


async def test_the_winners_streak_is_counted_over_their_matches(club):
    friends = await about_to_end(club, 5, 6)
    for wins, called in ((1, (5, 6)), (2, (2, 4)), (3, ())):
        await end_the_match(club, friends)
        assert bool(friends.said(f"Борис и Гена: {wins} победы подряд")) == (wins > 1)
        if called:
            await winners_stay(friends)
        for number in called:
            await friends[number].click("Сесть" if wins == 1 else "Я следующий", "на вылет")
        if wins == 1:
            await friends[2].click("Я следующий", "слепая")
    assert len(club.ledger.starters()) == 3


async def test_the_queue_is_left_by_its_button_by_a_command_or_by_leaving_the_chat(club):
    friends = await about_to_end(club, 5, 6, 7, 0)
    assert "уже в очереди" in (await friends[5].click("Я следующий")).text
    assert "уже за столом" in (await friends[1].click("Я следующий")).text
    await friends[5].click("Из очереди")
    await friends[6].type("/leave")
    friends[7].leave(friends.chat)
    await until(lambda: friends.said("Следующие: Аня"))


# The evening's summary.


async def test_one_summary_follows_the_last_table_of_an_evening_even_through_a_kill(club):
    friends = await two_tables(club)
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"] * 2)
    await friends[1].type("/stop")
    await asyncio.sleep(10)
    assert not friends.said("Итоги вечера")
    await club.kill_and_restart()
    await skip(3600)
    summary = await until(lambda: friends.said("Итоги вечера · 2 партии"))
    for line in ("Больше всех побед (1)", "Лучшая пара", "Козлы вечера"):
        assert line in summary.text
    await asyncio.sleep(5)
    await club.kill_and_restart()
    await skip(2 * 3600)
    assert [m.silent for m in friends.messages if "Итоги вечера" in m.text] == [True]


async def test_the_summary_names_who_won_most_caught_queens_and_lost_most(club):
    friends = await about_to_end(club, 5, 6)
    await end_the_match(club, friends)
    club.stack("6c As Ts Ks 6s Qs", "Qc Ah Th Kh 6h Qh", "Td", "Ad")
    club.shuffler.dealers.append(3)
    await winners_stay(friends)
    for person in friends[5:7]:
        await person.click("Сесть", "на вылет")
    for number, card in ((6, "Ad"), (1, "6c"), (5, "Qc")):
        await friends[number].click(card, "Ваш")
    await end_the_match(club, friends)
    for person in friends[5:7]:
        await person.click("Реванш")
    for number in (1, 3):
        await friends[number].click("Реванш")
    await end_the_match(club, friends)
    await friends[1].type("/stop")
    assert words(await until(lambda: friends.said("Итоги вечера"))).splitlines() == [
        "🌙 Итоги вечера · 3 партии",
        "",
        "🥇 Больше всех побед (3): Борис и Гена",
        "🤝 Лучшая пара: Борис и Гена (побед вместе: 3)",
        "👸 Дам поймано: 1. Больше всех (1): Борис",
        "🐐 Козлы вечера: Егор и Женя (поражений: 2)",
    ]


async def test_a_single_match_is_no_evening(club):
    friends = await about_to_end(club)
    await end_the_match(club, friends)
    await skip(2 * 3600)
    await asyncio.sleep(5)
    assert (friends.said("Итоги вечера"), club.ledger.rows("SELECT * FROM evenings")) == (None, [])


async def test_table_typed_in_private_brings_down_the_table_that_one_only_queues_at(club):
    friends = await two_tables(club)
    await friends[0].click("Я следующий", "Стол 1")
    await friends[0].type_privately("/table")
    assert friends.messages[-1].text.startswith("🐐 Стол 1 ·")
