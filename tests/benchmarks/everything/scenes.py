"""Between them, these scenes give every command, and press every kind of button in the chat.

Each is played by the ten people of a group of its own, of whom the first is its admin.
"""

import asyncio

from tests.support.regulars import LINK
from tests.support.scenes import QUICK_CATCH
from tests.support.virtual_time import now, until

SCENES = []
MINUTE = 60
# The hall opens at the present year, in which no month has ended. The last one has them all.
EMPTY_HALL, FULL_HALL = "of a year just begun", "league:0:hall 2026"


def scene(play):
    SCENES.append(play)
    return play


async def play_until(condition, people):
    deadline = now() + 30 * MINUTE
    while not condition():
        assert now() < deadline, "the scene is stuck"
        if not any([not condition() and await person.moves() for person in people]):
            await asyncio.sleep(0.5)


async def deal_to(people, game="kozel24"):
    """The game is named, since a bare command opens whichever the group has played last."""
    await people[0].does(f"/kozel {game}")
    for person in people[1:]:
        await person.does("sit")
    await people[0].does("start")


def link_seen_by(visitor):
    seen = (*visitor.person.in_group(), *visitor.person.in_private())
    texts = (f"{message.text} {message.buttons}" for message in reversed(seen))
    return next(found[1] for text in texts if (found := LINK.search(text)))


async def league(visitor):
    await visitor.does("/score kozel24", "league:0:pairs", "league:0:players")
    await visitor.tap(*visitor.sees("league:0:hall"), name=f"league, hall, {EMPTY_HALL}")
    await visitor.does(FULL_HALL)
    assert visitor.person.friends.said("👑"), "the hall has no champions"


@scene
async def reading(people, _):
    anya, boris, *_ = people
    await anya.does("/start", "/help", "commands", "/rules", "/rules burkozel", "more", "/fair")
    await anya.does("fair", "/score", "/score январь", "/me", "/history", "history", "match")
    await league(anya)
    await anya.does("/timezone", "zone", "/language", "language")
    await boris.does("//start", "//help", "//rules", "//fair", "//score", "//me", "//history")
    await boris.does("match", "verdict", "//language", "//timezone", "//table")
    await boris.taps_old("0:score:0:kozel24")
    await boris.does("//forget", "forget")


@scene
async def lobby(people, _):
    anya, boris, vera, gena, dasha, *_ = people
    await vera.does("/callme", "calls")
    await anya.does("/start", "open", "computer", "game:0:kozel8", "option", "reset")
    await boris.does("sit", "side", "rules", "stand", "sit", "computer", "gap")
    await anya.does("/table", "/stop")
    await gena.does("/burkozel", "computer", "start")
    await dasha.does("/bura", "game:0:big")
    await vera.does("sit", "shift", "/leave")
    await dasha.does("fill")
    await anya.does("/help", "help", "/table", "which")


@scene
async def match(people, _):
    players, (anya, boris, vera, _, dasha, egor, *_) = people[:4], people
    anya.person.friends.club.stack(*QUICK_CATCH)  # Signals begin with the second deal.
    await deal_to(players)
    await dasha.does("next", "unqueue", "next")
    await anya.does("trumps", "hand", "redraw", "private", "//table", "remark", "mute")
    await play_until(lambda: anya.sees("palette"), players)
    await anya.does("act:.* wink", "/fair")
    await anya.tap(*anya.sees("review"), name="review, of a deal of three cards")
    await boris.does("/stop")
    await vera.does("on")
    await play_until(lambda: anya.sees("verdict"), players)
    await egor.does("callme")
    await dasha.does("next")
    await anya.tap(*anya.sees("verdict"), name="verdict, just after the match")


@scene
async def several_cards(people, _):
    players = anya, boris = people[:2]
    await deal_to(players, "bura31")
    leader = await until(lambda: next((own for own in players if own.person.move()), None))
    await leader.does("select", "unselect")
    await play_until(lambda: anya.sees("ask"), players)
    await anya.does("ask", "/resign", "rematch")
    await boris.does("rematch")


@scene
async def leaving(people, _):
    players, (anya, boris, vera, gena, dasha, *_) = people[:4], people
    await deal_to(players)
    await anya.does("/resign")
    await vera.does("resign")
    for person in players:
        await person.does("rematch")
    await gena.does("leave")
    await dasha.does("take")
    await boris.does("stop")
    await anya.does("/stop anonymously", "adminstop")


