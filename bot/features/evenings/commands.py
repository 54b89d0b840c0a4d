"""What people may ask of an evening, and who may ask each thing."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum

from bot.features.evenings import progress
from bot.features.evenings.evening import (
    FURTHEST_DAYS,
    Ending,
    Evening,
    EveningDenial,
    Notice,
    Stage,
    less,
    plus,
)
from bot.features.lobby import companies
from bot.tables.command import CommandContext, Role, StepOf
from bot.tables.denials import Denial, Denied
from bot.tables.service.service import TableService
from bot.ui.requests import AboutAGame, Operation, Press, Showing
from kozel_core.games import GAMES

EVENING_PAYLOAD = "e([A-Za-z0-9_-]{24})"
NEW_COMPANY = 1  # It stands in place of a company's id.


class GuestsStep(StepOf[Evening]):
    """In private, it is open to those whom the evening names and who are still in its group."""

    roles = (Role.MEMBER, Role.RETURNING)
    denial = EveningDenial.EVENING_GONE
    is_on_live_screens = True

    def roles_at(self, evening: Evening, context: CommandContext) -> tuple[Role, ...]:
        return self.roles if evening.venue.group_id else (Role.MEMBER, Role.NAMED)


class Come(GuestsStep, code="come"):
    toast = "coming"

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        if evening.stage >= Stage.CALLING:
            raise Denied(EveningDenial.EVENING_BEGUN)
        if context.by.id in evening.coming:
            raise Denied(EveningDenial.ALREADY_COMING)
        return progress.with_coming(evening, context.by.known)


class Decline(GuestsStep, code="decline"):
    toast = "declined"

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        user_id = context.by.known.id
        if user_id in evening.declined:
            raise Denied(Denial.ALREADY_SO)
        if evening.stage is Stage.BEGUN and user_id in evening.present:
            raise Denied(EveningDenial.EVENING_BEGUN)
        evening = progress.with_room_for(evening, context.by.known)
        coming, present = less(evening.coming, user_id), less(evening.present, user_id)
        told = less(evening.told, user_id) if evening.notice is Notice.CALLED else evening.told
        declined = plus(evening.declined, user_id)
        return replace(evening, coming=coming, present=present, declined=declined, told=told)


class Arrive(GuestsStep, code="arrive"):
    """Answers the call. Once play has begun, it is given together with a seat."""

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        user_id = context.by.known.id
        if evening.stage < Stage.CALLING:
            raise Denied(EveningDenial.EVENING_NOT_BEGUN)
        if evening.stage is Stage.CALLING and user_id in evening.present:
            raise Denied(EveningDenial.ALREADY_HERE)
        if context.is_busy(user_id):
            is_here = any(
                t.lock_id in (*evening.tables, evening.tournament_id) and not t.is_over
                for t in context.of_player(user_id)
            )
            raise Denied(Denial.ALREADY_SEATED if is_here else EveningDenial.FINISH_YOUR_MATCH)
        first_sat_at = evening.first_sat_at if evening.present else context.now
        evening = progress.with_coming(evening, context.by.known)
        return replace(evening, present=plus(evening.present, user_id), first_sat_at=first_sat_at)


class StopAsking(StepOf[Evening], code="unask"):
    """Ends all that the bot writes to the sender about this evening and its later weeks."""

    roles = (Role.NAMED,)
    denial = Denial.ALREADY_SO
    toast = "calls-never"

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        return evening.withdraw(context.by.id)


class AcceptInvitation(StepOf[Evening]):
    """Gives a company's evening's message to someone who has opened its link."""

    roles = (Role.MEMBER,)

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        evening = progress.with_room_for(evening, context.by.known)
        regulars, unreachable = (
            plus(evening.regulars, context.by.id),
            less(evening.unreachable, context.by.id),
        )
        return replace(evening, regulars=regulars, unreachable=unreachable, is_shown=True)


class Show(GuestsStep):
    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        return replace(evening, is_shown=True)


class HostsStep(StepOf[Evening]):
    roles = (Role.HOST, Role.ADMIN)
    denial = EveningDenial.EVENING_NOT_YOURS
    toast = "saved"

    def roles_at(self, evening: Evening, context: CommandContext) -> tuple[Role, ...]:
        """Open it to the others once its organiser has gone."""
        others = Role.MEMBER if evening.venue.group_id else Role.NAMED
        return (*self.roles, others) if evening.has_no_host else self.roles

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        if evening.stage is Stage.BEGUN:
            raise Denied(EveningDenial.EVENING_BEGUN)
        return self.changed(evening, context)

    def changed(self, evening: Evening, context: CommandContext) -> Evening:
        return evening


class Move(HostsStep):
    at: float
    is_for_good: bool  # The later weeks move too, or begin.

    def changed(self, evening: Evening, context: CommandContext) -> Evening:
        progress.check_time(self.at, context.now)
        if self.at != evening.at:
            evening = progress.moved(evening, self.at, context.now, context.by.id)
        return replace(evening, usual_at=self.at) if self.is_for_good else evening


class SetWeekly(HostsStep, code="weekly"):
    is_weekly: bool

    def changed(self, evening: Evening, context: CommandContext) -> Evening:
        return replace(
            evening, usual_at=(evening.usual_at or evening.at) * self.is_weekly, is_shown=True
        )


class SetPlay(HostsStep):
    game: str
    options: Mapping[str, str]
    format: str

    def changed(self, evening: Evening, context: CommandContext) -> Evening:
        return replace(evening, game=self.game, options=self.options, format=self.format)


class CallOff(HostsStep, code="calloff"):
    is_for_good: bool
    toast = "evening-cancelled"

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        is_skipped = evening.is_weekly and not self.is_for_good
        return evening.called_off(Ending.SKIPPED if is_skipped else Ending.CANCELLED, context.by.id)


class Menu(StrEnum):
    NEW = "new"  # It is the main one, as a new message.
    MAIN = "main"
    GAMES = "games"
    FORMATS = "formats"
    CANCEL = "cancel"


class HostsOperation(Operation):
    roles = HostsStep.roles

    async def authorize(self, press: Press) -> None:
        evening, step, service = evening_of(press), HostsStep(), press.service
        roles = step.roles_at(evening, service.trial(press.sender))
        (await service.access.prove(roles, evening, press.sender)).must_have(
            roles, evening, step.denial
        )


class ShowMenu(HostsOperation, Showing, code="menu"):
    menu: Menu


class ChoosePlay(HostsOperation, code="plan"):
    choice: str  # It names a game or a format.
    games_offered = tuple(GAMES)


class Next(StrEnum):
    """What is done next with a time that is being chosen."""

    DAY = "day"
    HOUR = "hour"
    SET = "set"  # It moves the subject. With none, it asks first if the chat has another evening.
    ADD = "add"


class Plan(AboutAGame, code="evening"):
    """Holds all that has been chosen so far, so that nothing need be kept between two taps."""

    at: int
    next: Next
    is_weekly: int = 0
    company_id: int = 0  # It is 0 in a group, and for an evening that is being moved.
    game: str = ""
    asker_id: int = 0  # In a group, only the one who began may go on.

    @property
    def only_shows(self) -> bool:
        return self.next in (Next.DAY, Next.HOUR)

    async def authorize(self, press: Press) -> None:
        if self.asker_id not in (0, press.sender.id):
            raise Denied(Denial.NOT_YOUR_QUESTION)
        if abs(self.at - press.service.now()) > 10 * FURTHEST_DAYS * 24 * 3600 and self.at:
            raise Denied(Denial.STALE_BUTTON)
        if press.subject_id:
            await HostsOperation().authorize(press)
        elif press.in_private != bool(self.company_id):
            raise Denied(Denial.STALE_BUTTON)
        elif self.company_id > NEW_COMPANY:
            companies.of_sender(press, self.company_id)


class ShareEvening(Operation, code="tell"):
    roles = (Role.ANYONE,)  # Its handler lets only the evening's company have the link.


def invited_to(service: TableService, key: str) -> Evening:
    live = (own for own in service.tournaments.live() if isinstance(own, Evening))
    if not (evening := next((own for own in live if own.venue.key == key), None)):
        raise Denied(EveningDenial.EVENING_GONE)
    return evening


def live_evening(service: TableService, evening_id: int) -> Evening:
    evening = service.tournaments.get(evening_id)
    if not isinstance(evening, Evening) or evening.closed:
        raise Denied(EveningDenial.EVENING_GONE)
    return evening


def evening_of(press: Press) -> Evening:
    evening = live_evening(press.service, press.subject_id)
    if press.chat_id not in (evening.place.chat_id, press.sender.id):
        raise Denied(Denial.STALE_BUTTON)
    return evening
