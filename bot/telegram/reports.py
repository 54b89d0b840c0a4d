"""Tells the timers when people have been told of a turn, a chance, a call or a request."""

from collections.abc import Set

from bot.tables import moves, queueing
from bot.tables.clock.timers import TableTimers
from bot.tables.service.attention import Attention
from bot.tables.table import Table
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.telegram.keys import Kind


def report_what_is_seen(
    table: Table, board: MessageBoard, timers: TableTimers, attention: Attention
) -> None:
    if table.proposal:
        requests = (key for key in board.keys(table.id) if key.kind == Kind.STOP)
        if all(map(board.is_current, requests)):
            timers.request_seen(table)
    if moves.is_held_for_calls(table):
        screens = chance_keys(table, board, attention.at(table))
        timers.chance_shown(table, to_all=all(map(board.is_current, screens)))
    elif (key := turn_key(table, board)) and board.is_current(key):
        turn = table.match_in_play().deal.turn
        if table.seats.at(turn).person.id not in attention.at(table):
            timers.turn_seen(table.id, turn)
    elif is_calling(table) and have_all_been_called(table, board):
        timers.call_seen(table)


def turn_key(table: Table, board: MessageBoard) -> ScreenKey | None:
    """Return the screen from which the player on turn learns that it is their turn."""
    turn = table.match_in_play().turn if table.is_running else None
    if turn is None:
        return None
    seat, own = table.seats.at(turn), keys.hand_key(table, turn)
    if table.nudged:
        return keys.nudge_key(table, seat.person.id if seat.hand_in_private else 0)
    if table.is_slow and not seat.hand_in_private:
        return keys.announcement_key(table)
    return own if own in board else keys.table_key(table)


def chance_keys(table: Table, board: MessageBoard, on_page: Set[int]) -> set[ScreenKey]:
    """Return the screens from which the players learn of their last chance to call."""
    in_chat = (number for number, seat in table.seats.players() if seat.person.id not in on_page)
    hands = (keys.hand_key(table, number) for number in in_chat)
    return {own if own in board else keys.table_key(table) for own in hands}


def is_calling(table: Table) -> bool:
    return queueing.is_changing_over(table) or (table.seats.awaits_anyone and not table.closed)


def have_all_been_called(table: Table, board: MessageBoard) -> bool:
    """Return whether the call is in the group or, if none will be, in everyone's private chat."""
    public = keys.call_key(table)
    if board.is_posted(public):
        return True
    if table.fixture and not table.fixture.is_knockout and public not in board:
        called = (s for _, s in table.seats.players() if s.awaited and s.hand_in_private)
        return all(board.is_posted(keys.lobby_key(table, seat.person.id)) for seat in called)
    winners = [table.seats.at(number).person for number in queueing.awaited_winners(table)]
    queued = [waiting.person for waiting in table.queue.waiting if waiting.is_awaited]
    private = [keys.own_call_key(table, person.id) for person in (*winners, *queued)]
    private += [keys.lobby_key(table, s.person.id) for _, s in table.seats.players() if s.awaited]
    has_failed = public in board and board.is_current(public)
    return has_failed and all(map(board.is_posted, private))
