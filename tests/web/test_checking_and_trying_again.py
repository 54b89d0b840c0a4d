"""In a real browser, the page checks each shuffle, and a review leads to a second try."""

import asyncio
from dataclasses import replace

import pytest
from playwright.async_api import expect

from bot.tables import keys, shuffling
from bot.tables.shuffling import SeenShuffle
from tests.support.browser import (
    address_for,
    chromium,
    needs_browser,
    overflowing,
    photograph,
    press,
    take_turn,
)
from tests.support.pages import open_table, page_settings
from tests.support.scenes import second_deal
from tests.support.virtual_time import until

pytestmark = [pytest.mark.real_time, needs_browser]


@pytest.mark.parametrize("fraud", ["", "deck", "key", "number"])
async def test_the_page_adds_a_number_and_checks_the_deal_against_its_seal(
    club, monkeypatch, fraud
):
    party = await open_table(club, people=1, computers=3, settings={"pause_seconds": 0.05})
    if fraud == "deck":
        honest = keys.shuffled
        monkeypatch.setattr(keys, "shuffled", lambda *given: honest(*given)[::-1])
    if fraud == "key":
        true_key = SeenShuffle.key_of

        def wrong_from_deal_two(seen, ago):
            key = true_key(seen, ago)
            return "0" * 32 if key and seen.deals - ago >= 2 else key

        monkeypatch.setattr(SeenShuffle, "key_of", wrong_from_deal_two)
    if fraud == "number":
        named = shuffling._lucky_numbers
        monkeypatch.setattr(shuffling, "_lucky_numbers", lambda table: f"{named(table)} 2:7777")
    async with chromium() as tab:
        await tab.goto(address_for(party.players[0], party.players[0].hand))

        async def play_until_deals(count):
            async with asyncio.timeout(90):
                while len(club.ledger.records()) < count and not club.ledger.end_reasons()[0]:
                    await take_turn(tab)
                    await asyncio.sleep(0.05)

        await play_until_deals(2)
        await expect(tab.locator("[data-card]")).to_have_count(6)
        await play_until_deals(3)
        await press(tab, "Запись")

        rows = tab.locator("dialog tbody tr td:first-child")
        await expect(rows.nth(0)).to_have_text("1")  # Its seal came no earlier than its cards.
        await expect(rows.nth(1)).to_have_text("2 ⚠️" if fraud else "2 ✓")
        await expect(tab.locator("dialog")).to_contain_text(
            "не сходится" if fraud else "ваш телефон"
        )
        await photograph(tab, f"checked-{fraud or 'honest'}")
        ((part,),) = club.ledger.rows("SELECT players_part FROM shuffles WHERE deal = 2")
        assert part.startswith("1:")
        if not fraud:
            await press(tab, "Закрыть")
            await press(tab, "Меню")
            await press(tab, "Честная тасовка")
            await expect(tab.locator("#screens")).to_contain_text(f"players {part}")
            await photograph(tab, "fair")
            assert await overflowing(tab) == []


async def test_the_page_warns_if_the_cards_come_under_another_seal_than_the_lobbys(
    club, monkeypatch
):
    await club.open(settings=page_settings())
    (anya,) = club.alone().players
    await anya.type("/kozel")
    address = await until(anya.open_menu_app)
    honest = shuffling.shuffle
    monkeypatch.setattr(
        shuffling, "shuffle", lambda table, *rest: honest(replace(table, keys=None), *rest)
    )
    async with chromium() as tab:
        await tab.goto(address)
        await press(tab, "Тренировка")
        await press(tab, "Начать")
        await expect(tab.locator("#toast")).to_contain_text("Печать тасовки сменилась")


@pytest.mark.xdist_group("compiled")
async def test_a_review_covers_the_answer_and_seats_the_reader_at_their_mistake(club, masters):
    await club.open(settings=page_settings() | {"computer_workers": 1, "pause_seconds": 0.05})
    boris = (await second_deal(club)).players[1]
    await until(lambda: boris.hand and "раздача 2" in boris.hand.text)
    async with chromium() as tab:
        await tab.goto(address_for(boris, boris.hand))
        await press(tab, "Запись")
        await press(tab, "Разбор 1")
        words = tab.locator("#replay-words")
        await expect(words).to_contain_text("У вас 1 ошибка")
        await expect(words.get_by_role("button", name="Переиграть раздачу")).to_be_visible()
        await press(tab, "К ошибке")
        if "Аня: 6" in await words.inner_text():  # The Master may find fault with her card too.
            await press(tab, "К ошибке")
        await expect(words).to_contain_text("подставили даму")
        await expect(words).not_to_contain_text("💡")
        await photograph(tab, "review-covered")
        await press(tab, "Показать ответ")
        await expect(words).to_contain_text("💡")
        await press(tab, "Дальше")
        await press(tab, "Найти ход")

        await expect(tab.locator("#notes")).to_contain_text("Найдите ход лучше")
        await expect(tab.locator("[data-card=Qc]")).to_be_visible()
        await photograph(tab, "second-try")
        assert await overflowing(tab) == []
