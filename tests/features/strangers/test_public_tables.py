"""People who have nobody to play with."""

import asyncio
import json

from tests.support.evenings import heard, moment, sent_to, skip_to
from tests.support.pages import Page, page_settings
from tests.support.players import button, cards_in, labels, words
from tests.support.regulars import Friends
from tests.support.virtual_time import now, skip, until


async def strangers(club, count, **how):
    await club.open(**how)
    return Friends(club, count, group=False)


async def sit(people, command="/play"):
    for person in people:
        await person.type_privately(command)
        await until(lambda person=person: person.hand)
        await asyncio.sleep(2)


def tables(club):
    """The people at each live table, by their ids."""
    rows = club.ledger.rows("SELECT state FROM live_tables ORDER BY id")
    states = [own for (state,) in rows if not (own := json.loads(state))["closed"]]
    return [
        {s["player"] for s in own["seats"] if s["player"] > 0 and not s["left"]} for own in states
    ]


def ids(people):
    return {person.user.id for person in people}


async def avoid(person, name):
    await person.click("💬")
    return await person.click(f"🚫 {name}")


async def test_six_who_come_one_by_one_end_up_at_two_tables(club):
    people = await strangers(club, 6, real_limits=True)
    await people[0].type_privately("/start")
    await people[0].click("Играть с людьми")
    await until(lambda: people[0].hand)
    await sit(people[1:3])
    await asyncio.sleep(10)
    await club.kill_and_restart()
    await sit(people[3:])
    assert tables(club) == [ids(people[:4]), ids(people[4:])]
    assert heard(people[0], "Пока вы с компьютерами: кто придёт")
    assert heard(people[0], "сейчас никого")
    assert heard(people[5], "играет ещё один человек.\n\nЗа другими открытыми столами — 4 человека")
    await people.play_until(lambda: club.ledger.end_reasons() == ["finished"] * 2, think=2)
    assert club.floods() == []


async def test_those_who_come_at_once_are_brought_together_and_games_are_kept_apart(club):
    people = await strangers(club, 6)
    for person in people:
        person.say(person.private, "/play бура" if person is people[5] else "/play")
    await until(lambda: all(person.hand for person in people))
    assert sorted(map(len, tables(club))) == [1, 1, 4]
    await sit(people[:1])
    assert sorted(map(len, tables(club))) == [1, 1, 4]


async def test_nothing_that_a_stranger_is_sent_has_a_surname_an_id_or_a_link(club):
    await club.open(settings=page_settings(pause_seconds=0.2))
    people = Friends(
        club,
        4,
        group=False,
        names=("Аня", "Аня", "t.me/spam", "Вера @vera_bot"),
        last_name="Иванова",
    )
    await sit(people)
    page = await Page(club, people[0].user, table="").connect()
    await avoid(people[0], "Вера")
    await people[1].type_privately("/stop")
    await people[2].click("Играем")
    await page.close()
    await people.play_until(lambda: club.ledger.end_reasons() == ["finished"])
    for command in ("/history", "/me", "/score"):
        await people[0].type_privately(command)
    await people[0].click("📝 1")
    await people[0].click("🔍 1")
    await until(lambda: heard(people[0], "Разбор"), 60)
    for person in people:
        sent = json.dumps(
            [call.params for call in club.calls_in(person.private)], ensure_ascii=False, default=str
        )
        sent += json.dumps(page.frames, ensure_ascii=False) * (person is people[0])
        others = [str(own) for own in ids(people) - {person.user.id}]
        own_name = {people[2]: "spam", people[3]: "vera_bot"}.get(person)
        secrets = [*others, "Иванова", "Аня И.", "tg://", "spam", "vera_bot"]
        assert [own for own in secrets if own in sent and own != own_name] == []


async def test_whoever_comes_back_in_a_deal_gets_the_same_hand_or_another_table(club):
    people = await strangers(club, 5)
    await sit(people[:2])
    hand = cards_in(" ".join(labels(people[1].hand)))
    await people[1].type_privately("/leave")
    await sit(people[1:2])
    assert set(cards_in(" ".join(labels(people[1].hand)))) <= set(hand)
    assert tables(club) == [ids(people[:2])]
    await people[1].type_privately("/leave")
    await sit(people[2:3])  # who takes that seat
    await skip(125)
    await people[1].type_privately("/play")
    assert ids(people[1:2]) in tables(club)


async def test_only_a_match_begun_by_four_people_is_rated_and_only_the_willing_are_listed(club):
    people = await strangers(club, 4, settings={"pause_seconds": 0.2})
    await sit(people, "/play бура")
    for played in (1, 2):
        await people.play_until(lambda n=played: club.ledger.end_reasons()[:n] == ["finished"] * n)
        await asyncio.sleep(2)
        assert len(club.ledger.rows("SELECT * FROM ratings")) == 4 * (played - 1)
        for person in people if played == 1 else ():
            await person.click("Реванш")
    await people[1].click("Общий рейтинг")
    await people[1].click("Показывать меня")
    await people[0].type_privately("/score")
    await people[0].click("Общий рейтинг", "Ваш счёт")
    shown = people[0].last_heard
    assert [person.name in shown for person in people] == [True, True, False, False]
    assert "Аня" not in heard(people[1], "общий рейтинг")[-1].text
    await people[1].type_privately("/forget")
    await people[1].click("Да, забыть")
    assert club.ledger.rows("SELECT * FROM strangers") == []


async def test_those_who_stay_do_not_wait_long_and_join_others(club):
    people = await strangers(club, 5, settings={"pause_seconds": 0.2})
    await sit(people[:4], "/play бура")
    await people.play_until(lambda: club.ledger.end_reasons() == ["finished"], people[:4])
    await sit(people[4:], "/play бура")
    for person in people[:2]:
        await person.click("Реванш")
    await club.kill_and_restart()
    await until(lambda: tables(club) == [ids([*people[:2], people[4]])], 60)
    await people[2].click("Играть с людьми")
    assert list(map(len, tables(club))) == [4]


