"""«Открыть стол» may only raise the page that is open. It must get to the table that is meant."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    address_for,
    chromium,
    needs_browser,
    overflowing,
    photograph,
    press,
    tell,
)
from tests.support.chat_cups import entered
from tests.support.pages import Page, open_table, page_settings, pages_of
from tests.support.players import button
from tests.support.regulars import Friends
from tests.support.virtual_time import until


def sent_to(page):
    """Each table that it has gone to since it opened, or "" where it was to ask which."""
    places = (frame.get("changed", {}).get("place") or frame for frame in page.frames[1:])
    return [own.get("table", "") for own in places if "table" in own or own["type"] == "which"]


async def raise_it(page, unused_seconds=60):
    await page.say(type="raised", unused_ms=1000 * unused_seconds)
    await page.club.settle()


async def practice_of(club, player):
    """Starts a practice game for someone, and gives them at that table with the table's id."""
    alone = await club.alone(player.user).start_alone("/kozel bura31")
    return alone.players[0], f"{alone.table_id:x}"


@pytest.mark.parametrize("why", ["finished", "slow", "watching"])
async def test_a_page_that_is_not_needed_goes_where_its_reader_sits_down(club, why):
    party = await open_table(club, "bura31", 2, tempo="day" if why == "slow" else "normal")
    reader = party.admin if why == "watching" else party.players[0]
    page, rival = await pages_of(club, [reader, party.players[1]])
    if why == "finished":
        await rival.press("Сдаться")
    other = club.party(users=[party.admin.user, reader.user], title="Гараж")
    await other.players[0].type("/kozel")
    await until(lambda: other.table)
    assert (sent_to(page), sent_to(rival)) == ([f"{other.table_id:x}"], [])


async def test_a_page_in_a_running_match_stays_until_it_is_raised(club):
    party = await open_table(club)
    (page,) = await pages_of(club, party.players[:1])
    _, practice = await practice_of(club, party.players[0])
    (other,) = page.state["other_tables"]
    assert (other["table"], other["name"]) == (practice, "Тренировка · Бура до 31")
    await asyncio.sleep(5)
    await raise_it(page, unused_seconds=1)  # they have played on since
    assert sent_to(page) == []
    await raise_it(page)
    assert sent_to(page) == [practice]


async def test_a_raised_page_goes_to_the_table_last_tapped_in_the_chat(club):
    party = await open_table(club, tempo="day")
    player = party.players[0]
    hand = player.hand
    _, practice = await practice_of(club, player)
    page = await Page(club, player.user, practice).open()
    await raise_it(page)
    await player.click("🔄", hand)
    assert sent_to(page) == []
    await raise_it(page)
    assert sent_to(page) == ["1"]


async def test_a_finished_table_gives_way_to_the_only_one_in_play_and_asks_among_several(club):
    party = await open_table(club, "bura31", 2)
    player = party.players[0]
    _, practice = await practice_of(club, player)
    await club.restart()  # which forgets what they did last
    (page,) = await pages_of(club, [player])
    await page.press("Сдаться")
    await raise_it(page)
    assert sent_to(page) == [practice]

    await club.party(users=[party.admin.user, player.user]).players[0].type("/kozel")
    await club.restart()
    (page,) = await pages_of(club, [player])
    await raise_it(page)
    assert (sent_to(page), len(page.state["other_tables"])) == ([""], 2)


async def test_a_button_forged_for_someone_elses_table_leads_no_page_there(club):
    party = await open_table(club)
    stranger = club.alone(club.telegram.add_user("Чужой")).players[0]
    pupil, practice = await practice_of(club, stranger)
    page = await Page(club, stranger.user, practice).open()
    forged = party.players[0].hand.buttons[0]["callback_data"]
    await pupil.forge(forged, pupil.hand)
    await raise_it(page)
    assert (sent_to(page), page.is_closed, page.state["other_tables"]) == ([], False, [])

    await page.press("Закончить")
    await pupil.forge(forged, pupil.in_private()[-1])
    assert sent_to(page) == []
    assert (await Page(club, stranger.user, "").open()).is_at_home


