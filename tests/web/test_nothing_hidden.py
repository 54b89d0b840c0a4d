"""At every game's smallest and largest table, nothing covers a card and no label is cut.

Each match is played without a browser. The frames that one reader got are then shown at each size.
"""

import asyncio
import json
import os
from pathlib import Path
from random import Random

import pytest
from yarl import URL

from bot.ui.wording.texts import Texts
from bot.web.assets import Assets
from kozel_core.games import GAMES
from tests.support.browser import HIT_EVERYTHING, IN_SIGHT, SIZES, chromium, needs_browser
from tests.support.club import Club
from tests.support.one_thread import sqlite_in_the_loop
from tests.support.pages import Page, open_table, page_settings, pages_of
from tests.support.virtual_time import run_in_virtual_time, until

pytestmark = needs_browser

LONG_NAMES = (
    *("Александрина", "Вячеславович-Младший", "Мирослава Шумилова", "Щербатый Жорж"),
    *("Константинос", "Максимилиан", "Wolfgang Amadeus", "Александрина"),
)
PLAYBACK = (Path(__file__).parents[1] / "support" / "playback.js").read_text("utf-8")
ADDRESS = URL("https://cards.example/")
TABLES = [
    (game, players)
    for game, rules in GAMES.items()
    for players in sorted({min(rules.player_counts), max(rules.player_counts)})
]
UNUSUAL = [
    ("kozel24", 4, {"street": "on"}),
    ("jacks", 4, {"dealing": "halves"}),
    ("kozel36", 6, {"teams": "off"}),
    ("bura", 6, {"closed": "on", "open_hands": "first"}),
]


async def play_two_deals_and_the_end(pages, *, each_turn):
    """Return the first page's frames, each with whether to look at it. The widest play is made."""
    reader, random, looked_at = pages[0], Random(1), []

    def is_early():
        return sum(bool(row["review"]) for row in reader.state["sheet"]) < 2

    while not reader.is_over:
        await asyncio.sleep(0.5)  # to keep within the limit on commands
        await until(lambda: reader.is_over or any(page.choices for page in pages), 120, step=0.1)
        for page in (own for own in pages if own.choices):
            if is_early():
                await each_turn(page, random)
            if choices := [own for own in page.choices if "redeal" not in own[0]]:
                await page.send(page.frame(*max(choices, key=lambda own: len(own[1]))))
        looked_at += [is_early()] * (len(reader.frames) - len(looked_at))
        if not is_early() and not reader.is_over:
            for page in pages:
                if control := page.control("Сдаться") or page.control("Сдаёмся"):
                    await page.command(control["command"])
    review = next(row["review"] for row in reader.state["sheet"] if row["review"])
    await reader.command(review["command"])
    await until(lambda: "Смотрю" not in "".join(reader.state["judgement"]["verdict"]), 120)
    looked_at += [True] * (len(reader.frames) - len(looked_at))
    return [
        {"frame": f, "isLookedAt": is_it} for f, is_it in zip(reader.frames, looked_at, strict=True)
    ]


async def among_people(folder, game, players, options):
    async def talk(page, random):
        said = [*page.state["menus"]["signals"], *page.state["menus"]["remarks"][:-1]]
        if said and random.random() < 0.3:
            await page.command(random.choice(said)["command"])

    club = Club(folder)
    try:
        switches = {"watch": False}
        party = await open_table(
            club, game, players, names=LONG_NAMES, switches=switches, **options
        )
        return await play_two_deals_and_the_end(await pages_of(club, party.players), each_turn=talk)
    finally:
        await club.close()


async def in_practice(folder, game, players, _):
    async def ask(page, random):
        if random.random() < 0.5 and page.control("Подсказка"):
            await page.press("Подсказка")

    club = await Club(folder).open(settings=page_settings(), watch=False)
    try:
        page = await Page(club, club.alone().players[0].user, "").open()
        await page.command(f"0:open:0:{game}")
        while (seated := sum(own["kind"] != "empty" for own in page.state["seats"])) != players:
            await page.press("Компьютер" if seated < players else "Убрать одного")
        await page.press("Начать")
        return await play_two_deals_and_the_end([page], each_turn=ask)
    finally:
        await club.close()


async def open_blank(tab, first_frame):
    await tab.goto(f"{ADDRESS}?table=1")
    await tab.add_style_tag(content=HIT_EVERYTHING)
    await tab.evaluate("frame => hear(frame)", first_frame)
    await tab.locator("main:visible").wait_for()


async def faults_in(frames, name):
    assets, faults = Assets(ADDRESS, [Texts("ru"), Texts("en")]), {}

    async def serve(route):
        wanted = URL(route.request.url).name
        asset = assets.files.get(wanted, assets.indexes["table"])
        await route.fulfill(body="null" if wanted == "first" else asset.body, headers=asset.headers)

    at_table = next(
        n for n, own in enumerate(frames) if "heading" in own["frame"].get("changed", {})
    )
    first = {"type": "update", "now": frames[at_table]["frame"]["now"], "changed": {}}
    for own in frames[: at_table + 1]:
        first["changed"] |= own["frame"].get("changed", {})
    frames = [{"frame": first, "isLookedAt": True}, *frames[at_table + 1 :]]
    async with chromium(bypass_csp=True, reduced_motion="reduce") as tab:
        await tab.route("**/*", serve)
        await tab.add_init_script(IN_SIGHT)
        await tab.add_init_script(PLAYBACK)
        for width, height in SIZES:
            await tab.set_viewport_size({"width": width, "height": height})
            await open_blank(tab, first)
            found = await tab.evaluate("text => playBack(JSON.parse(text))", json.dumps(frames))
            assert await tab.evaluate("cardsSeen") > 20
            faults |= {f"{width}×{height}: {fault}": when for fault, when in found}
            for _, when in found[:1] if os.environ.get("SCREENSHOTS") else ():
                await open_blank(tab, first)
                await tab.evaluate("([frames, when]) => playBack(frames, when)", [frames, when])
                await tab.screenshot(
                    path=Path(os.environ["SCREENSHOTS"], f"{name}-{width}-{when}.png")
                )
    return faults


@pytest.mark.parametrize(
    ("play", "game", "players", "options"),
    [
        *((play, *table, {}) for table in TABLES for play in (among_people, in_practice)),
        *((among_people, *table) for table in UNUSUAL),
    ],
)
def test_nothing_is_covered_or_cut(tmp_path, play, game, players, options):
    with sqlite_in_the_loop():
        frames = run_in_virtual_time(play(tmp_path, game, players, options))
    name = f"{play.__name__}-{game}-{players}-{len(options)}"
    faults = asyncio.run(faults_in(frames, name))
    assert not faults, "\n".join(f"{fault} (frame {when})" for fault, when in faults.items())
