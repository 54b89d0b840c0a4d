"""The page's panels, and a deal in which to open them."""

from playwright.async_api import expect

from tests.support.browser import press
from tests.support.pages import open_table, pages_of, play_until
from tests.support.scenes import HANDS, QUICK_CATCH

PANELS = ("Меню", "Запись", "Козыри и колода", "Моргнуть", "Реплики")


async def open_review(tab):
    await press(tab, "Запись")
    await press(tab, "Разбор 1")
    await expect(tab.locator(".held .card")).to_have_count(24)


async def second_to_play_in_deal_2(club, **options):
    """Аня is to lead Ah from her page, and Борис answers."""
    club.stack(*QUICK_CATCH)
    club.stack(*HANDS)
    club.shuffler.dealers.append(3)
    party = await open_table(club, settings={"pause_seconds": 0}, **options)
    pages = await pages_of(club, party.players)
    await play_until(lambda: pages[0].state["deal"] == 2 and pages[0].is_awaited, pages)
    await pages[1].close()
    return party.players[1], pages
