"""Keeps track of the deals in which the Novice has moved for a level that could not think."""

from bot.tables.table import Table


def recorded(table: Table) -> Table:
    """Return the table with the deal in play among them."""
    number = table.match_in_play().deal.number
    return table.with_history(stand_in_deals=tuple(sorted({*table.history.stand_in_deals, number})))


def deals_to_tell(table: Table) -> tuple[int, ...]:
    """Return those that the players may be told of.

    The deal in play is held back until the computer has been seen to put a card down. Before that,
    the news would show that a private offer had been made to it.
    """
    if not table.history.stand_in_deals or not table.match:
        return ()
    deal = table.match.deal
    seats = [table.seats.at(play.seat) for play in deal.trick.plays] if deal.trick else []
    if deal.tricks or deal.over or any(s.person.is_computer or s.looks_absent for s in seats):
        return table.history.stand_in_deals
    return tuple(number for number in table.history.stand_in_deals if number != deal.number)
