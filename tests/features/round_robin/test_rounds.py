"""Everyone with everyone, from its first round to its picture."""

import asyncio
import re
from collections import Counter

import pytest

from tests.support.evenings import WON, company, heard, moment, planned, sit_down, skip_to
from tests.support.pages import page_settings, pages_of
from tests.support.players import button, words
from tests.support.regulars import LINK
from tests.support.virtual_time import until

QUICK = {"settings": {"pause_seconds": 0.2}}


async def begun(club, people, command="/evening 20:00", **how):
    friends = await planned(club, people, command, **QUICK | how)
    await skip_to(club, moment(15, 20))
    await sit_down(friends[:people])
    await until(lambda: friends.said("Круг 1 из"), 200)
    return friends


def partnerships(club):
    sql = """SELECT one.player_id, other.player_id
             FROM match_players AS one JOIN match_players AS other
             USING (match_id, side) WHERE 0 < one.player_id AND one.player_id < other.player_id"""
    return Counter(club.ledger.rows(sql))


def points(message):
    return {name: int(own) for name, own in re.findall(r"(?m)^\d+\. (\w+) — (\d+)", words(message))}


@pytest.mark.parametrize("size", [4, 5, 6, 7, 9, 16])
async def test_an_evening_ends_with_a_latecomer_and_a_leaver(club, size):
    """So many play at once. One of them leaves in the first round, and another takes the place."""
    friends = await begun(club, size, others=1, real_limits=True)
    leaver, latecomer = friends[2], friends[-1]
    await until(lambda: leaver.hand or friends.said("Отдыха", leaver.name), 200)
    await leaver.type_privately("/leave")
    staying = [person for person in friends if person is not leaver]
    await friends.play_until(lambda: friends.said("Круг 2 из"), staying[:-1], think=2)
    answer = await latecomer.click("Сесть", "Все со всеми")
    assert re.match("Вы в игре со следующего круга|Вы за столом", answer.text)
    result = await friends.play_until(
        lambda: friends.said(WON), staying, think=2, patience=4 * 3600
    )

    assert result.content.photo
    assert points(result).keys() == {person.name for person in friends}
    matches = Counter(own for starters in club.ledger.starters() for own in starters)
    assert matches[leaver.user.id] <= 1
    assert matches[latecomer.user.id] >= 1
    if size >= 7:  # With fewer, the changes of players leave too few new partners.
        assert list(partnerships(club).values()).count(1) >= 0.9 * len(partnerships(club))
    await until(lambda: not friends.said("Круг "), 300)  # Its tables leave nothing in the group.
    assert club.floods() == []


async def test_five_each_partner_every_other_once_and_rest_once_across_kills(club):
    friends = await begun(club, 5)
    for number in (2, 4):
        await friends.play_until(lambda n=number: friends.said(f"Круг {n} из 5"))
        await club.kill_and_restart()
    result = await friends.play_until(lambda: friends.said(WON))
    assert list(partnerships(club).values()) == [1] * 10
    assert sum(points(result).values()) == 5 * (4 + 1)
    await asyncio.sleep(60)
    assert sum(WON in message.text for message in friends.messages) == 1
    assert club.ledger.rows("SELECT kind FROM live_tournaments") == []


async def test_someone_who_has_gone_quiet_holds_up_one_call_and_may_come_back(club):
    friends = await begun(club, 8, "/evening бура 20:00")
    quiet, *others = friends
    await friends.play_until(lambda: friends.said("Круг 3 из"), others)
    assert f"{quiet.name} — " in (standings := words(friends.said("Все со всеми")))
    assert re.search(rf"{quiet.name} — \d+ 🚪", standings)
    assert not quiet.call()
    await quiet.click("Сесть", "Все со всеми")
    await friends.play_until(lambda: friends.said("Круг 4 из"))
    assert await until(quiet.call, 10)


async def test_when_all_go_quiet_it_ends_by_itself_and_names_no_winner(club):
    friends = await begun(club, 5)
    await until(lambda: friends.said("Итогов не будет"), 1800, step=5)
    assert club.ledger.rows("SELECT count(*) FROM matches WHERE ended_at IS NULL") == [(0,)]


async def test_the_organiser_makes_a_round_the_last(club):
    friends = await begun(club, 4, others=1)
    assert "кто назначил вечер" in (await friends[2].click("после этого круга")).text
    await friends[1].click("после этого круга")
    await friends.play_until(lambda: friends.said(WON), friends[:4])
    assert len(club.ledger.end_reasons()) == 1


async def test_two_people_get_computers_and_each_other(club):
    friends = await begun(club, 2)
    await friends.play_until(lambda: friends.said(WON))
    assert [sum(own < 0 for own in starters) for starters in club.ledger.starters()] == [2, 2, 2]
    assert list(partnerships(club).values()) == [1]


async def test_someone_who_is_forgotten_keeps_a_nameless_line(club):
    friends = await begun(club, 5, "/evening бура 20:00")
    await friends[3].type_privately("/forget")
    await friends[3].click("Да, забыть")
    ((state,),) = club.ledger.rows("SELECT group_concat(state) FROM live_tournaments")
    assert str(friends[3].user.id) not in state
    await club.kill_and_restart()
    result = await friends.play_until(lambda: friends.said(WON), friends[:3] + friends[4:])
    assert "Гена" not in result.text
    assert "Игрок" in result.text


