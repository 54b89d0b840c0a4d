"""A player's own move or signal."""

from dataclasses import replace

from bot.tables.denials import Denial, Denied
from bot.tables.moves import applied
from bot.tables.presence import come_back
from bot.tables.table import Table
from kozel_core import Action, Move, Verb


def check_own_hand(table: Table, user_id: int, deal_number: int, seat: int) -> None:
    """A button works only for its seat's player, and only in its own deal."""
    own = table.seats.number_of(user_id)
    if table.match_in_play().deal.number != deal_number:
        raise Denied(Denial.OLD_DEAL)
    if own != seat:
        raise Denied(Denial.NOT_YOUR_HAND)


def is_overtaken(table: Table, user_id: int, deal_number: int, moves_missed: int) -> bool:
    """Return whether a move has been made for this player since a hand of theirs was drawn.

    A tap on such a hand was meant for a decision that has gone, and must not answer the next.
    """
    seat = table.seats.at(table.seats.number_of(user_id))
    return table.decision[0] == deal_number and moves_missed < seat.moves_missed


def act(table: Table, user_id: int, deal_number: int, action: Action, offer: str = "") -> Table:
    """Raises `Denied`, or the core's `Illegal`."""
    if table.seats.at(table.seats.number_of(user_id)).misses:
        # The tap may have been meant for the turn that the clock took. It must not play again.
        table.match_in_play()
        return come_back(table, user_id)
    check_own_hand(table, user_id, deal_number, action.seat)
    if isinstance(action, Move) and action.verb is Verb.SCORE:  # only the clock ends the wait
        raise Denied(Denial.STALE_BUTTON)
    if offer and table.match_in_play().view(action.seat).questions.own not in (None, offer):
        raise Denied(Denial.ALREADY_SO)
    table = come_back(table, user_id)
    if isinstance(action, Move) and (seat := table.seats.at(action.seat)).absent_since:
        table = table.with_seat(action.seat, replace(seat, absent_since=None))
    return applied(table, action)
