"""Commands that no person gives: the clock's, the computers', and a front end's reports."""

from dataclasses import dataclass
from functools import reduce

from bot.tables import ending, moves, presence, queueing, roll_call, seating, stand_in
from bot.tables.rights import CommandContext, Role, Step
from bot.tables.table import Table
from bot.tables.values import Closure, Pause
from kozel_core import Move


@dataclass(frozen=True)
class Nudge(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.nudge(table)


@dataclass(frozen=True)
class TimeOut(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.time_out(table)


@dataclass(frozen=True)
class PlayForced(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.move_automatically(table)


@dataclass(frozen=True)
class NextDeal(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.next_deal(table, context.random)


@dataclass(frozen=True)
class DropProposal(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.drop_proposal(table)


@dataclass(frozen=True)
class Expire(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.close(table, Closure.EXPIRED)


@dataclass(frozen=True)
class PassOver(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return queueing.pass_over(table)

    def successor(self, table: Table, context: CommandContext) -> Table | None:
        if not table.closed:
            return None
        return queueing.next_table(
            table, seating.following(table, context.new_id(), context.now), context.random
        )


@dataclass(frozen=True)
class DropFromQueue(Step):
    user_ids: tuple[int, ...]
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return reduce(queueing.without, self.user_ids, table)


@dataclass(frozen=True)
class CloseRollCall(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return roll_call.close(table, context.random)


@dataclass(frozen=True)
class ComputerMove(Step):
    move: Move
    by_stand_in: bool = False  # the Novice chose it, because the table's level could not think
    roles = (Role.COMPUTER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = stand_in.recorded(table) if self.by_stand_in else table
        return moves.move_automatically(table, self.move)


@dataclass(frozen=True)
class Muted(Step):
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.pause(table, Pause.MUTED)


@dataclass(frozen=True)
class PlaceGone(Step):
    removed_by: int | None = None
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.lose_chat(table, self.removed_by)


@dataclass(frozen=True)
class MemberGone(Step):
    user_id: int
    removed_by: int | None
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = queueing.without(table, self.user_id)
        if not table.has_player(self.user_id):
            return table
        if self.removed_by == self.user_id or not table.match:
            return presence.leave(table, self.user_id)
        return presence.throw_out(table, self.user_id, self.removed_by)


@dataclass(frozen=True)
class HandUndelivered(Step):
    user_id: int
    try_private: bool
    roles = (Role.FRONT_END,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = queueing.called_in_the_group(table, self.user_id)
        if not table.has_player(self.user_id):
            return table
        return presence.move_hand(table, self.user_id, to_private=self.try_private)
