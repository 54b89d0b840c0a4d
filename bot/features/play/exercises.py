"""Seats a person at an exercise. They have one at a time, so a new one replaces the last."""

from collections.abc import Mapping
from dataclasses import replace

from bot.tables import ending, moves, seating
from bot.tables.course import Course
from bot.tables.exercise import Exercise
from bot.tables.people import Seat
from bot.tables.seats import Seats
from bot.tables.service.committer import Batch
from bot.tables.storage import matches
from bot.tables.table import Change, Closure, Stakes, Table
from bot.tables.venue import ExerciseRoom, Place
from bot.ui.requests import Request
from kozel_core import Match


def exercise_of(request: Request) -> Table | None:
    return next((t for t in request.service.tables.in_chat(request.sender.id) if t.exercise), None)


async def begin_exercise(
    request: Request, exercise: Exercise, match: Match, seat: int, options: Mapping[str, str]
) -> Table:
    """Open a table at which this deal goes on. Hold the lock on the sender's openings for it."""
    service, person = request.service, request.sender.known
    venue = ExerciseRoom(Place(person.id))
    await service.access.check_opening(venue, person.id)
    async with service.locks.holding(lambda: [*filter(None, [exercise_of(request)])]) as earlier:
        context = service.context(request.sender)
        table = seating.empty(
            context.new_id(), venue, person.id, match.rules.id, options, context.now
        )
        table = replace(table, seats=Seats([None] * match.rules.players))
        table = table.with_seat(seat, Seat(person, 0))
        while None in table.seats:
            table = seating.with_computer_in(table, table.seats.index(None))
        stakes = Stakes(tuple(own.person.id for own in table.seats if own))
        table = replace(table, stakes=stakes, exercise=exercise, course=Course(is_off=True))
        opened = Change(None, replace(table, match=moves.after_winks(table, match)))
        if not any(own.is_in_play for own in earlier):
            service.tables.check_limits(opened)
        service.access.check_banned(person.id)
        closed = [Change(own, ending.close(own, Closure.REPLACED)) for own in earlier]
        # The deal is scored after those that came before it.
        also = [matches.copy_earlier_deals(table.id, exercise.match_id, match.deal.number)]
        batch = await service.commit(Batch([*closed, opened], also=also), context, request.receipt)
    return batch.tables[-1].after
