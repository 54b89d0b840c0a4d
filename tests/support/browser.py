"""Chromium, and a person who plays on the page by tapping. SCREENSHOTS names a folder for them."""

import asyncio
import json
import os
import re
import shutil
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import async_playwright, expect

from tests.support.players import button

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_browser = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH")
expect.set_options(timeout=30_000)

DOUBLE_TAP_SECONDS = 0.5  # the page's, and a little
IN_SIGHT = (Path(__file__).parent / "in_sight.js").read_text("utf-8") + "undefined"
HIT_EVERYTHING = "* { pointer-events: auto !important }"
SIZES = [(320, 492), (375, 667), (844, 390), (1280, 800)]
# The number that a page names for a shuffle changes the cards, so it is the same in every run.
FIXED_NUMBER = """{
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (all) => all instanceof BigUint64Array ? all.fill(12345n) : draw(all);
}"""
DARK = {"bg_color": "#17212b", "text_color": "#f5f5f5", "secondary_bg_color": "#232e3c"}


@asynccontextmanager
async def chromium(width=360, height=640, **how):
    """Fails on any error in the page, its content policy's refusals included."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        scale = 2 if os.environ.get("SCREENSHOTS") and width < 800 else 1
        tab = await browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale, **how
        )
        await tab.add_init_script(FIXED_NUMBER)
        errors = []
        tab.on("pageerror", lambda error: errors.append(error.stack))
        tab.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))
        try:
            yield tab
        finally:
            await browser.close()
            assert errors == []


def address_for(phone, message, theme=None):
    address = phone.open_app(message, button(message, "🎴"))
    return f"{address}&tgWebAppThemeParams={quote(json.dumps(theme or {}))}"


async def photograph(tab, name):
    if folder := os.environ.get("SCREENSHOTS"):
        await asyncio.sleep(0.7)  # for the cards to land
        await tab.screenshot(path=Path(folder) / f"{name}.png")


async def until_still(tab):
    await tab.evaluate("Promise.allSettled(document.getAnimations().map(own => own.finished))")


async def cards_on(page, kind=""):
    return await page.locator(f"[data-card]{kind}").evaluate_all(
        "all => all.map(c => c.dataset.card)"
    )


async def press(page, label):
    """As a person does, a moment after seeing the button."""
    pressed = page.get_by_role("button", name=label).last
    await expect(pressed).to_be_visible()
    await asyncio.sleep(DOUBLE_TAP_SECONDS)
    await pressed.click()


async def tell(tab, event, data=None):
    """As one of Telegram's apps tells the page of something."""
    await tab.evaluate("([name, data]) => Telegram.WebView.receiveEvent(name, data)", [event, data])


async def stop_time(tab):
    """The page's timers then run only when the test says. It needs `tab.clock.install()` first."""
    await tab.clock.pause_at(await tab.evaluate("Date.now() / 1000") + 5)


async def take_turn(page):
    """By what is in sight alone. Does nothing out of turn."""
    if not await page.locator("#ask.yours").count():
        return
    with suppress(PlaywrightError):  # the turn may pass by itself
        answers = page.locator("#controls button", has_text=re.compile("^(Пас|Дать снять)$"))
        go = page.locator("#controls button", has_text="Ходить")
        if await answers.count():
            await answers.first.click(timeout=2000)
        elif legal := await cards_on(page, ".legal"):
            wanted = re.search(r"сбрасывайте (\d)", await page.locator("#prompt").inner_text())
            picked = await cards_on(page, '[aria-pressed="true"]')
            for card in legal[len(picked) : int(wanted[1]) if wanted else 1]:
                await page.locator(f'[data-card="{card}"]').click(timeout=2000)
            if await go.count() and await cards_on(page, '[aria-pressed="true"]'):
                await go.click(timeout=2000)


async def overflowing(page):
    """What is in sight and lies outside the window."""
    return await page.locator("#table :is(button, .card, .name, #ask)").evaluate_all(
        """all => all.filter(node => {
            const box = node.getBoundingClientRect();
            const isFlying = document.getAnimations().some(a => a.effect.target.contains(node));
            const past = [box.right - innerWidth, box.bottom - innerHeight];
            const out = Math.max(-box.left, -box.top, ...past);
            return box.width && !isFlying && out > 2;
        }).map(node => node.outerHTML.slice(0, 80))"""
    )
