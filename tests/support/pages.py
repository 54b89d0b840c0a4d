"""The page's side of its socket, without a browser, and tables to open it on."""

import asyncio
import itertools
import json
import re
from collections import deque
from random import Random

from aiohttp import ClientError, ClientSession, DummyCookieJar, TCPConnector, WSMsgType

from bot.platform.storage.database import Database
from bot.sandbox.mini_apps import launch_data
from bot.tables import seating
from bot.tables.options import completed
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.storage import persistence
from bot.tables.table import Table, Timing
from bot.tables.venue import Group, Place
from bot.web.places import HOME
from kozel_core.model.cards import write_cards
from tests.support.processes import free_port
from tests.support.regulars import NAMES
from tests.support.secrecy import cards_told_in
from tests.support.virtual_time import until

_ids = itertools.count(10**8)


def page_settings(**others):
    port = free_port()
    return {"web_url": f"http://127.0.0.1:{port}/", "web_port": port, **others}


def session_of(club):
    if not club.session:
        session = ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar())
        club.session = club.closing(session)
    return club.session


async def dealt_party(club, game="kozel24", people=4, computers=0, *, names=NAMES, **options):
    """A match just begun, with hands in private. The bot must not be running yet."""
    party = club.party(names[:people])
    persons = [Person(player.user.id, player.name) for player in party.players]
    persons += [Person(-number, "") for number in range(1, computers + 1)]
    for player in party.players:
        player.private.bot_status = "member"
    venue, moment = Group(Place(party.chat.id), party.chat.title), club.wall_clock()
    seats = Seats(Seat(person, number) for number, person in enumerate(persons))
    table = Table(
        1,
        venue,
        persons[0].id,
        game,
        completed(game, options),
        seats,
        Timing(moment, moment),
        number=1,
    )
    table = seating.start(table, club.shuffler, 0)
    async with Database.open(club.path) as database:
        await database.write(persistence.statements(None, table, moment))
    return party


async def open_table(club, *arguments, settings=None, switches=None, **how):
    await club.open(run_bot=False, settings=page_settings() | (settings or {}), **switches or {})
    party = await dealt_party(club, *arguments, **how)
    await club.start_bot()
    await until(lambda: party.table and all(player.in_private() for player in party.players))
    return party


