"""Every command, tried at the service under every role."""

from dataclasses import dataclass, replace
from functools import partial

import pytest

from bot.cups import commands as cups
from bot.cups.cup import NO_HOST, Cup
from bot.storage.database import Statement
from bot.tables import automatic, commands
from bot.tables.denials import Denied
from bot.tables.fixture import Fixture
from bot.tables.people import Waiting
from bot.tables.phrases import Phrase
from bot.tables.placing import MoveChat, OpenTable
from bot.tables.rights import (
    A_COMPUTER,
    A_FRONT_END,
    AN_OPERATOR,
    THE_CLOCK,
    Actor,
    Command,
    Role,
    Step,
)
from bot.tables.table import Change
from bot.tables.values import Pause
from bot.tables.venue import Group, Practice
from kozel_core import parse_action
from tests.support.cups import CUP_ID, entered, seeded
from tests.support.hall import hall_in
from tests.support.screens import changed
from tests.support.tables import (
    ANYA,
    BORIS,
    COMPANY,
    DASHA,
    EGOR,
    GENA,
    GROUP,
    NOW,
    PRIVATE,
    VERA,
    actor,
    between_deals,
    gathered,
    person,
    played_out,
    playing,
    sweep,
)

ACTORS = {
    "player": Actor(ANYA, person(ANYA)._replace(surname="Новая"), seen_in=ANYA),
    "one who left": Actor(GENA, person(GENA)._replace(surname="Новый"), seen_in=GENA),
    "member": actor(DASHA),
    "invited": Actor(EGOR, person(EGOR), seen_in=EGOR, key=COMPANY.key),
    "admin": Actor(DASHA, person(DASHA), seen_in=DASHA, admin_of=GROUP.chat_id),
    "stranger": Actor(DASHA, person(DASHA), seen_in=-999, admin_of=-999, key="x" * 24),
    "nobody": Actor(),
    "clock": THE_CLOCK,
    "computer": A_COMPUTER,
    "front end": A_FRONT_END,
    "operator": AN_OPERATOR,
}
STORED = ("live_tables", "stand_ins", "deals", "match_players", "matches", "live_cups")
PLAYERS, MEMBERS = {"player"}, {"player", "member"}
LOBBY, MATCH = gathered(2, "bura"), playing().leave(GENA)
BY_LINK = LOBBY.but(venue=COMPANY)
HELD_UP = MATCH.asleep(BORIS).but(venue=COMPANY, idle_since=NOW - 600)
IN_A_CUP = gathered().marked(ANYA, awaited=True).but(fixture=Fixture(CUP_ID, 1, 0))
CALLING = played_out().but(queue=(Waiting(person(DASHA), called=True),))
ENTRY, ANOTHERS = entered(3, "bura"), entered(3, "bura", host=BORIS)
ANYONES = replace(ENTRY, host=NO_HOST)
OPENING = parse_action("0 play Ah")