async def test_two_companies_are_told_apart_by_their_hosts(club):
    await club.open(settings=page_settings())
    friends = await Friends(club, 2, group=False).greet_the_bot()
    await friends[1].type_privately("/invite")
    await friends[1].follow(await friends.invite())
    (page,) = await pages_of(club, friends[1:], table="")
    names = [own["name"] for own in (page.state["heading"], *page.state["other_tables"])]
    assert names == ["С друзьями · Козёл · Аня", "С друзьями · Козёл · Борис"]


async def test_an_onlooker_is_offered_the_groups_other_tables_while_they_last(club):
    party = await open_table(club)
    (page,) = await pages_of(club, [party.admin])
    host = club.next_table(party, 2).players[0]
    await host.type("/kozel")
    await until(lambda: page.state["other_tables"])
    assert [own["name"] for own in page.state["other_tables"]] == ["«Дача» · Стол 2 · Козёл"]
    await host.type("/stop")
    await until(lambda: not page.state["other_tables"])


@pytest.mark.real_time
@needs_browser
async def test_a_page_whose_table_is_gone_says_so_at_home_and_opens_the_next(club):
    await club.open(settings=page_settings())
    pupil = (await club.alone().start_alone()).players[0]
    address = address_for(pupil, pupil.hand)
    await pupil.type("/stop")
    async with chromium(320, 568) as tab:
        await tab.goto(address)
        await expect(tab.locator("#notice")).to_contain_text("Этого стола уже нет")
        await expect(tab.get_by_role("button", name="Сыграть с компьютером")).to_be_visible()
        await photograph(tab, "gone")
        await pupil.type("/kozel bura31")
        await pupil.click("Начать")  # The hand may go to the page alone, if that has followed.
        await expect(tab.locator("[data-card]")).to_have_count(3)


@pytest.mark.real_time
@needs_browser
async def test_a_raised_page_changes_tables_says_so_and_offers_the_way_back(club):
    party = await open_table(club)
    player = await party.on_turn()  # The way back is named while that table waits for them.
    async with chromium(320, 568) as tab:
        await tab.goto(address_for(player, player.hand))
        await press(tab, "Меню")
        await press(tab, "Сдаться")
        await tell(tab, "visibility_changed", {"is_visible": False})
        await asyncio.sleep(0.5)
        await practice_of(club, player)
        await tell(tab, "visibility_changed", {"is_visible": True})

        await expect(tab.locator("[data-card]")).to_have_count(3)
        await expect(tab.locator("#toast")).to_have_text("Тренировка · Бура до 31")
        await expect(tab.locator("dialog")).to_be_hidden()  # it would resign the wrong match
        await photograph(tab, "another-table")
        assert await overflowing(tab) == []
        await press(tab, "«Дача» · Стол 1")
        await expect(tab.locator("[data-card]")).to_have_count(6)
        await tab.reload()
        await expect(tab.locator("[data-card]")).to_have_count(6)


async def test_a_groups_link_takes_the_open_page_to_its_table(club):
    party = await open_table(club, tempo="day")
    player, link = party.players[0], button(party.table, "Открыть стол")["url"]
    alone = await club.alone(player.user).start_alone("/kozel bura31")
    page = await Page(club, player.user, f"{alone.table_id:x}").open()
    await player.type_privately("/start " + link.partition("=")[2])
    assert sent_to(page) == ["1"]


@pytest.mark.real_time
@needs_browser
async def test_a_cups_winner_sees_the_result_and_the_way_to_the_next_match(club):
    friends = await entered(club, 3, "/cup bura", settings=page_settings())
    await friends[1].click("Начать")
    await until(lambda: sum(bool(person.call()) for person in friends) == 2)
    winner, loser = (person for person in friends if person.call())
    for person in (winner, loser):
        await person.press(*person.call())
    async with chromium(320, 568) as tab:
        await tab.goto(address_for(winner, await until(lambda: winner.hand)))
        await expect(tab.locator("[data-card]")).to_have_count(4)
        await loser.type("/resign")
        await expect(tab.locator("#outcome")).to_contain_text("Вы победили")
        await expect(tab.get_by_role("button", name="Финал")).to_be_visible()
        await photograph(tab, "result-and-call")
        assert await overflowing(tab) == []
        await press(tab, "Финал")
        await expect(tab.get_by_role("button", name="Сесть")).to_be_visible()
