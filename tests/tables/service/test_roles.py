"""Every command, tried at the service under every role."""

from dataclasses import replace

import pytest

from bot.features.admin.commands import Ban
from bot.features.coach.commands import ReadLesson, SwitchLessons
from bot.features.cups import commands as cups
from bot.features.evenings import commands as evenings
from bot.features.evenings import progress
from bot.features.evenings.evening import Evening, Stage
from bot.features.fair.commands import NameLuckyNumber
from bot.features.house_rules.following import FollowHouseRules
from bot.features.lobby.commands import (
    CloseRollCall,
    JoinSide,
    ReplaceLink,
    ResetRules,
    Retitle,
    SeatComputer,
    SetGame,
    SetOption,
    Shift,
    Sit,
    Stand,
    Start,
    StartUnseen,
    StartWithComputers,
)
from bot.features.lobby.opening import OpenTable
from bot.features.play.breaks import TakeBreak
from bot.features.play.commands import (
    Act,
    ComeBack,
    FreeSeat,
    Leave,
    MoveHand,
    Resume,
    StepOutOfQueue,
    TakeOver,
)
from bot.features.play.rematch import WantRematch
from bot.features.play.stopping import (
    AgreeToResign,
    AskToStop,
    EndingStep,
    PlayOn,
    Resign,
    StopAsAdmin,
)
from bot.features.play.talking import MuteRemarks, SayRemark
from bot.features.queue.commands import DropFromQueue, JoinQueue, LeaveQueue, PassOver
from bot.features.round_robin.commands import GiveUpRounds, Join, SetLastRound
from bot.features.round_robin.round_robin import Round, RoundRobin, RoundTable
from bot.features.strangers.commands import VENUE, StayOn
from bot.features.welcome.commands import Forget
from bot.platform.storage.database import Statement
from bot.tables import automatic
from bot.tables.command import (
    A_COMPUTER,
    A_FRONT_END,
    AN_OPERATOR,
    BY_CODE,
    THE_CLOCK,
    Actor,
    Command,
    Role,
    Step,
    StepOf,
)
from bot.tables.course import Topic
from bot.tables.denials import Denied
from bot.tables.fixture import Fixture
from bot.tables.house_rules import usual_rules
from bot.tables.people import Waiting
from bot.tables.phrases import Phrase
from bot.tables.reports import HandUndelivered, MemberGone, Muted, PlaceGone
from bot.tables.service.names import Rename
from bot.tables.service.upgrades import MoveChat
from bot.tables.table import Change, Pause
from bot.tables.tournament import NO_HOST, Cancel, MoveOn, StepForAll, Tournament, Withdraw
from bot.tables.venue import Group, Practice
from bot.ui.requests import Operation, Showing
from kozel_core import parse_action
from tests.support.buttons import Code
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
STORED = (
    "live_tables",
    "stand_ins",
    "shuffles",
    "unjudged",
    "deals",
    "match_players",
    "matches",
    "live_cups",
    "live_tournaments",
)
PLAYERS, MEMBERS = {"player"}, {"player", "member"}
LOBBY, MATCH = gathered(2, "bura"), playing().leave(GENA)
BY_LINK = LOBBY.but(venue=COMPANY)
HELD_UP = MATCH.asleep(BORIS).but(venue=COMPANY, idle_since=NOW - 600)
IN_A_CUP = gathered().marked(ANYA, awaited=True).but(fixture=Fixture(CUP_ID, 1, 0))
CALLING = played_out().but(queue=(Waiting(person(DASHA), called=True),))
ENTRY, ANOTHERS = entered(3, "bura"), entered(3, "bura", host=BORIS)
ANYONES = replace(ENTRY, host=NO_HOST)
TERMS = CUP_ID, Group(GROUP), ANYA, ENTRY.game, ENTRY.options, NOW
THREE = tuple(map(person, (ANYA, BORIS, VERA)))
PLANNED = Evening(*TERMS, NOW + 9000, "UTC+08:00", "free", roster=THREE[:1], coming=(ANYA,))
FRIENDS_EVENING = replace(PLANNED, venue=COMPANY, roster=(person(GENA),), coming=(), host=BORIS)
ROUNDS = RoundRobin(*TERMS, THREE, 0, (Round((RoundTable((0, 1, 2, -1)),), ()),))
OPENING = parse_action("0 play Ah")

