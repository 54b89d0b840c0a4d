"""`kozel-bot demo` in a real browser, by clicking. Set SCREENSHOTS to a folder to keep pictures."""

import asyncio
import os
import re
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
from aiohttp import ClientSession
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import async_playwright, expect

from bot.sandbox.phones_page import add_page
from bot.telegram.handlers.double_taps import DOUBLE_TAP_SECONDS
from tests.support.browser import CHROMIUM, needs_browser
from tests.support.pages import stack_a_plain_deal
from tests.support.processes import KOZEL_BOT, process

pytestmark = pytest.mark.real_time


@asynccontextmanager
async def browser_at(url):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 1480, "height": 780})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(url)
        yield page, [page.locator(".phone").nth(number) for number in range(4)]
        await browser.close()
    assert errors == []


async def click(phone, label):
    await phone.get_by_role("button", name=label).last.click()


async def photograph(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        await asyncio.sleep(4)  # for the toasts to go
        await page.screenshot(path=Path(folder) / f"{name}.png")


async def gather(phones):
    await click(phones[0], "/kozel")
    for phone in phones[1:]:
        await click(phone, "Сесть")
    await expect(phones[0]).to_contain_text("Все в сборе")


async def make_a_move(page):
    """Click a card that some phone shows as playable. False once the match is over."""
    moves = page.locator(".row .success[data-card], .row button:text-is('Пас')")
    over = page.get_by_text("победа!")
    await expect(moves.or_(over).first).to_be_visible()
    if await over.count():
        return False
    # The last trick plays itself, so a card may be gone before it is clicked.
    for move in (await moves.element_handles())[:1]:
        with suppress(PlaywrightError):
            await move.click(timeout=2000)
        with suppress(PlaywrightError):  # so quick a click may be taken for a double tap
            await move.wait_for_element_state("hidden", timeout=1000)
    return True


@needs_browser
async def test_a_person_plays_a_whole_match_by_clicking(club):
    await club.open(pages=add_page, settings={"pause_seconds": 0})
    async with browser_at(club.url) as (page, phones):
        await expect(phones[3]).to_contain_text("Сыграем в козла?")
        await gather(phones)
        await click(phones[0], "Настройки")
        await photograph(page, "lobby")
        stack_a_plain_deal(club)  # A blind deal that is swept would end the match.
        await click(phones[0], "Начать")
        for phone, label in zip(phones, ("Мои карты", "В личку") * 2, strict=True):
            await click(phone, label)
            await expect(phone.locator("[data-card]")).to_have_count(6)
        await expect(phones[0].get_by_role("button", name="Моргнуть")).to_have_count(0)
        await click(phones[0], "🔄")
        await expect(phones[0].get_by_role("status")).to_contain_text(re.compile("[Хх]од"))
        await photograph(page, "blind-deal")

        while len(club.ledger.records()) < 2 or club.ledger.records()[-1].count("play") < 6:
            assert await make_a_move(page)
        await click(phones[1], "Моргнуть")
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await click(phones[1], "Прицеп")
        await expect(phones[3]).to_contain_text("Борис: 🚚 прицеп")
        for phone in phones[::2]:
            await click(phone, "Мои карты")
        await photograph(page, "trick")
        await click(phones[3], "Моргнуть")
        await click(phones[0], "⋯")
        await photograph(page, "palette")

        while await make_a_move(page):
            pass
        for phone in phones:
            await expect(phone).to_contain_text("козлы")
        await photograph(page, "titles")

        for phone, command in zip(
            phones, ("/rules", "/help", "/score", "<img src=x>"), strict=True
        ):
            await phone.get_by_label("Сообщение").fill(command)
            await click(phone, "Отправить")
        await expect(phones[2]).to_contain_text("Вера, ваш счёт: 1 партия")
        await expect(phones[3]).to_contain_text("<img src=x>")
        await photograph(page, "commands")


@needs_browser
async def test_the_demo_command_needs_nothing_and_leaves_nothing(tmp_path):
    (tmp_path / ".env").write_text("DATABASE_PATH=real.sqlite3\nPAUSE_SECONDS=nonsense\n")
    settings = {"tmpdir": tmp_path, "bot_token": "not for the demo"}
    async with process((*KOZEL_BOT, "demo", "--port", "0"), settings, tmp_path) as demo:
        url = re.search(r"http://127\.0\.0\.1:\d+", (await demo.stdout.readline()).decode())[0]
        async with browser_at(url) as (_, phones):
            await gather(phones)
            await click(phones[0], "Начать")
            await click(phones[2], "Мои карты")
            await expect(phones[2].locator("[data-card]")).to_have_count(6)
            await expect(phones[1].locator("[data-card]")).to_have_count(0)
            await click(phones[1], "Открыть стол")
            table = phones[1].frame_locator("iframe")
            await expect(table.locator("[data-card]")).to_have_count(6)
        demo.terminate()
        assert await demo.wait() == 0
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


@needs_browser
@pytest.mark.parametrize("in_group", [True, False])
async def test_one_person_plays_with_three_computers_by_clicking(club, in_group):
    await club.open(pages=add_page, settings={"pause_seconds": 0})
    async with browser_at(club.url) as (page, (phone, *_)):
        if not in_group:
            await click(phone, "Козёл")
        await phone.get_by_label("Сообщение").fill("/kozel")
        await click(phone, "Отправить")
        for seated in range(3 * in_group):
            await click(phone, "Компьютер")
            await expect(phone).to_contain_text(("Бяша", "Яшка", "Зорька")[seated])
        await asyncio.sleep(DOUBLE_TAP_SECONDS)  # «Начать» has taken the place of «Компьютер»
        await click(phone, "Начать")
        if in_group:
            await click(phone, "Мои карты")
        while await make_a_move(page):
            pass
        await expect(phone).to_contain_text("козлы")
        await expect(phone.locator("img").last).to_be_visible()


@needs_browser
async def test_phones_are_added_and_a_friend_with_no_group_comes_by_a_link(club):
    await club.open(pages=add_page)
    async with browser_at(club.url) as (page, (anya, *_)):
        await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        await click(page, "Телефон в группе")
        await click(page, "Телефон без группы")
        member, outsider = (page.locator(".phone").nth(number) for number in (4, 5))
        await expect(member).to_contain_text("Сыграем в козла?")
        await expect(outsider.get_by_role("button", name="Дача")).to_have_count(0)

        await click(anya, "🐐 Козёл")
        await anya.get_by_label("Сообщение").fill("/invite бура")
        await anya.get_by_label("Сообщение").press("Enter")
        await click(anya, "Места")
        await click(anya, "Скопировать")
        await expect(anya.get_by_role("status")).to_have_text("Скопировано.")
        link = await page.evaluate("navigator.clipboard.readText()")
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await click(anya, "Свернуть")
        await click(anya, "📨 Отправить")
        await click(outsider, "Друзья")
        await click(outsider, link)
        await click(outsider, "Начать")
        await expect(outsider.locator("[data-card]")).to_have_count(4)
        await photograph(page, "invitation")


async def test_the_page_holds_the_phones_of_the_largest_cup_and_says_so_past_that(club):
    await club.open(pages=add_page, run_bot=False)
    async with ClientSession(club.url) as session:
        answers = [await session.post("/phones", json={"in_group": True}) for _ in range(29)]
        assert [await answer.json() for answer in answers[-2:]] == [
            {},
            {"text": "Больше 32 телефонов не поместится."},
        ]
        assert len({phone["name"] for phone in await (await session.get("/state")).json()}) == 32


async def test_the_page_refuses_other_sites_and_nonsense(club):
    await club.open(pages=add_page, run_bot=False)
    say = {"phone": 0, "chat": "group", "text": "/kozel"}
    async with ClientSession(club.url) as session:
        assert (await session.post("/say", json=say)).status == 200
        foreign = {"Origin": "https://elsewhere.example"}
        assert (await session.post("/say", json=say, headers=foreign)).status == 403
        assert (await session.post("/say", json=say | {"phone": 9})).status == 400
