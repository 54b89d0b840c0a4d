"""Makes things happen at a table when nobody acts. A table has one timer, and its request one."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from bot.platform.computers.players import ComputerPlayers
from bot.platform.events import Event
from bot.platform.tasks import Tasks, now
from bot.tables import automatic, moves, waits
from bot.tables.clock.countdown import Countdown
from bot.tables.clock.night import Nights
from bot.tables.command import A_COMPUTER, THE_CLOCK, Role, Step
from bot.tables.exercise import seed_of_move
from bot.tables.fair_time import Outage, Wait
from bot.tables.service.service import TableService
from bot.tables.table import Table
from kozel_core.computer.levels import Level
from kozel_core.computer.usual import usual_move

UNNOTICED_SECONDS = 2  # A clock may start this late without the players being told.
# The chat shows a slow turn's end as later only in steps of this, or each restart would have every
# hand edited.
SHOWN_DELAY_SECONDS = 600


@dataclass(slots=True)
class _Timer:
    situation: Hashable  # while this stays the same, the timer keeps running
    since: float  # when people's time began, or is expected to
    is_begun: bool  # if not, it begins when they are told
    is_told: bool = False
    is_held: bool = False  # A chance to call has yet to be shown to someone.
    move: tuple[Step, float] | None = None  # an automatic one, and the end of its pause
    running: Countdown | asyncio.Task[None] | None = None  # a task, while a computer thinks

    def cancel(self) -> None:
        if self.running:
            self.running.cancel()


class TableTimers:
    """Runs the timers. Nobody's time begins before a front end reports that they were told."""

    def __init__(
        self, service: TableService, computers: ComputerPlayers, tasks: Tasks, pause_seconds: float
    ) -> None:
        self._service, self._tables, self._clock = service, service.tables, service.clock
        self._computers, self._tasks = computers, tasks
        self._pause_seconds = pause_seconds  # before a move that nobody is waited for
        self._timers: dict[int, _Timer] = {}  # by table
        self._requests: dict[int, _Timer] = {}  # by table
        self._stopped = False
        self._reading: asyncio.Task[None] | None = None
        self.deadline_moved = Event[Table]()
        service.table_changed.subscribe(lambda change: self._follow(change.after, change.before))
        self._clock.outage_ended.subscribe(self._after_outage)

    def start(self) -> None:
        """Set the timers of the stored tables, which are read in the background."""
        restore = partial(self._follow, is_restored=True)
        self._tables.was_read.subscribe(restore)
        for table in self._tables.already_read():
            restore(table)
        reading = self._tables.go_through(lambda _: asyncio.sleep(0))
        self._reading = self._tasks.spawn(reading, "reading the tables")

    def has_begun(self, table: Table) -> bool:
        """Say whether those whom the table is waiting for have been told so."""
        timer = self._timers.get(table.id)
        return timer is not None and timer.is_begun

    def due_at(self, table: Table) -> float | None:
        """Return the earliest moment at which the player on turn can run out of time."""
        timer = self._timers.get(table.id)
        if not timer or not table.is_running or table.is_solo:
            return None
        return self._clock.time.end_of(waits.for_move(table, timer.since))

    def steady_due_at(self, table: Table) -> float | None:
        """Return `due_at` for a slow table, rounded down so that a short outage leaves it alone."""
        if not table.is_slow:
            return None
        nights, length = self._nights_at(table), table.seconds_a_move
        undelayed = nights.reading_at(table.timing.moved_at) + length
        due_at = self.due_at(table)
        delay = max(nights.reading_at(due_at) - undelayed, 0) if due_at else 0
        return nights.moment_of(undelayed + delay // SHOWN_DELAY_SECONDS * SHOWN_DELAY_SECONDS)

    def answer_due_at(self, table: Table) -> float | None:
        """Return when those who have been called to the table can run out of time."""
        timer = self._timers.get(table.id)
        if not timer or not timer.is_begun or not self._call_step(table):
            return None
        return self._clock.past.end_of(waits.for_answer(table, timer.since))

    def time_left_after_outage(self, table: Table) -> float | None:
        """Return the seconds that a call had left when a long outage within it ended."""
        past = self._clock.past
        outage, due_at = past.latest_long_outage, self.answer_due_at(table)
        if not outage or not due_at or self._timers[table.id].since >= outage.ended_at:
            return None
        reading_at = self._nights_at(table).reading_at if table.is_slow else float
        return reading_at(due_at) - reading_at(outage.ended_at)

    def _follow(
        self, table: Table, before: Table | None = None, *, is_restored: bool = False
    ) -> None:
        """Set the timers that the table calls for. A restored one was read after a restart."""
        if table.proposal or table.id in self._requests:
            self._follow_request(table, is_restored=is_restored)
        old = self._timers.get(table.id)
        situation = self._situation(table)
        if old and old.situation == situation and not table.closed:
            return
        if old:
            old.cancel()
        if table.closed:
            self._timers.pop(table.id, None)
            return
        took_a_break = before and table.is_running and _differs_by_a_break(before, table)
        if old and (table.nudged or took_a_break):  # These changes leave the time running.
            timer = _Timer(situation, old.since, old.is_begun)
        elif table.is_slow and is_restored and not moves.is_held_for_calls(table):
            # Only a slow table stores when its wait began.
            timer = _Timer(situation, table.timing.moved_at, is_begun=True)
        else:
            timer = _Timer(situation, self._clock.now(), is_begun=False)
        timer.is_held = is_restored  # The hands may be redrawn long after a start.
        self._timers[table.id] = timer
        if table.is_running:
            # After a restart the players have waited long enough for the computer.
            self._follow_play(table, timer, 0 if is_restored else self._pause_seconds)
            if took_a_break and old and old.is_told:
                self.turn_seen(table.id, table.match_in_play().deal.turn)
                self.deadline_moved.emit(table)
            return
        # A call that can never be delivered is given up when the table would close.
        step = self._call_step(table) or automatic.Expire()
        self._set(table, timer, step, waits.before_closing(table))
        if not table.match and table.level is not Level.NOVICE and any(table.seats.computers()):
            self._tasks.spawn(self._computers.prepare(), "the Master's warm-up")

    def turn_seen(self, table_id: int, seat: int) -> None:
        """Note that this seat can see the table as it is. If it is on turn, its clock starts."""
        table, timer = self._tables.find(table_id), self._timers.get(table_id)
        if not table or not timer or timer.running:
            return
        if not table.is_running or table.match_in_play().turn != seat:
            return
        expected = timer.since
        self._tell(timer)
        if timer.since - expected > UNNOTICED_SECONDS:
            self.deadline_moved.emit(table)
        move = waits.for_move(table, timer.since)
        if table.nudged:
            after_nudge = waits.after_notice(table, self._clock.now())
            self._set(table, timer, automatic.TimeOut(), move, after_nudge)
        elif table.is_solo:  # nobody is kept waiting, so it only pauses in the end
            self._set(table, timer, automatic.TimeOut(), move)
        else:
            nudge = waits.before_nudge(table, timer.since, self._nights_at(table))
            # A nudge that is overdue after a restart still waits for the morning.
            not_at_night = waits.by_day(table, self._clock.now(), 0)
            self._set(table, timer, automatic.Nudge(), nudge, not_at_night)

    def chance_shown(self, table: Table, *, to_all: bool) -> None:
        """Note whether all can see their last chance to call. Its time begins once they can."""
        timer = self._timers.get(table.id)
        if not timer or timer.is_told or (timer.is_held and not to_all):
            return
        timer.is_held = not to_all
        if to_all:
            self._tell(timer)
        if timer.move:
            self._set_move(table, timer, *timer.move)

    def call_seen(self, table: Table) -> None:
        """Note that those called to the table have been told, which starts their time."""
        timer, step = self._timers.get(table.id), self._call_step(table)
        if timer and step and not timer.is_told:
            self._tell(timer)
            after_call = waits.after_notice(table, self._clock.now())
            self._set(table, timer, step, waits.for_answer(table, timer.since), after_call)
            self.deadline_moved.emit(table)

    def request_seen(self, table: Table) -> None:
        """Note that those whose consent is needed have been asked, which starts their time."""
        timer = self._requests.get(table.id)
        if timer and not timer.is_told:
            self._tell(timer)
            self._set(table, timer, automatic.DropProposal(), waits.for_consent(table, timer.since))

    def stop(self) -> None:
        self._stopped = True
        if self._reading:
            self._reading.cancel()
        for timer in (*self._timers.values(), *self._requests.values()):
            timer.cancel()

    def _nights_at(self, table: Table) -> Nights:
        return self._clock.nights_in(table.place.chat_id)

    def _call_step(self, table: Table) -> Step | None:
        return next(filter(None, (call(table) for call in self._service.extensions.calls)), None)

    def _situation(self, table: Table) -> Hashable:
        if self._call_step(table):
            return "a call", table.queue.calls_made
        if not table.is_running:
            return table.timing.idle_since, table.decision, table.paused
        turn = table.match_in_play().turn
        seat = None if turn is None else table.seats.at(turn)
        # A computer thinks again if it is signalled to meanwhile.
        signals = len(table.match_in_play().deal.signals) if seat and seat.plays_itself else None
        player = seat and (seat.person.id, seat.breaks)
        return table.decision, player, signals, table.nudged, table.is_solo

    def _follow_request(self, table: Table, *, is_restored: bool) -> None:
        old = self._requests.get(table.id)
        asked_at = table.proposal.asked_at if table.proposal and not table.closed else None
        if old and old.situation != asked_at:
            self._requests.pop(table.id).cancel()
        if asked_at is not None and table.id not in self._requests:
            self._requests[table.id] = _Timer(asked_at, asked_at, is_begun=is_restored)

    def _follow_play(self, table: Table, timer: _Timer, thinking_pause: float) -> None:
        match = table.match_in_play()
        if match.result:
            self._set(table, timer, automatic.NextDeal(), pause=self._pause_seconds)
        elif call := moves.call_by_computer(table):
            self._set(table, timer, automatic.ComputerMove(call), pause=self._pause_seconds)
        elif match.forced_move:
            self._set_move(table, timer, automatic.PlayForced(), now() + self._pause_seconds)
        elif table.moves_by_itself and not self._stopped:
            thinking = self._think(table, timer, thinking_pause)
            timer.running = self._tasks.spawn(thinking, f"table {table.id}: thinking")

    async def _think(self, table: Table, timer: _Timer, pause: float) -> None:
        """Choose a computer's move during its pause, so the time taken says nothing of its hand."""
        due = now() + pause
        step = await computers_move(self._computers, table)
        timer.running = None
        self._set_move(table, timer, step, due)

    def _set_move(self, table: Table, timer: _Timer, step: Step, due: float) -> None:
        timer.move = step, due
        self._set(table, timer, step, *self._waits_before_move(table, timer), pause=due - now())

    def _waits_before_move(self, table: Table, timer: _Timer) -> list[Wait]:
        """Return the waits that keep an automatic move from taking a chance away from someone."""
        if moves.is_held_for_calls(table):
            held_for = waits.SECONDS_TO_SHOW_A_CHANCE * timer.is_held
            return [Wait(timer.since, held_for + waits.CHEAT_CALL_SECONDS)]
        match = table.match_in_play()
        # Someone who is away may be tapping to come back.
        may_return = not match.forced_move and match.deal.turn in dict(table.seats.players())
        return [Wait(timer.since, self._pause_seconds)] if may_return else []

    def _tell(self, timer: _Timer) -> None:
        if not timer.is_begun:
            timer.since = self._clock.now()
        timer.is_told = timer.is_begun = True

    def _after_outage(self, outage: Outage) -> None:
        for table in self._tables.already_read():
            if table.is_running or self._call_step(table):
                self.deadline_moved.emit(table)

    def _set(self, table: Table, timer: _Timer, step: Step, *own: Wait, pause: float = 0) -> None:
        timer.cancel()
        if not self._stopped:
            action = partial(self._ring, table.id, step)
            timer.running = Countdown(self._clock, self._tasks, action, own, pause)

    async def _ring(self, table_id: int, step: Step, countdown: Countdown) -> None:
        by = A_COMPUTER if Role.COMPUTER in step.roles else THE_CLOCK
        # A tap may get the table's lock first, and its change then cancels the countdown.
        await self._service.submit(table_id, step, by, if_still=countdown.is_wanted)


def _differs_by_a_break(before: Table, table: Table) -> bool:
    turn = table.match_in_play().turn
    if turn is None or before.match is not table.match or not before.is_running:
        return False
    return len(table.seats.at(turn).breaks) > len(before.seats.at(turn).breaks)


async def computers_move(computers: ComputerPlayers, table: Table) -> Step:
    """Return the command that plays for the seat on turn.

    If the table's level cannot think in time, the Novice moves and the players are told of it.
    """
    match = table.match_in_play()
    view = match.view(match.turn)
    if table.exercise and table.exercise.is_daily:
        seed = seed_of_move(table.exercise.seed, match)
        return automatic.ComputerMove(await computers.steady_move(view, seed))
    if move := await computers.move(view, table.level):
        return automatic.ComputerMove(move)
    return automatic.ComputerMove(usual_move(view), by_stand_in=True)
