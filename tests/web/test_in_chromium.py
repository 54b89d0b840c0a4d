"""The page in a real browser, against players in the chat."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from itertools import combinations
from urllib.parse import quote

import pytest
from aiohttp import web
from playwright.async_api import expect

from kozel_core.games import GAMES
from tests.core.kozel24_positions import ONE_TRUMP
from tests.core.positions import table as position
from tests.support.browser import (
    DARK,
    DOUBLE_TAP_SECONDS,
    address_for,
    cards_on,
    chromium,
    needs_browser,
    overflowing,
    photograph,
    press,
    take_turn,
    until_still,
)
from tests.support.pages import dealt_party, open_table, page_settings, pages_of, stack_a_plain_deal
from tests.support.processes import KOZEL_BOT, process
from tests.support.scenes import second_deal
from tests.support.slow_link import slow_link
from tests.support.virtual_time import until

pytestmark = [pytest.mark.real_time, needs_browser]

NO_PAUSE = {"pause_seconds": 0}
MATCHES = [
    ("kozel24", 4, {"limit": "6"}, (320, 568)),
    ("kozel8", 4, {}, (360, 640)),
    ("kozel32", 4, {}, (390, 760)),
    ("turnup", 4, {}, (1280, 800)),
    ("big", 8, {}, (320, 568)),
    ("jacks", 2, {}, (320, 568)),
    ("burkozel", 3, {"limit": "2"}, (360, 640)),
    ("kozel36", 6, {"limit": "6"}, (360, 640)),
    ("bura", 5, {"open_hands": "first", "closed": "on"}, (390, 760)),
    ("bura31", 2, {"wins": "1"}, (740, 360)),
]


def test_the_matches_below_cover_every_game():
    assert {game for game, *_ in MATCHES} == {*GAMES}


async def play_until(condition, page, party):
    """The first player is on the page, and the rest are in the chat."""
    moved_at, moves = time.monotonic(), 0
    while not condition():
        turn = None if (match := party.club.ledger.match()).forced_move else match.turn
        if turn and party.players[turn].choices:
            await party.move(among=party.players[turn : turn + 1])
        else:
            await take_turn(page)
            await asyncio.sleep(0.05)
        if moves != (moves := len(party.club.ledger.actions())):
            moved_at = time.monotonic()
        assert time.monotonic() - moved_at < 60, "the table is stuck"


def has_ended(club):
    return lambda: club.ledger.end_reasons()[0]


def played(club):
    return [line for line in club.ledger.actions() if "wink" not in line]


@pytest.mark.parametrize(("game", "people", "options", "size"), MATCHES)
async def test_a_match_is_played_to_its_end(club, game, people, options, size):
    party = await open_table(club, game, people, settings=NO_PAUSE, **options)
    player = party.players[0]
    async with chromium(*size) as tab:
        await tab.goto(address_for(player, player.hand, DARK if people % 4 else None))
        await expect(tab.locator("[data-card]")).to_have_count(len(player.cards))

        def is_last_to_play():
            deal = club.ledger.match().deal
            return deal.turn == 0 and deal.tricks and deal.trick and not deal.questions.open

        await play_until(lambda: is_last_to_play() or has_ended(club)(), tab, party)
        await photograph(tab, game)
        assert await overflowing(tab) == []
        await play_until(has_ended(club), tab, party)
        await expect(tab.locator("#outcome")).to_be_visible()
        await expect(tab.locator("#outcome")).to_contain_text("Партия окончена")
        await expect(tab.get_by_role("button", name="Реванш")).to_be_visible()
        await photograph(tab, f"{game}-end")
    assert club.ledger.end_reasons() == ["finished"]
    assert not any("Время вышло" in message.text for message in player.in_private())


def telegram_web(site, telegram):
    """A parent that frames the page, and keeps what it is told."""

    async def parent(request):
        return web.Response(
            content_type="text/html",
            text="""<body style="margin:0">
            <iframe style="border:0;width:100%;height:100vh;display:block"></iframe>
            <script>
              told = [];
              onmessage = ({data}) => told.push(JSON.parse(data).eventType);
              tell = (eventType, eventData) =>
                frames[0].postMessage(JSON.stringify({eventType, eventData}), "*");
              document.querySelector("iframe").src = decodeURIComponent(location.hash.slice(1));
            </script>""",
        )

    site.router.add_get("/parent", parent)


async def framed(tab, club, address):
    await tab.goto(f"{club.url.replace('127.0.0.1', 'localhost')}/parent#{quote(address, '')}")
    page = tab.frame_locator("iframe")
    await expect(page.locator("[data-card]").first).to_be_visible()
    return page


async def test_a_match_in_an_iframe_on_a_slow_link_through_a_reload_a_drop_and_a_kill(club):
    club.wall_clock, settings = time.time, page_settings(**NO_PAUSE)
    async with slow_link(settings["web_port"]) as link, chromium() as tab:
        settings["web_url"] = f"http://127.0.0.1:{link.port}/"
        await club.open(run_bot=False, settings=settings, pages=telegram_web)
        party = await dealt_party(club, limit="6")
        player, silent = party.players[0], asyncio.subprocess.DEVNULL
        async with process(KOZEL_BOT, club.settings, club.folder, silent):
            await until(lambda: party.table and player.hand, 120)
            page = await framed(tab, club, address_for(player, player.hand))
            await play_until(lambda: len(played(club)) >= 5, page, party)
            assert "tgWebAppData" not in tab.frames[1].url
            await tab.frames[1].evaluate("location.reload()")
            await play_until(lambda: len(played(club)) >= 10, page, party)
            link.drop()
            await play_until(lambda: len(played(club)) >= 14, page, party)
        await expect(page.locator("#offline")).to_be_visible()
        async with process(KOZEL_BOT, club.settings, club.folder, silent):
            await expect(page.locator("#offline")).to_be_hidden(timeout=120_000)
            await play_until(has_ended(club), page, party)
            await expect(page.locator("#outcome")).to_contain_text("Партия окончена")
    assert club.ledger.end_reasons() == ["finished"]


@asynccontextmanager
async def at_the_lead(club, seat=0, **how):
    """Аня is to lead, on a link that can be held up."""
    stack_a_plain_deal(club)
    settings = page_settings(**NO_PAUSE)
    async with slow_link(settings["web_port"], one_way=0) as link, chromium(**how) as tab:
        settings["web_url"] = f"http://127.0.0.1:{link.port}/"
        party = await open_table(club, settings=settings, switches={"pages": telegram_web})
        player = party.players[seat]
        page = await framed(tab, club, address_for(player, player.hand))
        await asyncio.sleep(0.7)  # for the cards to land
        yield tab, page, party, link


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


async def test_a_move_shows_at_once_and_is_sent_again_after_a_drop(club):
    async with at_the_lead(club) as (_, page, _, link):
        link.hold()
        await card(page, "Ad").click()
        await expect(page.locator("#trick").get_by_role("img", name="туз бубей")).to_be_visible()
        assert (len(await cards_on(page)), played(club)) == (5, [])
        link.drop()
        await until(lambda: played(club))
        assert played(club) == ["0 play Ad"]


async def test_the_led_card_is_marked_and_the_best_play_is_not_made_to_look_like_a_trump(club):
    async with at_the_lead(club, seat=2) as (_, page, party, _):
        for played_card in ("Ad", "Kd"):
            await party.move(played_card, party.players[:2])
        await expect(page.locator("#trick .play")).to_have_count(2)
        await expect(page.locator("#trick .led")).to_have_text(["заход"])
        await expect(page.get_by_role("img", name="туз бубей").locator(".led")).to_be_visible()
        await expect(page.locator(".best .fan")).to_have_css("outline-color", "rgb(127, 227, 255)")
        await expect(page.locator(".best .paper")).to_have_css("fill", "rgb(255, 253, 248)")


async def test_a_move_that_is_refused_is_taken_back_with_the_reason(club):
    async with at_the_lead(club, seat=1) as (_, page, party, link):
        await party.players[0].click("Ad")
        await expect(page.locator("#ask.yours")).to_be_visible()
        link.hold()
        await card(page, "Td").click()
        await party.players[1].click("Kd")
        link.release()
        await expect(page.locator("#toast")).to_contain_text("Не успели")
        await expect(card(page, "Td")).to_be_visible()
        await expect(page.locator("#trick").get_by_role("img", name="десятка бубей")).to_have_count(
            0
        )
        await expect(page.locator("#trick").get_by_role("img", name="король бубей")).to_be_visible()


async def test_a_double_tap_plays_one_card_and_queues_none(club):
    async with at_the_lead(club, has_touch=True) as (tab, page, party, _):
        box = await card(page, "Ad").bounding_box()
        await tab.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + 40, delay=60)
        await until(lambda: played(club))
        assert await cards_on(page, '[aria-pressed="true"]') == []
        for answer in ("Kd", "Th", "6d"):
            await party.move(answer, party.players[1:])
        await expect(page.locator("#ask.yours")).to_be_visible()
        assert len(played(club)) == 4


async def test_a_drag_plays_a_card_and_a_short_one_does_not(club):
    async with at_the_lead(club) as (tab, page, _, _):
        for rise, plays in ((20, []), (150, ["0 play Ad"])):
            await card(page, "Ad").hover()
            box = await card(page, "Ad").bounding_box()
            await tab.mouse.down()
            await tab.mouse.move(box["x"], box["y"] + box["height"] / 2 - rise, steps=4)
            await tab.mouse.up()
            await expect(page.locator("[data-card]")).to_have_count(6 - len(plays))
            await until(lambda plays=plays: played(club) == plays)


@pytest.mark.parametrize(("queued", "is_legal"), [("Kd", True), ("Qh", False)])
async def test_a_queued_card_is_played_on_its_turn_or_given_back(club, queued, is_legal):
    async with at_the_lead(club, seat=1) as (_, page, party, _):
        await card(page, queued).click()
        await expect(page.locator("#prompt")).to_have_text("Схожу, как дойдёт очередь")
        await party.players[0].click("Ad")
        if is_legal:
            await until(lambda: played(club) == ["0 play Ad", "1 play Kd"])
        else:
            await expect(page.locator("#toast")).to_contain_text("буби")
            assert (await cards_on(page, ".legal"), len(played(club))) == (["Td", "Kd"], 1)


async def test_it_is_played_by_keyboard_with_names_for_all_and_no_motion(club):
    async with at_the_lead(club, reduced_motion="reduce") as (tab, page, _, _):
        await page.get_by_role("button", name="дама пик, козырь", exact=True).focus()
        for key in ("ArrowLeft", "ArrowLeft", "Enter"):
            await tab.keyboard.press(key)
        assert await tab.frames[1].evaluate("document.getAnimations().length") == 0
        await expect(page.get_by_role("log")).to_have_text("Вы: туз бубей")
        await expect(card(page, "Ts")).to_be_focused()
        assert not re.search(r"- button$", await page.locator("body").aria_snapshot(), re.M)


async def test_it_follows_telegrams_theme_and_hands_over_when_minimised(club):
    async with at_the_lead(club, seat=1) as (tab, page, party, _):
        told = await tab.evaluate("told")
        assert {"web_app_ready", "web_app_expand", "web_app_setup_swipe_behavior"} <= {*told}
        await tab.evaluate("theme => tell('theme_changed', {theme_params: theme})", DARK)
        await expect(page.locator("header")).to_have_css("background-color", "rgb(23, 33, 43)")
        await party.players[0].click("Ad")
        await expect(page.locator("#ask.yours")).to_be_visible()
        assert "web_app_trigger_haptic_feedback" in await tab.evaluate("told")
        assert not party.players[1].choices
        await tab.evaluate("tell('visibility_changed', {is_visible: false})")
        await until(lambda: party.players[1].choices)


async def test_a_card_tapped_in_answer_to_an_offer_is_not_led_afterwards(club):
    await club.open(settings=page_settings(**NO_PAUSE))
    party = await second_deal(club, ONE_TRUMP)
    player = party.players[1]
    async with chromium() as tab:
        await tab.goto(address_for(player, player.hand))
        await expect(tab.get_by_role("button", name="Пас")).to_be_visible()
        await tab.locator("[data-card]").first.click()
        assert await cards_on(tab, '[aria-pressed="true"]') == []


@pytest.mark.parametrize("size", [(320, 568), (390, 760), (740, 360)])
async def test_plays_of_four_cards_do_not_cover_each_other_and_the_only_answer_is_picked(
    club, size
):
    hands = ("Ah Th Kh Qh", "6c 7s 8d 9s", "6d 7d 8s 9c", "Jd Qs Kc 6h")
    club.shuffler.stacked.append(position("burkozel", *hands).deal.deck)
    club.shuffler.dealers.append(0)
    party = await open_table(club, "burkozel", settings=NO_PAUSE)
    player, others = party.players[0], await pages_of(club, party.players[1:])
    async with chromium(*size) as tab:
        await tab.goto(address_for(player, player.hand))
        while not await tab.locator("#ask.yours").count():
            if page := next((page for page in others if page.choices), None):
                await page.send(page.frame(*max(page.choices, key=lambda own: len(own[1]))))
            await asyncio.sleep(0.1)
        await expect(tab.locator("#trick .card")).to_have_count(12)
        await expect(tab.locator('[aria-pressed="true"]')).to_have_count(4)
        await until_still(tab)
        boxes = [await fan.bounding_box() for fan in await tab.locator("#trick .fan").all()]
    for one, other in combinations(boxes, 2):
        across, down = (abs(one[axis] - other[axis]) for axis in "xy")
        assert across > one["width"] - 1 or down > one["height"] - 1


async def test_choices_outlast_a_reload(club):
    stack_a_plain_deal(club)
    player = (await open_table(club)).players[0]
    async with chromium() as tab:
        await tab.goto(address_for(player, player.hand))
        await press(tab, "Меню")
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await tab.get_by_label("Четыре цвета").check()
        await tab.reload()
        await expect(card(tab, "Ad").locator("svg")).to_have_css("fill", "rgb(18, 97, 201)")


async def test_choices_hold_in_an_iframe_with_no_storage_and_the_panels_open(club):
    async with at_the_lead(club) as (tab, page, party, _):
        await press(page, "Меню")
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        for choice in ("Четыре цвета", "Звук"):
            await page.get_by_label(choice).check()
        await photograph(tab, "menu")
        await tab.evaluate("tell('back_button_pressed')")
        await expect(card(page, "Ad").locator("svg")).to_have_css("fill", "rgb(18, 97, 201)")
        await play_until(lambda: len(club.ledger.records()) == 2, page, party)
        await expect(page.locator("#outcome")).to_be_visible()
        await photograph(tab, "between-deals")
        await play_until(lambda: club.ledger.match().deal.tricks, page, party)

        await press(page, "Моргнуть")
        await photograph(tab, "signals")
        await press(page, "Козырей полно")
        await until(lambda: "козырей полно" in party.players[2].hand.text)
        await press(page, "Прошлая взятка")
        await expect(page.locator("dialog figure")).to_have_count(4)
        await photograph(tab, "last-trick")
        await tab.evaluate("tell('back_button_pressed')")
        await press(page, "Запись")
        await expect(page.locator("dialog tbody tr")).to_have_count(1)
        await photograph(tab, "sheet")
        await press(page, "Разбор 1")
        await expect(page.locator(".held .card")).to_have_count(24)
        await press(page, "Дальше")
        await expect(page.locator("#replay-words")).to_contain_text("Вы: Т")
        await expect(page.locator(".held .card")).to_have_count(23)
        await photograph(tab, "review")
        await press(page, "Назад")

        await press(page, "Меню")
        await press(page, "Сдаться")
        await expect(page.locator("dialog")).to_contain_text("Это поражение")
        await press(page, "Сдаться")
        await party.players[2].click("Сдаёмся")
        await press(page, "Реванш")
        for player in party.players[1:]:
            await player.click("Реванш")
        await expect(page.locator("[data-card]")).to_have_count(6)


async def test_names_stay_text_and_a_bad_signature_gets_a_screen(club):
    party = await open_table(club, names=("Аня", "<img src=x>", "<b>Вера", "&lt;"))
    async with chromium() as tab:
        address = address_for(party.players[0], party.players[0].hand)
        await tab.goto(address)
        await expect(tab.locator(".seat .name")).to_have_text(
            ["Вы", "<img src=x>", "<b>Вера", "&lt;"]
        )
        await tab.goto(address.replace("auth_date%3D1", "auth_date%3D2"))
        await expect(tab.locator("#curtain")).to_contain_text("нажмите «Открыть стол»")
        await expect(tab.locator("[data-card]")).to_have_count(0)
        await photograph(tab, "refused")


async def test_lessons_can_be_read_whole_on_the_smallest_phone_and_wait_for_a_tap(club):
    await club.open(settings=page_settings(**NO_PAUSE))
    club.stack("Ad Qc Jd Ks 6s Kh", "6c Td", "Kd", "6d")
    pupil = await (await club.alone().start_alone()).on_turn()
    async with chromium(320, 568) as tab:
        await tab.clock.install()
        await tab.goto(address_for(pupil, pupil.hand))
        lesson, outcome = tab.locator("#lesson"), tab.locator("#outcome")
        await photograph(tab, "lesson")
        for words, label in (
            ("нужно 61", "Дальше"),
            ("вальты и крести", "Дальше"),
            ("слепая", "Понятно"),
        ):
            await expect(lesson).to_contain_text(words)
            assert await lesson.evaluate("own => own.scrollHeight <= own.clientHeight")
            await asyncio.sleep(DOUBLE_TAP_SECONDS)
            await lesson.get_by_role("button", name=label).click()
        await expect(lesson).to_be_hidden()

        await tab.locator("[data-card=Ad]").click()
        await expect(lesson).to_contain_text("Не заходите с Д")
        await photograph(tab, "warning")
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await tab.locator("[data-card=Qc]").click()
        await expect(outcome).to_be_visible()
        await expect(lesson).to_be_hidden()
        await tab.clock.run_for(10_000)
        await expect(lesson).to_contain_text("шоха")
        await lesson.get_by_role("button", name="Дальше").click()
        await expect(lesson).to_contain_text("Запись — это штраф")
        await photograph(tab, "deal-lesson")
        await tab.clock.run_for(60_000)
        await expect(lesson).to_be_visible()
