"""Standing calls, a second table, companies, and calls to people who are playing."""

import asyncio

from tests.support.evenings import company, heard, play_by_link
from tests.support.players import labels
from tests.support.regulars import Friends
from tests.support.virtual_time import skip, until


def companies(club):
    return len(club.ledger.rows("SELECT DISTINCT chat_id FROM matches"))


async def test_a_standing_wish_gets_at_most_one_call_a_day_until_one_tap_ends_it(club):
    await club.open()
    friends = await Friends(club, 2).greet_the_bot()
    opener, asker = friends
    await asker.type("/callme")
    await asker.click("Звать всегда")

    async def calls_after(hours):
        await skip(hours * 3600)
        await opener.type("/kozel")
        await asyncio.sleep(5)
        await opener.type("/stop")
        return len(heard(asker, "собирают стол:"))

    assert [await calls_after(hours) for hours in (1, 1, 21, 3, 7 * 24)] == [1, 1, 1, 2, 3]
    await asker.click("Больше не звать", "собирают стол:")
    assert await calls_after(48) == 3


async def test_it_can_be_typed_and_an_outsider_cannot_ask_for_a_groups_calls(club):
    await club.open()
    friends, (outsider,) = Friends(club, 1), await Friends(club, 1, group=False).greet_the_bot()
    await outsider.tap(outsider.in_private()[0], f"0:calls:{friends.chat.id}:always").answer
    await friends[0].type("/callme всегда")
    assert club.ledger.rows("SELECT player_id, standing FROM summonses") == [
        (friends[0].user.id, 1)
    ]
    await friends[0].type("/callme не надо")
    assert club.ledger.rows("SELECT * FROM summonses") == []


async def test_eight_fill_two_tables_at_once(club):
    await club.open()
    friends = await Friends(club, 8).greet_the_bot()
    for number, (first, *others) in enumerate((friends[:4], friends[4:]), 1):
        await first.type("/kozel")
        for person in others:
            await person.click("Сесть", f"Стол {number} ·")
    assert sum("Все в сборе" in message.text for message in friends.messages) == 2


async def test_a_cup_holds_a_match_back_while_its_player_is_at_another_table(club):
    await club.open(settings={"pause_seconds": 0.2})
    friends = await Friends(club, 5).greet_the_bot()
    await friends[4].follow(await friends.invite("/invite бура"))
    await friends[0].click("Начать", "собираем стол")
    await friends[1].type("/cup бура")
    for person in friends[:4]:
        await person.click("Участвую")
    await friends[1].click("Начать", "набор")
    await asyncio.sleep(15)
    assert (sum(bool(person.call()) for person in friends), friends[0].call()) == (2, None)
    await club.kill_and_restart()
    await friends.play_until(
        lambda: club.ledger.end_reasons()[0], [friends[0], friends[4]], calls=False
    )
    await until(friends[0].call, 10)


async def test_a_company_calls_someone_who_is_playing_only_afterwards(club):
    host, guest = friends = await company(club, 2, settings={"pause_seconds": 0.2})
    others = Friends(club, 1, group=False)
    for person in (guest, others[0]):
        await person.type_privately("/play бура")
    await host.click("Собраться снова")
    await asyncio.sleep(5)
    assert not heard(guest, "зовёт сыграть снова")
    await friends.play_until(lambda: club.ledger.end_reasons()[1], [guest, others[0]], calls=False)
    await until(lambda: heard(guest, "зовёт сыграть снова"), 10)


async def test_a_new_invitation_offers_the_company_that_one_has(club):
    friends = await company(club, 3)
    await friends[1].type_privately("/invite")
    assert labels(friends[1].in_private()[-1])[-1] == "🔔 Аня, Вера"
    await friends[1].click("🔔 Аня, Вера")
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"] * 2)
    assert (companies(club), len(club.ledger.rows("SELECT * FROM live_tables"))) == (1, 1)


async def test_the_same_friends_invited_twice_have_one_company_and_others_have_another(club):
    friends = await company(club, 3)
    await play_by_link(friends, among=friends[::-1])
    assert companies(club) == 1
    await play_by_link(friends, among=friends[:2])
    assert companies(club) == 2


async def test_a_company_is_named(club):
    friends = await company(club, 3)
    await friends[2].type_privately("/name «<b>Дачники»")
    await play_by_link(friends, among=friends[:2])
    await friends[0].type_privately("/name Двое")
    assert labels(friends[0].in_private()[-1]) == ["👥 Борис", "👥 <b>Дачники"]
    await club.kill_and_restart()
    await friends[0].click("👥 Борис")
    await friends[1].type_privately("/score")
    assert labels(friends[1].in_private()[-1]) == ["📊 Двое", "📊 <b>Дачники"]
    await friends[1].click("📊 Двое")
    await friends[1].click("Собраться снова", "«Двое»")
    await friends.play_until(lambda: club.ledger.end_reasons()[2:] == ["finished"], friends[:2])
    assert club.ledger.rows("SELECT title FROM chats ORDER BY id") == [("<b>Дачники",), ("Двое",)]