class Page:
    """It does what the real one does by itself: merges frames, and says that it has seen a turn."""

    def __init__(self, club, user, table="1", *, launch=None, one_way=0, on_update=None):
        self.club, self.user, self.table, self.one_way = club, user, table, one_way
        self.launch = launch_data(club.telegram, user) if launch is None else launch
        self.state, self.frames, self.sizes, self.farewell = {}, [], [], None
        self.acknowledges, self.keeps_frames = True, True
        self.on_update = on_update
        self._answers, self._pongs, self.notice = {}, 0, ""

    async def connect(self):
        url = club_socket(self.club)
        self.socket = await session_of(self.club).ws_connect(url)
        self.state, self.farewell = {}, None
        self._reading = asyncio.create_task(self._read(self.socket))
        return self

    async def open(self, *, looking=True, **address):
        """With no table in its address, it asks for one of its reader's, as after a lost link."""
        await self.connect()
        hello = {"launch": self.launch, "table": self.table, "or_own": not self.table} | address
        await self.say(type="hello", looking=looking, **hello)
        await until(lambda: self.state or self.is_closed, step=0.01)
        return self

    async def visit(self, table="", screen="", group=0):
        pongs = self._pongs
        await self.say(type="visit", table=table, screen=screen, group=group)
        await until(lambda: self._pongs > pongs or self.is_closed, step=0.01)
        return self

    async def go_home(self):
        return await self.visit(screen=HOME)

    @property
    def place(self):
        return self.state["place"]

    @property
    def is_at_home(self):
        return (self.place["table"], self.place["screen"]) == ("", HOME)

    @property
    def text(self):
        """That of the screen, without its buttons."""
        paragraphs = (own for block in self.state["blocks"] for own in block["paragraphs"])
        return "\n\n".join("".join(span["text"] for span in own["spans"]) for own in paragraphs)

    @property
    def offered(self):
        if self.state["blocks"]:
            return [own for block in self.state["blocks"] for row in block["rows"] for own in row]
        menus, lobby = self.state["menus"], self.state["lobby"] or {"controls": []}
        offered = [*self.state["controls"], *menus["signals"], *menus["remarks"], *menus["rest"]]
        folded = (c for fold in menus["folds"] for own in fold["groups"] for c in own["controls"])
        return [*offered, *folded, *lobby["controls"]]

    async def close(self):
        await self.socket.close()
        await self.club.settle()

    def cut_off(self):
        """With no goodbye, and deaf to whatever was on its way."""
        self._reading.cancel()
        self.socket._response.close()

    @property
    def is_closed(self):
        return self._reading.done()

    @property
    def refusal(self):
        return " ".join(self.farewell["lines"]) if self.farewell else ""

    async def say(self, **frame):
        if self.one_way:
            await asyncio.sleep(self.one_way)
        await self.socket.send_str(json.dumps(frame))

    def frame(self, name, text=""):
        """`name` is a command's whole text, or its code, or "play" before some cards."""
        if not self.place["table"] or self.place["screen"]:
            return {
                "id": str(next(_ids)),
                "position": "",
                "command": name,
                "group": self.place["group"],
            }
        hand, heading = self.state["hand"] or {}, self.state["heading"]
        start = f"{heading['table']}:act:{self.state['deal']}:{heading['viewer'] or 0}"
        number, text = (text, "") if text.isdigit() else (0, text)
        ways = {"play": f"{hand.get('command', f'{start} play')} {text}", "act": f"{start} {text}"}
        command = (
            name if ":" in name else ways.get(name, f"{heading['table']}:{name}:{number}:{text}")
        )
        return {"id": str(next(_ids)), "position": hand.get("position", ""), "command": command}

    async def send(self, frame):
        self._answers[frame["id"]] = answer = asyncio.Future()
        await self.say(type="command", **frame)
        await asyncio.wait([answer, self._reading], timeout=60, return_when="FIRST_COMPLETED")
        if not answer.done():
            raise TimeoutError
        return answer.result()

    async def command(self, name, text=""):
        answer = await self.send(self.frame(name, text))
        await self.club.settle()
        return answer

    def control(self, label):
        return next((control for control in self.offered if label in control["label"]), None)

    async def press(self, label):
        control = await until(lambda: self.control(label))
        return await self.command(control["command"])

    @property
    def is_at_a_table(self):
        return bool(self.state and self.place["table"])

    @property
    def is_awaited(self):
        return bool(self.is_at_a_table and self.state["turn"]["summons"])

    @property
    def is_over(self):
        return bool(self.is_at_a_table and self.state["outcome"] and self.state["outcome"]["final"])

    @property
    def choices(self):
        """Whatever takes the turn on, but for cheating."""
        if not self.is_awaited:
            return []
        hand = self.state["hand"]
        plays = [("play", " ".join(p)) for p in hand["plays"] if {*p} <= {*hand["advised"]}]
        answers = (
            c for c in self.state["controls"] if ":act:" in c["command"] and not c["warning"]
        )
        return plays + [(control["command"], "") for control in answers]

    async def move(self, random=None):
        return await self.send(self.frame(*(random or self.club.random).choice(self.choices)))

    async def _read(self, socket):
        loop, on_the_way = asyncio.get_running_loop(), deque()
        async for message in socket:
            if message.type is not WSMsgType.TEXT:
                break
            if self.one_way:  # timers that are due together fire in any order
                on_the_way.append(message.data)
                loop.call_later(self.one_way, lambda: self._hear(on_the_way.popleft()))
            else:
                self._hear(message.data)

    def _hear(self, data):
        frame = json.loads(data)
        self.sizes.append(len(data.encode()))
        if self.keeps_frames:
            self.frames.append(frame)
        if frame["type"] == "farewell":
            self.farewell = frame
        elif frame["type"] == "answer" and (answer := self._answers.pop(frame["id"], None)):
            if not answer.done():
                answer.set_result(frame)
        elif frame["type"] == "pong":
            self._pongs += 1
        elif frame["type"] == "update":
            self.state |= frame["changed"]
            self.notice = frame.get("notice", "" if "place" in frame["changed"] else self.notice)
            if self.club.secrecy and self.is_at_a_table:
                self._search_for_leaks(frame["changed"])
            if "turn" in frame["changed"] and self.is_awaited and self.acknowledges:
                self._seeing = asyncio.create_task(self._see(self.state["turn"]["summons"]))
            if self.on_update:
                self.on_update(self, frame["changed"])

    async def _see(self, summons):
        try:
            await self.say(type="seen", summons=summons)
        except ClientError:
            return

    def _search_for_leaks(self, changed):
        """Every part of the table but the names of all cards, and the order of trumps."""
        table, deal = int(self.state["heading"]["table"], 16), self.state["deal"]
        reader = None if self.state["heading"]["viewer"] is None else self.user.id
        parts = changed | dict.fromkeys(("vocabulary", "blocks", "replay", "judgement"))
        parts["facts"] = changed.get("facts", [])[:-1]
        if sealed := parts.pop("sealed", None):
            self._check_sealed(table, sealed)
        for number, part in ((len(self.state["sheet"]), parts.pop("outcome", None)), (deal, parts)):
            text = json.dumps(part, ensure_ascii=False)
            written = re.findall(r"\b([3-9TJQKA][cshd])\b", text)
            if cards := {*cards_told_in(text), *written}:
                self.club.secrecy.check(
                    cards, reader, [(table, number)], text.replace("Разбор", "")
                )

    def _check_sealed(self, table, sealed):
        """It names the game's cards in their usual order, and no key of a deal that goes on."""
        match = self.club.ledger.match(table)
        if match and sealed["players_part"]:
            assert sealed["cards"] == write_cards(match.rules.deck)
        sql = """SELECT key FROM shuffles JOIN deals USING (match_id) JOIN matches ON id = match_id
                 WHERE match_id = ? AND deal = number AND result IS NULL AND ended_at IS NULL"""
        if any(key in json.dumps(sealed) for (key,) in self.club.ledger.rows(sql, table)):
            self.club.secrecy.leaks.append((self.user.id, sealed))


