"""Only those who played are rated or crowned, and what is said of a result is so."""

import asyncio

import pytest

from bot.telegram.handlers.double_taps import DOUBLE_TAP_SECONDS
from tests.support.players import button, choices, labels, words
from tests.support.regulars import Friends
from tests.support.scenes import quick_match, second_deal
from tests.support.virtual_time import skip, until

WON = "🏆 Победитель"


async def cup(club, people, game="kozel24"):
    await club.open()
    friends = await Friends(club, people).greet_the_bot()
    await friends[0].type(f"/cup {game}")
    for person in friends:
        await person.click("Участвую")
    await friends[0].click("Начать")
    await until(lambda: len(called(friends)) >= 2)
    return friends


def called(friends):
    return [person for person in friends if person.call()]


def seated(club, friends):
    """The people of the newest table, by seat."""
    sql = """SELECT json_extract(value, '$.player') FROM json_each(
                 (SELECT state FROM live_tables ORDER BY id DESC LIMIT 1), '$.seats')"""
    by_id = {person.user.id: person for person in friends}
    return [by_id.get(own) for (own,) in club.ledger.rows(sql)]


async def sit(*people):
    for person in people:
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        message, pressed = await until(person.call)
        await person.press(message, pressed)
        await person.friends.club.settle()


async def resign(*people):
    for person in people:
        await person.type_privately("/resign")


def rated(club):
    return {own for (own,) in club.ledger.rows("SELECT player_id FROM standings WHERE matches")}


def crowned(club):
    return {own for (own,) in club.ledger.rows("SELECT player_id FROM cup_winners")}


def ids(*people):
    return {person.user.id for person in people}


@pytest.mark.parametrize("absence", ["never answers", "leaves during the call", "comes late"])
@pytest.mark.parametrize("their_side", ["wins", "loses"])
async def test_a_cup_match_is_rated_only_for_those_who_sat_down(club, absence, their_side):
    friends = await cup(club, 6)
    absent, rival, partner, other_rival = seated(club, friends)
    if absence == "leaves during the call":
        await absent.type("/leave")
    await sit(rival, partner, other_rival)
    await skip(181)
    if absence == "comes late":
        await absent.click("🔄")
    await club.kill_and_restart()
    await (resign(rival, other_rival) if their_side == "wins" else resign(partner))
    if (absence, their_side) == ("comes late", "loses"):
        await resign(absent)

    came = [rival, partner, other_rival, *[absent] * (absence == "comes late")]
    assert await until(lambda: rated(club)) == ids(*came)
    await partner.type_privately("/history")
    assert (f"Неявка, играл бот: {absent.name}" in partner.last_heard) == (absent not in came)


async def test_a_cup_that_nobody_came_to_is_nobodys(club):
    friends = await cup(club, 3, "bura31")
    for _ in range(2):
        await skip(181)
    last = await until(lambda: friends.said("Кубок окончен"))
    assert "никому не достался" in last.text
    assert (crowned(club), friends.said(WON), friends.said("Обладатель")) == (set(), None, None)


async def test_a_partner_who_never_came_is_not_crowned(club):
    friends = await cup(club, 6)
    absent, rival, partner, other_rival = seated(club, friends)
    await sit(rival, partner, other_rival)
    await skip(181)
    await resign(rival, other_rival)
    await sit(partner)
    await skip(181)
    assert f"{WON} — {partner.name}!" in words(await until(lambda: friends.said(WON)))
    assert crowned(club) == ids(partner)
    assert absent.name not in friends.said(WON).text


async def test_one_who_left_the_group_and_took_her_seat_back_is_called_to_the_next_match(club):
    friends = await cup(club, 3, "bura31")
    returner, rival = seated(club, friends)[:2]
    await sit(returner, rival)
    returner.leave(friends.chat)
    await club.settle()
    friends.chat.members.add(returner.user.id)
    await returner.click("Сесть вместо")
    await resign(rival)
    assert "Финал" in (await until(returner.call))[0].text
    await sit(returner)
    await skip(181)
    assert crowned(club) == ids(returner)


@pytest.mark.parametrize("when", ["during the call", "after the deal"])
async def test_one_who_leaves_during_a_call_can_sit_down_again(club, when):
    friends = await cup(club, 6)
    leaver, *others = seated(club, friends)
    call = friends.said("Ваша партия")
    sit_down = button(call, "Сесть")
    await leaver.type("/leave")
    assert friends.said("за вас сыграет бот")
    if when == "after the deal":
        await sit(*others)
    await asyncio.sleep(DOUBLE_TAP_SECONDS)
    assert (await leaver.press(call, sit_down)).text == "Вы за столом."
    if when == "during the call":
        await sit(*others)
    await until(lambda: leaver.hand)
    await resign(others[0], others[2])
    assert "Финал" in (await until(leaver.call))[0].text


