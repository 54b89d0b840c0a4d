"""The commands that the clock and the computer players give."""

from bot.tables import ending, moves, stand_in
from bot.tables.command import CommandContext, Role, Step
from bot.tables.table import Closure, Table
from kozel_core import Move


class Nudge(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.nudge(table)


class TimeOut(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.time_out(table)


class PlayForced(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.move_automatically(table)


class NextDeal(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return moves.next_deal(table, context.random)


class DropProposal(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.drop_proposal(table)


class Expire(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.close(table, Closure.EXPIRED)


class ComputerMove(Step):
    move: Move
    by_stand_in: bool = False  # the Novice chose it, because the table's level could not think
    roles = (Role.COMPUTER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        table = stand_in.recorded(table) if self.by_stand_in else table
        return moves.move_automatically(table, self.move)
