"""Remarks at the table. Where partners may not signal, a remark waits for the deal's end."""

from dataclasses import replace

from bot.tables.command import CommandContext, Role, Step
from bot.tables.denials import Denial, Denied
from bot.tables.phrases import AFTER_THE_DEAL, Phrase, Remark
from bot.tables.remarks import could_signal, has_ended
from bot.tables.table import Table

SECONDS_BETWEEN = 15
MOST_IN_A_DEAL = 4


class SayRemark(Step, code="remark"):
    phrase: Phrase
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        self.try_out(table, context)
        assert table.match
        seat, deal = table.seats.number_of(context.by.id), table.match.deal
        is_held = could_signal(table) or has_ended(table, deal.number)
        tricks = AFTER_THE_DEAL if is_held else len(deal.tricks)
        recent = (remark for remark in table.history.remarks if remark.deal >= deal.number - 1)
        said = Remark(seat, self.phrase, deal.number, tricks, context.now)
        return table.with_history(remarks=(*recent, said))

    def try_out(self, table: Table, context: CommandContext) -> None:
        if not table.match:
            raise Denied(Denial.NOT_STARTED)
        seat, deal = table.seats.number_of(context.by.id), table.match.deal
        own = [remark for remark in table.history.remarks if remark.seat == seat]
        if own and context.now - own[-1].said_at < SECONDS_BETWEEN:
            raise Denied(Denial.REMARK_TOO_SOON)
        if sum(remark.deal == deal.number for remark in own) >= MOST_IN_A_DEAL:
            raise Denied(Denial.REMARKS_USED_UP)


class MuteRemarks(Step, code="mute"):
    muted: bool
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        number = table.seats.number_of(context.by.id)
        return table.with_seat(number, replace(table.seats.at(number), mutes_remarks=self.muted))

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        return "remarks-muted" if self.muted else "remarks-unmuted"
