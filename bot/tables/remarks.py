"""Which remarks can be heard yet. Where partners may not signal, they wait for the deal's end."""

from bot.tables.phrases import AFTER_THE_DEAL, Remark
from bot.tables.table import Table


def could_signal(table: Table) -> bool:
    """Return whether partners are playing a deal in which they may tell each other nothing."""
    if not (match := table.match) or has_ended(table, match.deal.number):
        return False
    has_partners = match.rules.side_count < match.rules.players
    return has_partners and (
        match.deal.blind or not all(match.view(n).palette for n, _ in table.seats.players())
    )


def heard(table: Table) -> tuple[Remark, ...]:
    said = table.history.remarks
    return tuple(r for r in said if r.tricks != AFTER_THE_DEAL or has_ended(table, r.deal))


def has_ended(table: Table, deal_number: int) -> bool:
    return table.is_finished or bool(table.match and len(table.match.results) >= deal_number)
