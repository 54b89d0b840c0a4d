"""Every command, tried at the door under every role."""

from dataclasses import dataclass, replace

import pytest

from bot.storage.database import Statement
from bot.tables import automatic, commands
from bot.tables.denials import Denied
from bot.tables.placing import MoveChat, OpenTable
from bot.tables.rights import A_COMPUTER, A_FRONT_END, THE_CLOCK, Actor, Command, Role, Step
from bot.tables.table import Change, Pause
from bot.tables.venue import Group, Practice
from kozel_core import parse_action
from tests.support.hall import hall_in
from tests.support.tables import (
    ANYA,
    BORIS,
    DASHA,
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
    "admin": Actor(DASHA, person(DASHA), seen_in=DASHA, admin_of=GROUP.chat_id),
    "stranger": Actor(DASHA, person(DASHA), seen_in=-999, admin_of=-999),
    "nobody": Actor(),
    "clock": THE_CLOCK,
    "computer": A_COMPUTER,
    "front end": A_FRONT_END,
}
STORED = ("live_tables", "stand_ins", "deals", "match_players", "matches")
PLAYERS, MEMBERS = {"player"}, {"player", "member"}
LOBBY, MATCH = gathered(2, "bura"), playing().leave(GENA)
OPENING = parse_action("0 play Ah")

# Each command, a table at which it would work, and all who may give it there.
CASES = [
    (commands.Sit(), LOBBY, {"member"}),  # a player may too, but sits already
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
    (automatic.Nudge(), MATCH, {"clock"}),
    (automatic.TimeOut(), MATCH, {"clock"}),
    (automatic.PlayForced(), playing(sweep(22)).leave(GENA), {"clock"}),
    (automatic.NextDeal(), between_deals().leave(GENA), {"clock"}),
    (automatic.DropLapsedProposal(), MATCH.stop(BORIS, at=NOW - 120), {"clock"}),
    (automatic.Expire(), LOBBY, {"clock"}),
    (automatic.ComputerMove(OPENING), MATCH, {"computer"}),
    (automatic.Muted(), MATCH, {"front end"}),
    (automatic.PlaceGone(), MATCH, {"front end"}),
    (automatic.MemberGone(BORIS, BORIS), MATCH, {"front end"}),
    (automatic.HandUndelivered(BORIS, try_private=False), MATCH, {"front end"}),
    (OpenTable(Group(GROUP)), played_out().leave(GENA), MEMBERS),
    (OpenTable(Group(GROUP), beside=True), MATCH, {"member"}),
    (OpenTable(Practice(PRIVATE)), MATCH, {"player"}),
    (MoveChat(GROUP.chat_id, -200), MATCH, {"front end"}),
]


def commands_of_the_bot(base=Command):
    for kind in base.__subclasses__():
        yield from commands_of_the_bot(kind)
        if kind is not Step and kind.__module__.startswith("bot."):
            yield kind


async def changes_anything(hall, table, command, by):
    """Each try gets a door of its own, with that table behind it and nothing else."""
    await hall.database.write([Statement(f"DELETE FROM {name}") for name in STORED])
    await hall.restart()
    placed = await hall.put(table)
    hall.tables.remember(Change(placed.table, replace(placed.table, idle_since=table.idle_since)))
    before = hall.tables.all()
    try:
        if isinstance(command, OpenTable):
            await hall.door.open(command, by)
        elif isinstance(command, MoveChat):
            await hall.door.move_chat(command, by)
        else:
            await hall.door.submit(placed.id, command, by)
    except Denied:
        assert hall.tables.all() == before
    return hall.tables.all() != before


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
