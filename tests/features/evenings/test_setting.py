"""Setting an evening, changing it, and who is told."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.features.evenings import progress
from bot.features.evenings.evening import MOST_PEOPLE, Evening
from bot.platform.storage.erasure import forget_in
from bot.tables.denials import Denied
from bot.tables.people import Person
from bot.tables.venue import Group, Place
from tests.support.evenings import (
    choose,
    company,
    heard,
    moment,
    planned,
    play_by_link,
    rings,
    sent_to,
    skip_to,
)
from tests.support.players import button, labels
from tests.support.regulars import LINK, Friends
from tests.support.virtual_time import now


def times(club):
    sql = "SELECT state ->> 'at' FROM live_tournaments WHERE state ->> 'closed' IS NULL ORDER BY 1"
    return [own for (own,) in club.ledger.rows(sql)]


async def test_a_typed_time_is_enough(club):
    friends = await planned(club, 3, others=1)
    await friends[3].click("Не смогу")
    (message,) = [m for m in friends.messages if "Игровой вечер" in m.text]
    assert "Козёл\nПятница, 15 января, 20:00 (UTC+3)" in message.text
    assert "Все со всеми" in message.text
    assert "Будут (3): Борис, Аня, Вера\nНе смогут: Гена" in message.text
    assert labels(message)[:2] == ["Буду", "Не смогу"]
    tag = f'<tg-time unix="{moment(15, 20):.0f}" format="wDt">20:00 UTC+3</tg-time>'
    assert tag in club.calls_in(friends.chat)[-1].params["text"]


async def test_the_game_is_the_chats_last_unless_one_is_named(club):
    await club.open()
    friends = await Friends(club, 2).greet_the_bot()
    await friends[0].type("/bura")
    await friends[1].click("Сесть")
    await friends[0].click("Начать")
    await friends[0].type("/evening 20:00")
    assert friends.said("Игровой вечер · Бура")
    await friends[0].type("/evening буркозёл завтра в 20:00")
    await friends[0].click("Ещё один")
    assert friends.said("Игровой вечер · Буркозёл", "16 января")


async def test_by_buttons(club):
    friends = await planned(club, 0, "/evening", others=2)
    await friends[1].click("Завтра")
    await friends[1].click("19:30")
    assert times(club) == [moment(16, 19, 30)]
    await friends[0].type("/evening")
    assert "Игровой вечер" in friends.messages[-1].text


async def test_an_ambiguous_time_is_asked_about(club):
    friends = await planned(club, 0, "/evening завтра в 8", others=2)
    assert labels(friends.said("Уточните")) == ["🗓 сб, 16 янв., 20:00", "🗓 сб, 16 янв., 08:00"]
    assert times(club) == []
    await friends[1].click("20:00")
    assert times(club) == [moment(16, 20)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("когда-нибудь", "Не разобрал"),
        ("25:00", "Не разобрал"),
        ("сегодня в 09:00", "уже прошло"),
        ("31 декабря в 20", "на 60 дней"),
        ("в субботу", "Во сколько?"),
    ],
)
async def test_a_time_that_will_not_do_says_why(club, text, said):
    friends = await planned(club, 0, f"/evening {text}", others=2)
    assert friends.said(said)
    assert times(club) == []


@pytest.mark.parametrize(
    "command", ["/kozel в пятницу в 20:00", "/kozel 20:00", "/bura в 8 вечера"]
)
async def test_kozel_with_a_time_offers_an_evening(club, command):
    friends = await planned(club, 0, command, others=2)
    assert not friends.said("собираем стол")
    assert button(friends.said("Назначить вечер?"), "Собрать стол сейчас")
    await friends[1].click("20:00")
    assert friends.said("Игровой вечер · " + ("Бура" if "bura" in command else "Козёл"))


async def test_only_the_organiser_or_an_admin_moves_it_and_those_coming_are_told(club):
    friends = await planned(club, 3, others=1)
    admin, host, guest, outsider = friends
    since = now()
    assert "кто его назначил" in (await guest.click("Изменить")).text
    await guest.type("/evening 21:00")
    assert "кто его назначил" in (await guest.click("Вместо")).text
    await admin.click("Вместо")
    assert times(club) == [moment(15, 21)]
    assert [len(rings(club, person, since)) for person in friends] == [0, 1, 1, 0]
    assert "21:00" in heard(guest, "Вечер перенесли")[0].text

    await choose(host, "Перенести")
    await host.click("Завтра")
    await host.click("18:00")
    assert times(club) == [moment(16, 18)]
    assert len(heard(guest, "Вечер перенесли")) == 1
    assert sent_to(club, outsider, since) == []


async def test_cancelling_takes_two_taps_and_tells_those_coming_once(club):
    friends = await planned(club, 3)
    await choose(friends[1], "Отменить вечер")
    assert times(club)
    await friends[1].click("Да, отменить")
    await club.kill_and_restart()
    await skip_to(club, moment(15, 20))
    assert [len(heard(person, "Вечер отменили")) for person in friends] == [1, 0, 1]
    assert not friends.said("Пора за стол")
    assert club.ledger.rows("SELECT * FROM live_tournaments") == []


async def test_someone_who_has_never_started_the_bot_is_mentioned_in_the_group(club):
    await club.open()
    friends = Friends(club, 2)
    await friends[0].type_privately("/start")
    await friends[0].type("/evening 20:00")
    await friends[1].click("Буду")
    await skip_to(club, moment(15, 19, 45))
    reminder = friends.said("Скоро начинаем")
    assert (reminder.content.mentions, reminder.silent) == ({friends[1].user.id}, False)
    await skip_to(club, moment(15, 20))
    assert not friends.said("Скоро начинаем")
    assert friends.said("Пора за стол — жмите").content.mentions == {friends[1].user.id}


async def test_a_chat_has_at_most_four(club):
    friends = await planned(club, 0, others=2)
    for day in range(16, 20):
        await friends[1].type(f"/evening {day} января 20:00")
        answer = await friends[1].click("Ещё один")
    assert "больше 4 нельзя" in answer.text


async def test_an_organiser_has_at_most_twelve_however_many_cups_they_hold(club):
    await club.open()
    users = [club.telegram.add_user(name) for name in ("Админ", "Аня")]
    await club.party(users=users).players[0].type("/cup")
    for _ in range(13):
        party = club.party(users=users)
        await asyncio.sleep(60)
        await party.players[0].type("/evening 20 января 20:00")
    assert len([at for at in times(club) if at]) == 12
    assert "больше 12 нельзя" in party.players[0].in_group()[-1].text


async def test_it_does_not_get_in_the_way_of_stop_leave_or_a_cup(club):
    friends = await planned(club, 2)
    await friends[1].type("/cup")
    assert friends.said("Кубок", "набор")
    await friends[1].click("Отменить кубок")
    await friends[1].type("/kozel")
    await friends[1].type("/stop")
    assert friends.said("Игра остановлена")
    assert times(club) == [moment(15, 20)]


async def test_it_follows_its_group_to_a_supergroup(club):
    await club.open()
    party = club.party(basic=True)
    await party.admin.type("/timezone Омск")
    await party.admin.type("/evening 20:00")
    party.chat = party.admin.upgrade(party.chat)
    await asyncio.sleep(10)
    assert any("20:00 (Омск)" in message.text for message in party.messages)
    assert times(club) == [moment(15, 17)]


@pytest.mark.parametrize("how", ["leaves", "is banned", "is forgotten"])
async def test_whoever_has_gone_is_neither_listed_nor_written_to(club, how):
    friends = await planned(club, 3)
    gone = friends[2]
    if how == "leaves":
        gone.leave(friends.chat)
    elif how == "is banned":
        club.settings["operator_ids"] = str(friends[0].user.id)
        await club.restart()
        await friends[0].type_privately(f"/ban {gone.user.id}")
    else:
        await gone.type_privately("/forget")
        await gone.click("Да, забыть")
    await asyncio.sleep(5)
    since = now()
    assert friends.said("Будут (2)")
    await skip_to(club, moment(15, 20))
    assert sent_to(club, gone, since) == []


async def test_with_no_group_it_has_a_link_and_only_those_who_open_it_hear_of_it(club):
    await club.open()
    host, guest, stranger = await Friends(club, 3, group=False).greet_the_bot()
    await host.type_privately("/evening 20:00")
    await guest.follow(LINK.search(host.last_heard)[0])
    await guest.click("Буду")
    assert "Будут (2)" in host.last_heard
    assert not button(guest.in_private()[-1], "Изменить")
    forged = button(host.in_private()[-1], "Не смогу")["callback_data"].replace("decline", "come")
    assert (
        "прошёл или отменён" in (await stranger.tap(stranger.in_private()[0], forged).answer).text
    )


async def test_a_company_invites_only_those_who_have_taken_up_an_evening_until_one_tap(club):
    host, willing, unwilling, unasked = await company(club, 4)
    began = now()
    await host.type_privately("/evening завтра в 20:00")
    for person in (willing, unwilling):
        await person.follow(link_of(host))
    await unwilling.click("Больше не звать")
    since = now()
    await choose(host, "Отменить вечер", "Да, отменить")
    await host.type_privately("/evening послезавтра в 20:00")
    await asyncio.sleep(5)
    assert heard(willing, "17 января")
    assert sent_to(club, unwilling, since) == sent_to(club, unasked, began) == []
    await unasked.type_privately("/evening")
    assert heard(unasked, "17 января")


def link_of(host):
    return LINK.search(heard(host, "Игровой вечер")[-1].text)[0]


async def test_with_two_companies_it_asks_which(club):
    friends = await company(club, 3)
    await play_by_link(friends, among=friends[:2])
    await friends[0].type_privately("/evening завтра в 20:00")
    assert labels(friends[0].in_private()[-1]) == ["👥 Борис", "👥 Борис, Вера", "✉️ Новую компанию"]
    await friends[0].click("👥 Борис")
    for person in friends[1:]:
        await person.type_privately("/evening")
    assert heard(friends[1], "Игровой вечер")
    assert not heard(friends[2], "Игровой вечер")


async def test_its_link_gives_no_say_in_the_company(club):
    await club.open()
    friends = Friends(club, 3, group=False)
    await play_by_link(friends, among=friends[:2])
    await friends[0].type_privately("/evening завтра в 20:00")
    await friends[2].follow(link_of(friends[0]))
    await friends[2].type_privately("/name Чужие")
    assert club.ledger.rows("SELECT 1 FROM chats WHERE title = 'Чужие'") == []
    await friends[2].type_privately("/evening")
    assert button(friends[2].in_private()[-1], "Буду")


async def test_a_companys_evening_ends_once_none_of_its_people_is_served(club):
    host, _ = await company(club, 2)
    await host.type_privately("/evening по пятницам в 20")
    club.settings["allowed_chats"] = "-100777"
    await club.kill_and_restart()
    since = now()
    await skip_to(club, moment(15, 20, 5))
    assert (sent_to(club, host, since), times(club)) == ([], [])


async def test_it_is_on_time_after_the_systems_clock_is_put_forward(club):
    real, step = club.wall_clock, [0]
    club.wall_clock = lambda: real() + step[0]
    friends = await planned(club, 2)
    step[0] = 2 * 3600
    await asyncio.sleep(60)
    await skip_to(club, moment(15, 20))
    assert heard(friends[0], "Пора за стол")


async def test_a_restored_copy_does_not_write_to_someone_erased_from_it(club):
    friends = await planned(club, 3)
    await club.stop_bot()
    with closing(sqlite3.connect(club.path)) as copy, copy:
        forget_in(copy, [friends[0].user.id])
    since = now()
    await club.start_bot()
    await skip_to(club, moment(15, 20))
    assert sent_to(club, friends[0], since) == []
    assert heard(friends[2], "Пора за стол")


def test_those_who_cannot_come_do_not_fill_the_list():
    people = [Person(n, "Гость") for n in range(1, MOST_PEOPLE + 2)]
    evening = Evening(1, Group(Place(-1)), 1, "kozel24", {}, 0, 0, "UTC", "free")
    for person in people[:-1]:
        evening = progress.with_coming(evening, person)
    with pytest.raises(Denied):
        progress.with_coming(evening, people[-1])
    evening = replace(evening, coming=evening.coming[:-1], declined=evening.coming[-1:])
    assert progress.with_coming(evening, people[-1]).roster == (*people[:-2], people[-1])


async def test_it_speaks_english(club):
    friends = await planned(club, 2)
    await friends[0].type("/language")
    await friends[0].click("Chat: English")
    assert friends.said("Game night · Kozel", "Friday 15 January, 20:00")


@pytest.mark.parametrize(
    "text", ["в суботу в 20", "каждый день в 20", "20:00 мск+2", "бура завтро в 20"]
)
async def test_with_a_word_that_is_not_understood_nothing_is_set_unasked(club, text):
    friends = await planned(club, 0, f"/evening {text}", others=2)
    assert button(friends.said("Не понял: «"), "Другой день")
    assert "не у вас" in (await friends[0].click("20:00")).text
    assert times(club) == []


async def test_a_later_week_is_shown_when_asked_for(club):
    friends = await planned(club, 2, "/evening по пятницам в 20")
    await choose(friends[1], "Отменить вечер", "Только на этой неделе")
    await friends[0].type("/evening отмена")
    assert button(friends.said("22 января"), "Изменить")


async def test_someone_with_a_standing_wish_is_called_to_it(club):
    friends = await planned(club, 2, others=2)
    for person in friends[1:]:
        await person.type("/callme всегда")
    await friends[3].click("Не смогу")
    await skip_to(club, moment(15, 20))
    assert [len(heard(person, "собирают стол:")) for person in friends] == [0, 0, 1, 0]