async def test_one_who_has_withdrawn_is_told_that_she_is_out_and_so_is_everyone(club):
    friends = await cup(club, 4, "bura31")
    leaver, rival = seated(club, friends)[:2]
    own_call, own_button = leaver.call()
    await leaver.type("/leave")
    assert friends.said("больше не участвуете в кубке")
    notice = await until(lambda: friends.said("снялась с кубка"))
    assert f"Дальше в кубке: 🔵 {rival.name}" in words(notice)
    assert not friends.said("Не пришёл никто")
    await asyncio.sleep(5)
    assert "выбыли" in (await leaver.click("Сесть", "Ваша партия")).text
    assert "выбыли" in (await leaver.press(own_call, own_button)).text


async def test_a_cups_winner_is_named_the_same_everywhere(club):
    friends = await cup(club, 6)
    await sit(*(semi_final := seated(club, friends)))
    await resign(semi_final[1], semi_final[3])
    await sit(*(final := seated(club, friends)))
    winner, rival, gone, other_rival = final
    await gone.type("/leave")
    await resign(rival, other_rival)
    await until(lambda: friends.said("Итоги вечера"))

    assert crowned(club) == ids(winner)
    assert f"Обладатель кубка: 🔴 {winner.name}\n" in words(friends.said("Обладатель кубка"))
    assert words(friends.said("Итоги вечера")).endswith(f"🏆 победитель — {winner.name}")
    bracket = words(friends.said("Кубок разыгран"))
    assert f"{WON} — {winner.name}!" in bracket
    assert gone.name not in bracket


async def test_resigning_a_cup_match_says_so(club):
    friends = await cup(club, 6)
    await sit(*(players := seated(club, friends)))
    await players[0].type("/resign")
    assert (await players[2].click("Сдаёмся")).text == "Вы сдались."


async def test_history_says_why_a_match_was_awarded(club):
    friends = await cup(club, 3, "bura31")
    leaver, rival = seated(club, friends)[:2]
    await sit(leaver, rival)
    await leaver.type("/leave")
    await friends.play_until(lambda: club.ledger.end_reasons()[0], [rival], calls=False)
    await rival.type_privately("/history")
    assert "техническое поражение" in rival.last_heard

    club.ledger.rows("UPDATE matches SET awarded_for = NULL")  # as an earlier format had it
    club.ledger.rows("COMMIT")
    await rival.type_privately("/history")
    assert "исход присуждён" in rival.last_heard


async def test_the_last_one_to_leave_is_not_told_that_the_bot_plays_on(club):
    await club.open()
    party = await second_deal(club)
    *others, last = party.players
    for player in others:
        await player.type("/leave")
    await last.type_privately("/leave")
    (answer,) = (m.text for m in last.in_private() if m.text.startswith("Вы вышли."))
    assert answer.startswith(
        "Вы вышли. Игроков не осталось, и стол закрылся. Вам засчитана победа."
    )


@pytest.mark.parametrize("command", ["/resign", "/stop"])
async def test_a_request_is_carried_out_once_those_asked_have_gone_quiet(club, command):
    await club.open()
    friends = await Friends(club, 3 if command == "/resign" else 2).greet_the_bot()
    await friends[0].type("/kozel")
    for person in friends[1:]:
        await person.click("Сесть")
    for _ in range(4 - len(friends.people)):
        await friends[0].click("Компьютер")
    for label in ("Настройки", "На ход", "Начать"):
        await friends[0].click(label)
    *active, quiet = friends

    def misses():
        sql = "SELECT json_extract(state, ?) FROM live_tables"
        return club.ledger.rows(sql, f"$.seats[{len(active)}].cards_missed")[0][0]

    def is_about_to_go_quiet():
        return misses() and quiet.hand and choices(quiet.hand) and not button(quiet.hand, "Пас")

    await friends.play_until(is_about_to_go_quiet, active)
    await friends[0].type(command)
    await asyncio.sleep(31)
    assert club.ledger.end_reasons() == ["resigned" if command == "/resign" else "stopped"]


async def table_with_a_queue(club):
    """Аня and Вера have just won, and two from the queue have sat down."""
    await club.open()
    party = club.party()
    newcomers = club.next_table(party, None).players[:2]
    await quick_match(club, party)
    for newcomer in newcomers:
        newcomer.party = party
        await newcomer.click("Я следующий", party.table)
    return party, party.players[0], party.players[2]


