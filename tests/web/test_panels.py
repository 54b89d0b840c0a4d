"""Someone who has a panel open is told of their turn, on the page and then in the chat."""

import re

import pytest
from playwright.async_api import expect

from bot.tables import waits
from tests.support.browser import address_for, chromium, needs_browser, photograph, press, stop_time
from tests.support.panels import PANELS, open_review, second_to_play_in_deal_2
from tests.support.virtual_time import until

pytestmark = [pytest.mark.real_time, needs_browser]


async def is_on_top(locator):
    return await locator.evaluate(
        """node => {
            const box = node.getBoundingClientRect();
            const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return node.contains(top) && node.scrollHeight <= node.clientHeight + 1;
        }"""
    )


async def expect_to_be_told(tab, words, over="dialog"):
    prompt = tab.locator(over).get_by_role("alert")
    await expect(prompt).to_contain_text(words)
    assert await is_on_top(prompt)


@pytest.mark.parametrize("size", [(320, 568), (844, 390), (1280, 800)])
async def test_the_prompt_and_the_clock_come_over_a_review_and_move_nothing_in_it(club, size):
    player, pages = await second_to_play_in_deal_2(club)
    async with chromium(*size) as tab:
        await tab.goto(address_for(player, player.hand))
        await open_review(tab)
        await press(tab, "Дальше")
        step = tab.get_by_role("button", name="Дальше")
        place = await step.bounding_box()
        await expect(tab.get_by_role("button", name="К столу")).to_be_hidden()

        await pages[0].command("play", "Ah")

        await expect_to_be_told(tab, "Ваш ход", "#bar")
        clock = tab.locator("#bar").get_by_role("timer")
        await expect(clock).to_have_text(re.compile(r"^[12]:\d\d$"))
        assert await is_on_top(clock)
        assert await step.bounding_box() == place
        await photograph(tab, f"turn-over-review-{size[0]}")
        await press(tab, "К столу")
        await press(tab, "десятка червей")
        await until(lambda: club.ledger.actions()[-1] == "1 play Th")


async def prompt_on_turn(tab):
    await expect(tab.locator("#ask.yours")).to_have_count(1)
    return await tab.locator("#prompt").text_content()


async def test_every_panel_tells_of_a_request_and_of_the_turn(club):
    player, pages = await second_to_play_in_deal_2(club)
    async with chromium(320, 568) as tab:
        await tab.goto(address_for(player, player.hand))
        await press(tab, "Меню")
        await pages[3].press("Сдаться")
        await expect_to_be_told(tab, "Гена предлагает сдаться.")
        await photograph(tab, "request-over-menu")
        await tab.keyboard.press("Escape")
        await pages[0].command("play", "Ah")
        for panel in PANELS:
            await press(tab, panel)
            await expect_to_be_told(tab, await prompt_on_turn(tab))
            await photograph(tab, f"turn-over-{PANELS.index(panel)}")
            await tab.keyboard.press("Escape")


async def test_stepping_through_a_review_does_not_keep_the_chats_nudge_away(club, monkeypatch):
    player, pages = await second_to_play_in_deal_2(club)
    async with chromium() as tab:
        await tab.clock.install()
        await tab.goto(address_for(player, player.hand))
        await open_review(tab)
        await stop_time(tab)
        monkeypatch.setattr(waits, "NUDGE_SECONDS", 0.1)
        await pages[0].command("play", "Ah")
        await expect(tab.locator("#ask.nudged")).to_have_count(1)

        def nudges():
            return [message for message in player.in_private() if "ваш ход!" in message.text]

        for _ in range(4):
            assert nudges() == []
            await tab.get_by_role("button", name="Дальше").click()
            await tab.clock.run_for(3000)
        await until(nudges)
