"""The chat and the page offer each viewer the same commands, and none that could only be refused.

People pick at random from what they are offered, on a running bot. After each pick, every table is
drawn for every viewer by both front ends, with everything unfolded.
"""

import asyncio
from collections import Counter
from itertools import product
from random import Random
from unittest.mock import patch

import pytest

from bot.features import cups
from bot.features.coach.commands import AskHint, ReadLesson, Review, ReviewMatch, SwitchLessons
from bot.features.cups.commands import Begin, Enter, OpenCup
from bot.features.fair.commands import ShowShuffle
from bot.features.house_rules.commands import OpenHouseRules
from bot.features.lobby.commands import (
    ChooseGame,
    ReplaceLink,
    ReplacePaused,
    ResetRules,
    SetGame,
    SetOption,
    Sit,
    Stand,
    Start,
    StartWithComputers,
)
from bot.features.lobby.opening import OpenTable
from bot.features.play.chat.commands import (
    BeginCall,
    GoPrivate,
    OnHand,
    OpenHand,
    ShowHelp,
    ShowRemarks,
    ShowTrumps,
)
from bot.features.play.chat.layout import PlayLayout
from bot.features.play.chat.screens.summary import summary
from bot.features.play.commands import Act, ComeBack, FreeSeat, Leave, ShowRules
from bot.features.play.stopping import AskToStop, Resign
from bot.features.play.talking import SayRemark
from bot.features.queue.commands import JoinQueue, LeaveQueue
from bot.tables.command import Actor, Step
from bot.tables.denials import Denied
from bot.tables.people import Person
from bot.tables.venue import FIRST_COMPANY_ID, Company, Group, Place, Practice
from bot.telegram.keys import Kind
from bot.telegram.layout import Audience
from bot.telegram.panels import Panel, Unfold
from bot.ui.gaps import Gap
from bot.ui.requests import Press
from bot.ui.screens import decode
from bot.ui.viewers import Viewers
from bot.web.drawing.differ import PageDiffer, Viewed
from kozel_core import Illegal, Move, Verb, parse_action
from kozel_core.games import GAMES
from kozel_core.rules import Aspect

STEPS = 250
NEWCOMER = Person(1, "Новичок")  # to the group
# These only fetch, fold or explain something in the chat, which the page has in view anyway.
ONLY_DRAWN = (
    OnHand,
    ShowRemarks,
    Unfold,
    OpenHand,
    GoPrivate,
    ShowTrumps,
    ShowRules,
    ShowHelp,
    Gap,
    ReadLesson,
)
IN_A_LOBBY = (
    *(Unfold(panel) for panel in Panel if panel is not Panel.MORE),
    *(Unfold(Panel.OPTIONS, aspect) for aspect in Aspect),
    Unfold(Panel.GAMES, "rest"),
)
# In the chat these are /leave, /stop, /resign and /fair.
TYPED = Leave(), AskToStop(), Resign(), ShowShuffle()
DRASTIC = (
    Leave,
    AskToStop,
    Resign,
    Stand,
    FreeSeat,
    ChooseGame,
    SetOption,
    ResetRules,
    ReplacePaused,
)


def plainly(command):
    """Return what a button comes to, without what only tells it from another."""
    match command:
        case BeginCall() if command.detail:
            return Act(command.deal_number, parse_action(f"{command.seat} {command.detail}"))
        case Act(action=Move(verb=Verb.PLAY | Verb.RETURN)):
            return None  # a card
        case OpenHouseRules():
            return None  # its handler checks who may read them
        case JoinQueue():
            return JoinQueue()
    return None if isinstance(command, ONLY_DRAWN) else command


