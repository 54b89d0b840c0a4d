"""Months and years to look back on, and the history's earlier pages."""

import asyncio

import pytest

from bot.features.league import months
from bot.features.league.periods import period_in
from tests.support.evenings import moment, skip_to
from tests.support.players import button, labels, words
from tests.support.regulars import Friends
from tests.support.scenes import quick_match
from tests.support.virtual_time import skip, until


@pytest.mark.parametrize(
    ("period", "texts"),
    {
        "2027-01": "январь; Январь; за январь; в январе; янв; january; 01.2027; 2027-01; "
        "прошлый месяц",
        "2027-02": "февраль; месяц; за этот месяц; this month",
        "2026-03": "март; март 2026; марта 2026 года; 3/2026",
        "2026": "2026; за 2026 год; 2026г; прошлый год; last year",
        "2027": "год",
        None: "бура; 31; козёл 36; маяк",
    }.items(),
)
def test_a_period_as_people_type_it(period, texts):
    assert {(period_in(text, "2027-02") or [None])[0] for text in texts.split("; ")} == {period}


async def matches_in(club, party, times=1):
    for _ in range(times):
        await quick_match(club, party)
        await skip(2 * 3600)


def posts(party):
    return [message for message in party.messages if "Итоги месяца" in message.text]


async def test_a_month_ends_with_one_silent_post_in_each_chat_that_played(club):
    await club.open()
    party, idle = club.party(forum=True), club.party()
    await matches_in(club, party, 2)
    await skip_to(club, moment(31, 23, 59))
    assert posts(party) == []
    await asyncio.sleep(70)
    await club.kill_and_restart()
    await skip_to(club, moment(1, 0, 5, month=3))
    (post,) = posts(party)
    assert post.silent
    assert words(post).splitlines() == [
        "📅 Итоги месяца: январь 2027 · Козёл",
        "",
        "👑 Чемпионы — Аня и Вера",
        "🤝 Лучшая пара: Аня и Вера — 2 победы из 2",
        "🐐 Козлы месяца — Борис и Гена: 2 поражения",
    ]
    assert posts(idle) == []


async def test_a_group_that_is_upgraded_while_it_waits_for_its_post_still_gets_it(
    club, monkeypatch
):
    monkeypatch.setattr(months, "SECONDS_A_CHAT", 10)
    await club.open()
    parties = [club.party(basic=True) for _ in range(3)]
    for party in parties:
        await matches_in(club, party)
    await skip_to(club, moment(31, 23, 59))
    await asyncio.sleep(moment(1, 0, 0, month=2) + 3 - club.wall_clock())

    for party in parties:
        party.chat = party.admin.upgrade(party.chat)

    await asyncio.sleep(60)
    assert [len(posts(party)) for party in parties] == [1, 1, 1]


@pytest.mark.parametrize(("back_on", "count"), [(2, 1), (20, 0)])
async def test_a_month_that_ended_in_an_outage_is_posted_while_it_is_news(club, back_on, count):
    await club.open()
    await matches_in(club, party := club.party())
    await club.stop_bot()
    await skip(moment(back_on, 12, month=2) - club.wall_clock())
    await club.start_bot()
    await asyncio.sleep(30)
    assert len(posts(party)) == count


async def test_a_month_is_reckoned_in_its_chats_zone(club):
    await club.open()
    party = club.party()
    await party.admin.type("/timezone Владивосток")
    await matches_in(club, party)
    await skip_to(club, moment(31, 17))  # It is midnight there.
    await until(lambda: posts(party))
    await matches_in(club, party)
    periods = club.ledger.rows("SELECT DISTINCT period, matches FROM standings ORDER BY 1")
    assert periods == [("", 2), ("2027", 2), ("2027-01", 1), ("2027-02", 1)]


async def test_any_month_or_year_is_reached_by_name_or_by_buttons(club):
    await club.open()
    party = club.party()
    await matches_in(club, party, 2)
    await skip_to(club, moment(10, 12, month=3))
    await matches_in(club, party)
    anya = party.players[0]

    async def after(step):
        if step.startswith("/"):
            await anya.type(step)
        else:
            await anya.click(step, party.messages[-1])
        await asyncio.sleep(35)
        return words(party.messages[-1])

    assert "январь 2027" in (january := await after("/score январь"))
    assert "ваш счёт: 2 партии" in january
    assert "ваш счёт: 1 партия" in await after("март ▶")
    assert await after("◀ январь") == january
    assert "— 2 победы из 2" in await after("Пары")
    assert "— 3 победы из 3" in await after("За год")
    hall = await after("Зал славы")
    assert ("Январь\n👑 " in hall, "Март" in hall) == (True, False)
    assert "ваш счёт: 3 партии" in await after("/score 2027")
    assert "Пока ни одной партии" in await after("/score 2026")
    await anya.type_privately("/score январь")
    assert "2 партии" in words(anya.in_private()[-1])


async def test_three_friends_and_a_computer_count_in_totals_and_not_in_ratings(club):
    await club.open(settings={"pause_seconds": 0.2})
    friends = await Friends(club, 3).greet_the_bot()
    await friends[0].type("/bura")
    for person in friends[1:]:
        await person.click("Сесть")
    await friends[0].click("Компьютер")
    await friends[0].click("Начать")
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"])
    for person in friends:
        await person.click("Реванш")
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"] * 2)
    await friends[0].type("/score")
    assert friends.said("· Аня\n2 партии", "ваш счёт: 2 партии")
    assert club.ledger.rows("SELECT * FROM ratings") == []
    await skip(2 * 3600)
    assert friends.said("Итоги вечера · 2 партии")


async def test_the_history_pages_back_to_the_first_match_and_its_reviews(club):
    await club.open()
    party = club.party()
    await matches_in(club, party, 7)
    anya = party.players[0]
    await anya.type_privately("/history")
    page = anya.in_private()[-1]
    assert labels(page) == [*(f"📝 {n}" for n in range(1, 6)), "◀ Раньше"]
    await anya.click("Раньше", page)
    assert labels(page) == ["📝 6", "📝 7", "Позже ▶"]
    await anya.click("📝 7", page)
    sheet = await until(lambda: anya.in_private()[-1].content.photo and anya.in_private()[-1])
    await anya.click("🔍 1", sheet)
    await until(lambda: "Разбор" in anya.in_private()[-1].text, 60)

    forged = button(page, "📝 7")["callback_data"]
    await party.admin.type_privately("/start")
    assert "не работает" in (await party.admin.forge(forged, party.admin.in_private()[-1])).text
    await party.admin.type("/history")
    listed = party.admin.in_group()[-1]
    await party.admin.click("📝 1", listed)
    await until(lambda: party.admin.in_group()[-1].content.photo)
    assert party.admin.in_group()[-1].only_for is party.admin.user
