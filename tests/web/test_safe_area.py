"""Nothing lies under a notch, whether Telegram or the browser says where it is."""

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    address_for,
    chromium,
    needs_browser,
    photograph,
    press,
    tell,
    until_still,
)
from tests.support.pages import open_table, pages_of
from tests.support.panels import PANELS, open_review, second_to_play_in_deal_2

pytestmark = [pytest.mark.real_time, needs_browser]

ON_ITS_SIDE = (844, 390), {"left": 47, "right": 47, "top": 0, "bottom": 21}
SMALL_ON_ITS_SIDE = (560, 320), {"left": 59, "right": 0, "top": 0, "bottom": 0}
UPRIGHT = (390, 844), {"left": 0, "right": 0, "top": 47, "bottom": 34}
SHOWN = "button, .card, .name, .avatar, .standing, p, h1, h2, .time, label, input, td, th"


async def set_insets(tab, insets, by):
    if by == "Telegram":
        await tell(tab, "safe_area_changed", insets)
    else:
        session = await tab.context.new_cdp_session(tab)
        await session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})


async def unsafe(tab, insets, within):
    """Lists what shows outside the safe area. What has been scrolled out of a panel does not."""
    await until_still(tab)
    return await tab.locator(f"{within} :is({SHOWN}):not(.unseen *)").evaluate_all(
        """(all, insets) => all.filter(node => {
            const box = node.getBoundingClientRect(), sheet = node.closest(".sheet");
            const floor = sheet && sheet.getBoundingClientRect().top + sheet.clientHeight;
            const bottom = Math.min(box.bottom, floor ?? Infinity);
            const top = Math.max(box.top, sheet?.getBoundingClientRect().top ?? -Infinity);
            const room = [box.left - insets.left, innerWidth - insets.right - box.right,
                          top - insets.top, innerHeight - insets.bottom - bottom];
            return box.width && Math.min(...room) < -1;
        }).map(node => node.outerHTML.slice(0, 80))""",
        insets,
    )


@pytest.mark.parametrize(
    ("phone", "by"),
    [(ON_ITS_SIDE, "Telegram"), (SMALL_ON_ITS_SIDE, "the browser"), (UPRIGHT, "the browser")],
)
async def test_the_table_and_every_panel_keep_to_the_safe_area(club, phone, by):
    (player, pages), (size, insets) = await second_to_play_in_deal_2(club), phone
    await pages[0].command("play", "Ah")
    async with chromium(*size) as tab:
        await tab.goto(address_for(player, player.hand))
        await expect(tab.locator("#ask.yours")).to_be_visible()
        await set_insets(tab, insets, by)
        await photograph(tab, f"safe-{size[0]}")
        assert await unsafe(tab, insets, "#table") == []
        for panel in PANELS:
            await press(tab, panel)
            assert await unsafe(tab, insets, "dialog") == [], panel
            await tab.keyboard.press("Escape")
        await open_review(tab)
        await photograph(tab, f"safe-review-{size[0]}")
        assert await unsafe(tab, insets, ":is(#bar, #replay)") == []
        await press(tab, "На главную")
        await expect(tab.locator(".home")).to_be_visible()
        assert await unsafe(tab, insets, "#screens > :nth-child(-n + 2)") == []


@pytest.mark.parametrize(("game", "people"), [("big", 8), ("burkozel", 4)])
async def test_long_names_and_remarks_at_a_full_table_keep_to_it_too(club, game, people):
    names = [f"Александра {letter}" for letter in "АБВГДЕЖЗ"]
    party, (size, insets) = await open_table(club, game, people, names=names), ON_ITS_SIDE
    player, others = party.players[0], await pages_of(club, party.players[1:])
    async with chromium(*size) as tab:
        await tab.goto(address_for(player, player.hand))
        await expect(tab.locator("[data-card]").first).to_be_visible()
        await set_insets(tab, insets, "the browser")
        for page in others:
            await page.press("Красиво")
        await photograph(tab, f"safe-{game}")
        assert await unsafe(tab, insets, "#table") == []
