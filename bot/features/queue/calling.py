"""Calling the queue to the losers' seats, and seating those who answer at the next table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.tables import queueing, seating, stakes
from bot.tables.command import CommandContext
from bot.tables.people import Seat
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Closure, Queue, Table


def call_next(table: Table, is_playing_elsewhere: Callable[[int], bool]) -> Table:
    """Call as many from the queue as there are seats. Close the table once all is settled."""
    if not queueing.is_changing_over(table):
        return table
    seats = queueing.vacancies(table)
    queue = [own for own in table.queue.waiting if not is_playing_elsewhere(own.person.id)]
    called = [waiting._replace(called=True) for waiting in queue[: len(seats)]]
    # One of the rest may have been called to the seat of a winner who has since come back.
    rest = [waiting._replace(called=False, confirmed=False) for waiting in queue[len(seats) :]]
    calls_made = table.queue.calls_made + (called != queue[: len(seats)])
    table = replace(table, queue=Queue((*called, *rest), calls_made))
    losers = (seat for n, seat in table.seats.players() if n in seats and seat.stays is not False)
    may_yet_join = any(not table.queue.has(seat.person.id) for seat in losers)
    is_awaiting = any(w.is_awaited for w in called) or queueing.awaited_winners(table)
    if not called or is_awaiting or (len(called) < len(seats) and may_yet_join):
        return table
    return replace(table, closed=Closure.REPLACED)


def move_queues(batch: Batch, context: CommandContext) -> Batch:
    """Call whoever is next at each table that has changed, whichever command changed it."""
    changes = []
    for before, after in batch.tables:
        table = after
        if after.queue.waiting:
            table = call_next(after, partial(queueing.is_playing_beside, after, context=context))
        changes.append(Change(before, table))
        if table.closed and not after.closed:
            changes.append(Change(None, successor_of(table, context)))
    batch.tables = changes
    return batch


def successor_of(old: Table, context: CommandContext) -> Table:
    """Return the next table. It starts at once if it is full, and otherwise waits as a lobby."""
    new, seats = seating.following(old, context.new_id(), context.now), queueing.vacancies(old)
    for number, seat in old.seats.occupied():
        if number not in seats or seat.person.is_computer:
            new = new.with_seat(number, seat.for_next_match(won=stakes.has_won(old, number)))
    coming = [waiting.person for waiting in old.queue.waiting if waiting.confirmed]
    for number, person in zip(seats, coming, strict=False):
        joined = max(old.seats.next_to_join(), new.seats.next_to_join())
        new = new.with_seat(number, Seat(person, joined))
    new = seating.resized_for_game(new)
    if not seating.goes_on(old, new):
        return new
    return seating.dealt(
        new.with_queue(old.queue.waiting[len(coming) :]), context.random, context.now
    )
