"""Who is in a table's queue, and which seats it would take. The winners stay."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.tables import stakes
from bot.tables.command import CommandContext
from bot.tables.denials import LONGEST_QUEUE, Denial, Denied
from bot.tables.people import Seat, Waiting
from bot.tables.table import Table


def has_queue(table: Table) -> bool:
    return table.venue.has_onlookers and not table.fixture


def vacancies(table: Table) -> list[int]:
    """Return the seats that a queue would take after a match, people's before computers'."""
    if not table.is_finished:
        return []
    numbers = range(len(table.seats))
    free = (n for n in numbers if not stakes.has_won(table, n) or _is_going(table.seats.at(n)))
    return sorted(free, key=lambda number: table.seats.at(number).person.is_computer)


def is_changing_over(table: Table) -> bool:
    return bool(table.queue.waiting) and not table.closed and bool(vacancies(table))


def awaited_winners(table: Table) -> list[int]:
    """Return the seats of winners who have yet to say whether they stay for the next match."""
    if not is_changing_over(table):
        return []
    free = vacancies(table)
    return [n for n, seat in table.seats.players() if n not in free and seat.stays is None]


def join(table: Table, context: CommandContext) -> Table:
    """Put the sender in the queue. From one who is called, or a winner, it is their answer."""
    person = context.by.known
    if not table.match or not has_queue(table):
        raise Denied(Denial.STALE_BUTTON)
    if table.queue.has(person.id):
        return confirm(table, person.id)
    if (own := table.seats.find(person.id)) is not None:
        if not is_changing_over(table):
            raise Denied(Denial.ALREADY_SEATED)
        if own in awaited_winners(table):
            return having_answered(table, [own], stays=True)
        if own not in vacancies(table):
            raise Denied(Denial.WINNERS_STAY)
    if len(table.queue.waiting) >= LONGEST_QUEUE:
        raise Denied(Denial.QUEUE_FULL, LONGEST_QUEUE)
    beside = context.in_chat(table.place.chat_id)
    if is_playing_beside(table, person.id, context):
        raise Denied(Denial.PLAYING_ELSEWHERE)
    if any(other.queue.has(person.id) for other in beside):
        raise Denied(Denial.QUEUING_ELSEWHERE)
    if not table.queue.waiting:  # The winners' answers to an earlier queue do not hold for this.
        table = having_answered(table, dict(table.seats.players()), stays=None)
    is_up = len(table.queue.waiting) < len(vacancies(table))
    return table.with_queue((*table.queue.waiting, Waiting(person, called=is_up, confirmed=is_up)))


def is_playing_beside(table: Table, user_id: int, context: CommandContext) -> bool:
    """Return whether another table needs this person. In this chat, even a solo one does."""
    others = (other for other in context.in_chat(table.place.chat_id) if other.id != table.id)
    is_here = any(t.has_player(user_id) and t.is_running and not t.is_slow for t in others)
    return is_here or (not table.is_slow and context.is_busy(user_id, table.id))


def leave(table: Table, user_id: int) -> Table:
    """Take a person out of the queue. A winner who does this gives their seat to the queue."""
    own = table.seats.find(user_id)
    if own is not None and is_changing_over(table) and own not in vacancies(table):
        return having_answered(table, [own], stays=False)
    if not table.queue.has(user_id):
        raise Denied(Denial.NOT_QUEUING)
    return without(table, user_id)


def without(table: Table, user_id: int) -> Table:
    return table.with_queue(w for w in table.queue.waiting if w.person.id != user_id)


def updated(table: Table, user_id: int, **changes: Any) -> Table:
    """Change these fields of a person's place in the queue, if they have one."""
    queue = table.queue.waiting
    return table.with_queue(w._replace(**changes) if w.person.id == user_id else w for w in queue)


def unclaimed(table: Table) -> int:
    """Return how many seats neither the queue nor a computer would fill."""
    of_people = (n for n in vacancies(table) if not table.seats.at(n).person.is_computer)
    return max(len([*of_people]) - len(table.queue.waiting), 0) if table.queue.waiting else 0


def confirm(table: Table, user_id: int) -> Table:
    if not any(w.person.id == user_id and w.is_awaited for w in table.queue.waiting):
        raise Denied(Denial.ALREADY_QUEUING)
    return updated(table, user_id, confirmed=True)


def _is_going(seat: Seat) -> bool:
    return seat.looks_absent or seat.stays is False


def having_answered(table: Table, seats: Iterable[int], *, stays: bool | None) -> Table:
    for number in [own for own in seats if table.seats.at(own).stays is not stays]:
        table = table.with_seat(number, replace(table.seats.at(number), stays=stays))
    return table
