"""How an evening changes with people's answers and with time. Nothing here reads a clock."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.evenings.evening import (
    EMPTY_WEEKS_TO_STOP,
    FURTHEST_DAYS,
    MOST_PEOPLE,
    Ending,
    Evening,
    EveningDenial,
    Notice,
    Stage,
    less,
    plus,
)
from bot.features.evenings.times import a_week_after, at_the_same_time_in
from bot.platform.storage.database import Statement
from bot.platform.zones import zone_from
from bot.tables.command import CommandContext, Role, StepOf
from bot.tables.denials import Denied
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.tournament import TournamentChange

# So many seconds before its time, or after it, an evening goes on from each stage.
ASKING_SECONDS, REMINDING_SECONDS = 24 * 3600, 15 * 60
LATEST_START_SECONDS, LATECOMERS_SECONDS = 3600, 2 * 3600


def check_time(at: float, now: float) -> None:
    if at <= now:
        raise Denied(EveningDenial.TIME_PASSED)
    if at > now + FURTHEST_DAYS * 24 * 3600:
        raise Denied(EveningDenial.TIME_TOO_FAR, FURTHEST_DAYS)


def stage_when_set(at: float, now: float) -> Stage:
    """Spare people a reminder of what they have only just been told."""
    return Stage.REMINDED if at - now < 2 * REMINDING_SECONDS else Stage.ASKED


def with_room_for(evening: Evening, person: Person) -> Evening:
    """Add a person's name. If the list is full, it takes the place of one who is not coming."""
    if len((evening := evening.naming(person)).roster) <= MOST_PEOPLE:
        return evening
    kept = (*evening.coming, evening.host, person.id)
    spare = (own for own in (*evening.declined, *(p.id for p in evening.roster)) if own not in kept)
    if (dropped := next(spare, None)) is None:
        raise Denied(EveningDenial.EVENING_FULL, MOST_PEOPLE)
    return evening.withdraw(dropped)


def with_coming(evening: Evening, person: Person) -> Evening:
    return replace(
        with_room_for(evening, person),
        coming=plus(evening.coming, person.id),
        regulars=plus(evening.regulars, person.id),
        declined=less(evening.declined, person.id),
    )


def moved(evening: Evening, at: float, now: float, by: int = 0) -> Evening:
    """Give it another time. Those who could not come may be able to now, so that is forgotten."""
    if evening.stage is Stage.PLANNED and at - now > ASKING_SECONDS:
        stage = Stage.PLANNED
    else:
        stage = stage_when_set(at, now)
    unasked = evening.regulars if evening.stage is Stage.PLANNED and stage > Stage.PLANNED else ()
    told = less(dict.fromkeys((*evening.coming, *unasked)), by)
    is_shown = evening.is_shown or bool(by) or stage > Stage.PLANNED
    evening = replace(evening, at=at, stage=stage, is_shown=is_shown, declined=(), present=())
    return evening.telling(Notice.MOVED, told)


def next_moment(evening: Evening) -> float:
    """Return when the evening goes on by the calendar, whoever answers."""
    before = {Stage.PLANNED: ASKING_SECONDS, Stage.ASKED: REMINDING_SECONDS, Stage.REMINDED: 0}
    after = {Stage.CALLING: LATEST_START_SECONDS, Stage.BEGUN: LATECOMERS_SECONDS}
    return evening.at - before.get(evening.stage, 0) + after.get(evening.stage, 0)


def is_too_late(evening: Evening, now: float) -> bool:
    return evening.stage < Stage.BEGUN and now >= evening.at + LATEST_START_SECONDS


class KeepTime(StepOf[Evening]):
    """Takes the evening to the stage that it should have now, past any hidden by an outage."""

    roles = (Role.CLOCK,)

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        left = evening.at - context.now
        if evening.stage is Stage.BEGUN:
            return replace(evening, closed=Ending.OVER, told=())
        if evening.stage is Stage.CALLING or is_too_late(evening, context.now):
            return replace(evening.telling(Notice.MISSED, evening.coming), closed=Ending.MISSED)
        # A timer may go off a moment early, so each stage is also known by the one before it.
        shown = replace(evening, is_shown=True)
        if evening.stage is Stage.REMINDED or left <= 0:
            return replace(shown.telling(Notice.CALLED, evening.coming), stage=Stage.CALLING)
        if evening.stage is Stage.ASKED:
            return replace(shown.telling(Notice.REMINDED, evening.coming), stage=Stage.REMINDED)
        unasked = (
            own for own in evening.regulars if own not in (*evening.coming, *evening.declined)
        )
        return replace(
            shown.telling(Notice.ASKED, unasked), stage=stage_when_set(evening.at, context.now)
        )


