"""A bura wins as it is dealt, so one change may deal a match or a deal and also end it."""

import asyncio
from itertools import pairwise

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.chat_cups import begun, entered
from tests.support.evenings import WON, choose, heard, moment, planned, sit_down, skip_to
from tests.support.openings import seated, stack
from tests.support.pages import page_settings, pages_of
from tests.support.players import button
from tests.support.regulars import LINK, Friends
from tests.support.virtual_time import until

USUAL_PAUSES = {"pause_seconds": 1.5}
HANDS = "Ah 7h 8s 6d", "Tc 6c 7c 8c", "Kh 9h Ts 7d", "Qh 8h Ks 9d"  # The second holds four trumps.


def stack_a_bura(club, players):
    stack(club, "bura", *HANDS[:players], shown="9c")


def stack_no_bura(club, players=2):
    stack(club, "bura", *(HANDS[0], *HANDS[2:], "Jh Js Jd 6s")[:players], shown="9c")


def stack_buras_of_31(club, *holders, players=2):
    """Give three trumps to each of these seats in turn, for a deal each."""
    for dealer, holder in pairwise((players - 1, *holders)):  # A deal's winner deals the next.
        hands = ["Ah 7h 8s", "Kh 9h Ts", "Qh 8h Ks"][: players - 1]
        hands.insert((holder - dealer - 1) % players, "Tc 6c 7c")
        stack(club, "bura31", *hands, shown="9c")


async def evening_of_bura(club, coming, *format_labels, game="bura"):
    friends = await planned(club, coming, f"/evening {game} 20:00", settings=USUAL_PAUSES)
    if format_labels:
        await choose(friends[1], *format_labels)
    await skip_to(club, moment(15, 20))
    return friends


async def test_an_evenings_rounds_go_on(club):
    """The first two rounds are dealt as they are opened, and the third after a call."""
    friends = await evening_of_bura(club, 4)
    stack_a_bura(club, 4)
    stack_no_bura(club, 4)
    stack_a_bura(club, 4)
    await sit_down(friends)
    await until(lambda: all(person.hand for person in friends), 10)
    assert friends.said("Круг 2 из 3", "— 6")
    await friends.play_until(lambda: friends.said(WON))
    assert all(heard(person, f"Круг {own}, стол 1") for person in friends for own in (1, 3))
    assert club.ledger.end_reasons() == ["finished"] * 3


async def test_a_cup_goes_on_and_shows_each_such_match(club):
    friends = await evening_of_bura(club, 4, "Все со всеми", "Кубок")
    for _ in range(3):
        stack_a_bura(club, 2)
    await sit_down(friends)
    await until(lambda: friends.said("Кубок разыгран"), 10)
    assert sorted(len(heard(person, "Бура!")) for person in friends) == [1, 1, 2, 2]
    assert friends.said("Финал", "Бура!", "Обладатель кубка")
    assert not friends.said("вся партия")


async def test_the_next_in_the_queue_is_called(club):
    await club.open()
    anya, boris, vera, gena = friends = await Friends(club, 4).greet_the_bot()
    stack_no_bura(club)
    await anya.type("/bura")
    await boris.click("Сесть", "собираем стол")
    await anya.click("Начать")
    for person in (vera, gena):
        await person.click("Я следующий")
    await friends.play_until(vera.call, [anya, boris], calls=False)
    stack_a_bura(club, 2)
    await friends.play_until(lambda: heard(vera, "Бура!"), [anya, boris, vera])
    await until(gena.call, 10)


async def test_a_free_tables_players_can_have_a_rematch(club):
    friends = await evening_of_bura(club, 2, "Все со всеми", "Свободные столы")
    stack_a_bura(club, 2)
    stack_no_bura(club)
    await sit_down(friends)
    await until(lambda: all(heard(person, "Бура!") for person in friends), 70)
    for person in friends:
        await person.click("Реванш")
    await until(lambda: all(person.hand for person in friends), 10)


async def test_a_stranger_is_told_and_can_play_on(club):
    await club.open()
    (anya,) = Friends(club, 1, group=False)
    stack_a_bura(club, 4)
    await anya.type_privately("/play bura")
    await until(lambda: heard(anya, "Бура!"), 70)
    await anya.click("Реванш")
    await until(lambda: anya.hand, 70)


async def test_those_who_play_in_the_group_are_left_the_result(club):
    await club.open(settings=USUAL_PAUSES)
    friends = Friends(club, 4)
    await friends[1].type("/evening бура 20:00")
    for person in (friends[0], *friends[2:]):
        await person.click("Буду")
    await skip_to(club, moment(15, 20))
    stack_a_bura(club, 4)
    await sit_down(friends)
    await until(lambda: friends.said("Круг 2 из 3"), 10)
    await asyncio.sleep(20)
    assert friends.said("Круг 1, стол 1", "Бура!")


async def cup_of_one_deal(club, game, people):
    return await begun(club, people, f"/cup {game}", settings=USUAL_PAUSES)


async def test_such_a_deal_decides_a_cups_match_of_one_deal(club):
    friends = await cup_of_one_deal(club, "bura31", 3)
    stack_buras_of_31(club, 1)
    await friends.play_until(lambda: friends.said("Бура!", "Дальше в кубке"), patience=20)
    assert club.ledger.rows("SELECT max(number) FROM deals") == [(1,)]