@scene
async def going_quiet(people, _):
    players = anya, *_ = people[:4]
    await deal_to(players)
    await until(lambda: anya.sees("resume"), 20 * MINUTE, step=5)
    await anya.does("resume")
    await play_until(lambda: "💤" in anya.person.hand.text, [anya])
    await anya.does("free")
    await until(lambda: anya.sees("resume"), 30 * MINUTE, step=5)
    await people[4].does("replace")


@scene
async def practice(people, _):
    anya, *_ = people
    await anya.does("//start", "practice")
    await until(lambda: anya.sees("hint"))
    await anya.does("hint", "read", "lessons")
    while not anya.sees(r"retry:\d+:[1-9]\d*"):
        deals = anya.sees("review")
        await play_until(lambda deals=deals: anya.sees("review") not in (None, deals), [anya])
        await anya.does("review")
        await asyncio.sleep(1)
    await anya.does(r"retry:\d+:[1-9]\d*", "answer", "//stop", "//kozel", "//leave")


@scene
async def deal_of_the_day(people, _):
    anya, boris, *_ = people
    await anya.does("//daily")
    await play_until(lambda: anya.sees("day"), [anya])
    await anya.does("day", "remind", "/daily")
    await boris.does("//start", "daily", "//stop")


@scene
async def house_rules(people, _):
    anya, boris, *_ = people
    await anya.does("/yard", "yardedit", "yardsave", "yardset", "yardgame", "/yard Дачные")
    await anya.does("yardlock", "yardfree", "yardshare")
    link = link_seen_by(anya)
    await boris.does(f"//start {link}", "yardtry", "//stop")
    await anya.does(
        "/yard", "yardask", "yard", "yardask", "yarddrop", f"/yard ?start={link}", "yardtake"
    )
    await anya.does("/kozel", "game:0:kozel8", "yardopen", "yardkeep", "/stop")
    await boris.does("//invite", f"//start {link}", "shared", "//stop")


@scene
async def company(people, _):
    anya, boris, vera, *_ = people
    await anya.does("//evening завтра в 20")
    await boris.does(f"//start {link_seen_by(anya)}", "come")
    await anya.does("//evening через 2 минуты", "evening", "plan:0:bura")
    await until(lambda: anya.sees("arrive"), 5 * MINUTE)
    for person in (anya, boris):
        await person.does("arrive")
    await until(lambda: anya.sees("break"), 5 * MINUTE)
    await anya.does("break", "//stop", "cancel", "//evening завтра в 21")
    await boris.does("unask")
    await vera.does("//start", "invite", "game:0:bura", "newlink")
    await anya.does(f"//start {link_seen_by(vera)}")
    await vera.does("start")
    await play_until(lambda: vera.sees("rematch"), [anya, vera])
    await anya.does("company", "//name Дачники", "name", "again", "//invite")


@scene
async def cup(people, _):
    anya, boris, *_ = players = people[:6]
    await anya.does("/cup преферанс", "cup:0:kozel24")
    for person in players:
        await person.does("enter")
    await boris.does("withdraw", "enter", "partner")
    await anya.does("length", "tempo", "begin", "sit")


@scene
async def evening(people, _):
    anya, boris, vera, _, dasha, *_ = people
    await anya.does("/evening", "evening", "/evening через 20 минут", "weekly", "plan:0:kozel8")
    await boris.does("decline")
    for person in people[:4]:
        await person.does("come")
    await until(lambda: anya.sees("arrive"), 30 * MINUTE, step=5)
    for person in people[:4]:
        await person.does("arrive")
    await dasha.does("join")
    await anya.does("last")
    await vera.does("//evening завтра в 20", "//evening завтра в 21", r"evening:\d+:add")
    await vera.does("menu:0:new", "menu:0:formats", "menu:0:main", "menu:0:games", "plan")
    await vera.does(r"evening:\d+:day", r"evening:\d+:hour", r"evening:\d+:set", "calloff")


@scene
async def strangers(people, _):
    players = anya, boris = people[:2]
    await anya.does("//play bura", "peoplecalls", "public", "listed")
    await boris.does("//start", "people", "//leave", "//play bura")
    await anya.does("avoid", "//play bura", "unavoid")
    await play_until(lambda: anya.sees("stay"), players)
    await anya.does("stay", "//leave")


@scene
async def operating(people, operator):
    await operator.does("//stats", f"//ban {people[9].id}", f"//unban {people[9].id}")
    await operator.does("//announce Завтра обновление", "announce")
    operator.joins(people[0].person.friends)
    await operator.does("/selftest", "selftest")
