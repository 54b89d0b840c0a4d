"""The ways back, Telegram's own prompts, what is loaded when, and use without a touch screen."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    DARK,
    DOUBLE_TAP_SECONDS,
    address_for,
    chromium,
    needs_browser,
    press,
    tell,
)
from tests.support.pages import on_turn, open_table, page_settings, pages_of, stack_a_plain_deal
from tests.support.panels import PANELS, open_review, second_to_play_in_deal_2
from tests.support.regulars import Friends
from tests.support.slow_link import slow_link
from tests.support.virtual_time import until

pytestmark = [pytest.mark.real_time, needs_browser]

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
APP = """window.told = [];
    const postEvent = (name, data) => told.push([name, JSON.parse(data)]);
    window.TelegramWebviewProxy = { postEvent }"""


@asynccontextmanager
async def at_home(club, settings=None, *, has_started=True, **how):
    await club.open(settings=settings or page_settings(pause_seconds=0))
    friends = Friends(club, 1, group=False)
    if has_started:
        await friends.greet_the_bot()
    async with chromium(**how) as tab:
        await tab.add_init_script(APP)
        tab.fetched = []
        tab.on("request", lambda request: tab.fetched.append(request.url.rpartition("/")[2]))
        await tab.goto(await until(friends[0].open_menu_app))
        await expect(tab.locator(".home")).to_be_visible()
        yield tab, friends[0]


async def told(tab, event):
    return [data for name, data in await tab.evaluate("told") if name == f"web_app_{event}"]


async def test_every_way_back_goes_back_and_a_reload_keeps_the_place_and_the_way(club):
    async with at_home(club) as (tab, _):
        heading = tab.locator("#screens h1")
        for go_back in (
            tab.go_back,
            lambda: tell(tab, "back_button_pressed"),
            lambda: press(tab, "Назад"),
        ):
            await press(tab, "Чаты и рейтинг")
            await press(tab, "Открытые столы")
            await press(tab, "Другая игра")
            await expect(heading).to_contain_text("Во что играем")
            await tab.reload()
            await expect(tab.get_by_role("button", name="Остальные")).to_be_visible()
            assert await told(tab, "setup_back_button") == [{"is_visible": True}]
            await go_back()
            await expect(heading).to_contain_text("Открытые столы")
            await go_back()
            await expect(heading).to_contain_text("Ваши чаты")
            await go_back()
            await expect(tab.locator(".home")).to_be_visible()
            assert (await told(tab, "setup_back_button"))[-1] == {"is_visible": False}


async def test_the_way_back_from_the_rules_at_a_table_is_the_table_and_then_home(club):
    party = await open_table(club)
    async with chromium() as tab:
        await tab.goto(address_for(party.players[0], party.players[0].hand))
        await press(tab, "Меню")
        await press(tab, "Правила")
        await expect(tab.locator("#screens img")).to_be_visible()
        await tab.reload()
        await press(tab, "Назад")
        await expect(tab.locator("[data-card]").first).to_be_visible()
        await tell(tab, "back_button_pressed")
        await expect(tab.locator(".home")).to_be_visible()
        await expect(tab.locator("[data-card]")).to_have_count(0)


async def test_a_turn_elsewhere_shows_on_a_screen_and_at_another_table(club):
    party = await open_table(club)
    first = await on_turn(pages := await pages_of(club, party.players))
    player = party.players[(pages.index(first) + 1) % 4]
    async with chromium(320, 492) as tab:
        await tab.goto(player.open_menu_app())
        await press(tab, "Правила")
        await first.move()
        await expect(tab.locator("#bar").get_by_role("alert")).to_contain_text("Ваш ход: «Дача»")
        await press(tab, "На главную")
        await press(tab, "Сыграть с компьютером")
        await press(tab, "Ждут за другим столом")
        await expect(tab.locator("#ask.yours #time")).not_to_be_empty()
        assert "table=1" in tab.url


async def test_the_table_is_loaded_only_when_needed_and_even_after_a_lost_link(club):
    settings = page_settings()
    async with slow_link(settings["web_port"], one_way=0) as link:
        settings["web_url"] = f"http://127.0.0.1:{link.port}/"
        async with at_home(club, settings) as (tab, _):
            assert [name for name in tab.fetched if "table" in name] == []
            assert link.bytes_down < 60_000
            await tab.route("**/table.*", lambda route: route.abort(), times=3)
            await press(tab, "Сыграть с компьютером")
            await expect(tab.locator("[data-card]")).to_have_count(6)
            await expect(tab.locator("#table")).to_have_css("display", "flex")


@pytest.mark.parametrize("has_started", [False, True])
async def test_write_access_is_asked_for_once_and_only_when_others_will_wait(club, has_started):
    async with at_home(club, has_started=has_started) as (tab, _):
        await press(tab, "Сыграть с компьютером")
        await press(tab, "На главную")
        assert await told(tab, "request_write_access") == []
        await press(tab, "Позвать друзей")
        await expect(tab.locator(".lobby")).to_be_visible()
        assert len(await told(tab, "request_write_access")) == (not has_started)
        await tab.reload()
        await expect(tab.locator(".lobby")).to_be_visible()
        assert await told(tab, "request_write_access") == []


async def test_the_shortcut_is_offered_once_and_only_after_a_game(club):
    async with at_home(club) as (tab, _):
        assert await told(tab, "check_home_screen") == []
        await press(tab, "Сыграть с компьютером")
        await press(tab, "На главную")
        await expect(tab.locator(".home")).to_be_visible()
        assert len(await told(tab, "check_home_screen")) == 1
        await tell(tab, "home_screen_checked", {"status": "missed"})
        await press(tab, "Вынести")
        assert len(await told(tab, "add_to_home_screen")) == 1
        await tab.reload()
        await expect(tab.locator(".home")).to_be_visible()
        await tell(tab, "home_screen_checked", {"status": "missed"})
        await expect(tab.get_by_role("button", name="Вынести")).to_have_count(0)


async def test_a_sheet_that_fails_gives_way_to_the_plain_link_and_one_that_is_declined_does_not(
    club,
):
    async with at_home(club) as (tab, _):
        await press(tab, "Позвать друзей")
        await expect(tab.locator(".lobby")).to_be_visible()
        await press(tab, "Позвать друзей")
        await tab.wait_for_function("() => told.some(([name]) => name.includes('prepared'))")
        for error, links in (("USER_DECLINED", 0), ("MESSAGE_EXPIRED", 1)):
            await tell(tab, "prepared_message_failed", {"error": error})
            assert len(await told(tab, "open_tg_link")) == links
        assert (await told(tab, "open_tg_link"))[0]["path_full"].startswith("/share/url?url=")


async def tab_to(tab, selector, words=""):
    """Move the focus there by the Tab key alone."""
    there = """([selector, words]) =>
        document.activeElement.matches(selector) &&
        document.activeElement.textContent.includes(words)"""
    for _ in range(40):
        if await tab.evaluate(there, [selector, words]):
            return True
        await tab.keyboard.press("Tab")
    return False


async def test_a_deal_is_played_and_reviewed_by_the_keyboard_alone(club):
    stack_a_plain_deal(club)  # A blind deal that is swept would end the match.
    async with at_home(club, reduced_motion="reduce") as (tab, _):
        assert await tab_to(tab, "button", "Сыграть с компьютером")
        await tab.keyboard.press("Enter")
        await expect(tab.locator("[data-card]")).to_have_count(6)
        async with asyncio.timeout(120):
            while len(club.ledger.records()) < 2:
                await asyncio.sleep(DOUBLE_TAP_SECONDS)
                if await tab.locator("#ask.yours").count() and await tab_to(tab, ".legal"):
                    await tab.keyboard.press("Enter")
        assert await tab_to(tab, "#score")
        await tab.keyboard.press("Enter")
        assert await tab_to(tab, "dialog td button")
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await tab.keyboard.press("Enter")
        await expect(tab.locator("#replay .held .card")).to_have_count(24)
        await tab.keyboard.press("ArrowRight")
        await expect(tab.locator("#replay .held .card")).to_have_count(23)
        await tab.reload()
        await expect(tab.locator("#replay .held .card")).to_have_count(23)


@pytest.mark.skipif(not AXE.exists(), reason="axe is not installed: run `make lint` once")
@pytest.mark.parametrize("theme", [None, DARK])
async def test_axe_finds_no_fault_on_any_kind_of_screen(club, theme):
    player, pages = await second_to_play_in_deal_2(club)
    await pages[0].command("play", "Ah")
    found = {}
    async with chromium(reduced_motion="reduce", bypass_csp=True) as tab:

        async def check(name, shown):
            await expect(tab.locator(shown).first).to_be_visible()
            result = await tab.evaluate("axe.run()")
            assert len(result["passes"]) > 10
            for fault in result["violations"]:
                found[name, fault["id"]] = [node["html"][:80] for node in fault["nodes"]]

        await tab.add_init_script(path=AXE)
        await tab.goto(address_for(player, player.hand, theme))
        await check("table", "#ask.yours")
        for panel in PANELS:
            await press(tab, panel)
            await check(panel, "dialog")
            await tab.keyboard.press("Escape")
        await open_review(tab)
        await check("replay", "#replay")
        for label in ("Моя статистика", "Партии", "Правила", "Язык и данные", "Чаты и рейтинг"):
            await press(tab, "На главную")
            await check("home", ".home")
            await press(tab, label)
            await check(label, "#screens:not(.home)")
        await press(tab, "На главную")
        await press(tab, "Позвать друзей")
        await check("lobby", ".lobby")
        await press(tab, "Настройки")
        await check("options", "dialog")
    assert found == {}
