"""The commands that the clock and the computer players give."""

from dataclasses import replace

from bot.tables import ending, moves
from bot.tables.command import CommandContext, Role, Step
from bot.tables.table import Closure, Table
from kozel_core import Move


class Nudge(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return replace(table, nudged=True)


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
        return moves.next_deal(table, context.random, context.now)


class DropProposal(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return replace(table, proposal=None)


class Expire(Step):
    roles = (Role.CLOCK,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return ending.close(table, Closure.EXPIRED)


class ComputerMove(Step):
    move: Move
    by_stand_in: bool = False  # The Novice chose it, because the table's level could not think.
    roles = (Role.COMPUTER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        if self.by_stand_in:
            deals = {*table.history.stand_in_deals, table.match_in_play().deal.number}
            table = table.with_history(stand_in_deals=tuple(sorted(deals)))
        return moves.move_automatically(table, self.move)