async def test_a_company_plays_it_in_private(club):
    friends = await company(club, 5, **QUICK)
    await friends[0].type_privately("/evening козёл завтра в 20:00")
    link = LINK.search(heard(friends[0], "Игровой вечер")[-1].text)[0]
    for person in friends[1:]:
        await person.follow(link)
        await person.click("Буду")
    await skip_to(club, moment(16, 20))
    await friends.play_until(lambda: all(heard(person, WON) for person in friends))
    assert list(partnerships(club).values()) == [1] * 10
    assert len(club.ledger.rows("SELECT DISTINCT chat_id FROM matches")) == 1
    results = [message for person in friends for message in heard(person, "Очки записаны")]
    assert results
    assert not any(button(message, "Собраться снова") for message in results)


async def with_a_page_at_the_rounds_end(club):
    friends = await begun(
        club, 4, "/evening бура 20:00", settings=page_settings(), real_limits=True
    )
    (page,) = await pages_of(club, friends[:1], table="")
    first = page.place["table"]
    friends[1].say(friends.chat, "/resign")
    await until(lambda: page.state["outcome"], 5, step=0.1)
    await asyncio.sleep(1)
    assert page.place["table"] == first
    return page, friends[0]


async def test_the_page_shows_a_rounds_result_before_the_next_call(club):
    page, reader = await with_a_page_at_the_rounds_end(club)
    # A tap on the old table's message must not make the page forget the call.
    reader.tap(reader.in_private()[-1], f"{page.place['table']}:verdict:0:")
    await asyncio.sleep(7)
    assert "Борис сдаётся" in " ".join(page.state["outcome"]["lines"])
    assert [own["awaits"] for own in page.state["other_tables"]] == [True]
    await until(lambda: page.control("Сесть"), 3)


async def test_a_page_that_has_gone_home_from_the_result_stays_there(club):
    page, _ = await with_a_page_at_the_rounds_end(club)
    await page.go_home()
    await asyncio.sleep(15)
    assert page.is_at_home


async def test_the_page_follows_the_call_only_when_the_rules_are_closed(club):
    page, _ = await with_a_page_at_the_rounds_end(club)
    await page.press("Правила")
    await asyncio.sleep(15)
    assert page.place["screen"]
    await page.visit(page.place["table"])
    await until(lambda: page.control("Сесть"), 3)


async def test_sitting_down_in_the_chat_takes_the_page_from_the_result_at_once(club):
    page, reader = await with_a_page_at_the_rounds_end(club)
    first = page.place["table"]
    await reader.press(*await until(reader.call, 5))
    await until(lambda: page.place["table"] != first, 1)


async def test_a_break_for_tea_ends_nothing(club):
    friends = await begun(club, 4)
    await friends.play_until(lambda: friends.said("Круг 2 из"), calls=False)
    await asyncio.sleep(600)
    await club.kill_and_restart()
    for person in friends:
        await person.click("Сесть", "Все со всеми")
    await friends.play_until(lambda: friends.said(WON))
    assert [sum(own > 0 for own in starters) for starters in club.ledger.starters()] == [4, 4, 4]
    await friends[0].type_privately("/history")
    assert friends[0].last_heard.count("круг «Все со всеми»") >= 2


@pytest.mark.parametrize("tapped", ["Перерыв", "Вечер начался"])
async def test_the_tap_that_ends_a_break_is_also_the_answer_to_its_call(club, tapped):
    friends = await begun(club, 4)
    anya, _, vera, _ = friends
    await friends.play_until(lambda: friends.said("Круг 2 из"), calls=False)
    await until(lambda: friends.said("Перерыв"), 120)

    first = await anya.click("Сесть", tapped)
    second = await vera.click("Сесть", tapped)

    assert (first.text, second.text) == (
        "Вы в игре со следующего круга, я позову.",
        "Вы за столом.",
    )
    await anya.press(*await until(anya.call, 5))
    await until(lambda: anya.hand and vera.hand, 5)


async def test_those_who_are_a_little_late_take_the_computers_seats(club):
    friends = await planned(club, 4, **QUICK)
    await skip_to(club, moment(15, 20))
    await sit_down(friends[:1])
    await until(lambda: friends.said("Круг 1 из"), 130)
    for person in friends[1:]:
        assert (await person.click("Сесть", "Вечер начался")).text == "Вы за столом."
    result = await friends.play_until(lambda: friends.said(WON))
    assert (sum(points(result).values()), len(club.ledger.starters())) == (3 * 4, 3)
    await until(lambda: not friends.said("Опоздали?"))


async def test_whoever_rests_is_told_and_the_organisers_stop_can_end_it_all(club):
    friends = await begun(club, 5)
    await asyncio.sleep(5)
    assert [bool(heard(person, "вы отдыхаете")) for person in friends] == [
        not p.hand for p in friends
    ]
    await friends.play_until(lambda: friends.said("Круг 2 из") and friends[1].hand)
    await friends[1].type("/stop")
    await friends[1].click("Закончить весь вечер")
    await until(lambda: friends.said(WON))
