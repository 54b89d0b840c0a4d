"""The messages that ask someone to act: calls to a seat, nudges, and requests to stop."""

from collections.abc import Iterator
from dataclasses import replace

from bot.storage.screens import ScreenKey
from bot.tables import queueing
from bot.tables.ending import consent_awaited
from bot.tables.table import Table
from bot.tables.venue import Place
from bot.telegram import keys
from bot.telegram.delivery.board import MessageBoard
from bot.telegram.delivery.priority import Priority
from bot.telegram.keys import Kind
from bot.telegram.layout.viewers import Placed, Viewers
from bot.telegram.messages import Screen
from bot.telegram.screens import calls, ending, hand
from bot.telegram.screens import table as group


def notices(viewers: Viewers, board: MessageBoard) -> Iterator[Placed]:
    table = viewers.table
    if table.fixture and not table.match:
        yield from _roll_call(viewers, board)
    if queueing.is_changing_over(table):
        yield from _queue_call(viewers, board)
    if table.is_running and (table.nudged or (table.is_slow and not table.moves_by_itself)):
        yield from _nudges(viewers, board)
    if table.proposal:
        yield from _stop_requests(viewers)


def turn_key(table: Table, board: MessageBoard) -> ScreenKey | None:
    """The screen from which the player on turn learns of it."""
    turn = table.match_in_play().turn if table.is_running else None
    if turn is None:
        return None
    seat, own = table.seats.at(turn), keys.hand_key(table, turn)
    if table.nudged:
        return keys.nudge_key(table, seat.person.id if seat.hand_in_private else 0)
    if table.is_slow and not seat.hand_in_private:
        return keys.announcement_key(table)
    return own if own in board else keys.table_key(table)


def is_calling(table: Table) -> bool:
    return queueing.is_changing_over(table) or (table.seats.awaits_anyone and not table.closed)


def have_all_been_called(table: Table, board: MessageBoard) -> bool:
    """Return whether the call is in the group or, if it cannot be, in everyone's private chat."""
    public = keys.call_key(table)
    if board.is_posted(public):
        return True
    winners = (table.seats.at(number).person.id for number in queueing.awaited_winners(table))
    private = [
        *(keys.own_call_key(table, user_id) for user_id in winners),
        *(
            keys.lobby_key(table, seat.person.id)
            for _, seat in table.seats.players()
            if seat.awaited
        ),
        *(keys.own_call_key(table, own.person.id) for own in table.queue.waiting if own.is_awaited),
    ]
    has_failed = public in board and board.is_current(public)
    return has_failed and all(map(board.is_posted, private))


def asks_anyone(table: Table) -> bool:
    """Return whether the table may have a message that rings for somebody to act."""
    is_gathering = table.venue.is_company and not table.match
    asks = is_calling(table) or table.nudged or table.proposal is not None or is_gathering
    return asks and not table.closed


def _roll_call(viewers: Viewers, board: MessageBoard) -> Iterator[Placed]:
    table, left, private = viewers.table, viewers.seconds_to_answer, []
    for number, user_id in viewers.in_private():
        call = viewers.calling(
            calls.roll_call(viewers.at(number), left), table.seats.at(number).awaited
        )
        private.append(Placed(keys.lobby_key(table, user_id), Place(user_id), call, Priority.NOW))
    is_missed = any(seat.awaited and not seat.hand_in_private for _, seat in table.seats.players())
    public = viewers.calling(calls.roll_call(viewers.public, left), is_missed)
    return _privately_first(table, board, private, public)


def _queue_call(viewers: Viewers, board: MessageBoard) -> Iterator[Placed]:
    table, left, private = viewers.table, viewers.seconds_to_answer, []
    for waiting in table.queue.waiting:
        key = keys.own_call_key(table, user_id := waiting.person.id)
        if waiting.in_private and (waiting.is_awaited or (waiting.called and key in board)):
            call = calls.to_one_in_the_queue(viewers.onlooker(user_id), waiting, left)
            call = viewers.calling(call, waiting.is_awaited)
            private.append(Placed(key, Place(user_id), call, Priority.NOW))
    is_missed = any(
        waiting.is_awaited and not waiting.in_private for waiting in table.queue.waiting
    )
    for number in queueing.awaited_winners(table):
        user_id = table.seats.at(number).person.id
        if table.seats.at(number).hand_in_private:
            key, call = (
                keys.own_call_key(table, user_id),
                calls.to_a_winner(viewers.at(number), left),
            )
            private.append(Placed(key, Place(user_id), viewers.calling(call), Priority.NOW))
        else:
            is_missed = True
    public = viewers.calling(calls.to_the_queue(viewers.public, left), is_missed)
    return _privately_first(table, board, private, public)


def _privately_first(
    table: Table, board: MessageBoard, private: list[Placed], public: Screen
) -> Iterator[Placed]:
    """The group's call rings only for somebody whom the others miss, so it waits for them."""
    yield from private
    key = keys.call_key(table)
    if key in board or all(board.is_posted(own.key) for own in private):
        is_routine = table.fixture and board.is_posted(key)  # a cup has many calls at once
        yield Placed(key, table.place, public, Priority.ROUTINE if is_routine else Priority.NEWS)


def _nudges(viewers: Viewers, board: MessageBoard) -> Iterator[Placed]:
    """At a slow tempo the group is also told at once of a turn that no private hand brings."""
    table = viewers.table
    if (turn := table.match_in_play().turn) is None:
        return
    seat, private_key = table.seats.at(turn), keys.nudge_key(table, table.seats.at(turn).person.id)
    group_key = keys.nudge_key(table) if table.nudged else keys.announcement_key(table)
    secret = viewers.public.view.questions.is_open
    # One nudge: it stays where it was sent, even if the hand has moved since.
    in_private = board.is_posted(private_key) or (
        seat.hand_in_private and (secret or not board.is_posted(group_key))
    )
    is_on_page = seat.person.id in viewers.on_page
    if in_private and table.nudged and not is_on_page:
        screen = viewers.ringing(hand.private_nudge(viewers.at(turn), viewers.due_at))
        yield Placed(private_key, Place(seat.person.id), screen, Priority.NOW)
    # Whether the group hears of an offer must not depend on who is asked.
    anyone_in_group = not all(player.hand_in_private for _, player in table.seats.players())
    if table.venue.has_onlookers and (
        anyone_in_group if secret else not (in_private or is_on_page)
    ):
        screen = group.nudge(viewers.public, viewers.due_at)
        # A turn that is announced at night does not ring later, since its reminder will.
        screen = (
            viewers.ringing(screen) if table.nudged else replace(screen, rings=viewers.may_ring)
        )
        yield Placed(group_key, table.place, screen, Priority.SOON)


def _stop_requests(viewers: Viewers) -> Iterator[Placed]:
    table = viewers.table
    if not table.venue.is_company:
        request = viewers.ringing(ending.stop_request(viewers.public))
        yield Placed(ScreenKey(table.id, Kind.STOP), table.place, request, Priority.SOON)
        return
    asked = {number for seats in consent_awaited(table) for number in seats}
    for number, user_id in viewers.in_private():
        if number in asked:
            request = viewers.ringing(ending.stop_request(viewers.at(number)))
            key = ScreenKey(table.id, Kind.STOP, 0, user_id)
            yield Placed(key, Place(user_id), request, Priority.NOW)
