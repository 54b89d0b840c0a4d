"""Friends who share no group."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.players import button, cards_in, labels, words
from tests.support.regulars import LINK, Friends
from tests.support.virtual_time import skip, until


async def gathered(club, people=4, seated=4, command="/invite", **how):
    await club.open(**how)
    friends = Friends(club, people, group=False)
    link = await friends.invite(command)
    for person in friends[1:seated]:
        await person.follow(link)
        await until(person.in_private)
    return friends, link


async def started(club, people=4, **how):
    friends, link = await gathered(club, people, **how)
    await friends[0].click("Начать")
    await until(lambda: all(person.hand for person in friends[:4]))
    return friends, link


async def resigned(club, people=4):
    friends, link = await started(club, people)
    for person in (friends[1], friends[3]):
        await person.type_privately("/resign")
    return friends, link


def heard(person, part):
    return [message for message in person.in_private() if part in words(message)]


async def test_four_with_no_group_play_a_match_and_a_rematch_by_a_link(club):
    friends, link = await started(club, 5, real_limits=True, round_trip=0.2)
    *four, latecomer = friends
    await latecomer.follow(link)
    await until(lambda: heard(latecomer, "места за этим столом уже заняты"))
    for match in (1, 2):
        await friends.play_until(lambda: all(p.hand for p in four))
        await club.kill_and_restart()
        await friends.play_until(
            lambda n=match: all(len(heard(p, "вся партия")) == n for p in four)
        )
        await latecomer.follow(link)
        for person in four if match == 1 else ():
            await person.click("Реванш")

    await asyncio.sleep(5)
    deals = len(club.ledger.records())
    assert [len(heard(person, "· итог")) for person in four] == [deals] * 4
    assert club.ledger.starters() == [[person.user.id for person in four]] * 2
    assert {words(message) for message in latecomer.in_private()} == {latecomer.last_heard}
    assert club.floods() == []


async def test_the_link_is_text_with_buttons_to_share_and_copy_it(club):
    friends, link = await gathered(club, seated=2)
    assert len(LINK.fullmatch(link)[1]) >= 17
    for person in friends[:2]:
        lobby = person.in_private()[-1]
        assert parse_qs(urlsplit(button(lobby, "Отправить")["url"]).query)["url"] == [link]
        await person.click("Места")
        assert button(lobby, "Скопировать")["copy_text"] == {"text": link}
    assert await Friends(club, 1, group=False).invite() != link


async def test_the_welcome_has_a_button_for_it_and_a_group_is_sent_to_the_private_chat(club):
    await club.open()
    friends = await Friends(club, 2).greet_the_bot()
    await friends[0].click("Позвать друзей")
    await friends[1].type("/invite")
    await friends[1].click("Позвать друзей", "без группы")
    assert all(LINK.search(person.last_heard) for person in friends)


async def test_asking_twice_or_opening_ones_own_link_shows_the_same_table(club):
    friends, link = await gathered(club, seated=1)
    assert await friends.invite() == link
    await friends[0].follow(link)
    assert len(heard(friends[0], "собираем стол")) == len(club.ledger.game_state()[0]) == 1


async def test_the_host_is_called_back_when_the_last_guest_has_come(club):
    friends, link = await gathered(club, seated=3)
    host = friends[0]
    assert [message.silent for message in heard(host, "собираем стол")] == [True]
    await friends[3].follow(link)
    await asyncio.sleep(3)
    (lobby,) = heard(host, "собираем стол")
    assert (lobby.silent, bool(button(lobby, "Компьютер"))) == (False, False)


async def test_a_word_typed_to_friends_is_answered_with_the_way_to_talk(club):
    friends, _ = await started(club)
    await friends[1].type_privately("ходи уже")
    assert heard(friends[1], "Соседи по столу этого не увидят")


async def test_a_host_who_holds_up_the_rematch_can_be_replaced_by_the_link(club):
    friends, _ = await resigned(club, 5)
    for person in friends[1:4]:
        await person.click("Реванш")
    await skip(600)
    await friends[1].click("Освободить")
    for person in friends[1:4]:
        await person.click("Реванш")
    await until(lambda: friends[1].newest("Компьютер"))
    await friends[4].follow(LINK.search(friends[1].last_heard)[0])
    await friends[1].click("Начать")
    assert club.ledger.starters()[-1] == [friends[n].user.id for n in (4, 1, 2, 3)]


async def test_a_seat_left_after_a_match_waits_for_the_rematch(club):
    friends, link = await resigned(club, 5)
    await friends[1].type_privately("/leave")
    await friends[4].follow(link)
    assert "когда они нажмут «Реванш»" in friends[4].last_heard


async def test_a_meeting_that_its_caller_leaves_unanswered_closes(club):
    friends, _ = await resigned(club)
    await skip(2 * 3600)
    await friends[0].click("Собраться снова")
    await friends[0].click("Встать")
    await until(lambda: not any(person.call() for person in friends))


async def test_the_host_frees_a_seat_and_replaces_the_link(club):
    friends, old = await gathered(club, seated=3)
    host, guest, unwanted, invited = friends
    for person in (host, guest):
        await person.click("Места")
    assert not button(guest.in_private()[-1], "Сменить ссылку")
    await asyncio.sleep(1)
    forged = guest.tap(
        guest.in_private()[-1], button(host.in_private()[-1], "Сменить")["callback_data"]
    )
    assert "кто собрал стол" in (await forged.answer).text
    await host.click("Освободить")
    await host.click("Вера")
    await host.click("Сменить ссылку")
    new = LINK.search(host.last_heard)[0]
    assert (unwanted.last_heard, new != old) == ("Вы больше не за этим столом.", True)

    await club.kill_and_restart()
    await unwanted.follow(old)
    assert "ссылка больше не работает" in unwanted.last_heard
    await invited.follow(new)
    assert "Аня и Гена" in host.last_heard.replace("Вы", "Аня")
    assert not any(new in message.text for message in unwanted.in_private())


async def test_the_host_passes_to_the_next_and_a_lobby_that_all_leave_closes(club):
    friends, link = await gathered(club, seated=2)
    await friends[0].click("Встать")
    await friends[1].click("Места")
    assert button(friends[1].in_private()[-1], "Сменить ссылку")
    await friends[1].type_privately("/leave")
    await friends[2].follow(link)
    assert "больше не работает" in friends[2].last_heard


@pytest.mark.parametrize("op", ["sit:0:", "take:1:", "next:0:", "hand:0:", "side:1:", "redraw:0:"])
@pytest.mark.parametrize("stage", ["lobby", "match"])
async def test_a_tables_number_without_its_key_opens_nothing(club, stage, op):
    friends, _ = await (gathered(club, 5, 2) if stage == "lobby" else started(club, 5))
    await friends[1].type_privately("/leave")
    stranger, (table, *_) = friends[4], club.ledger.rows("SELECT id FROM live_tables")[0]
    await stranger.type_privately(f"/start t{table:x}")
    before = club.ledger.game_state()
    assert (await stranger.tap(stranger.in_private()[-1], f"{table:x}:{op}").answer).text
    await asyncio.sleep(0.1)
    assert (club.ledger.game_state(), len(stranger.in_private())) == (before, 1)


async def test_one_who_left_comes_back_by_the_link_but_nobody_else_takes_their_seat(club):
    friends, link = await started(club, 5)
    cards = cards_in(" ".join(labels(friends[1].hand)))
    await friends[1].type_privately("/leave")
    await friends[4].follow(link)
    await friends[1].follow(link)
    assert (friends[4].hand, cards_in(" ".join(labels(friends[1].hand)))) == (None, cards)


async def test_a_request_to_stop_reaches_each_who_must_answer(club):
    friends, _ = await started(club)
    await friends[0].type_privately("/stop")
    asked = [
        [m.silent for m in person.in_private()[-1:] if not button(m, "🔄")] for person in friends
    ]
    assert asked[1:] == [[False], [], [False]]
    await friends[1].click("Закончить")
    assert club.ledger.end_reasons() == ["stopped"]


async def test_a_company_has_its_own_standings_and_counts_in_no_groups(club):
    friends, _ = await started(club, 5)
    group = club.party(users=[person.user for person in friends])
    await friends.play_until(lambda: heard(friends[0], "вся партия"))
    await friends[0].click("Счёт компании")
    assert all(person.name in friends[0].last_heard for person in friends[1:4])
    await friends[2].type_privately("/score")
    await friends[2].click("📊 Аня")
    assert "Борис" in friends[2].last_heard

    await group.admin.type("/score")
    assert "Борис" not in group.messages[-1].text
    await friends[4].type_privately("/start")
    data = button(heard(friends[0], "вся партия")[0], "Счёт компании")["callback_data"]
    assert "без вас" in (await friends[4].tap(friends[4].in_private()[-1], data).answer).text


async def test_a_company_meets_again_in_one_tap_days_later(club):
    friends, link = await resigned(club, 5)
    await skip(5 * 24 * 3600)
    await club.restart()
    await friends[2].click("Собраться снова")
    others = [friends[n] for n in (0, 1, 3)]
    assert [(m.silent, "Вера зовёт" in m.text) for m, _ in (p.call() for p in others)] == [
        (False, True)
    ] * 3
    await friends[4].follow(link)
    assert "больше не работает" in friends[4].last_heard
    for person in others:
        await person.click("Сесть")
    assert club.ledger.starters() == [[person.user.id for person in friends[:4]]] * 2
    assert len(club.ledger.rows("SELECT DISTINCT chat_id FROM matches")) == 1


async def test_the_seat_of_one_who_cannot_come_goes_to_a_new_friend(club):
    friends, _ = await resigned(club, 5)
    await skip(2 * 3600)
    await friends[0].click("Собраться снова")
    await friends[1].click("Не сегодня")
    await friends[4].follow(LINK.search(friends[0].last_heard)[0])
    for person in friends[2:4]:
        await person.click("Сесть")
    assert club.ledger.starters()[-1] == [friends[n].user.id for n in (0, 4, 2, 3)]


async def test_a_player_who_blocks_the_bot_holds_nobody_up(club):
    friends, _ = await started(club)
    friends[1].set_bot_status(friends[1].private, "kicked")
    others = [friends[n] for n in (0, 2, 3)]
    await friends.play_until(lambda: heard(friends[0], "вся партия"), others, think=3)


async def test_each_reads_their_own_language_and_gets_the_evenings_summary(club):
    await club.open()
    friends = Friends(club, 2, group=False)
    friends[1].user.language_code = "en"
    await friends[1].follow(await friends.invite("/invite bura"))
    assert heard(friends[1], "Whoever opens")
    await friends[0].click("Начать")
    await friends[0].type_privately("/resign")
    await friends[0].click("Реванш")
    await friends[1].click("Rematch")
    await friends[0].type_privately("/resign")
    await skip(3600)
    await until(lambda: "Итоги вечера" in friends[0].last_heard and "🌙" in friends[1].last_heard)
    assert "Итоги" not in friends[1].last_heard
