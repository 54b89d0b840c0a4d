"""An evening's call, its tables, and its later weeks."""

import asyncio
from zoneinfo import ZoneInfo

import pytest

from bot.sandbox.telegram import Glitch
from tests.support.evenings import (
    WON,
    choose,
    heard,
    moment,
    planned,
    rings,
    sent_to,
    sit_down,
    skip_to,
)
from tests.support.regulars import Friends
from tests.support.virtual_time import now, skip, until


def people_at_tables(club):
    return [sum(own > 0 for own in starters) for starters in club.ledger.starters()]


async def with_free_tables(club, coming, **how):
    friends = await planned(club, coming, **how)
    await choose(friends[1], "Все со всеми", "Свободные столы")
    await skip_to(club, moment(15, 20))
    return friends


async def test_those_coming_are_reminded_and_called_and_nobody_else_hears_a_thing(club):
    friends = await planned(club, 4, others=2)
    await friends[4].click("Не смогу")
    since = now()
    await skip_to(club, moment(15, 19, 44))
    assert not any(sent_to(club, person, since) for person in friends)
    await asyncio.sleep(60)
    assert all(heard(person, "Скоро начинаем") for person in friends[:4])
    await club.kill_and_restart()
    await skip_to(club, moment(15, 20))
    await club.kill_and_restart()
    await asyncio.sleep(10)
    assert [len(rings(club, person, since)) for person in friends] == [2, 2, 2, 2, 0, 0]
    assert all(message.silent for message in friends.messages)
    await sit_down(friends[:4])
    await until(lambda: people_at_tables(club) == [4], 5)
    assert not any(sent_to(club, person, since) for person in friends[4:])


async def test_nobody_waits_for_a_no_show_who_then_takes_a_computers_seat(club):
    friends = await with_free_tables(club, 4)
    await sit_down(friends[:3])
    await asyncio.sleep(100)
    assert people_at_tables(club) == []
    await until(lambda: people_at_tables(club) == [3], 30)
    await friends[3].click("Сесть", "Вечер начался")
    await until(lambda: friends[3].hand)
    assert len(club.ledger.starters()) == 1


@pytest.mark.parametrize(("coming", "tables"), [(2, [2]), (5, [3, 2]), (6, [4, 2]), (8, [4, 4])])
async def test_free_tables_leave_nobody_alone(club, coming, tables):
    friends = await with_free_tables(club, coming)
    await sit_down(friends)
    await until(lambda: people_at_tables(club) == tables, 70)
    await until(lambda: all(friends.said(f"Стол {n + 1} ·") for n in range(len(tables))))


async def test_a_latecomer_to_full_tables_gets_a_new_one(club):
    friends = await with_free_tables(club, 4, others=1)
    await sit_down(friends[:4])
    await friends[4].click("Сесть", "Вечер начался")
    assert people_at_tables(club) == [4, 1]


@pytest.mark.parametrize(("coming", "said"), [(6, "Кубок разыгран"), (4, "Стол 1 ·")])
async def test_a_cup_needs_no_second_call_and_too_few_get_a_table(club, coming, said):
    friends = await planned(club, coming, settings={"pause_seconds": 0.2})
    await choose(friends[1], "Все со всеми", "Кубок")
    await skip_to(club, moment(15, 20))
    await sit_down(friends)
    await until(lambda: people_at_tables(club) == [4], 10)
    await friends.play_until(lambda: friends.said(said))


async def test_someone_who_is_playing_is_called_only_when_that_match_ends(club):
    friends = await planned(club, 5, others=1, settings={"pause_seconds": 0.2})
    await skip_to(club, moment(15, 19, 59))
    busy = friends[4:]
    await busy[0].type("/bura")
    await busy[1].click("Сесть", "собираем стол")
    await busy[0].click("Начать")
    await asyncio.sleep(60)
    assert not busy[0].call()
    assert "за другим столом" in (await busy[0].click("Сесть", "Пора за стол")).text
    await sit_down(friends[:4])
    await until(lambda: friends.said("Круг 1 из 3"), 10)
    await friends.play_until(lambda: club.ledger.end_reasons()[0], busy, calls=False)
    await until(busy[0].call, 10)
    assert "со следующего круга" in (await busy[0].click("Сесть", "Вечер начался")).text


async def test_a_short_outage_takes_nothing_from_the_call(club):
    friends = await planned(club, 4)
    await skip_to(club, moment(15, 20))
    await sit_down(friends[:3])
    club.telegram.glitch = lambda call: Glitch.NETWORK_DOWN
    await asyncio.sleep(600)
    club.telegram.glitch = lambda call: None
    await asyncio.sleep(50)
    await sit_down(friends[3:])
    await until(lambda: people_at_tables(club) == [4], 40)