class Walk:
    def __init__(self, parts, people, seed):
        self.parts, self.service, self.people = parts, parts.shared.service, people
        self.random, self.offered, self._differs = Random(seed), Counter(), {}

    def actor(self, person, table):
        return Actor(person.id, person, seen_in=table.place.chat_id)

    def press(self, person, table):
        texts = self.parts.shared.languages.of(person.id)
        return Press(self.actor(person, table), person.id, texts, None, self.service, table.id)

    def viewers(self, table):
        return Viewers(table, self.parts.shared.views, self.service.trial)

    async def works(self, command, person, table):
        """Return whether it would be carried out, if need be after a wait. Nothing is changed."""
        context = self.service.trial(self.actor(person, table))
        try:
            match command:
                case ChooseGame():
                    return await self.works(SetGame(command.game, {}), person, table)
                case Step():
                    command.check(table, context)
                    command.apply(table, context)
                case _:
                    await command.authorize(self.press(person, table))
        except Denied as denied:
            return denied.passes_with_time
        except Illegal:
            return False
        if isinstance(command, AskHint):
            return table.match.turn == table.seats.find(person.id)
        return not isinstance(command, ReplacePaused) or bool(table.paused and not table.fixture)

    def in_the_chat(self, table):
        """Return the commands on each user's own messages. 0 stands for the shared ones."""
        shared, chat, found = self.parts.shared, self.parts.chat, {}
        (drafts,) = (own.drafts for own in chat.presenter.layouts if isinstance(own, PlayLayout))
        audience = Audience(
            self.viewers(table),
            shared.languages,
            chat.board,
            shared.timers,
            self.service.clock,
            set(),
            (),
        )
        for opened in [Unfold(Panel.NONE), Unfold(Panel.MORE)] if table.match else IN_A_LOBBY:
            for person in self.people:
                is_open = opened.panel is Panel.MORE
                drafts.change(table, person.id, palette_open=is_open, remarks_open=is_open)
            with patch.object(chat.panels, "opened", return_value=opened):
                placed = [
                    own for layout in chat.presenter.layouts for own in layout.screens(audience)
                ]
            for key, _, screen, _ in placed:
                if key.kind != Kind.SHEET:  # a picture is never edited
                    found.setdefault(key.user_id, []).extend(screen.keyboard)
        if table.match and (deals := len(table.match.results)):  # its summary stays in the chat
            for number, seat in table.seats.players():
                rows = summary(audience.at(number), deals).keyboard
                found.setdefault(seat.person.id, []).extend(
                    [c for c in row if isinstance(c.command, Review)] for row in rows
                )
        return {
            user_id: {plainly(choice.command) for row in rows for choice in row} - {None}
            for user_id, rows in found.items()
        }

    def on_the_page(self, table, person):
        """A page is sent only what has changed, so this keeps what it has been sent."""
        key, page = (table.id, person.id), self.parts.page
        differ, state = self._differs.setdefault(key, (PageDiffer(self.viewers, page.drawings), {}))
        viewed = Viewed(table, person, table.seats.find(person.id), 0)
        state |= differ.table_parts(
            self.parts.shared.languages.of(person.id), viewed, None, afresh=True
        )
        menus, reviews = state["menus"], [row["review"] for row in state["sheet"][-1:]]
        controls = (
            *state["controls"],
            *menus["signals"],
            *menus["remarks"],
            *(c for fold in menus["folds"] for own in fold["groups"] for c in own["controls"]),
            *menus["rest"],
            *reviews,
        )
        return {plainly(decode(own["command"])[1]) for own in controls if own} - {None}

    async def compare(self, table):
        """Check one table, and return what each of its viewers is offered."""
        chat, offers = self.in_the_chat(table), []
        viewers = [p for p in self.people if table.venue.has_onlookers or table.has_player(p.id)]
        shared, used = chat.get(0, set()), set()
        for person in viewers:
            page, own = self.on_the_page(table, person), chat.get(person.id, set())
            usable = {c for c in {*shared, *own, *page} if await self.works(c, person, table)}
            assert own | page <= usable, (person, table)
            own -= {ComeBack()} - page  # in a hand it also redraws, so it is always there
            theirs = shared & usable - {FreeSeat(person.id)}  # which is to stand up
            if all(
                seat.person != person for seat in table.seats if seat
            ):  # only the records know that they have played here
                theirs = {
                    command for command in theirs if not isinstance(command, Review | ReviewMatch)
                }
            assert own | theirs | (page & {*TYPED}) == page, (person, table)
            used |= usable
            offers += product([person], sorted(page, key=repr))
        for command in shared - used:
            assert await self.works(command, NEWCOMER, table), (command, table)
        self.offered.update(type(command) for _, command in offers)
        return offers

    async def step(self):
        tables = [table for table in self.service.tables.all() if not table.closed]
        offers = []
        for table in tables:
            # For the moment between two deals, a hand is replaced by the deal's summary.
            if not (table.is_in_play and table.match.result):
                offers += ((table, *offer) for offer in await self.compare(table))
        luck = self.random.random()
        offers = [own for own in offers if luck < 0.02 or not isinstance(own[2], DRASTIC)]
        running = [
            t for t in tables if t.is_running and t.match.turn is not None and not t.moves_by_itself
        ]
        if luck > 0.97:
            await asyncio.sleep(self.random.choice([130, 650]))  # the clock moves for someone
        elif running and (luck > 0.3 or not offers):
            table = self.random.choice(running)
            view, seat = table.match.view(table.match.turn), table.seats.at(table.match.turn)
            await self.give(
                table, seat.person, Act(view.number, self.random.choice(view.fair_moves))
            )
        elif offers:
            kind = self.random.choice(sorted({type(own[2]) for own in offers}, key=repr))
            await self.give(*self.random.choice([own for own in offers if type(own[2]) is kind]))
        await asyncio.sleep(1)
        return bool(tables)

    async def give(self, table, person, command):
        if self.service.tables.find(table.id) is table and not command.only_shows:
            try:
                await self.parts.shared.routes.carry_out(self.press(person, table), command)
            except Denied as denied:
                is_overtaken = self.service.tables.find(table.id) is not table  # by the clock
                if not denied.passes_with_time and not is_overtaken:
                    raise


