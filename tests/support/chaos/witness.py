"""Runs inside the bot, and reports when each wait begins and whenever the clock ends one."""

import asyncio
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from bot.features.evenings.evening import Evening, Stage
from bot.features.lobby.commands import CloseRollCall
from bot.features.queue.commands import PassOver
from bot.features.round_robin.round_robin import RoundRobin
from bot.platform.tasks import now
from bot.tables import automatic, queueing
from bot.tables.clock.timers import TableTimers
from bot.tables.command import THE_CLOCK
from bot.tables.service.committer import Committer
from bot.tables.table import Table

SECONDS_A_MOVE = {"fast": 30, "normal": 120}


class Began(NamedTuple):
    """If a kill loses this report, the wait is dated by the one before, which is only lenient."""

    subject: int  # a table or a tournament
    at: float


class Ended(NamedTuple):
    subject: int
    kind: str
    people: list  # from whom it takes something
    owed: float  # in seconds, as the docs promise them
    at: float


@contextmanager
def witnessing(report):
    commit, ring, steps = Committer.commit, TableTimers._ring, {}

    async def noted_ring(timers, table_id, step, countdown):
        steps[asyncio.current_task()] = step
        try:
            await ring(timers, table_id, step, countdown)
        finally:
            del steps[asyncio.current_task()]

    async def reported_commit(committer, batch, context, *receipt):
        batch = await commit(committer, batch, context, *receipt)
        if step := steps.get(asyncio.current_task()):
            table = batch.tables[0].before
            if loss := _by_a_tables_timer(table, step):
                report(Ended(table.id, type(step).__name__, *loss, now()))
        elif context.by is THE_CLOCK:
            for subject, *loss in _by_a_features_timer(batch, context):
                report(Ended(subject.id, *loss, now()))
        for old, new in (*batch.tables, *batch.tournaments):
            if not old or _waits_for(old) != _waits_for(new):
                report(Began(new.id, now()))
        return batch

    with (
        patch.object(Committer, "commit", reported_commit),
        patch.object(TableTimers, "_ring", noted_ring),
    ):
        yield


def _waits_for(own):
    match own:
        case Evening():
            return own.stage
        case RoundRobin():
            return own.is_deserted
        case Table():
            stays = own.venue.is_public and any(s.wants_rematch for _, s in own.seats.players())
            return own.decision, own.paused, own.is_finished, own.queue.calls_made, stays
    return None


def _by_a_tables_timer(table, step):
    """Return whom the step takes something from, and how many seconds they were owed."""
    seated = {number: seat.person.id for number, seat in table.seats.players()}
    if table.options["tempo"] not in SECONDS_A_MOVE:
        return None
    match step:
        case automatic.TimeOut():
            seconds = 600 if table.is_solo else SECONDS_A_MOVE[table.options["tempo"]]
            return [seated[table.match.turn]], seconds
        case automatic.ComputerMove() if step.move.seat in seated:  # for someone who is away
            return [seated[step.move.seat]], 0
        case CloseRollCall():
            called = [seat.person.id for _, seat in table.seats.players() if seat.awaited]
            return called, 180 if table.fixture.is_knockout else 60
        case PassOver():
            called = [waiting.person.id for waiting in table.queue.waiting if waiting.is_awaited]
            return [*called, *(seated[n] for n in queueing.awaited_winners(table))], 60
        case automatic.Expire() if table.is_in_play:
            in_a_tournament = table.fixture and (600 if table.fixture.is_knockout else 60)
            return list(seated.values()), in_a_tournament or 7 * 24 * 3600
    return None


def _by_a_features_timer(batch, context):
    """Yield the subject, the kind of wait, who has lost by its end, and what they were owed."""
    for old, new in batch.tables:
        if old and old.venue.is_public and old.is_finished and new.closed:
            silent = [seat.person.id for _, seat in old.seats.players() if not seat.wants_rematch]
            if silent and len(silent) < len(old.seats.players()):
                yield old, "staying on", silent, 30
    for old, new in batch.tournaments:
        if isinstance(old, Evening) and old.stage is Stage.CALLING:
            absent = [own for own in old.coming if own not in old.present]
            if new.closed:
                yield old, "an unanswered evening", absent, 30 * 60
            elif new.stage is Stage.BEGUN and not all(map(context.is_busy, absent)):
                yield old, "an evening's call", absent, 120
        elif isinstance(old, RoundRobin) and old.is_deserted and new.closed:
            yield old, "a break in the rounds", [person.id for person in old.roster], 15 * 60
