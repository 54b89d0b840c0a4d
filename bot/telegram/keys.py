"""The name under which each screen is kept up."""

from enum import StrEnum

from bot.tables.table import Table
from bot.telegram.delivery.stored_screens import ScreenKey


class Kind(StrEnum):
    """The kinds of a table's screens. They are stored: add, never rename.

    A key with a user is in that user's private chat.
    """

    LOBBY = "lobby"
    TABLE = "table"  # one a deal
    HAND = "hand"  # in the private chat, one a deal
    GROUP_HAND = "whisper"  # the hand in the group: one a match, since only a tap can post it
    NUDGE = "nudge"
    TURN = "turn"  # at a slow tempo, for a player whose hand is in the group
    STOP = "stop"
    SHEET = "sheet"  # the picture of a finished match
    CALL = "call"  # It calls the queue to the seats.


PASSING = (Kind.NUDGE, Kind.STOP)  # these go again, and leave the hand where it was
CALLS = (Kind.LOBBY, Kind.CALL)  # These call someone to a seat.


def table_key(table: Table) -> ScreenKey:
    number, _ = table.decision
    return ScreenKey(table.id, Kind.TABLE if table.match else Kind.LOBBY, number)


def lobby_key(table: Table, user_id: int) -> ScreenKey:
    return ScreenKey(table.id, Kind.LOBBY, 0, user_id)


def call_key(table: Table) -> ScreenKey:
    key = ScreenKey(table.id, Kind.CALL, table.queue.calls_made)
    return key if table.match else table_key(table)


def own_call_key(table: Table, user_id: int) -> ScreenKey:
    return ScreenKey(table.id, Kind.CALL, 0, user_id)


def group_hand_key(table: Table, user_id: int) -> ScreenKey:
    return ScreenKey(table.id, Kind.GROUP_HAND, 0, user_id)


def hand_key(table: Table, seat: int) -> ScreenKey:
    user_id = table.seats.at(seat).person.id
    if table.seats.at(seat).hand_in_private:
        return ScreenKey(table.id, Kind.HAND, table.decision[0], user_id)
    return group_hand_key(table, user_id)


def nudge_key(table: Table, user_id: int = 0) -> ScreenKey:
    return ScreenKey(table.id, Kind.NUDGE, decision_number(table), user_id)


def announcement_key(table: Table) -> ScreenKey:
    """Return one key for all the questions before a card, so nobody can count who was asked."""
    deal = table.match_in_play().deal
    number = deal.number * 1000 + 2 * deal.plays_made + bool(deal.questions.open)
    return ScreenKey(table.id, Kind.TURN, number)


def decision_number(table: Table) -> int:
    deal, moves = table.decision
    return deal * 1000 + moves