class GiveUp(StepOf[Evening]):
    """Ends a call that nobody has answered. If its people were playing anyway, that is no loss."""

    roles = (Role.CLOCK,)

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        evening, tables = replace(evening, told=()), context.in_chat(evening.place.chat_id)
        if any(map(context.is_busy, evening.coming)) or any(t.keeps_players_busy for t in tables):
            return replace(evening, closed=Ending.OVER)
        is_last = evening.is_weekly and evening.empty_weeks + 1 >= EMPTY_WEEKS_TO_STOP
        return replace(evening, closed=Ending.STOPPED if is_last else Ending.NOBODY)


class Drop(StepOf[Evening]):
    """Ends, without a word, an evening of people whom the bot no longer serves."""

    roles = (Role.CLOCK,)

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        return replace(evening, closed=Ending.CANCELLED, is_shown=False, told=())


class Rezone(StepOf[Evening]):
    """Keeps an evening at the same time on the clock when its chat has chosen another zone."""

    zone: str
    roles = (Role.CLOCK,)

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        zones = zone_from(evening.zone), zone_from(self.zone)
        at, usual_at = (
            own and at_the_same_time_in(own, *zones) for own in (evening.at, evening.usual_at)
        )
        evening = replace(evening, zone=self.zone, usual_at=usual_at)
        is_free_to_move = evening.stage < Stage.CALLING and context.now < at != evening.at
        if not is_free_to_move:
            return evening
        return replace(moved(evening, at, context.now), notice=Notice.REZONED)


class Unreachable(StepOf[Evening]):
    user_id: int
    is_so: bool = True
    roles = (Role.FRONT_END,)

    def apply(self, evening: Evening, context: CommandContext) -> Evening:
        if not self.is_so:
            return replace(evening, unreachable=less(evening.unreachable, self.user_id))
        is_named = evening.knows(self.user_id)
        return (
            replace(evening, unreachable=plus(evening.unreachable, self.user_id))
            if is_named
            else evening
        )


def add_next_weeks(batch: Batch, context: CommandContext) -> Batch:
    """Follow each weekly evening that has just ended with the next, in the same commit."""
    for before, own in list(batch.tournaments):
        if not isinstance(own, Evening) or not own.is_weekly or (before and before.closed):
            continue
        if own.closed not in (None, Ending.CANCELLED, Ending.STOPPED):
            batch.tournaments.append(TournamentChange(None, _next_week(own, context)))
    return batch


def _next_week(old: Evening, context: CommandContext) -> Evening:
    at = a_week_after(old.usual_at, zone_from(old.zone))
    while at <= context.now:
        at = a_week_after(at, zone_from(old.zone))
    empty_weeks = (
        0 if old.closed is Ending.OVER else old.empty_weeks + (old.closed is Ending.NOBODY)
    )
    return Evening(
        *(context.new_id(), old.venue, old.host, old.game, old.options, context.now),
        *(at, old.zone, old.format),
        usual_at=at,
        stage=Stage.PLANNED,
        is_shown=False,
        empty_weeks=empty_weeks,
        roster=tuple(person for person in old.roster if person.id in old.regulars),
        regulars=old.regulars,
    )


def note_invites(batch: Batch, _: float) -> Iterator[Statement]:
    """Remember who of a company has taken up one of its evenings, and who has asked for no more."""
    sql = "UPDATE company_members SET wants_invites = ? WHERE player_id = ? AND company_id = ?"
    for before, own in batch.tournaments:
        if isinstance(own, Evening) and own.venue.is_company:
            earlier = before.regulars if isinstance(before, Evening) else ()
            # Newcomers become members only with their first match, so all are noted at the end.
            for user_id in sorted(
                {*earlier} ^ {*own.regulars} | {*(own.regulars if own.closed else ())}
            ):
                yield Statement(sql, (user_id in own.regulars, user_id, own.place.chat_id))
