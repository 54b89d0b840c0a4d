"""A chat's own time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.timezone.names import zone_named
from bot.platform.zones import zone_from
from bot.tables.clock.night import Nights
from bot.tables.fair_time import FairTime, Wait
from tests.support.evenings import company, moment, skip_to
from tests.support.regulars import Friends


@pytest.mark.parametrize(
    ("key", "names"),
    {
        "Europe/Moscow": "Москва; мск; Питер; Санкт-Петербург; moscow; Europe/Moscow",
        "Asia/Yekaterinburg": "екатеринбург; Пермь; asia/yekaterinburg",
        "America/New_York": "Нью-Йорк; New York; America/New_York",
        "UTC+05:00": "UTC+5; +5; gmt +05:00; МСК+2",
        "UTC-03:30": "UTC−3:30",
        "None": "Атлантида; UTC+15; ../../etc/passwd; Etc/GMT+3; 5",
    }.items(),
)
def test_a_zone_is_found_by_any_of_its_names(key, names):
    found = {name: zone_named(name) for name in names.split("; ")}
    assert {str(zone) for zone in found.values()} == {key}, found
    assert all(zone is None or zone_from(str(zone)) == zone for zone in found.values())


@pytest.mark.parametrize(("month", "day"), [(3, 27), (10, 30)])
def test_a_night_in_which_the_clocks_change_ends_at_eight(month, day):
    berlin = ZoneInfo("Europe/Berlin")
    wait = Wait(moment(day, 22, 30, month=month, zone=berlin), 3600, skips_nights=True)
    end = datetime.fromtimestamp(FairTime(lambda _: Nights(berlin)).end_of(wait), berlin)
    assert (end.day, end.hour, end.minute) == (day + 1, 8, 30)


async def test_only_an_admin_chooses_it_and_it_survives_a_kill(club):
    await club.open()
    friends = Friends(club, 2)
    await friends[1].type("/timezone Омск")
    assert friends.said("выбирает админ")
    await friends[1].type("/timezone Атлантида")
    assert friends.said("Такого пояса я не знаю", "UTC+3, сейчас 11:1")
    assert "выбирает админ" in (await friends[1].click("Иркутск")).text
    await friends[0].click("Иркутск")
    await club.kill_and_restart()
    await friends[1].type("/timezone")
    assert "Иркутск, сейчас 16:1" in friends.messages[-1].text


async def test_a_slow_tables_night_is_its_chats(club):
    await club.open()
    friends = await Friends(club, 4).greet_the_bot()
    await friends[0].type("/timezone Владивосток")
    await skip_to(club, moment(15, 15, 30))  # It is 22:30 there.
    await friends.fill_a_table(friends.people, 1, "На ход", "На ход")
    assert any("16.01 в 08:30 (UTC+10)" in person.hand.text for person in friends)
    await skip_to(club, moment(15, 23))
    assert club.ledger.actions() == []


async def test_any_of_a_company_chooses_its_zone_and_nobody_else(club):
    friends = await company(club, 2)
    await friends[1].type_privately("/timezone Омск")
    await friends[0].type_privately("/evening завтра в 20:00")
    assert "20:00 (Омск)" in friends[0].last_heard
    (outsider,) = await Friends(club, 1, group=False).greet_the_bot()
    ((company_id,),) = club.ledger.rows("SELECT id FROM zones")
    await outsider.tap(outsider.in_private()[0], f"0:zone:{company_id}:UTC").answer
    assert club.ledger.rows("SELECT zone FROM zones") == [("Asia/Omsk",)]
