"""What happens at a table when nobody does anything. One timer a table, and one for a proposal."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from bot.computers.players import ComputerPlayers
from bot.runtime.tasks import Tasks, now
from bot.services.thinking import computers_move
from bot.storage.database import StorageError
from bot.tables import automatic, play, queueing, roll_call
from bot.tables.denials import Denied
from bot.tables.night import Nights
from bot.tables.rights import A_COMPUTER, THE_CLOCK, Actor, Step
from bot.tables.table import Change, Table
from kozel_core.computer.levels import Level

NUDGE_SECONDS = 20
REMINDER_SHARE = 5 / 6  # of the time for a move, after which a slow table's player is reminded
LONGEST_TO_REMIND_AT_DAWN = 3600  # seconds a move
# The least that a player gets, however late the nudge arrived.
SECONDS_AFTER_NUDGE, SECONDS_AFTER_REMINDER = 10, 600
CUP_PAUSE_SECONDS, SECONDS_AFTER_OUTAGE = 600, 120
SOLO_SECONDS = 600
CALL_SECONDS = 5
UNNOTICED_SECONDS = 2  # by which a clock may start late without players being told
RETRY_SECONDS = 5
REMATCH_SECONDS = 3600  # the least; the time for two moves, if that is longer
LOBBY_SECONDS = 24 * 3600
PAUSED_SECONDS = 7 * 24 * 3600


_FOR_THE_LATE = (automatic.TimeOut, automatic.PassOver, automatic.CloseRollCall)


class Pace(NamedTuple):
    wall_clock: Callable[[], float]
    pause_seconds: float  # before a move that nobody is waited for
    is_hearing: Callable[[], bool]  # whether players' requests are reaching the bot
    nights: Nights


class Submit(Protocol):
    async def __call__(
        self, table_id: int, step: Step, by: Actor, *, if_still: Callable[[], bool] = ...
    ) -> Change: ...


@dataclass(slots=True)
class _Clock:
    situation: Hashable
    timer: asyncio.TimerHandle | asyncio.Task[None] | None = None  # a task, while thinking
    turn_seen_at: float | None = None
    due_at: float = 0  # by the wall clock, as players are shown it


def _call_step(table: Table) -> Step | None:
    """What follows if those who have been called to the table do not all come."""
    if table.tie and not table.match:
        return automatic.CloseRollCall()
    return automatic.PassOver() if queueing.is_changing_over(table) else None


def _situation(table: Table) -> Hashable:
    """While this stays the same, the table's timer keeps running."""
    if _call_step(table):
        return "a call", table.calls_made
    if not table.is_running:
        return table.idle_since, table.decision, table.paused
    turn = table.match_in_play().turn
    seat = None if turn is None else table.seat(turn)
    # A computer thinks again if it is signalled to meanwhile.
    signals = len(table.match_in_play().deal.signals) if seat and seat.plays_itself else None
    return table.decision, seat and seat.person.id, signals, table.nudged, table.is_solo


