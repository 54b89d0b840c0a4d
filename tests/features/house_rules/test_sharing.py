"""A link that carries a chat's rules, and a yard that plays by them from end to end."""

import asyncio

import pytest

from bot.sandbox.mini_apps import launch_data
from tests.support.evenings import company
from tests.support.home import at_home, go, labels_on
from tests.support.house_rules import OURS, in_matches, link_of, saved, tap_through, yard
from tests.support.pages import Page, page_settings
from tests.support.players import button, labels, words
from tests.support.regulars import LINK, Friends
from tests.support.virtual_time import skip


async def test_a_link_shows_the_rules_as_they_were_and_changes_nothing_by_being_opened(club):
    friends = await yard(club)
    link = await link_of(friends[0])
    await tap_through(friends[0], "Назад", "Изменить", "Даму")
    before, others = saved(club), Friends(club, 1)
    await others[0].follow(link)
    others[0].add_bot_by_link(others.chat, button(others[0].in_private()[-1], "группу")["url"])
    await others[0].type(f"/yard {link}")
    assert "Даму крестей не ловят" in others[0].last_heard
    assert "🔒" not in others[0].last_heard
    assert (saved(club), in_matches(club)) == (before, [])


async def test_only_an_admin_takes_a_links_rules_over_and_is_told_what_they_replace(club):
    link = await link_of((await yard(club))[0])
    others = Friends(club, 2)
    await others[0].type("/yard Гараж")
    await others[1].type(f"/start@{club.telegram.bot.username} {LINK.fullmatch(link)[1]}")
    assert others.said("заменят нынешние, «Гараж»")
    assert "меняет админ" in (await others[1].click("Играть по этим")).text
    await others[0].click("Играть по этим")
    assert saved(club)[others.chat.id] == ("Клуб", "kozel24", OURS, 0)


async def test_a_link_deals_at_practice_by_its_rules_but_ends_no_match_there(club):
    link = await link_of((await yard(club))[0])
    (pupil,) = Friends(club, 1, group=False)
    for _ in range(2):
        await pupil.follow(link)
        answer = await pupil.click("Сыграть с компьютером", "Правила двора")
    assert "идёт партия" in answer.text
    assert in_matches(club) == [OURS]


async def test_a_host_takes_a_links_rules_for_the_company_and_a_guest_is_not_offered_to(club):
    friends = await company(club, 2)
    giver = await Friends(club, 1).greet_the_bot()
    await giver[0].type("/yard Гараж")
    link = await link_of(giver[0])
    for person in friends:
        await person.follow(link)
    assert len(labels(friends[1].in_private()[-1])) == 2
    await friends[0].click("👥 Борис", "Правила двора")
    await friends[0].click("Играть по этим")
    assert [name for name, *_ in saved(club).values()] == ["Гараж", "Гараж"]


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("/start y" + "A" * 16, "По этой ссылке правил нет"),
        ("/yard https://example.org/", "Это не ссылка на правила"),
        ("/start y" + "A" * 14, "целиком ли она скопирована"),
    ],
)
async def test_a_wrong_link_is_named_as_such(club, said, answer):
    (person,) = Friends(await club.open(), 1, group=False)
    await person.type_privately(said)
    assert answer in person.last_heard


async def test_on_the_page_an_admin_edits_the_rules_and_a_link_leads_to_practice(club):
    friends = await yard(club, locked=False, settings=page_settings())
    link = await link_of(friends[0])
    await friends.fill_a_table(friends.people, 1)
    admin, member = [await at_home(club, person) for person in friends[:2]]
    await go(member, "Чаты и рейтинг", "Клуб", "Правила двора")
    assert labels_on(member) == ["🔗 Поделиться"]
    await go(admin, "Чаты и рейтинг", "Клуб", "Правила двора", "Изменить", "Сдача", "Обмен козыря")
    await go(admin, "Назад", "Готово", "Закрепить")
    assert "🔒" in admin.text
    assert "Единственный козырь остаётся" in admin.text

    (pupil,) = Friends(club, 1, group=False)
    launch = launch_data(club.telegram, pupil.user, start_param=LINK.fullmatch(link)[1])
    page = await go(await Page(club, pupil.user, "", launch=launch).open(or_own=False), "Сыграть")
    assert (len(page.state["hand"]["cards"]), in_matches(club)) == (6, [OURS, OURS])


@pytest.mark.xdist_group("compiled")
async def test_a_yard_plays_a_match_and_a_cup_by_its_rules_and_another_takes_them(club, masters):
    friends = await yard(club, 5, settings=page_settings(computer_workers=1))
    link = await link_of(friends[0])
    in_chat, page, packs = friends[:1] + friends[2:], await at_home(club, friends[1]), []

    async def play_on_the_page():
        while True:
            await asyncio.sleep(1)
            if page.choices:
                packs.append(page.state["pack"])
                await page.move(club.random)
            elif page.control("Сесть") and page.is_at_a_table:
                await page.press("Сесть")
            elif due := next((t for t in page.state["other_tables"] if t["awaits"]), None):
                await page.visit(due["table"])

    await friends[0].type("/kozel")
    await friends[1].click("Сесть")
    await friends[0].click("Играть с 🤖")
    playing = asyncio.create_task(play_on_the_page())
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"], in_chat)
    match = club.ledger.match()
    assert max(match.result.record) >= 16

    await skip(2 * 3600)
    await friends[0].type("/cup")
    for person in friends:
        await person.click("Участвую")
    await friends[0].click("Начать", "Кубок")
    await friends.play_until(lambda: friends.said("Кубок разыгран"), in_chat)
    playing.cancel()

    assert in_matches(club) == [OURS] * 3
    results = [own for (own,) in club.ledger.rows("SELECT result FROM deals WHERE result NOT NULL")]
    assert not any('"catch"' in result for result in results)
    heard = " ".join(call.params.get("text", "") for call in club.calls)
    assert "шоха, дамы, вальты и" in heard
    assert "недоступен" not in heard
    assert set(masters) == {"master"}
    assert len({pack["trump"] for pack in packs}) > 1

    others = Friends(club, 1)
    await others[0].follow(link)
    others[0].add_bot_by_link(others.chat, button(others[0].in_private()[-1], "группу")["url"])
    await others[0].click("Играть по этим")
    await others[0].type("/kozel")
    assert "Правила двора «Клуб»\n⚙️ Играем до 16;" in words(others.said("собираем"))
