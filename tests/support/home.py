"""Going through the page's screens without a browser."""

import asyncio

from bot.ui.screens import decode
from tests.support.pages import Page, page_settings
from tests.support.regulars import Friends


async def at_home(club, person):
    return await Page(club, person.user, "").open(or_own=False)


async def go(page, *labels):
    for label in labels:
        answer = await page.press(label)
        assert answer["done"], (label, answer["text"])
    return page


def labels_on(page):
    return [control["label"] for control in page.offered]


async def after_a_match(club, **how):
    """Five in a group. Аня and Борис have played Bura there."""
    await club.open(settings=page_settings() | how.pop("settings", {}), **how)
    friends = await Friends(club, 5).greet_the_bot()
    await friends[0].type("/kozel bura")
    await friends[1].click("Сесть")
    await friends[0].click("Начать")
    await friends.play_until(lambda: club.ledger.end_reasons() == ["finished"], friends[:2])
    return friends


async def every_screen(page):
    """Go to each screen that can be reached without changing anything, and yield its address."""
    waiting, seen = [(page.place["screen"], 0)], set()
    while waiting:
        screen, group = address = waiting.pop()
        if address in seen:
            continue
        seen.add(address)
        await asyncio.sleep(0.3)  # to keep within the limit on commands
        await page.visit(screen=screen, group=group)
        assert (page.place["screen"], page.notice) == (screen, ""), address
        yield address
        commands = (
            (own["command"] for own in page.offered if own["command"])
            if page.state["blocks"]
            else ()
        )
        waiting += ((own, page.place["group"]) for own in commands if decode(own)[1].only_shows)
