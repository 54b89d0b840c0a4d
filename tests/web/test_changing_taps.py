"""A tap never does what it did not mean when the finger set out. The page's time stands still."""

import pytest
from playwright.async_api import expect

from tests.core.positions import table as position
from tests.support.browser import (
    address_for,
    cards_on,
    chromium,
    needs_browser,
    photograph,
    stop_time,
)
from tests.support.pages import open_table, pages_of, stack_a_plain_deal
from tests.support.virtual_time import until

pytestmark = [pytest.mark.real_time, needs_browser]

PICKED = '[aria-pressed="true"]'
A_WHILE_MS = 1000


async def open_in_stopped_time(tab, player):
    await tab.clock.install()
    await tab.goto(address_for(player, player.hand))
    await expect(tab.locator("[data-card]").first).to_be_visible()
    await stop_time(tab)


async def tap(tab, card):
    await tab.locator(f'[data-card="{card}"]').click()


async def before_a_lead(club):
    """Аня is to lead from her page, and Борис answers."""
    club.shuffler.stacked.append(position("burkozel", "6h 7s 8d 9c", "Ah Th Ks 7d").deal.deck)
    club.shuffler.dealers.append(1)
    party = await open_table(club, "burkozel", 2)
    (rival,) = await pages_of(club, party.players[:1])
    await until(lambda: rival.choices)
    return rival, party.players[1]


async def lead(rival, tab, card="6h"):
    await rival.command("play", card)
    await expect(tab.locator("#ask.yours")).to_be_visible()


@pytest.mark.parametrize("is_queued", [False, True])
async def test_two_cards_are_picked_a_rival_leads_one_and_a_tap_puts_a_card_down(club, is_queued):
    rival, player = await before_a_lead(club)
    async with chromium(reduced_motion="reduce") as tab:
        await open_in_stopped_time(tab, player)
        go = tab.get_by_role("button", name="Ходить", exact=True)
        for card in ("Ah", "Th"):
            await tap(tab, card)
        if is_queued:
            await go.click()
        await lead(rival, tab)
        await tab.clock.run_for(A_WHILE_MS)
        await expect(go).to_be_visible()
        await tab.clock.run_for(A_WHILE_MS)
        await photograph(tab, "two-picked-one-led")

        for card, picked in (("Ah", ["Th"]), ("Th", []), ("Ah", ["Ah"])):
            await tap(tab, card)
            assert await cards_on(tab, PICKED) == picked
            await tab.clock.run_for(A_WHILE_MS)
        await go.click()
        await until(lambda: club.ledger.actions()[-1] == "1 play Ah")


@pytest.mark.parametrize("how", ["tap", "long press", "key"])
async def test_a_tap_meant_to_pick_a_card_does_not_play_it_as_the_turn_comes(club, how):
    rival, player = await before_a_lead(club)
    async with chromium(reduced_motion="reduce") as tab:
        await open_in_stopped_time(tab, player)
        ace = tab.locator("[data-card=Ah]")
        await ace.hover()
        if how == "long press":
            await tab.mouse.down()
        await lead(rival, tab)
        if how == "long press":
            await tab.clock.run_for(A_WHILE_MS)
            await tab.mouse.up()
        else:
            await (ace.click() if how == "tap" else ace.press("Enter"))
        assert len(await cards_on(tab)) == 4

        await tab.clock.run_for(A_WHILE_MS)
        await tap(tab, "Th")
        await until(lambda: club.ledger.actions()[-1] == "1 play Th")


async def test_a_tap_to_take_a_queued_card_back_does_not_cheat_with_it(club):
    stack_a_plain_deal(club)
    party = await open_table(club, street="on")
    (rival,) = await pages_of(club, party.players[:1])
    async with chromium(reduced_motion="reduce") as tab:
        await open_in_stopped_time(tab, party.players[1])
        await tap(tab, "Ks")
        await tab.clock.run_for(A_WHILE_MS)
        await lead(rival, tab, "Ad")
        await tab.clock.run_for(400)  # by when the page has given it back, as a revoke
        assert await cards_on(tab, PICKED) == []
        await tap(tab, "Ks")
        assert len(await cards_on(tab)) == 6


async def test_a_card_that_slides_under_the_finger_is_not_queued(club):
    stack_a_plain_deal(club)
    player = (await open_table(club)).players[0]
    (elsewhere,) = await pages_of(club, [player])
    async with chromium(reduced_motion="reduce") as tab:
        await open_in_stopped_time(tab, player)
        await tab.locator("[data-card=Ad]").hover()
        await elsewhere.command("play", "Ad")
        await expect(tab.locator("[data-card]")).to_have_count(5)
        await tab.mouse.down()
        await tab.mouse.up()
        assert await cards_on(tab, PICKED) == []
        await tab.clock.run_for(A_WHILE_MS)
        await tab.mouse.down()
        await tab.mouse.up()
        assert await cards_on(tab, PICKED) == ["Ts"]


async def test_a_tap_for_a_card_does_not_ask_for_a_rematch(club):
    rival, player = await before_a_lead(club)
    async with chromium(reduced_motion="reduce") as tab:
        await open_in_stopped_time(tab, player)
        await rival.press("Сдаться")
        rematch = tab.get_by_role("button", name="Реванш")
        await rematch.click(position={"x": 30, "y": 8})
        await rival.press("Реванш")
        assert rival.state["turn"]["prompt"] == "Реванш? Ещё ждём: Борис"
        await tab.clock.run_for(A_WHILE_MS)
        await rematch.click()
        await expect(tab.locator("[data-card]")).to_have_count(4)


async def test_a_double_tap_that_closes_a_panel_does_not_play_the_card_beneath(club):
    stack_a_plain_deal(club)
    player = (await open_table(club)).players[0]
    async with chromium(reduced_motion="reduce") as tab:
        await open_in_stopped_time(tab, player)
        for label in ("Меню", "Сдаться"):
            await tab.get_by_role("button", name=label).click()
            await tab.clock.run_for(A_WHILE_MS)
        await tab.get_by_role("button", name="Отмена").dblclick()
        await expect(tab.locator("dialog")).to_be_hidden()
        assert len(await cards_on(tab)) == 6