@pytest.fixture
def walk(club, monkeypatch):
    given, install = [], cups.install
    monkeypatch.setattr(cups, "install", lambda parts: (given.append(parts), install(parts)))

    async def start(people, seed):
        await club.open(watch=False)
        party = club.party([f"Игрок {number}" for number in range(people)])
        for player in party.players:
            player.private.bot_status = "member"
        own = Walk(given[0], [Person(p.user.id, p.name) for p in party.players], seed)
        return own, Group(Place(party.chat.id), party.chat.title)

    return start


async def keep_playing(walk, open_table):
    for _ in range(STEPS):
        if not await walk.step():
            await open_table()


@pytest.mark.parametrize("game", GAMES)
async def test_at_a_groups_table_with_a_queue(club, walk, game):
    walk, group = await walk(max(GAMES[game].player_counts) + 2, game)
    host = walk.people[0]

    async def open_table():
        by = Actor(host.id, host, seen_in=group.place.chat_id)
        await OpenTable(group, game).carry_out(walk.service, by)

    await keep_playing(walk, open_table)
    assert {Sit, SetOption, ChooseGame, JoinQueue, LeaveQueue, Resign} <= {*walk.offered}
    assert {Start, StartWithComputers} & {*walk.offered}


@pytest.mark.parametrize("game", ["kozel24", "bura"])
async def test_in_a_cup(club, walk, game):
    walk, group = await walk(8, game)
    service, actors = (
        walk.service,
        [Actor(p.id, p, seen_in=group.place.chat_id) for p in walk.people],
    )

    async def open_cup():
        _, cup = await OpenCup(game).carry_out(service, group, actors[0])
        for actor in actors:
            await service.submit_to_tournament(cup.id, Enter(), actor)
        await service.submit_to_tournament(cup.id, Begin({}, 0), actors[0])

    await keep_playing(walk, open_cup)
    assert {Sit, FreeSeat, SayRemark} <= {*walk.offered}


@pytest.mark.parametrize(("kind", "game"), [*product([Company, Practice], ["kozel24", "bura31"])])
async def test_with_no_group(club, walk, kind, game):
    walk, _ = await walk(1 if kind is Practice else 2, game)
    host, *guests = walk.people

    async def open_table():
        venue = (
            Company(Place(FIRST_COMPANY_ID + 1), key="k" * 24)
            if guests
            else Practice(Place(host.id))
        )
        by = Actor(host.id, host, seen_in=host.id, key=venue.key)
        _, table = await OpenTable(venue, game).carry_out(walk.service, by)
        for guest in guests:
            await walk.service.submit(table.id, Sit(), Actor(guest.id, guest, key=venue.key))

    await keep_playing(walk, open_table)
    assert ({ReplaceLink, FreeSeat} if guests else {AskHint, SwitchLessons}) <= {*walk.offered}
