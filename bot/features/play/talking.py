"""Table talk. Everyone hears it, and where partners may not signal it waits for the deal's end."""

from dataclasses import replace

from bot.tables.denials import Denial, Denied
from bot.tables.phrases import AFTER_THE_DEAL, Phrase, Remark
from bot.tables.remarks import could_signal, has_ended
from bot.tables.table import Table

SECONDS_BETWEEN = 15


MOST_IN_A_DEAL = 4


def check_may_say(table: Table, user_id: int, now: float) -> None:
    if not (match := table.match):
        raise Denied(Denial.NOT_STARTED)
    seat, deal = table.seats.number_of(user_id), match.deal
    own = [remark for remark in table.history.remarks if remark.seat == seat]
    if own and now - own[-1].said_at < SECONDS_BETWEEN:
        raise Denied(Denial.REMARK_TOO_SOON)
    if sum(remark.deal == deal.number for remark in own) >= MOST_IN_A_DEAL:
        raise Denied(Denial.REMARKS_USED_UP)


def say(table: Table, user_id: int, phrase: Phrase, now: float) -> Table:
    check_may_say(table, user_id, now)
    assert table.match
    seat, deal = table.seats.number_of(user_id), table.match.deal
    is_held = could_signal(table) or has_ended(table, deal.number)
    tricks = AFTER_THE_DEAL if is_held else len(deal.tricks)
    recent = (remark for remark in table.history.remarks if remark.deal >= deal.number - 1)
    return table.with_history(remarks=(*recent, Remark(seat, phrase, deal.number, tricks, now)))


def mute(table: Table, user_id: int, *, muted: bool) -> Table:
    number = table.seats.number_of(user_id)
    return table.with_seat(number, replace(table.seats.at(number), mutes_remarks=muted))
