"""«Отойду на минуту». With no group to say it in, a player may have their clock held instead."""

from dataclasses import replace

from bot.tables import presence, waits
from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial, Denied
from bot.tables.fair_time import Wait
from bot.tables.table import Table

BREAKS_A_MATCH = 3


class TakeBreak(Step, code="break"):
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        self.try_out(table, context)
        table = presence.come_back(table, context.by.id)
        number = table.seats.number_of(context.by.id)
        breaks = (*table.seats.at(number).breaks, context.now)
        return table.with_seat(
            number, replace(table.seats.at(number), breaks=breaks, is_on_break=True)
        )

    def try_out(self, table: Table, context: CommandContext) -> None:
        table.match_in_play()
        if not table.venue.has_no_chat or table.is_slow:
            raise Denied(Denial.STALE_BUTTON)
        breaks = table.seats.at(table.seats.number_of(context.by.id)).breaks
        if len(breaks) >= BREAKS_A_MATCH:
            raise Denied(Denial.BREAKS_USED_UP, BREAKS_A_MATCH)
        if breaks and not context.has_passed(Wait(breaks[-1], waits.BREAK_SECONDS)):
            raise Denied(Denial.ON_A_BREAK)
