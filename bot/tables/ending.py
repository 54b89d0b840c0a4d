"""Ending a match before its time. Only `Closure.STOPPED` spares a rated one its result."""

from dataclasses import replace

from bot.tables import stakes
from bot.tables.table import Closure, Table


def close(table: Table, reason: Closure) -> Table:
    return replace(table, closed=reason, proposal=None)


def lose_chat(table: Table, removed_by: int | None = None) -> Table:
    """Close a table whose chat has gone. A player who threw the bot out has given up."""
    if (side := stakes.side_begun_on(table, removed_by)) is not None and not table.is_finished:
        table = table.with_stakes(fouled=(*table.stakes.fouled, side))
    return close(table, Closure.CHAT_GONE)


def consent_awaited(table: Table) -> tuple[tuple[int, ...], ...]:
    """Return groups of seats. The proposal needs the consent of one seat from each group."""
    if not table.proposal:
        return ()
    agreed = {table.seats.number_of(user_id) for user_id in table.proposal.agreed}
    if table.proposal.to_resign:
        team = table.team(table.side_of(table.proposal.agreed[0]))
        return tuple((n,) for n in team if n not in agreed and not table.seats.at(n).looks_absent)
    if table.is_contested:
        sides = range(table.rules.side_count)
        teams = (stakes.starters_in(table, s) or table.team(s) for s in sides)
        return tuple(seats for seats in teams if seats and agreed.isdisjoint(seats))
    present = (number for number, seat in table.seats.players() if not seat.looks_absent)
    others = tuple(number for number in present if number not in agreed)
    return (others,) if others and len(agreed) == 1 else ()