# Each command, a table at which it would work, and all who may give it there.
CASES = [
    (Sit(), LOBBY, {"member"}),  # a player may too, but sits already
    (Sit(), BY_LINK, {"invited"}),
    (Sit(), IN_A_CUP, PLAYERS),
    (ReplaceLink(), BY_LINK, PLAYERS),
    (ReplaceLink(), BY_LINK.but(opened_by=BORIS), set()),  # she is not its host
    (FreeSeat(BORIS), BY_LINK, PLAYERS),
    (FreeSeat(BORIS), BY_LINK.but(opened_by=BORIS, idle_since=NOW - 600), set()),
    (FreeSeat(BORIS), HELD_UP.but(opened_by=BORIS), PLAYERS),  # anyone, the host's
    (FreeSeat(BORIS), HELD_UP.but(opened_by=VERA), set()),
    (JoinSide(1), gathered(1), MEMBERS),
    (Stand(), LOBBY, PLAYERS),
    (Shift(), LOBBY, PLAYERS),
    (SeatComputer(), LOBBY, PLAYERS),
    (SetOption("tempo", "fast"), LOBBY, PLAYERS),
    (SetGame("jacks", {}), LOBBY, PLAYERS),
    (Start(), LOBBY, PLAYERS),
    (StartUnseen(), LOBBY, PLAYERS),
    (StartWithComputers(), gathered(2), PLAYERS),
    (ResetRules(), gathered(2, "bura", closed="on"), PLAYERS),
    (FollowHouseRules(usual_rules("bura"), usual_rules("jacks")), LOBBY, {"front end"}),
    (FreeSeat(BORIS), LOBBY, PLAYERS),
    (FreeSeat(BORIS), LOBBY.but(idle_since=NOW - 600), MEMBERS),
    (FreeSeat(BORIS), MATCH.asleep(BORIS).but(idle_since=NOW - 600), PLAYERS),
    (Act(2, OPENING), MATCH, PLAYERS),
    (ComeBack(), MATCH.asleep(ANYA), PLAYERS),
    (Resume(), MATCH.pause(Pause.QUIET), PLAYERS),
    (MoveHand(to_private=False), MATCH, PLAYERS),
    (TakeOver(3), MATCH, {"member"}),
    (TakeOver(3), MATCH.but(venue=COMPANY), {"one who left"}),
    (JoinQueue(), MATCH, {"member"}),
    (
        JoinQueue(is_answer=True),
        played_out().leave(GENA).but(queue=(Waiting(person(GENA), called=True),)),
        {"one who left", *MEMBERS},  # a winner answers by it too, and anyone else joins
    ),
    (LeaveQueue(), MATCH.but(queue=(Waiting(person(GENA)),)), {"one who left"}),
    (SayRemark(Phrase.GOAT), MATCH, PLAYERS),
    (MuteRemarks(muted=True), MATCH, PLAYERS),
    (SwitchLessons(on=False), MATCH.but(venue=Practice(PRIVATE)), PLAYERS),
    (ReadLesson(Topic.AIM), MATCH.but(venue=Practice(PRIVATE)), PLAYERS),
    (NameLuckyNumber("4817"), MATCH, PLAYERS),
    (Leave(), MATCH, PLAYERS),
    (AskToStop(), MATCH, PLAYERS),
    (AskToStop(), gathered(0), {"member"}),
    (StopAsAdmin(), MATCH, {"admin"}),
    (Resign(), MATCH, PLAYERS),
    (AgreeToResign(), MATCH.resign(VERA), PLAYERS),
    (PlayOn(), MATCH.stop(BORIS), PLAYERS),
    (WantRematch(), played_out().leave(GENA), PLAYERS),
    (Rename(), MATCH, {"player", "one who left"}),
    (Forget(), MATCH, {"player", "one who left"}),
    (Ban(BORIS), MATCH, {"operator"}),
    (Ban(GROUP.chat_id), MATCH, {"operator"}),
    (Ban(BORIS), ENTRY, {"operator"}),
    (automatic.Nudge(), MATCH, {"clock"}),
    (automatic.TimeOut(), MATCH, {"clock"}),
    (automatic.PlayForced(), playing(sweep(22)).leave(GENA), {"clock"}),
    (automatic.NextDeal(), between_deals().leave(GENA), {"clock"}),
    (automatic.DropProposal(), MATCH.stop(BORIS, at=NOW - 120), {"clock"}),
    (automatic.Expire(), LOBBY, {"clock"}),
    (PassOver(), CALLING.leave(GENA), {"clock"}),
    (DropFromQueue((DASHA,)), CALLING.leave(GENA), {"clock"}),
    (CloseRollCall(), IN_A_CUP, {"clock"}),
    (automatic.ComputerMove(OPENING), MATCH, {"computer"}),
    (Muted(), MATCH, {"front end"}),
    (PlaceGone(), MATCH, {"front end"}),
    (MemberGone(BORIS, BORIS), MATCH, {"front end"}),
    (HandUndelivered(BORIS, try_private=False), MATCH, {"front end"}),
    (OpenTable(Group(GROUP)), played_out().leave(GENA), MEMBERS),
    (OpenTable(Group(GROUP)), MATCH, {"member"}),
    (OpenTable(Practice(PRIVATE)), MATCH, {"player"}),
    (MoveChat(GROUP.chat_id, -200), MATCH, {"front end"}),
    (cups.OpenCup(), MATCH, {"member"}),
    (cups.Enter(), ENTRY, {"member"}),
    (cups.ChoosePartner(BORIS), entered(3), MEMBERS),
    (Withdraw(), ENTRY, PLAYERS),
    *(
        (command, cup, allowed)
        for command in (cups.SetLength(1), cups.SetTempo("fast"), cups.Begin({}, 0))
        for cup, allowed in (
            (ENTRY, {"player", "admin"}),
            (ANOTHERS, {"admin"}),
            (ANYONES, {*MEMBERS, "admin"}),
        )
    ),
    (Cancel(), ENTRY, {"player", "admin", "front end"}),
    (Cancel(), ANOTHERS, {"admin", "front end"}),
    (Cancel(), seeded(3), {"admin", "front end"}),
    (Cancel(), ANYONES, {*MEMBERS, "admin", "front end"}),
    (Cancel(), replace(seeded(3), host=NO_HOST), {"admin", "front end"}),
    (cups.ExpireCup(), ENTRY, {"clock"}),
    (MemberGone(BORIS, BORIS), ENTRY, {"front end"}),
    (Rename(), ENTRY, PLAYERS),
    (PlaceGone(), ENTRY, {"front end"}),
    (cups.TakeNameOff(), ENTRY, PLAYERS),
    (StepOutOfQueue(), MATCH.but(queue=(Waiting(person(GENA)),)), {"one who left"}),
    (TakeOver(3), MATCH.but(fixture=Fixture(CUP_ID, 1, 0)), set()),
    (Forget(), ENTRY, PLAYERS),
    (MoveOn(), seeded(3), {"clock"}),
    (TakeBreak(), MATCH.but(venue=COMPANY), PLAYERS),
    (TakeBreak(), MATCH, set()),
    (StayOn(), played_out().leave(GENA).but(venue=VENUE), PLAYERS),
    (TakeOver(3), MATCH.but(venue=VENUE), set()),
    (Retitle("Дачники"), ENTRY, {"front end"}),
    (evenings.Come(), PLANNED, {"member"}),
    (evenings.Come(), FRIENDS_EVENING, {"one who left", "invited"}),
    (evenings.Decline(), PLANNED, MEMBERS),
    (evenings.Arrive(), replace(PLANNED, stage=Stage.CALLING), MEMBERS),
    (evenings.StopAsking(), PLANNED, PLAYERS),
    (evenings.AcceptInvitation(), FRIENDS_EVENING, {"invited"}),
    (evenings.Show(), replace(PLANNED, is_shown=False), MEMBERS),
    *(
        (command, evening, allowed)
        for command in (
            evenings.Move(NOW + 5000, False),
            evenings.SetWeekly(True),
            evenings.SetPlay("bura", ENTRY.options, "cup"),
            evenings.CallOff(True),
        )
        for evening, allowed in (
            (PLANNED, {"player", "admin"}),
            (replace(PLANNED, host=BORIS), {"admin"}),
            (replace(PLANNED, host=NO_HOST), {*MEMBERS, "admin"}),
            (FRIENDS_EVENING, set()),
        )
    ),
    *(
        (step, PLANNED, {"clock"})
        for step in (progress.KeepTime(), progress.GiveUp(), progress.Drop())
    ),
    (progress.Rezone("UTC+05:00"), PLANNED, {"clock"}),
    (progress.Unreachable(ANYA), PLANNED, {"front end"}),
    (Join(), ROUNDS, {"member"}),
    (SetLastRound(True), ROUNDS, {"player", "admin"}),
    (SetLastRound(True), replace(ROUNDS, host=BORIS), {"admin"}),
    (Cancel(), ROUNDS, {"player", "admin", "front end"}),
    (GiveUpRounds(), ROUNDS, {"clock"}),
    (evenings.Come(), ENTRY, set()),  # A step for one kind of tournament is refused by another.
    (cups.Enter(), PLANNED, set()),
]


