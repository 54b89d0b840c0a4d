"""На вылет: the winners stay, and the queue takes the losers' seats."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from bot.tables import seating, stakes
from bot.tables.denials import LONGEST_QUEUE, Denial, Denied
from bot.tables.people import Person, Seat, Waiting
from bot.tables.table import Table
from bot.tables.values import Closure, Queue


def has_queue(table: Table) -> bool:
    return table.venue.has_onlookers and not table.fixture


def vacancies(table: Table) -> list[int]:
    """The seats that a queue would take from a finished match. People's go before computers'."""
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


def join(table: Table, person: Person) -> Table:
    """From someone who has been called, or from a winner, it is their answer."""
    if not table.match or not has_queue(table):
        raise Denied(Denial.STALE_BUTTON)
    if table.queue.has(person.id):
        return confirm(table, person.id)
    if (own := table.seats.find(person.id)) is not None:
        if not is_changing_over(table):
            raise Denied(Denial.ALREADY_SEATED)
        if own in awaited_winners(table):
            return _having_answered(table, [own], stays=True)
        if own not in vacancies(table):
            raise Denied(Denial.WINNERS_STAY)
    if len(table.queue.waiting) >= LONGEST_QUEUE:
        raise Denied(Denial.QUEUE_FULL)
    if (
        not table.queue.waiting
    ):  # what the winners said to an earlier queue does not hold for this one
        table = _having_answered(table, dict(table.seats.players()), stays=None)
    is_up = len(table.queue.waiting) < len(vacancies(table))
    return table.with_queue((*table.queue.waiting, Waiting(person, called=is_up, confirmed=is_up)))


def leave(table: Table, user_id: int) -> Table:
    """From a winner, it gives their seat to the queue."""
    own = table.seats.find(user_id)
    if own is not None and is_changing_over(table) and own not in vacancies(table):
        return _having_answered(table, [own], stays=False)
    if not table.queue.has(user_id):
        raise Denied(Denial.NOT_QUEUING)
    return without(table, user_id)


def without(table: Table, user_id: int) -> Table:
    return table.with_queue((w for w in table.queue.waiting if w.person.id != user_id))


def called_in_the_group(table: Table, user_id: int) -> Table:
    queue = (
        w._replace(in_private=False) if w.person.id == user_id else w for w in table.queue.waiting
    )
    return table.with_queue(queue)


def unclaimed(table: Table) -> int:
    """How many seats neither the queue nor a computer would fill."""
    of_people = (n for n in vacancies(table) if not table.seats.at(n).person.is_computer)
    return max(len([*of_people]) - len(table.queue.waiting), 0) if table.queue.waiting else 0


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
    table = _having_answered(table, awaited_winners(table), stays=False)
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


def confirm(table: Table, user_id: int) -> Table:
    queue = tuple(
        waiting._replace(confirmed=True)
        if waiting.person.id == user_id and waiting.called
        else waiting
        for waiting in table.queue.waiting
    )
    if queue == table.queue.waiting:
        raise Denied(Denial.ALREADY_QUEUING)
    return table.with_queue(queue)


def _is_going(seat: Seat) -> bool:
    return seat.looks_absent or seat.stays is False


def _having_answered(table: Table, seats: Iterable[int], *, stays: bool | None) -> Table:
    for number in seats:
        table = table.with_seat(number, replace(table.seats.at(number), stays=stays))
    return table


def _uncalled(queue: Iterable[Waiting]) -> list[Waiting]:
    return [waiting._replace(called=False, confirmed=False) for waiting in queue]
