"""A knockout cup, from its entry list to its last message."""

import asyncio

import pytest

from tests.support.buttons import Code
from tests.support.chat_cups import begun, entered
from tests.support.players import button, tap_withheld, words
from tests.support.regulars import Friends
from tests.support.virtual_time import skip, until

WON = "🏆 Победитель"


async def test_cancelling_never_moves_into_the_place_of_starting(club):
    friends = await entered(club, 2)
    rows = friends[1].newest("Участвую").content.keyboard
    assert [own["text"] for own in rows[-1]] == ["·", "Отменить кубок"]


def called(friends):
    return [person for person in friends if person.call()]


def champions(club, friends):
    won = {own for (own,) in club.ledger.rows("SELECT player_id FROM cup_winners")}
    return [person for person in friends if person.user.id in won]


async def is_tidy(club):
    await asyncio.sleep(120)
    return club.ledger.rows("SELECT id FROM live_cups UNION SELECT id FROM live_tables") == []


@pytest.mark.parametrize(
    ("people", "command", "sides"),
    [(5, "/cup", 3), (5, "/cup бура", 5), (16, "/cup bura31", 16), (32, "/cup kozel24", 16)],
)
async def test_a_cup_ends_through_kills_and_a_leaver(club, people, command, sides):
    friends = await begun(club, people, command, real_limits=True, round_trip=0.2)
    await club.kill_and_restart()
    await friends.play_until(lambda: len(club.ledger.actions()) > 2, think=2)
    leaver = next(person for person in friends[2:] if person.hand)
    leaver.leave(friends.chat)
    staying = [person for person in friends if person is not leaver]
    for ended in (1, sides - 2):
        await friends.play_until(
            lambda ended=ended: sum(map(bool, club.ledger.end_reasons())) >= ended, staying, think=2
        )
        await club.kill_and_restart()

    last = await friends.play_until(lambda: friends.said(WON), staying, think=2)

    assert await is_tidy(club)
    assert club.floods() == []
    assert (last.photo is not None, last.silent) == (True, True)
    assert len(club.ledger.end_reasons()) == sides - 1
    assert sum("Кубок разыгран" in message.text for message in friends.messages) == 1
    assert "Кубок: 🏆 победитель" in friends.messages[-1].text
    winners = champions(club, friends)
    assert winners
    assert leaver not in winners
    for winner in winners:
        assert winner.name in words(last).splitlines()[1]
        await winner.type_privately("/me")
        await until(lambda w=winner: any("Выиграно кубков: 1" in m.text for m in w.in_private()))


async def test_matches_are_played_side_by_side_and_their_players_are_called_with_a_sound(club):
    friends = await begun(club, 4)
    assert [person.call()[0].silent for person in friends] == [False] * 4
    assert [message.silent for message in friends.messages] == [True] * len(friends.messages)
    for person in friends:
        await person.click("Сесть")
    assert club.ledger.end_reasons() == [None, None]
    assert friends.said("Полуфинал 1 ·", "раздача 1")
    assert friends.said("Полуфинал 2 ·", "раздача 1")


async def test_any_call_of_the_cup_seats_a_player_at_their_own_table(club):
    friends = await begun(club, 4, onlookers=1)
    first = friends.said("Полуфинал 1", "Ваша партия")
    await asyncio.sleep(1)
    for person in friends[1:]:
        await person.press(first, button(first, "Сесть"))
    await until(lambda: club.ledger.end_reasons() == [None, None])


async def test_an_onlooker_who_answers_a_call_is_told_that_it_is_not_theirs(club):
    friends = await begun(club, 3, onlookers=1)
    assert "не ваша партия" in (await friends[0].click("Сесть", "Полуфинал")).text


async def test_a_hand_says_how_many_deals_the_match_has(club):
    friends = await entered(club, 3, "/cup bura31")
    await friends[1].click("Начать")
    await friends.play_until(lambda: friends.said("раздача 1 из 3"))
    await until(lambda: any(p.hand and "раздача 1 из 3" in p.hand.text for p in friends))


async def test_someone_whom_the_bot_cannot_write_to_is_called_in_the_group(club):
    await club.open()
    friends = Friends(club, 3)
    await friends[1].type("/cup bura")
    for person in friends:
        await person.click("Участвую")
    await friends[1].click("Начать")
    call = await until(lambda: friends.said("Ваша партия"))
    assert (call.silent, bool(button(call, "Сесть"))) == (False, True)


async def test_partners_choose_each_other_and_a_computer_completes_the_odd_pair(club):
    friends = await entered(club, 5)
    await friends[0].click("Выбрать напарника")
    assert "Позвали" in (await friends[0].click("🤝 Даша")).text
    assert "Вы в паре" in (await friends[4].click("🤝 Аня")).text
    await until(lambda: friends.said("🤝 Аня и Даша", "без пары (3)"))
    await friends[1].click("Свернуть")
    await until(lambda: friends.said("🤝 Аня и Даша", "сыграет с компьютером"))
    await friends[1].click("Начать")
    bracket = await until(lambda: friends.said("Кубок", "полуфинал"))
    assert bracket.photo
    for part in ("Аня и Даша", "и 🤖 Бяша", "сразу в следующий круг"):
        assert part in words(bracket)


async def test_the_best_rated_gets_the_bye(club):
    await club.open()
    friends = await Friends(club, 3).greet_the_bot()
    await friends[2].type("/bura")
    await friends[0].click("Сесть")
    await friends[0].click("Начать")
    await friends[0].type("/resign")
    await friends[1].type("/cup")
    for person in friends:
        await person.click("Участвую")
    await friends[1].click("Начать", "Кубок")
    await until(lambda: friends.said("Вера — сразу в следующий круг", "Борис — Аня"))