BASES = (
    StepOf,
    Step,
    StepForAll,
    EndingStep,
    cups.HostsStep,
    Operation,
    Showing,
    evenings.GuestsStep,
    evenings.HostsStep,
)


def commands_of_the_bot(base=Command):
    for kind in base.__subclasses__():
        yield from commands_of_the_bot(kind)
        if kind not in BASES and kind.__module__.startswith("bot."):
            yield kind


async def put(hall, subject):
    if isinstance(subject, Tournament):
        hall.service.tournaments.remember(subject)
        return subject
    placed = (await hall.put(subject)).table
    hall.tables.remember(Change(placed, changed(placed, idle_since=subject.timing.idle_since)))
    return placed


async def changes_anything(hall, subject, command, by):
    """Each try gets a service of its own, with that table or cup behind it and nothing else."""
    await hall.database.write([Statement(f"DELETE FROM {name}") for name in STORED])
    await hall.restart()
    service, own = hall.service, (await put(hall, subject)).id
    is_cup = isinstance(subject, Tournament)

    def state():
        return service.tables.all(), service.tournaments.all()

    before = state()
    try:
        match command:
            case OpenTable() | MoveChat():
                await command.carry_out(service, by)
            case cups.OpenCup():
                await command.carry_out(service, Group(GROUP), by)
            case StepForAll() if is_cup:
                await service.submit_everywhere(GROUP.chat_id, command, by)
            case _:
                await (service.submit_to_tournament if is_cup else service.submit)(own, command, by)
    except Denied:
        assert state() == before
    return state() != before


def test_every_command_names_a_role_and_is_tried_here():
    kinds = set(commands_of_the_bot())
    assert [kind.__name__ for kind in kinds if not kind.roles] == []
    operations = {
        kind for kind in kinds if issubclass(kind, Operation)
    }  # tried in features/test_rights.py
    assert kinds - operations == {type(command) for command, *_ in CASES} - operations
    assert {role for kind in kinds for role in kind.roles} == set(Role)


def test_every_code_that_a_release_has_sent_still_names_a_command():
    assert set(Code) <= set(BY_CODE)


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
    class Unguarded(Step):
        def apply(self, table, context):
            return replace(table, nudged=True)

    async with hall_in(tmp_path) as hall:
        for by in ACTORS.values():
            assert not await changes_anything(hall, MATCH, Unguarded(), by)