@pytest.mark.parametrize(("back_at", "is_called"), [((20, 20), True), ((23, 0), False)])
@pytest.mark.parametrize("down_at", [(19, 0), (20, 0)])
async def test_after_an_outage_it_starts_a_little_late_or_not_at_all(
    club, down_at, back_at, is_called
):
    friends = await planned(club, 4)
    await skip_to(club, moment(15, *down_at))
    await club.stop_bot()
    await skip(moment(15, *back_at) - club.wall_clock())
    since = now()
    await club.start_bot()
    await asyncio.sleep(20)
    assert all(bool(person.call()) == is_called for person in friends)
    if not is_called:
        assert friends.said("Я был не на связи")
        assert not any(rings(club, person, since) for person in friends)


async def test_a_weekly_evening_runs_for_five_weeks_across_a_months_end_a_kill_and_an_outage(club):
    friends = await planned(club, 4, "/evening по пятницам в 20", others=1, real_limits=True)
    regulars, outsider, since = friends[:4], friends[4], now()

    def results():
        return sum(WON in message.text for message in friends.messages)

    for week, (month, day) in enumerate([(1, 15), (1, 22), (1, 29), (2, 5), (2, 12)]):
        if week:
            await skip_to(club, moment(day - 1, 19, 58, month=month))
            assert not friends.said("Игровой вечер")
            await asyncio.sleep(150)
            assert friends.said("Игровой вечер", f", {day} ", "По пятницам в 20:00")
            for person in regulars:
                await person.click("Буду", "Придёте?")
        if week == 2:
            await club.stop_bot()
            await skip(moment(day, 23, 30) - club.wall_clock())
            await club.start_bot()
            await until(lambda: friends.said("не состоялся", "по-прежнему"))
            await skip_to(club, moment(1, 0, month=2))
            continue
        await skip_to(club, moment(day, 20, month=month))
        before = results()
        if week == 1:
            await friends.play_until(lambda: friends.said("Круг 2 из"), regulars, think=2)
            await club.kill_and_restart()
        await friends.play_until(lambda before=before: results() > before, regulars, think=2)
        await skip_to(club, moment(day, 22, month=month))

    assert (results(), len(club.ledger.end_reasons())) == (4, 12)
    (post,) = [message for message in friends.messages if "Итоги месяца" in message.text]
    assert ("январь 2027" in post.text, post.silent) == (True, True)
    assert sent_to(club, outsider, since) == []
    assert club.floods() == []


async def test_after_three_weeks_with_nobody_it_stops_and_says_so_once(club):
    friends = await planned(club, 2, "/evening по пятницам в 20")
    for day in (15, 22, 29):
        assert not friends.said("больше не зову")
        await skip_to(club, moment(day, 19))
        await skip_to(club, moment(day, 20))
        await skip_to(club, moment(day, 20, 31))
    await club.kill_and_restart()
    since = now()
    await skip_to(club, moment(5, 20, month=2))
    assert sum("больше не зову" in message.text for message in friends.messages) == 1
    assert club.calls_in(friends.chat, since) == []
    assert club.ledger.rows("SELECT * FROM live_tournaments") == []


async def test_a_week_is_skipped_or_moved_and_the_next_is_as_usual(club):
    friends = await planned(club, 3, "/evening по пятницам в 20")
    await choose(friends[1], "Отменить вечер", "Только на этой неделе")
    await skip_to(club, moment(21, 20))
    await friends[2].click("Больше не звать")
    await friends[1].type("/evening в субботу в 19")
    await friends[1].click("Вместо")
    assert friends.said("Суббота, 23 января, 19:00", "По пятницам в 20:00")
    await skip_to(club, moment(23, 19))
    await skip_to(club, moment(23, 19, 31))
    await skip_to(club, moment(28, 20))
    assert friends.said("Пятница, 29 января, 20:00")
    assert [len(heard(person, "Придёте?")) for person in friends] == [1, 1, 0]


async def test_it_stays_at_eight_when_summer_time_begins(club):
    berlin = ZoneInfo("Europe/Berlin")
    await club.open(run_bot=False)
    await skip(moment(26, 12, month=3) - club.wall_clock())
    await club.start_bot()
    friends = await Friends(club, 2).greet_the_bot()
    await friends[0].type("/evening по пятницам в 20")
    await friends[0].type("/timezone Берлин")
    await until(lambda: friends.said("26 марта, 20:00 (Берлин)", "20:00 UTC+1"))
    await choose(friends[0], "Отменить вечер", "Только на этой неделе")
    await skip_to(club, moment(2, 19, 58, month=4, zone=berlin))
    assert friends.said("2 апреля, 20:00 (Берлин)", "20:00 UTC+2")
    await asyncio.sleep(130)
    assert friends.said("Пора за стол")
