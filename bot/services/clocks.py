"""What happens at a table when nobody does anything. One timer a table, and one for a proposal."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass

from bot.computers.players import ComputerPlayers
from bot.runtime.tasks import Tasks, now
from bot.services.door import Change, Step, Tables
from bot.storage.database import StorageError
from bot.tables import ending, play
from bot.tables.denials import Denied
from bot.tables.table import Closure, Table
from kozel_core.computer.levels import Level

NUDGE_SECONDS = 20  # the least; a sixth of the time for a move, if that is longer
SECONDS_AFTER_NUDGE = 10  # the least that a player gets, however late the nudge arrived
SOLO_SECONDS = 600
CALL_SECONDS = 5
RETRY_SECONDS = 5
REMATCH_SECONDS = 3600  # the least; the time for two moves, if that is longer
LOBBY_SECONDS = 24 * 3600
PAUSED_SECONDS = 7 * 24 * 3600


@dataclass(slots=True)
class _Clock:
    situation: Hashable
    timer: asyncio.TimerHandle | asyncio.Task[None] | None = None  # a task, while thinking
    turn_shown_at: float | None = None


def _situation(table: Table) -> Hashable:
    """While this stays the same, the table's timer keeps running."""
    if not table.is_running:
        return table.idle_since, table.decision, table.paused
    turn = table.match_in_play().turn
    seat = None if turn is None else table.seat(turn)
    # A computer thinks again if it is signalled to meanwhile.
    signals = len(table.match_in_play().deal.signals) if seat and seat.plays_itself else None
    return table.decision, seat and seat.person.id, signals, table.nudged, table.is_solo


class Clocks:
    def __init__(
        self,
        tables: Tables,
        computers: ComputerPlayers,
        tasks: Tasks,
        pause_seconds: float,
        hearing: Callable[[], bool],
    ) -> None:
        self._tables = tables
        self._computers = computers
        self._tasks = tasks
        self._pause_seconds = pause_seconds
        self._hearing = hearing  # whether taps are reaching the bot
        self._clocks: dict[int, _Clock] = {}
        self._lapses: dict[int, asyncio.TimerHandle] = {}  # by table
        self._stopped = False

    def on_change(self, change: Change) -> None:
        table = change.after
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
        shown_at = old.turn_shown_at if old and table.nudged else None
        self._clocks[table.id] = _Clock(_situation(table), turn_shown_at=shown_at)
        if not table.is_running:
            self._expire(table)
            if not table.match and table.level is Level.MASTER and any(table.computers()):
                self._tasks.spawn(self._computers.prepare(), "the Master's warm-up")
            return
        if table.match_in_play().result:
            self._set(
                table.id, self._pause_seconds, lambda t: play.next_deal(t, self._tables.random)
            )
        elif call := play.call_by_computer(table):
            self._set(table.id, self._pause_seconds, lambda t: play.move_automatically(t, call))
        elif table.match_in_play().forced_move:
            self._set(table.id, self._pause_before_move(table), play.move_automatically)
        elif table.moves_by_itself and not self._stopped:
            thinking = self._tasks.spawn(self._think(table), f"table {table.id}: thinking")
            self._clocks[table.id].timer = thinking

    def turn_shown(self, table: Table) -> None:
        """The player on turn can now see that it is theirs, or has been nudged."""
        clock = self._clocks.get(table.id)
        if not clock or clock.timer:
            return
        if clock.turn_shown_at is None:
            clock.turn_shown_at = now()
        if table.nudged:
            left = clock.turn_shown_at + table.seconds_a_move - now()
            self._set(table.id, max(left, SECONDS_AFTER_NUDGE), play.time_out)
        elif table.is_solo:  # nobody is kept waiting, so it only pauses in the end
            self._set(table.id, max(table.seconds_a_move, SOLO_SECONDS), play.time_out)
        else:
            self._set(table.id, max(NUDGE_SECONDS, table.seconds_a_move / 6), play.nudge)

    def stop(self) -> None:
        self._stopped = True
        for clock in self._clocks.values():
            if clock.timer:
                clock.timer.cancel()
        for timer in self._lapses.values():
            timer.cancel()

    def _time_proposal(self, table: Table, at_least: float = 0) -> None:
        if timer := self._lapses.pop(table.id, None):
            timer.cancel()
        if table.proposal and not table.closed and not self._stopped:
            self._lapses[table.id] = asyncio.get_running_loop().call_later(
                max(table.proposal.lapses_at - self._tables.wall_clock(), at_least),
                lambda: self._tasks.spawn(self._lapse(table.id), f"table {table.id}: a proposal"),
            )

    async def _lapse(self, table_id: int) -> None:
        with suppress(Denied, StorageError):
            await self._tables.change(table_id, lambda table: table)  # any change drops it
        if table := self._tables.find(table_id):
            self._time_proposal(table, RETRY_SECONDS)

    def _pause_before_move(self, table: Table) -> float:
        return max(self._pause_seconds, CALL_SECONDS * play.last_chance_to_call(table))

    async def _think(self, table: Table) -> None:
        """During the pause rather than after it, so the time taken tells nothing of the hand."""
        match, due = table.match_in_play(), now() + self._pause_before_move(table)
        move = await self._computers.move(match.view(match.turn), table.level)
        self._set(table.id, due - now(), lambda t: play.move_automatically(t, move))

    def _expire(self, table: Table) -> None:
        life = (
            max(REMATCH_SECONDS, 2 * table.seconds_a_move)
            if table.is_finished
            else PAUSED_SECONDS
            if table.match
            else LOBBY_SECONDS
        )
        left = table.idle_since + life - self._tables.wall_clock()
        self._set(table.id, left, lambda t: ending.close(t, Closure.EXPIRED))

    def _set(self, table_id: int, seconds: float, step: Step) -> None:
        clock = self._clocks[table_id]
        if not self._stopped:
            clock.timer = asyncio.get_running_loop().call_later(
                seconds,
                lambda: self._tasks.spawn(
                    self._ring(table_id, clock, step), f"table {table_id}: clock"
                ),
            )

    async def _ring(self, table_id: int, clock: _Clock, step: Step) -> None:
        def unless_overtaken(table: Table) -> Table:  # by a tap that got the lock first
            return step(table) if self._clocks.get(table_id) is clock else table

        try:
            # A player whose taps cannot reach the bot is not late.
            if step is not play.time_out or self._hearing():
                with suppress(Denied, StorageError):
                    await self._tables.change(table_id, unless_overtaken)
        finally:
            if self._clocks.get(table_id) is clock:
                self._set(table_id, RETRY_SECONDS, step)