async def test_two_who_are_kept_apart_are_never_seated_together_again(club):
    people = await strangers(club, 3, settings={"pause_seconds": 0.2})
    await sit(people, "/play бура")
    since = now()
    assert "не посажу" in (await avoid(people[0], "Борис")).text
    assert sent_to(club, people[1], since) == []
    await people.play_until(lambda: club.ledger.end_reasons() == ["finished"])
    for person in people:
        await person.click("Реванш")
    await until(lambda: len(tables(club)) == 2)
    assert not any(ids(people[:2]) <= table for table in tables(club))
    await people[1].type_privately("/leave")
    await sit(people[1:2], "/play бура")
    assert not any(ids(people[:2]) <= table for table in tables(club))


async def test_whoever_keeps_walking_out_waits_longer(club):
    stayer, walker = await strangers(club, 2, settings={"pause_seconds": 10})
    waits = []
    for _ in range(4):
        await sit([stayer, walker])
        await walker.type_privately("/leave")
        await stayer.type_privately("/leave")  # Nobody is left for them to walk out on.
        await walker.type_privately("/play")
        waits.append(words(walker.in_private()[-1]).partition("подождать: ")[2].partition(" ")[0])
        await walker.type_privately("/leave")
        await skip(1000)
    assert waits == ["", "2", "5", "15"]
    assert {own for (own,) in club.ledger.rows("SELECT player_id FROM walkouts")} == ids([walker])


async def test_a_quiet_strangers_seat_is_freed_at_the_deals_end(club):
    people = await strangers(club, 2, settings={"pause_seconds": 0.2})
    await sit(people)
    await people.play_until(lambda: tables(club) == [ids(people[:1])], people[:1])
    assert club.ledger.rows("SELECT player_id FROM walkouts") == [(people[1].user.id,)]


async def test_a_call_comes_only_if_asked_for_once_a_day_and_not_at_night(club):
    asker, other, player = await strangers(club, 3)
    for person in (asker, other):
        await sit([person])
        await person.type_privately("/leave")
    await asker.click("Звать, когда есть люди")

    async def calls_after_someone_sits():
        await sit([player])
        await player.type_privately("/leave")
        return len(heard(asker, "сейчас играет 1 человек"))

    since = now()
    assert [await calls_after_someone_sits() for _ in range(2)] == [1, 1]
    await skip_to(club, moment(17, 3))
    assert await calls_after_someone_sits() == 1
    await skip_to(club, moment(17, 12))
    assert await calls_after_someone_sits() == 2
    await asker.click("Больше не звать")
    await skip_to(club, moment(19, 12))
    assert await calls_after_someone_sits() == 2
    assert sent_to(club, other, since) == []


async def test_allowed_chats_and_bans_hold(club):
    await club.open(run_bot=False)
    members, outsiders = Friends(club, 2), Friends(club, 1, group=False)
    club.settings |= {
        "allowed_chats": str(members.chat.id),
        "operator_ids": str(members[0].user.id),
    }
    await club.start_bot()
    await sit(members)
    await outsiders[0].type_privately("/play")
    assert tables(club) == [ids(members)]
    await members[0].type_privately(f"/ban {members[1].user.id}")
    await members[1].type_privately("/play")
    assert tables(club) == [ids(members[:1])]


async def test_in_a_group_it_leads_to_the_private_chat(club):
    await club.open()
    friends = Friends(club, 1)
    await friends[0].type("/play бура")
    await friends[0].follow(button(friends.messages[-1], "Играть с людьми")["url"])
    assert heard(friends[0], "Бура, открытый стол")


async def test_resigning_alone_is_walking_out_and_its_result_keeps_its_names(club):
    stayer, quitter = await strangers(club, 2)
    await sit([stayer, quitter])
    for command in ("/resign", "/leave"):
        await quitter.type_privately(command)
    assert club.ledger.rows("SELECT player_id FROM walkouts") == [(quitter.user.id,)]
    assert "Борис" in heard(stayer, "сдаются")[-1].text


async def test_someone_who_comes_back_joins_people_and_not_their_old_paused_table(club):
    people = await strangers(club, 3)
    await sit(people[:1])
    await skip(3 * 3600)
    await sit(people[1:])
    await sit(people[:1])
    assert tables(club) == [ids(people)]


async def test_someone_alone_with_computers_can_ask_for_another_game(club):
    people = await strangers(club, 2)
    await sit(people[:1])
    await sit(people, "/play бура")
    assert tables(club) == [ids(people)]


async def test_one_who_leaves_does_not_undo_the_others_wish_to_stay(club):
    people = await strangers(club, 3)
    await sit(people)
    await people.play_until(lambda: club.ledger.end_reasons() == ["finished"], think=1)
    for person in people[:2]:
        await person.click("Реванш")
    await people[2].type_privately("/leave")
    await until(lambda: len(club.ledger.end_reasons()) == 2, 40)
    assert tables(club) == [ids(people[:2])]


async def test_someone_who_has_left_can_be_refused_and_forget_does_not_undo_it(club):
    people = await strangers(club, 2)
    await sit(people)
    await people[1].type_privately("/leave")
    await avoid(people[0], "Кто вышел")
    await people[1].type_privately("/forget")
    await people[1].click("Да")
    await sit(people[1:])
    assert tables(club) == [ids(people[:1]), ids(people[1:])]
    assert people[1].user.id not in club.ledger.rows("SELECT * FROM avoided")[0]
