"""What may be asked of the coach."""

from dataclasses import replace

from bot.features.coach import lessons
from bot.features.coach.storage import CoachDenial, check_may_review_match, own_deal
from bot.tables.command import CommandContext, Role, Step
from bot.tables.course import Course, Topic
from bot.tables.denials import Denial, Denied
from bot.tables.projection import view_of
from bot.tables.table import Table
from bot.ui.requests import Operation, Press, Request, Showing


class SwitchLessons(Step, code="lessons"):
    on: bool
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        """Switch the lessons. When they are switched on again, they start from the beginning."""
        if not table.venue.is_practice or table.exercise:
            raise Denied(Denial.STALE_BUTTON)
        if self.on == lessons.teaches(table):
            return table
        return replace(table, course=Course((), not self.on, table.course.after_deals))

    def toast_for(self, before: Table | None, after: Table, user_id: int) -> str:
        return "lessons-on" if self.on else "lessons-off"


class ReadLesson(Step, code="read"):
    """Counts the first lesson that is due as taught, so that the next one is shown."""

    topic: Topic
    roles = (Role.PLAYER,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        seen = view_of(table, table.seats.number_of(context.by.id))
        due = lessons.due(seen.course, seen.view) if seen.view and seen.is_awaited else ()
        if not seen.teaches or due[:1] != (self.topic,):
            raise Denied(Denial.ALREADY_SO)
        return lessons.having_taught(table, due[:1])


class AskHint(Operation, code="hint"):
    roles = (Role.PLAYER,)

    async def authorize(self, press: Press) -> None:
        """Allow a hint only to someone who is playing alone with computers."""
        await super().authorize(press)
        press.table.match_in_play()
        if not press.table.is_solo:
            raise Denied(CoachDenial.NO_HINTS)
        if press.table.exercise and press.table.exercise.is_daily:
            raise Denied(CoachDenial.NO_DAILY_HINTS)


class AskAnswer(Operation, code="answer"):
    """Asks for the better move that the player has been looking for."""

    roles = (Role.PLAYER,)


class Review(Showing, code="review"):
    """Asks for a deal's review. Its button works for as long as the match is stored."""

    deal_number: int
    roles = (Role.NAMED,)

    async def authorize(self, press: Press) -> None:
        await table_for(press, press.subject_id, self.deal_number)


class ReviewMatch(Showing, code="verdict"):
    """Asks for the review of a whole match that has ended."""

    roles = (Role.NAMED,)

    async def authorize(self, press: Press) -> None:
        await check_may_review_match(press.service.database, press.subject_id, press.sender.id)


class PlayAgain(Operation, code="retry"):
    """Seats the sender with computers in a deal of the match that is its subject."""

    deal_number: int
    mistake: int = 0  # It is the number of their action in that deal, or 0 for the whole deal.
    roles = (Role.NAMED,)

    async def authorize(self, press: Press) -> None:
        if not press.in_private:
            raise Denied(Denial.STALE_BUTTON)
        await table_for(press, press.subject_id, self.deal_number)


async def table_for(request: Request, match_id: int, deal_number: int) -> Table:
    """Return the table as that deal ended, or raise `Denied` for one who has not played."""
    service, user_id = request.service, request.sender.id
    # Someone who has taken a seat is on record only once a deal has ended.
    live = service.tables.find(match_id)
    is_seated = bool(live and any(seat and seat.person.id == user_id for seat in live.seats))
    return await own_deal(service.database, match_id, deal_number, user_id, is_seated=is_seated)
