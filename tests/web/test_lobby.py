"""A lobby on the page."""

import asyncio

import pytest
from playwright.async_api import expect

from bot.telegram.handlers.double_taps import DOUBLE_TAP_SECONDS
from tests.support.browser import chromium, needs_browser, photograph, press
from tests.support.pages import page_settings
from tests.support.virtual_time import until

pytestmark = [pytest.mark.real_time, needs_browser]


async def test_games_and_options_fold_away_and_options_change_in_place(club):
    settings = page_settings()
    await club.open(settings=settings)
    party = club.party()
    anya, boris, *_ = party.players
    await anya.type("/kozel")
    await boris.click("Сесть")
    async with chromium(320, 568) as tab:
        await tab.goto(anya.open_app(party.table, {"web_app": {"url": settings["web_url"]}}))
        await press(tab, "Стол 1")
        await expect(tab.locator("#prompt")).to_contain_text("Нужно ещё 2 игрока — подождите")
        await expect(tab.get_by_role("button", name="Бура")).to_have_count(0)
        await photograph(tab, "lobby-menu")
        await press(tab, "Настройки")
        await press(tab, "2 мин")
        await expect(tab.get_by_role("button", name="На ход: 2 мин")).to_have_count(0)
        await expect(tab.get_by_role("heading", name="Настройки")).to_be_visible()
        await photograph(tab, "lobby-options")
        await expect(tab.get_by_role("button", name="Спас")).to_have_count(0)
        await tab.locator("summary", has_text="Счёт").click()
        await press(tab, "Спас: 30")
        await expect(tab.get_by_role("button", name="Спас: 31")).to_be_focused()
        await photograph(tab, "lobby-scoring")
        await tab.keyboard.press("Escape")

        await press(tab, "Меню")
        await press(tab, "Освободить: Борис")
        await expect(tab.locator("dialog")).to_contain_text("Борис останется без места")
        await press(tab, "Отмена")
        assert "Борис" in party.table.text

        await press(tab, "Другая игра")
        await photograph(tab, "lobby-games")
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await tab.get_by_text("Остальные игры").click()
        await press(tab, "Буркозёл")
        await expect(tab.locator("dialog")).to_be_hidden()
        await until(lambda: "Буркозёл" in party.table.text)


async def test_an_admin_keeps_and_locks_a_lobbys_rules_from_its_options(club):
    settings = page_settings()
    await club.open(settings=settings)
    party = club.party()
    await party.admin.type("/kozel")
    async with chromium(360, 640) as tab:
        await tab.goto(party.admin.open_app(party.table, {"web_app": {"url": settings["web_url"]}}))
        for label in ("Стол 1", "Настройки", "Козырь", "Правила двора", "Запомнить", "Закрепить"):
            await press(tab, label)
        await expect(tab.locator("dialog")).to_be_hidden()
        await photograph(tab, "house-rules")
        await press(tab, "Изменить")
        await expect(tab.get_by_role("button", name="Козырь: меняется")).to_be_visible()
        await photograph(tab, "house-editor")
    await until(lambda: "🔒" in party.table.text)