# Each command, a table at which it would work, and all who may give it there.
CASES = [
    (commands.Sit(), LOBBY, {"member"}),  # a player may too, but sits already
    (commands.Sit(), BY_LINK, {"invited"}),
    (commands.Sit(), IN_A_CUP, PLAYERS),
    (commands.ReplaceLink(), BY_LINK, PLAYERS),
    (commands.ReplaceLink(), BY_LINK.but(opened_by=BORIS), set()),  # she is not its host
    (commands.FreeSeat(BORIS), BY_LINK, PLAYERS),
    (commands.FreeSeat(BORIS), BY_LINK.but(opened_by=BORIS, idle_since=NOW - 600), set()),
    (commands.FreeSeat(BORIS), HELD_UP.but(opened_by=BORIS), PLAYERS),  # anyone, the host's
    (commands.FreeSeat(BORIS), HELD_UP.but(opened_by=VERA), set()),
    (commands.JoinSide(1), gathered(1), MEMBERS),
    (commands.Stand(), LOBBY, PLAYERS),
    (commands.Shift(), LOBBY, PLAYERS),
    (commands.SeatComputer(), LOBBY, PLAYERS),
    (commands.SetOption("tempo", "fast"), LOBBY, PLAYERS),
    (commands.SetGame("jacks", {}), LOBBY, PLAYERS),
    (commands.Start(), LOBBY, PLAYERS),
    (commands.FreeSeat(BORIS), LOBBY, PLAYERS),
    (commands.FreeSeat(BORIS), LOBBY.but(idle_since=NOW - 600), MEMBERS),
    (commands.FreeSeat(BORIS), MATCH.asleep(BORIS).but(idle_since=NOW - 600), PLAYERS),
    (commands.Act(2, OPENING), MATCH, PLAYERS),
    (commands.ComeBack(), MATCH.asleep(ANYA), PLAYERS),
    (commands.Resume(), MATCH.pause(Pause.QUIET), PLAYERS),
    (commands.MoveHand(to_private=False), MATCH, PLAYERS),
    (commands.TakeOver(3), MATCH, {"member"}),
    (commands.TakeOver(3), MATCH.but(venue=COMPANY), {"one who left"}),
    (commands.JoinQueue(), MATCH, {"member"}),
    (
        commands.AnswerCall(),
        played_out().leave(GENA).but(queue=(Waiting(person(GENA), called=True),)),
        {"one who left"},
    ),
    (commands.LeaveQueue(), MATCH.but(queue=(Waiting(person(GENA)),)), {"one who left"}),
    (commands.SayRemark(Phrase.GOAT), MATCH, PLAYERS),
    (commands.MuteRemarks(muted=True), MATCH, PLAYERS),
    (commands.SwitchLessons(on=False), MATCH.but(venue=Practice(PRIVATE)), PLAYERS),
    (commands.Leave(), MATCH, PLAYERS),
    (commands.AskToStop(), MATCH, PLAYERS),
    (commands.AskToStop(), gathered(0), {"member"}),
    (commands.StopAsAdmin(), MATCH, {"admin"}),
    (commands.Resign(), MATCH, PLAYERS),
    (commands.AgreeToResign(), MATCH.resign(VERA), PLAYERS),
    (commands.PlayOn(), MATCH.stop(BORIS), PLAYERS),
    (commands.WantRematch(), played_out().leave(GENA), PLAYERS),
    (commands.Rename(), MATCH, {"player", "one who left"}),
    (commands.Forget(), MATCH, {"player", "one who left"}),
    (commands.Ban(BORIS), MATCH, {"operator"}),
    (commands.Ban(GROUP.chat_id), MATCH, {"operator"}),
    (cups.BanFromCup(BORIS), ENTRY, {"operator"}),
    (automatic.Nudge(), MATCH, {"clock"}),
    (automatic.TimeOut(), MATCH, {"clock"}),
    (automatic.PlayForced(), playing(sweep(22)).leave(GENA), {"clock"}),
    (automatic.NextDeal(), between_deals().leave(GENA), {"clock"}),
    (automatic.DropProposal(), MATCH.stop(BORIS, at=NOW - 120), {"clock"}),
    (automatic.Expire(), LOBBY, {"clock"}),
    (automatic.PassOver(), CALLING.leave(GENA), {"clock"}),
    (automatic.DropFromQueue((DASHA,)), CALLING.leave(GENA), {"clock"}),
    (automatic.CloseRollCall(), IN_A_CUP, {"clock"}),
    (automatic.ComputerMove(OPENING), MATCH, {"computer"}),
    (automatic.Muted(), MATCH, {"front end"}),
    (automatic.PlaceGone(), MATCH, {"front end"}),
    (automatic.MemberGone(BORIS, BORIS), MATCH, {"front end"}),
    (automatic.HandUndelivered(BORIS, try_private=False), MATCH, {"front end"}),
    (OpenTable(Group(GROUP)), played_out().leave(GENA), MEMBERS),
    (OpenTable(Group(GROUP)), MATCH, {"member"}),
    (OpenTable(Practice(PRIVATE)), MATCH, {"player"}),
    (MoveChat(GROUP.chat_id, -200), MATCH, {"front end"}),
    (cups.OpenCup(Group(GROUP)), MATCH, {"member"}),
    (cups.Enter(), ENTRY, {"member"}),
    (cups.ChoosePartner(BORIS), entered(3), MEMBERS),
    (cups.Withdraw(), ENTRY, PLAYERS),
    *(
        (command, cup, allowed)
        for command in (cups.SetLength(1), cups.SetTempo("fast"), cups.Begin({}, 0))
        for cup, allowed in (
            (ENTRY, {"player", "admin"}),
            (ANOTHERS, {"admin"}),
            (ANYONES, {*MEMBERS, "admin"}),
        )
    ),
    (cups.Cancel(), ENTRY, {"player", "admin", "front end"}),
    (cups.Cancel(), ANOTHERS, {"admin", "front end"}),
    (cups.Cancel(), seeded(3), {"admin", "front end"}),
    (cups.Cancel(), ANYONES, {*MEMBERS, "admin", "front end"}),
    (cups.Cancel(), replace(seeded(3), host=NO_HOST), {"admin", "front end"}),
    (cups.ExpireCup(), ENTRY, {"clock"}),
    (cups.EntrantGone(BORIS), ENTRY, {"front end"}),
    (cups.RenameEntrant(), ENTRY, PLAYERS),
    (cups.ForgetEntrant(), ENTRY, PLAYERS),
]