def club_socket(club):
    return f"http://127.0.0.1:{club.settings['web_port']}/socket"


async def pages_of(club, people, **how):
    return [await Page(club, person.user, **how).open() for person in people]


async def on_turn(pages):
    return await until(lambda: next((page for page in pages if page.choices), None), 60)


async def play_until(condition, pages, party=None, in_chat=()):
    """Some on pages, and some in the chat."""
    random = Random(0)
    while not condition():
        page = next((page for page in pages if page.choices), None)
        if page:
            answer = await page.move(random)
            assert answer["done"], answer
            await asyncio.sleep(0.3)
        elif any(player.choices for player in in_chat):
            await party.move(among=in_chat)
        else:
            await until(
                lambda: condition() or any(p.choices for p in (*pages, *in_chat)), 60, step=0.1
            )


def stack_a_plain_deal(club):
    """The first to sit leads Ad, and takes the trick if it goes Kd Th 6d."""
    club.stack("Ad 6c Qs Kh Jh Ts", "Kd Td Qc Qh Ac Ks", "Th Qd Jc Ah Tc As", "6h Js Jd 6d Kc 6s")
    club.shuffler.dealers.append(3)


MATCHES = [
    ("kozel24", 4, {"street": "on"}),
    ("kozel8", 4, {}),
    ("kozel32", 4, {}),
    ("turnup", 4, {}),
    ("big", 8, {}),
    ("jacks", 2, {}),
    ("jacks", 4, {"dealing": "halves"}),
    ("burkozel", 3, {"limit": "6", "closed": "on"}),
    ("kozel36", 5, {"limit": "6", "teams": "off"}),
    ("bura", 3, {"closed": "on", "open_hands": "first"}),
    ("bura31", 4, {"wins": "1"}),
]
