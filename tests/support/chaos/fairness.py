"""Checks that nobody who answered in time loses a move, a seat, a match or a rating point.

All of those are lost only when the clock ends a wait. Each time it does, this asks the harness's
own records, and not the bot's, whether that was fair.
"""

import asyncio
from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import patch

from bot.features.lobby.commands import CloseRollCall
from bot.features.queue.commands import PassOver
from bot.tables import automatic, queueing
from bot.tables.clock.timers import TableTimers
from bot.tables.service.committer import Committer
from tests.support.virtual_time import now

SECONDS_A_MOVE = {"fast": 30, "normal": 120}
ON_ITS_WAY_SECONDS = 3  # a tap that Telegram got later than this before the end may have been late
SECONDS_TO_TAP_AGAIN = 15
SLACK_SECONDS = 1.5  # a locked database refuses a write only after a second


class Fairness:
    def __init__(self, club):
        self.club = club
        self.unfair, self.waits_ended = [], 0
        self._outages = []  # from when to when; the last may be open
        self._began = {}  # by table: what it is waiting for, and since when
        self._sent = defaultdict(
            list
        )  # by table and user: their updates, and when Telegram got each

    @contextmanager
    def watching(self):
        commit, ring, steps = Committer.commit, TableTimers._ring, {}

        async def noted_ring(clocks, table_id, step, countdown):
            steps[asyncio.current_task()] = step
            try:
                await ring(clocks, table_id, step, countdown)
            finally:
                del steps[asyncio.current_task()]

        async def judged_commit(committer, *arguments):
            batch = await commit(committer, *arguments)
            if step := steps.get(asyncio.current_task()):
                table = batch.tables[0].before
                self._judge(table, step, self._began.get(table.id, (None, 0))[1])
            for _, table in batch.tables:
                self._note(table)
            return batch

        with (
            patch.object(Committer, "commit", judged_commit),
            patch.object(TableTimers, "_ring", noted_ring),
        ):
            yield

    @contextmanager
    def outage(self):
        """For as long as this lasts, no tap can have any effect."""
        self._outages.append(own := [now(), float("inf")])
        try:
            yield
        finally:
            own[1] = now()

    def note_tap(self, update):
        """Telegram has got it."""
        query = update["callback_query"]
        sent = self._sent[int(query["data"].partition(":")[0], 16), query["from"]["id"]]
        sent[:] = [*sent[-20:], (update["update_id"], now())]

    def _note(self, table):
        state = table.decision, table.paused, table.is_finished, table.queue.calls_made
        old = self._began.get(table.id)
        self._began[table.id] = state, old[1] if old and old[0] == state else now()
        if table.closed:
            del self._began[table.id]

    def _judge(self, table, step, since):
        if not (verdict := _against(table, step)):
            return
        self.waits_ended += 1
        people, owed = verdict
        what = f"unfair: {type(step).__name__} at table {table.id} at {now():.1f}"
        lost = sum(max(min(end, now()) - max(start, since), 0) for start, end in self._outages)
        if (had := now() - since - lost) < owed - SLACK_SECONDS:
            self.unfair.append(f"{what}, after {had:.1f} s of {owed}")
        back_at = max((end for _, end in self._outages if end > since), default=since)
        if lost and now() - back_at < min(owed, SECONDS_TO_TAP_AGAIN) - SLACK_SECONDS:
            self.unfair.append(f"{what}, with no time to tap again after an outage")
        held = {queued.update["update_id"] for queued in self.club.telegram.updates.unconfirmed}
        for person in people:
            for update_id, at in self._sent[table.id, person]:
                is_in_time = since < at < now() - ON_ITS_WAY_SECONDS
                if is_in_time and update_id in held and not self._was_handled(update_id):
                    self.unfair.append(f"{what}, with a tap of {at:.1f} still at Telegram")

    def _was_handled(self, update_id):
        """The harness delivers some taps a second time."""
        return self.club.ledger.rows(
            "SELECT 1 FROM receipts WHERE receipt LIKE ?", f"{update_id}:%"
        )


def _against(table, step):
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