def commands_of_the_bot(base=Command):
    for kind in base.__subclasses__():
        yield from commands_of_the_bot(kind)
        if kind not in (Step, cups.CupStep, cups.HostsStep) and kind.__module__.startswith("bot."):
            yield kind


async def put(hall, subject):
    if isinstance(subject, Cup):
        hall.service.cups.remember(subject)
        return subject
    placed = (await hall.put(subject)).table
    hall.tables.remember(Change(placed, changed(placed, idle_since=subject.timing.idle_since)))
    return placed


async def changes_anything(hall, subject, command, by):
    """Each try gets a service of its own, with that table or cup behind it and nothing else."""
    await hall.database.write([Statement(f"DELETE FROM {name}") for name in STORED])
    await hall.restart()
    service, own = hall.service, (await put(hall, subject)).id
    ways = {
        OpenTable: service.open,
        MoveChat: service.move_chat,
        cups.OpenCup: service.open_cup,
        cups.CupStep: partial(service.submit_to_cup, own),
        Step: partial(service.submit, own),
    }
    before = service.tables.all(), service.cups.all()
    try:
        await next(way for kind, way in ways.items() if isinstance(command, kind))(command, by)
    except Denied:
        assert (service.tables.all(), service.cups.all()) == before
    return (service.tables.all(), service.cups.all()) != before


def test_every_command_names_a_role_and_is_tried_here():
    kinds = set(commands_of_the_bot())
    assert [kind.__name__ for kind in kinds if not kind.roles] == []
    assert kinds == {type(command) for command, *_ in CASES}
    assert {role for kind in kinds for role in kind.roles} == set(Role)


@pytest.mark.parametrize(
    ("command", "table", "allowed"), CASES, ids=[repr(c[0])[:40] for c in CASES]
)
async def test_a_command_runs_for_those_who_may_give_it_and_for_no_others(
    tmp_path, command, table, allowed
):
    async with hall_in(tmp_path) as hall:
        ran_for = {
            name for name, by in ACTORS.items() if await changes_anything(hall, table, command, by)
        }
    assert ran_for == allowed


async def test_a_command_with_no_role_runs_for_nobody(tmp_path):
    @dataclass(frozen=True)
    class Unguarded(Step):
        def apply(self, table, at):
            return replace(table, nudged=True)

    async with hall_in(tmp_path) as hall:
        for by in ACTORS.values():
            assert not await changes_anything(hall, MATCH, Unguarded(), by)