class Clocks:
    def __init__(
        self, submit: Submit, computers: ComputerPlayers, tasks: Tasks, pace: Pace
    ) -> None:
        self._submit = submit
        self._computers = computers
        self._tasks = tasks
        self._wall_clock, self._pause_seconds, self._is_hearing, self._nights = pace
        self._clocks: dict[int, _Clock] = {}
        self._lapses: dict[int, asyncio.TimerHandle] = {}  # by table
        self._stopped = False
        self.listeners: list[Callable[[Table], None]] = []  # told when `due_at` has moved

    def due_at(self, table: Table) -> float | None:
        """The earliest that the player on turn can run out of time."""
        clock = self._clocks.get(table.id)
        if not clock or not table.is_running or table.is_solo:
            return None
        if table.is_slow:
            return self._nights.after(table.moved_at, table.seconds_a_move)
        return clock.due_at

    def follow(self, table: Table) -> None:
        """Set the timer that the table, as it now is, calls for."""
        if table.proposal or table.id in self._lapses:
            self._time_proposal(table)
        old = self._clocks.get(table.id)
        if old and old.situation == _situation(table) and not table.closed:
            return
        if old and old.timer:
            old.timer.cancel()
        if table.closed:
            self._clocks.pop(table.id, None)
            return
        # The nudge is the one change that leaves the player's time running.
        shown_at, due_at = None, self._wall_clock() + table.seconds_a_move
        if old and table.nudged:
            shown_at, due_at = old.turn_seen_at, old.due_at
        self._clocks[table.id] = _Clock(_situation(table), None, shown_at, due_at)
        if _call_step(table):
            return
        if not table.is_running:
            self._expire(table)
            if not table.match and table.level is not Level.NOVICE and any(table.computers()):
                self._tasks.spawn(self._computers.prepare(), "the Master's warm-up")
            return
        if table.match_in_play().result:
            self._set(table.id, self._pause_seconds, automatic.NextDeal())
        elif call := play.call_by_computer(table):
            self._set(table.id, self._pause_seconds, automatic.ComputerMove(call))
        elif table.match_in_play().forced_move:
            self._set(table.id, self._pause_before_move(table), automatic.PlayForced())
        elif table.moves_by_itself and not self._stopped:
            thinking = self._tasks.spawn(self._think(table), f"table {table.id}: thinking")
            self._clocks[table.id].timer = thinking

    def turn_seen(self, table: Table) -> None:
        """The player on turn can now see that it is theirs, or has been nudged."""
        clock = self._clocks.get(table.id)
        if not clock or clock.timer:
            return
        if clock.turn_seen_at is None:
            clock.turn_seen_at = now()
            due_at = self._wall_clock() + table.seconds_a_move
            if due_at - clock.due_at > UNNOTICED_SECONDS:
                clock.due_at = due_at
                for listener in self.listeners:
                    listener(table)
        if table.is_slow:
            self._time_slow_turn(table)
        elif table.nudged:
            left = clock.turn_seen_at + table.seconds_a_move - now()
            self._set(table.id, max(left, SECONDS_AFTER_NUDGE), automatic.TimeOut())
        elif table.is_solo:  # nobody is kept waiting, so it only pauses in the end
            self._set(table.id, max(table.seconds_a_move, SOLO_SECONDS), automatic.TimeOut())
        else:
            self._set(table.id, NUDGE_SECONDS, automatic.Nudge())

    def call_seen(self, table: Table) -> None:
        clock, step = self._clocks.get(table.id), _call_step(table)
        if clock and step and not clock.timer:
            minutes = roll_call.MINUTES_TO_ANSWER if table.tie else queueing.MINUTES_TO_ANSWER
            since = table.moved_at if table.is_slow else self._wall_clock()
            self._set(table.id, self._patience(table, since, 60 * minutes), step)

    def stop(self) -> None:
        self._stopped = True
        for clock in self._clocks.values():
            if clock.timer:
                clock.timer.cancel()
        for timer in self._lapses.values():
            timer.cancel()

    def _time_slow_turn(self, table: Table) -> None:
        """From the move before, which is stored: a restart must not give another day."""
        moment, after = self._wall_clock(), self._nights.after
        share, least = (1, SECONDS_AFTER_REMINDER) if table.nudged else (REMINDER_SHARE, 0)
        came_silently = self._nights.include(table.moved_at) and not table.nudged
        if came_silently and table.seconds_a_move <= LONGEST_TO_REMIND_AT_DAWN:
            share = 0
        due = max(after(table.moved_at, share * table.seconds_a_move), after(moment, least))
        self._set(
            table.id, due - moment, automatic.TimeOut() if table.nudged else automatic.Nudge()
        )

    def _patience(self, table: Table, since: float, seconds: float) -> float:
        """What is left of it. A slow table waits the time for a move instead."""
        moment, after = self._wall_clock(), self._nights.after
        if not table.is_slow:
            return max(since + seconds - moment, min(seconds, SECONDS_AFTER_OUTAGE))
        due = max(after(since, table.seconds_a_move), after(moment, SECONDS_AFTER_REMINDER))
        return due - moment

    def _time_proposal(self, table: Table, at_least: float = 0) -> None:
        if timer := self._lapses.pop(table.id, None):
            timer.cancel()
        if table.proposal and not table.closed and not self._stopped:
            self._lapses[table.id] = asyncio.get_running_loop().call_later(
                max(table.proposal.lapses_at - self._wall_clock(), at_least),
                lambda: self._tasks.spawn(self._lapse(table), f"table {table.id}: a proposal"),
            )

    async def _lapse(self, table: Table) -> None:
        timer = self._lapses.get(table.id)
        with suppress(Denied, StorageError):
            await self._submit(table.id, automatic.DropLapsedProposal(), THE_CLOCK)
        if timer and self._lapses.get(table.id) is timer:  # no change has come to set another
            self._time_proposal(table, RETRY_SECONDS)

    def _pause_before_move(self, table: Table) -> float:
        return max(self._pause_seconds, CALL_SECONDS * play.last_chance_to_call(table))

    async def _think(self, table: Table) -> None:
        """During the pause rather than after it, so the time taken tells nothing of the hand."""
        due = now() + self._pause_before_move(table)
        step = await computers_move(self._computers, table)
        self._set(table.id, due - now(), step)

    def _expire(self, table: Table) -> None:
        if table.tie:  # the rest of the cup is waiting
            left = self._patience(table, table.idle_since, CUP_PAUSE_SECONDS)
            self._set(table.id, left, automatic.Expire())
            return
        life = (
            max(REMATCH_SECONDS, 2 * table.seconds_a_move)
            if table.is_finished
            else PAUSED_SECONDS
            if table.match
            else LOBBY_SECONDS
        )
        left = table.idle_since + life - self._wall_clock()
        self._set(table.id, left, automatic.Expire())

    def _set(self, table_id: int, seconds: float, step: Step) -> None:
        clock = self._clocks[table_id]
        if not self._stopped:
            loop = asyncio.get_running_loop()
            clock.timer = loop.call_later(seconds, self._on_time, table_id, clock, step)

    def _on_time(self, table_id: int, clock: _Clock, step: Step) -> None:
        self._tasks.spawn(self._ring(table_id, clock, step), f"table {table_id}: clock")

    async def _ring(self, table_id: int, clock: _Clock, step: Step) -> None:
        def is_current() -> bool:  # a tap may get the lock first
            return self._clocks.get(table_id) is clock

        by = A_COMPUTER if isinstance(step, automatic.ComputerMove) else THE_CLOCK
        try:
            # A player whose taps cannot reach the bot is not late.
            if not isinstance(step, _FOR_THE_LATE) or self._is_hearing():
                with suppress(Denied, StorageError):
                    await self._submit(table_id, step, by, if_still=is_current)
        finally:
            if is_current():
                self._set(table_id, RETRY_SECONDS, step)