@pytest.mark.parametrize("answer", ["/leave", "Пропускаю", "silence"])
async def test_winners_are_not_dealt_into_the_next_match_unasked(club, answer):
    party, *winners = await table_with_a_queue(club)
    await asyncio.sleep(5)
    for winner in winners:
        call = winner.in_private()[-1]
        assert (call.text[0], call.silent, labels(call)) == ("🔔", False, ["Сесть", "Пропускаю"])
        if answer == "/leave":
            await winner.type("/leave")
        elif answer == "Пропускаю":
            await winner.click(answer, call)
    await asyncio.sleep(70)
    assert club.ledger.end_reasons() == ["finished"]
    assert "собираем стол" in party.table.text
    assert not any(club.ledger.seats_held(party.table_id, own.user.id) for own in winners)


async def test_the_next_match_starts_once_the_winners_say_that_they_stay(club):
    _, anya, vera = await table_with_a_queue(club)
    await anya.click("Сесть")
    await club.kill_and_restart()
    assert club.ledger.end_reasons() == ["finished"]
    await vera.click("Сесть")
    assert club.ledger.starters()[1][::2] == [anya.user.id, vera.user.id]


async def test_the_queue_drops_someone_as_soon_as_they_play_at_another_table(club):
    await club.open()
    friends = await Friends(club, 8).greet_the_bot()
    await friends.fill_a_table(friends[:4], 1)
    await friends[4].click("Я следующий")
    await until(lambda: friends.said("Следующие: Даша"))
    await friends.fill_a_table(friends[4:], 2)
    await until(lambda: not friends.said("Следующие"))


async def test_a_finished_table_offers_its_queue(club):
    await club.open()
    party = await quick_match(club, club.party())
    sheet = await until(lambda: next((m for m in party.messages if m.photo), None))
    assert button(party.table, "Я следующий")
    assert "Место ваше" in (await party.admin.click("Я следующий", sheet)).text


async def test_the_host_of_an_invited_table_can_free_an_absent_players_seat(club):
    await club.open()
    friends = Friends(club, 4, group=False)
    link = await friends.invite()
    for person in friends[1:]:
        await person.follow(link)
    await friends[0].click("Начать")
    host, guest, _, quiet = friends
    await friends.play_until(lambda: host.hand and button(host.hand, "Гена"), friends[:3], think=5)
    assert not button(guest.hand, "Гена")
    assert (await host.click("Гена")).text == "Место свободно."
    await until(lambda: quiet.newest("Вернуться"))


async def test_one_who_is_no_longer_in_the_group_cannot_return_to_its_cup(club):
    friends = await cup(club, 3, "bura31")
    gone, rival = seated(club, friends)[:2]
    await sit(gone, rival)
    gone.leave(friends.chat)
    await asyncio.sleep(3)
    stub = next(message for message in gone.in_private() if button(message, "Вернуться"))
    assert "Не вижу вас в той группе" in (await gone.press(stub, button(stub, "Вернуться"))).text
    gone.join(friends.chat)
    assert "Место ваше" in (await gone.press(stub, button(stub, "Вернуться"))).text


async def test_a_finalist_who_leaves_after_her_rival_has_won_the_cup(club):
    friends = await cup(club, 3, "bura31")
    await sit(*(semi_final := seated(club, friends)[:2]))
    await resign(semi_final[0])
    await sit(*(final := seated(club, friends)[:2]))
    for person in final:
        await person.type("/leave")
    assert crowned(club) == ids(final[1])


async def test_a_resignation_stands_if_the_partner_answers_by_leaving(club):
    await club.open()
    anya, _, vera, _ = (await second_deal(club)).players
    await anya.type("/resign")
    await vera.type("/leave")
    assert club.ledger.end_reasons() == ["resigned"]


async def test_a_winner_who_misses_the_call_is_told_where_her_seat_has_gone(club):
    await club.open()
    friends = await Friends(club, 3).greet_the_bot()
    winner, loser, next_up = friends
    await winner.type("/bura")
    await loser.click("Сесть")
    await winner.click("Начать")
    await next_up.click("Я следующий")
    await resign(loser)
    call, sit_down = await until(winner.call)
    await sit(next_up)
    await asyncio.sleep(70)
    assert "Вы уступаете место следующим" in call.text
    assert "Время на ответ вышло" in (await winner.press(call, sit_down)).text
