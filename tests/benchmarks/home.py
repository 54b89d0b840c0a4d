"""The Mini App's first load, its round trips to the cards, and its screens for a busy person."""

import argparse
import asyncio
import logging
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.league import store_matches
from tests.support.browser import address_for, chromium
from tests.support.club import Club
from tests.support.home import at_home
from tests.support.pages import open_table, page_settings
from tests.support.virtual_time import now, until

BYTES_A_SECOND, ROUND_TRIP = 400_000 / 8, 0.4
SEGMENT = 1460
TABLES = 20
SCREENS = {
    "home": "0:home:0:",
    "chats": "0:chats:0:",
    "a group": "0:chat:{group}:",
    "its league": "0:league:0:players",
    "own card": "0:me:0:",
    "history": "0:history:0:",
    "rules": "0:rules:0:",
    "language": "0:settings:0:",
}
# It times, inside the page, from asking for a place until that has been laid out.
GO = """place => new Promise((done) => {
    const began = performance.now();
    new MutationObserver((_, watching) => {
        watching.disconnect();
        document.body.getBoundingClientRect();
        done(performance.now() - began);
    }).observe(document.querySelector("#screens"), { childList: true });
    dispatchEvent(new PopStateEvent("popstate", { state: { trail: [place] } }));
})"""
NOTE_CARDS = """new MutationObserver(() => {
    window.cardsAt ??= document.querySelector("[data-card]") ? performance.now() : undefined;
}).observe(document, { childList: true, subtree: true })"""


class PoorLink:
    """All connections share its bandwidth, and each new one takes a round trip, as in TCP."""

    def __init__(self, target):
        self._target, self._busy_until, self.arrivals = target, {True: 0, False: 0}, []
        self._writers = set()

    async def relay(self, near_reader, near_writer):
        opened_at = now() + ROUND_TRIP
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
            self._writers |= {near_writer, far_writer}
            up = self._pass(near_reader, far_writer, opened_at, is_down=False)
            await asyncio.gather(up, self._pass(far_reader, near_writer, opened_at, is_down=True))

    def drop(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _pass(self, reader, writer, opened_at, *, is_down):
        await asyncio.sleep(opened_at - now())
        while data := await reader.read(SEGMENT):
            sent_at = max(self._busy_until[is_down], now()) + len(data) / BYTES_A_SECOND
            self._busy_until[is_down] = sent_at
            arrives_at = sent_at + ROUND_TRIP / 2
            self.arrivals += [(arrives_at, len(data))] * is_down
            asyncio.get_running_loop().call_at(arrives_at, _write, writer, data)
            await asyncio.sleep(sent_at - now())

    def bytes_between(self, start, end):
        return sum(size for at, size in self.arrivals if start <= at <= end)


def _write(writer, data):
    if not writer.is_closing():
        writer.write(data)


@asynccontextmanager
async def a_club():
    with TemporaryDirectory() as folder:
        club = Club(Path(folder))
        club.wall_clock = time.time
        try:
            yield club
        finally:
            await club.close()


async def over_a_poor_link(rounds):
    settings = page_settings()
    link = PoorLink(settings["web_port"])
    async with await asyncio.start_server(link.relay, "127.0.0.1", 0) as server, a_club() as club:
        settings["web_url"] = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        player = (await open_table(club, settings=settings, tempo="day")).players[0]
        await until(lambda: player.hand and player.open_menu_app())
        async with chromium() as tab:
            began = now()
            await tab.goto(player.open_menu_app(), wait_until="commit")
            await tab.locator(".home").wait_for()
            shown_after = now() - began
            await asyncio.sleep(5)  # for the socket, and for anything else that may come
            size = link.bytes_between(began, now()) / 1000
            print(f"home: {size:.1f} KB in all, shown after {shown_after:.1f} s")
        runs = {"empty": [], "warm": []}
        for _ in range(rounds):
            async with chromium() as tab:
                await tab.add_init_script(NOTE_CARDS)
                for cache in runs.values():
                    await tab.goto("about:blank")
                    link.drop()  # No connection is kept from the last opening.
                    await asyncio.sleep(1)
                    began = now()
                    await tab.goto(address_for(player, player.hand), wait_until="commit")
                    await tab.locator("[data-card]").first.wait_for()
                    seconds = await tab.evaluate("cardsAt") / 1000
                    size = link.bytes_between(began, began + seconds)
                    cache.append(
                        (seconds, size / 1000, (seconds - size / BYTES_A_SECOND) / ROUND_TRIP)
                    )
        link.drop()
    print("| cache | seconds to the cards | KB | the rest, in round trips |")
    for name, own in runs.items():
        print(
            "| {} | {:.2f} | {:.1f} | {:.1f} |".format(name, *map(median, zip(*own, strict=True)))
        )


async def busy_and_idle(matches, rounds):
    """Each reads their own group. The idle one has never played, and nor has anyone in theirs."""
    async with a_club() as club:
        await club.open(run_bot=False, watch=False, settings=page_settings())
        party = club.party([f"Игрок {n}" for n in range(12)])
        await store_matches(club, party, matches, always=1)
        await club.start_bot()
        busy, idle = party.players[0], club.party(["Новичок"])
        for number in range(TABLES):
            own = club.party(users=[party.admin.user, busy.user], title=f"Чат {number}")
            await own.players[0].type("/kozel bura")
            await own.players[0].click("Компьютер")
            await own.players[0].click("Начать")
        people = {idle.players[0]: idle.chat.id, busy: party.chat.id}
        pages = [await at_home(club, person) for person in people]
        assert [len(page.state["other_tables"]) for page in pages] == [0, TABLES]
        print("| screen | in the browser, ms | ratio | over the socket alone, ms | ratio |")
        async with chromium() as first, chromium() as second:
            for tab, person in zip((first, second), people, strict=True):
                await tab.goto(person.open_menu_app())
                await tab.locator(".home").wait_for()
            for name in SCREENS:
                times = [
                    [
                        await time_screen(*own, name)
                        for own in zip((first, second), pages, people.values(), strict=True)
                    ]
                    for _ in range(rounds)
                ]
                cells = []
                for way in (0, 1):
                    few, many = (median(row[who][way] for row in times) for who in (0, 1))
                    cells.append(f"{few:.1f} and {many:.1f} | {many / few:.2f}×")
                print(f"| {name} | {' | '.join(cells)} |", flush=True)


async def time_screen(tab, page, group_id, name):
    """Return its milliseconds in the browser, and over a bare socket."""
    place = {
        "table": "",
        "screen": SCREENS[name].format(group=group_id),
        "group": group_id * (name == "its league"),
    }
    away = {"table": "", "screen": "0:askforget:0:", "group": 0}
    await tab.evaluate(GO, away)
    await page.visit(**away)
    await asyncio.sleep(0.8)  # to keep within the limit on commands
    in_browser, heard = await tab.evaluate(GO, place), asyncio.Future()
    await asyncio.sleep(0.1)
    page.on_update = lambda *_: heard.done() or heard.set_result(now())
    began = now()
    await page.say(type="visit", **place)
    over_socket = 1000 * (await heard - began)
    assert page.place["screen"] == place["screen"], page.notice
    return in_browser, over_socket


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    asyncio.run(over_a_poor_link(min(arguments.rounds, 5)))
    asyncio.run(busy_and_idle(arguments.matches, arguments.rounds))


if __name__ == "__main__":
    main()
