"""Between them, these scenes open every screen of the page, and run each of its handlers.

The ten people of one group play them all in turn, so each frees whoever a later one needs.
"""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import unquote

from bot.features.daily.views import PAYLOAD as DAILY
from tests.benchmarks.everything.scenes import (
    EMPTY_HALL,
    FULL_HALL,
    MINUTE,
    deal_to,
    play_until,
)
from tests.benchmarks.everything.timed_page import page_of
from tests.support.regulars import LINK
from tests.support.scenes import QUICK_CATCH
from tests.support.virtual_time import until

PAGE_SCENES = []
THE_GROUP, THE_COMPANY = r"chat:-\d+", r"chat:\d+"


def scene(play):
    PAGE_SCENES.append(play)
    return play


@asynccontextmanager
async def pages_in_the_group(people):
    """Each is open at the screen of their group."""
    async with AsyncExitStack() as stack:
        pages = [await stack.enter_async_context(page_of(person)) for person in people]
        for own in pages:
            await own.presses("chats", THE_GROUP)
        yield pages


async def stop(asking, agreeing):
    """Nobody waits for the judging of an ended match, but the stopwatch cannot leave it out."""
    await asking.presses("stop")
    await agreeing.presses("stop", note="with the judging that follows")


def link_sent_to(own):
    frames = (unquote(json.dumps(frame)) for frame in reversed(own.page.frames))
    return next(found[1] for frame in frames if (found := LINK.search(frame)))


@scene
async def reading(people, _):
    async with page_of(people[0]) as anya:
        await anya.browses()


@scene
async def league(people, _):
    async with pages_in_the_group(people[:1]) as (anya,):
        await anya.visits("0:score:0:kozel24", anya.page.place["group"])
        await anya.presses("league:0:pairs", "league:0:players")
        await anya.presses("league:0:hall", note=EMPTY_HALL)
        await anya.presses(FULL_HALL)
        assert "👑" in anya.page.text, "the hall has no champions"


@scene
async def match(people, _):
    people[0].person.friends.club.stack(*QUICK_CATCH)  # Signals begin with the second deal.
    async with pages_in_the_group(people[:4]) as players:
        anya, boris, *_ = players
        await anya.presses("open", "game:0:kozel24")
        for own in players[1:]:
            await own.presses("visit", "sit")
        await anya.presses("start")
        await play_until(lambda: anya.sees("act:.* wink"), players)
        await anya.presses("act:.* wink", "remark")
        await stop(anya, boris)


@scene
async def resigning(people, _):
    """They resign before any deal has ended, so that there is nothing to judge."""
    await deal_to(people[:4])
    async with pages_in_the_group(people[:4]) as players:
        anya, boris, vera, _ = players
        for own in players:
            await own.presses("visit")
        await anya.presses("giveup")
        await vera.presses("resign")
        for own in players:
            await own.presses("rematch")
        await play_until(lambda: anya.page.state["sheet"], players)
        await until(lambda: any(own.page.choices or own.page.is_over for own in players))
        if not anya.page.is_over:
            await stop(anya, boris)


@scene
async def going_quiet(people, _):
    await deal_to(people[:2], "bura")
    await until(lambda: people[0].sees("resume"), 20 * MINUTE, step=5)
    async with pages_in_the_group(people[2:3]) as (vera,):
        await vera.presses("visit", "replace")
    await people[2].does("/stop")


@scene
async def practice(people, _):
    async with page_of(people[0]) as anya:
        await anya.presses("practice")
        table = anya.page.place["table"]
        await until(lambda: anya.sees("hint"), 2 * MINUTE)
        await anya.sends(anya.page.state["sealed"]["command"] + "1234")
        await anya.presses("hint")
        while not anya.sees(r"retry:\d+:[1-9]\d*"):
            await anya.page.visit(table)
            last = anya.sees("review")
            await play_until(lambda last=last: anya.sees("review") != last, [anya])
            await anya.presses("review")
            await asyncio.sleep(1)
        await anya.presses(r"retry:\d+:[1-9]\d*", "answer")
    await people[0].does("//stop")


@scene
async def deal_of_the_day(people, _):
    async with page_of(people[1], DAILY) as boris:
        await play_until(lambda: boris.sees("day"), [boris])
        await boris.presses("day", "remind", "boast")
    async with page_of(people[2]) as vera:
        await vera.presses("daily")
    await people[2].does("//stop")


