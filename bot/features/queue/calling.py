"""Calling the queue to the losers' seats, and seating those who answer at the next table."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from random import Random

from bot.tables import seating, stakes
from bot.tables.command import CommandContext
from bot.tables.people import Seat, Waiting
from bot.tables.queueing import (
    awaited_winners,
    having_answered,
    is_changing_over,
    is_playing_beside,
    vacancies,
)
from bot.tables.service.committer import Batch
from bot.tables.table import Change, Closure, Queue, Table


def call_next(table: Table, is_playing_elsewhere: Callable[[int], bool]) -> Table:
    """As many as there are seats for. The table closes once nobody else could claim one."""
    if not is_changing_over(table):
        return table
    seats = vacancies(table)
    queue = [
        waiting for waiting in table.queue.waiting if not is_playing_elsewhere(waiting.person.id)
    ]
    called = [waiting._replace(called=True) for waiting in queue[: len(seats)]]
    rest = _uncalled(queue[len(seats) :])  # a winner who was away may be back
    calls_made = table.queue.calls_made + (called != queue[: len(seats)])
    table = replace(table, queue=Queue((*called, *rest), calls_made))
    losers = (seat for n, seat in table.seats.players() if n in seats and seat.stays is not False)
    may_yet_join = any(not table.queue.has(seat.person.id) for seat in losers)
    if (
        not called
        or any(w.is_awaited for w in called)
        or awaited_winners(table)
        or (len(called) < len(seats) and may_yet_join)
    ):
        return table
    return replace(table, closed=Closure.REPLACED)


def pass_over(table: Table) -> Table:
    """Time is up. If that leaves nobody else to call, those who have answered sit down."""
    queue = tuple(waiting for waiting in table.queue.waiting if not waiting.is_awaited)
    table = having_answered(table, awaited_winners(table), stays=False)
    is_settled = bool(queue) and all(waiting.confirmed for waiting in queue)
    return replace(table.with_queue(queue), closed=Closure.REPLACED if is_settled else None)


def next_table(old: Table, new: Table, random: Random) -> Table:
    """It starts at once if every seat is filled, and otherwise waits as a lobby."""
    seats = vacancies(old)
    for number, seat in old.seats.occupied():
        if number not in seats or seat.person.is_computer:
            new = new.with_seat(number, seat.for_next_match(won=stakes.has_won(old, number)))
    coming = [waiting.person for waiting in old.queue.waiting if waiting.confirmed]
    for number, person in zip(seats, coming, strict=False):
        new = new.with_seat(
            number, Seat(person, max(old.seats.next_to_join(), new.seats.next_to_join()))
        )
    new = seating.laid_for_its_game(new)
    if new.seats.taken < old.seats.taken:
        return new
    return seating.dealt(new.with_queue(old.queue.waiting[len(coming) :]), random)


def _uncalled(queue: Iterable[Waiting]) -> list[Waiting]:
    return [waiting._replace(called=False, confirmed=False) for waiting in queue]


def move_queues(batch: Batch, context: CommandContext) -> Batch:
    """Call whoever is next at each table that has changed, whichever command changed it."""
    changes = []
    for before, after in batch.tables:
        table = after
        if after.queue.waiting:
            in_chat = context.in_chat(after.place.chat_id)
            table = call_next(after, partial(is_playing_beside, after, in_chat=in_chat))
        changes.append(Change(before, table))
        if table.closed and not after.closed:
            changes.append(Change(None, successor_of(table, context)))
    batch.tables = changes
    return batch


def successor_of(table: Table, context: CommandContext) -> Table:
    return next_table(
        table, seating.following(table, context.new_id(), context.now), context.random
    )