async def test_only_its_opener_or_an_admin_sets_it_up_and_starts_it(club):
    friends = await entered(club, 2, "/cup bura31", onlookers=1)
    assert (
        "хотя бы 3"
        in (await tap_withheld(friends[1], friends[1].newest("Участвую"), Code.BEGIN)).text
    )
    await friends[0].click("Участвую")
    for label in ("Партия:", "На ход", "Начать"):
        assert "кто объявил кубок" in (await friends[2].click(label)).text
    assert "Кубок начался" in (await friends[0].click("Начать")).text


async def test_the_seventeenth_side_is_refused(club):
    friends = await entered(club, 16, "/cup bura", onlookers=1)
    assert (
        "16 мест" in (await tap_withheld(friends[0], friends[0].newest("Начать"), Code.ENTER)).text
    )


@pytest.mark.parametrize(
    ("command", "said"),
    [("/cup big", "кубок не разыграть"), ("/cup xx", "не знаю"), ("/cup бура", "Кубок · Бура")],
)
async def test_the_command_names_its_game_or_is_told_why_not(club, command, said):
    await club.open()
    friends = Friends(club, 2)
    await friends[1].type(command)
    assert friends.said(said)
    await friends[1].type_privately("/cup")
    assert "в группе" in friends[1].last_heard


async def test_a_side_that_does_not_come_loses_and_a_cup_that_nobody_comes_to_still_ends(club):
    friends = await begun(club, 4)
    await friends[3].click("Сесть")
    await skip(180)
    await until(lambda: friends.said("пришли не все", "Дальше в кубке:", "Гена"))
    await until(lambda: friends[3].call())
    await friends[3].click("Сесть", "Финал")
    await skip(180)
    assert await until(lambda: champions(club, friends)) == [friends[3]]
    assert await is_tidy(club)


async def test_the_computer_plays_for_a_late_partner_until_they_tap(club):
    friends = await begun(club, 6, "/cup")
    late, *punctual = called(friends)
    for person in punctual:
        await person.click("Сесть")
    await skip(180)
    assert "вернуться в игру" in (await until(lambda: late.hand)).text
    await friends.play_until(lambda: friends.said(WON))


@pytest.mark.parametrize("how", ["an admin stops it", "both agree", "both go quiet", "both leave"])
async def test_however_a_match_ends_early_one_side_goes_on(club, how):
    friends = await begun(club, 3, onlookers=1)
    for person in (pair := called(friends)):
        await person.click("Сесть")
    if how == "an admin stops it":
        await friends[0].type("/stop")
        await friends[0].click("Полуфинал")
    elif how != "both go quiet":
        for person in pair:
            await person.type("/stop" if how == "both agree" else "/leave")
    others = [person for person in friends[1:] if person not in pair]
    # With no finalist to meet, the one who had the bye has never sat down, and is not crowned.
    ending, crowned = ("никому не достался", []) if how == "both leave" else (WON, others)
    await friends.play_until(lambda: friends.said(ending), others, think=5)
    assert champions(club, friends) == crowned
    assert await is_tidy(club)


async def test_one_who_has_left_a_match_is_not_called_to_the_next(club):
    friends = await begun(club, 8, "/cup")
    leaver, *staying = friends
    await friends.play_until(lambda: leaver.hand)
    table = next(own for own in club.ledger.starters() if leaver.user.id in own)
    partner = next(p for p in staying if p.user.id == table[table.index(leaver.user.id) - 2])
    await leaver.type("/leave")
    for rival in (p for p in staying if p.user.id in table and p is not partner):
        await rival.type("/resign")
    heard = len(leaver.in_private())
    await friends.play_until(lambda: friends.said(WON), staying)
    assert partner.user.id in club.ledger.starters()[-1]
    assert not any("Финал" in message.text for message in leaver.in_private()[heard:])


@pytest.mark.parametrize("where", ["type", "type_privately"])
async def test_one_who_withdraws_between_matches_gives_a_walkover(club, where):
    friends = await begun(club, 3)
    (waiting,) = (person for person in friends if not person.call())
    await getattr(waiting, where)("/leave")
    await friends.play_until(lambda: friends.said(WON, "техническое поражение"))
    assert len(club.ledger.end_reasons()) == 1


async def test_once_it_has_begun_only_an_admin_cancels_it(club):
    friends = await begun(club, 3, onlookers=1)
    await friends[0].type("/stop")
    assert "админ чата" in (await friends[1].click("Отменить кубок")).text
    await friends[0].click("Отменить кубок")
    assert friends.said("Кубок отменён")
    assert await is_tidy(club)


async def test_a_list_that_nobody_starts_goes_in_a_day(club):
    friends = await entered(club, 2)
    await club.kill_and_restart()
    await skip(24 * 3600)
    assert friends.said("так и не начали")
    assert await is_tidy(club)


async def test_a_cup_moves_with_its_group(club):
    friends = await begun(club, 3)
    friends.chat.type = "group"
    friends.chat = friends[0].upgrade(friends.chat)
    await friends.play_until(lambda: friends.said(WON))
    assert club.ledger.rows("SELECT DISTINCT chat_id FROM cup_winners") == [(friends.chat.id,)]


async def test_an_entrant_who_is_forgotten_leaves_no_name_and_stalls_nothing(club):
    friends = await begun(club, 3)
    gone = called(friends)[0]
    await gone.type_privately("/forget")
    await gone.click("Да, забыть")
    last = await friends.play_until(lambda: friends.said(WON))
    assert gone.name not in last.text
    assert club.ledger.rows("SELECT * FROM players WHERE id = ?", gone.user.id) == []