@pytest.mark.parametrize("holders", [(0, 0, 0), (0, 1, 2, 3)], ids=["three wins", "all level"])
async def test_a_rounds_last_deal_is_shown_and_counted(club, holders):
    friends = await evening_of_bura(club, 4, game="bura31")
    stack_buras_of_31(club, *holders, players=4)
    await sit_down(friends)
    await until(lambda: friends.said("Круг 2 из 3"), 20)
    assert club.ledger.rows("SELECT max(number) FROM deals") == [(len(holders),)]
    assert all(heard(person, f"Раздача {len(holders)} · итог") for person in friends)


async def test_a_request_to_stop_ends_with_the_match(club):
    await club.open(settings=USUAL_PAUSES)
    anya, boris = friends = await Friends(club, 2).greet_the_bot()
    stack_buras_of_31(club, 1, 1, 1)
    await anya.type("/kozel bura31")
    await boris.click("Сесть", "собираем стол")
    await anya.click("Начать")
    await until(lambda: friends.said("Раздача 2 · итог"), step=0.1)
    await anya.type("/stop")
    assert friends.said("предлагает закончить")
    await until(lambda: club.ledger.end_reasons() == ["finished"], 5)
    await club.settle()
    assert not friends.said("предлагает закончить")


async def test_a_practice_rematch_keeps_its_keys_for_the_next_match(club):
    await club.open()
    (anya,) = Friends(club, 1, group=False)
    await anya.type_privately("/bura")
    stack_a_bura(club, 2)
    stack_a_bura(club, 2)
    await anya.click("Начать")
    await anya.click("Реванш")
    assert club.ledger.end_reasons() == ["finished"] * 2
    assert club.ledger.rows("SELECT player_id FROM spare_keys") == [(anya.user.id,)]


async def test_a_weak_hand_does_not_use_up_a_cups_one_deal(club):
    friends = await cup_of_one_deal(club, "turnup", 6)
    stack(club, "turnup", "7h 8h 9h 7s 8s 9s 7d 8d", "Ah", "As", "Ad", shown="Ac")
    await friends.play_until(lambda: friends.said("Дальше в кубке"))
    assert club.ledger.rows("SELECT max(number) FROM deals") == [(2,)]


async def test_a_result_that_a_kill_has_kept_from_being_sent_is_sent_afterwards(club):
    friends = await cup_of_one_deal(club, "bura31", 3)
    stack_buras_of_31(club, 1)
    await until(lambda: sum(bool(person.call()) for person in friends) == 2)
    first, last = (person for person in friends if person.call())
    await first.press(*first.call())
    await club.settle()
    club.telegram.glitch = lambda call: call.method != "getUpdates" and Glitch.NETWORK_DOWN
    call, sit = last.call()
    last.tap(call, sit["callback_data"])
    await until(lambda: any(club.ledger.end_reasons()), 10, step=0.05)
    await club.crash()
    assert not heard(first, "Бура!")
    club.telegram.glitch = lambda call: None
    await club.start_bot()
    await until(lambda: heard(first, "Бура!") and heard(last, "Бура!"), 30)
    await until(lambda: friends.said("Бура!", "Дальше в кубке"), 30)


async def test_the_page_says_who_goes_on_in_a_cup_and_who_has_won_it(club):
    friends = await entered(club, 4, "/cup bura", settings=page_settings(**USUAL_PAUSES))
    await friends[1].click("Начать")
    for _ in range(3):
        stack_a_bura(club, 2)
    pages = await pages_of(club, friends, table="")
    for _ in range(30):
        for page in (page for page in pages if page.control("Сесть")):
            await page.press("Сесть")
        await asyncio.sleep(1)

    prompts = sorted(page.state["turn"]["prompt"].partition(":")[0] for page in pages)

    assert prompts == ["Дальше в кубке"] * 2 + ["Обладатель кубка"] * 2


async def test_a_further_vote_for_a_rematch_that_is_already_won_leads_to_the_new_table(club):
    await club.open()
    for _ in range(2):
        stack_a_bura(club, 2)
    party = await seated(club, "bura", 2)
    await asyncio.sleep(5)
    summary, again = party.table, button(party.table, "Реванш")
    for player in party.players:
        await player.press(summary, again)
    await asyncio.sleep(1)

    answer = await party.players[0].press(summary, again)

    assert club.ledger.end_reasons() == ["finished"] * 2
    assert answer.text.startswith("Это кнопка с прошлого стола.")


async def test_a_latecomer_who_sits_down_to_a_hand_thrown_in_is_shown_it(club):
    """No stored match names them yet, and the search for leaks must still find their table."""
    await club.open(settings=USUAL_PAUSES)
    *early, late = friends = await Friends(club, 3, group=False).greet_the_bot()
    await early[0].type_privately("/evening turnup 20:00")
    link = LINK.search(early[0].last_heard)[0]
    for person in friends[1:]:
        await person.follow(link)
        await person.click("Буду")
    await skip_to(club, moment(15, 20))
    stack(club, "turnup", "7c 8c 9c 7s 8s 9s 7h 8h", "Ac Ts", "As Th", "Ah Td", shown="Ad")
    await sit_down(early)
    await until(club.ledger.records, 130)
    await late.click("Сесть")

    await until(lambda: late.hand, 10)

    assert heard(late, "Раздача 1 · итог")
    assert club.secrecy.leaks == []
