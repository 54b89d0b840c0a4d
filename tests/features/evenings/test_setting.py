"""Setting an evening, changing it, and who is told."""

import asyncio

import pytest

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
    (message,) = [m for m in friends.messages if "Вечер игры" in m.text]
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
    assert friends.said("Вечер игры · Бура")
    await friends[0].type("/evening буркозёл завтра в 20:00")
    await friends[0].click("ещё один")
    assert friends.said("Вечер игры · Буркозёл", "16 января")


async def test_by_buttons(club):
    friends = await planned(club, 0, "/evening", others=2)
    await friends[1].click("Завтра")
    await friends[1].click("19:30")
    assert times(club) == [moment(16, 19, 30)]
    await friends[0].type("/evening")
    assert "Вечер игры" in friends.messages[-1].text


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
    assert friends.said("Вечер игры · " + ("Бура" if "bura" in command else "Козёл"))


async def test_only_the_organiser_or_an_admin_moves_it_and_those_coming_are_told(club):
    friends = await planned(club, 3, others=1)
    admin, host, guest, outsider = friends
    since = now()
    assert "кто его назначил" in (await guest.click("Изменить")).text
    await guest.type("/evening 21:00")
    assert "кто его назначил" in (await guest.click("Перенести")).text
    await admin.click("Перенести")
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
        answer = await friends[1].click("ещё один")
    assert "больше 4 нельзя" in answer.text


async def test_it_does_not_get_in_the_way_of_stop_leave_or_a_cup(club):
    friends = await planned(club, 2)
    await friends[1].type("/cup")
    assert friends.said("Кубок", "запись")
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


async def test_one_tap_ends_a_companys_invitations(club):
    host, willing, unwilling = await company(club, 3)
    await host.type_privately("/evening завтра в 20:00")
    await unwilling.click("Больше не звать")
    since = now()
    await choose(host, "Отменить вечер", "Да, отменить")
    await host.type_privately("/evening послезавтра в 20:00")
    await asyncio.sleep(5)
    assert heard(willing, "17 января")
    assert sent_to(club, unwilling, since) == []


async def test_with_two_companies_it_asks_which(club):
    friends = await company(club, 3)
    await play_by_link(friends, among=friends[:2])
    await friends[0].type_privately("/evening завтра в 20:00")
    assert labels(friends[0].in_private()[-1]) == ["👥 Борис", "👥 Борис, Вера", "✉️ Новую компанию"]
    await friends[0].click("👥 Борис")
    assert (bool(heard(friends[1], "Вечер игры")), heard(friends[2], "Вечер игры")) == (True, [])


async def test_it_speaks_english(club):
    friends = await planned(club, 2)
    await friends[0].type("/language")
    await friends[0].click("Chat: English")
    assert friends.said("Game night · Kozel", "Friday 15 January, 20:00")