@scene
async def house_rules(people, _):
    async with pages_in_the_group(people[:1]) as (anya,):
        group = anya.page.place["group"]
        await anya.presses("yard", "yardedit", "find", r"yardgame:\S+:kozel24")
        await anya.presses(r"yardedit:\S+:\w+", "yardset", r"yardedit:\S+:$", "yardsave")
        await anya.presses("yardlock", "yardfree", "yardshare")
        link = link_sent_to(anya)
        async with page_of(people[1], link) as boris:
            await boris.presses("yardtry")
        await people[1].does("//stop")
        await anya.visits(f"0:shared:{group}:{link[1:]}")
        await anya.presses("yardtake")
        await anya.visits(f"0:chat:{group}:")
        await anya.presses("open", "game:0:kozel8", "yardopen", "yardkeep", "yardask", "yarddrop")
    await people[0].does("/stop")


@scene
async def company(people, _):
    async with page_of(people[2]) as vera:
        await vera.presses("invite", "game:0:bura", "share")
        table = vera.page.place["table"]
        async with page_of(people[3], link_sent_to(vera)) as gena:
            await vera.presses("rules", note="of a table")
            await vera.page.visit(table)
            await vera.presses("fair")
            await vera.page.visit(table)
            await vera.presses("start", "break")
            await play_until(lambda: vera.sees("rematch"), [vera, gena])
            await gena.presses("leave")
        await vera.visits()
        await vera.presses("chats")
        company_id = vera.sees(THE_COMPANY).split(":")[2]
        await vera.visits(f"0:company:{company_id}:")
        await vera.presses("again")
    await people[2].does("//stop")


@scene
async def evening_of_a_company(people, _):
    async with page_of(people[2]) as vera:

        async def choose_a_time(hour):
            await vera.visits()
            await vera.presses("chats")
            await vera.presses(THE_COMPANY, note="of a company")
            await vera.presses(r"evening:\d+:day")
            await vera.sends(vera.page.offered[-1]["command"])  # the furthest day
            await vera.sends(vera.page.offered[hour]["command"])

        await choose_a_time(0)
        await vera.presses("tell")
        async with page_of(people[4], link_sent_to(vera)) as dasha:
            await dasha.presses("come", "decline", "unask")
        await choose_a_time(1)
        await vera.presses(r"evening:\d+:add", "menu", "menu:0:games", "plan:0:kozel24")
        await vera.presses("menu:0:formats", "menu:0:main", "weekly", "menu:0:cancel", "calloff")


@scene
async def strangers(people, _):
    async with page_of(people[0]) as anya, page_of(people[1]) as boris:
        await anya.presses("chats", "tables", "peoplecalls", "peoplecalls", "public", "listed")
        for own in (anya, boris):
            await own.visits("0:tables:0:bura")
            await own.presses("people")
        await anya.presses("avoid")
        await anya.visits("0:tables:0:bura")
        await anya.presses("unavoid")
    for person in people[:2]:
        await person.does("//leave")


@scene
async def cup(people, _):
    async with pages_in_the_group(people[:6]) as players:
        anya, boris, *_ = players
        await anya.presses("cupgames", "cup:0:kozel24")
        for own in players[1:]:
            await own.presses("event", "enter")
        await boris.presses("partners", "partner")
        await anya.presses("enter", "begin")


@scene
async def round_robin(people, _):
    await people[6].does("/evening через 2 минуты")
    await until(lambda: people[6].sees("arrive"), 5 * MINUTE)
    group = people[6].person.friends.chat.id
    async with pages_in_the_group(people[6:]) as players:
        evening = people[6].sees("arrive")[1]["callback_data"].partition(":")[0]
        for own in players:
            await own.visits(f"{evening}:event:0:", group)
            await own.presses("arrive")
        await until(lambda: people[6].sees("last"), 5 * MINUTE)
        rounds = people[6].sees("last")[1]["callback_data"].partition(":")[0]
        await players[0].visits(f"{rounds}:event:0:", group)


@scene
async def own_data(people, _):
    async with page_of(people[0]) as anya:
        await anya.presses("settings", "language:.*ru", "askforget", "forget")
