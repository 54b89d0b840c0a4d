"""Ends a tournament that has waited too long for its people."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.platform.tasks import Tasks
from bot.tables.clock.countdown import Countdown
from bot.tables.command import THE_CLOCK, StepOf
from bot.tables.fair_time import Wait
from bot.tables.service.service import TableService
from bot.tables.tournament import Tournament


class IdleTournaments:
    """Gives the step to each for which `wait_for` gives a wait, unless it changes meanwhile."""

    def __init__(
        self,
        service: TableService,
        tasks: Tasks,
        step: StepOf[Any],
        wait_for: Callable[[Tournament], Wait | None],
    ) -> None:
        self._service, self._tasks, self._step, self._wait_for = service, tasks, step, wait_for
        self._countdowns: dict[int, Countdown] = {}
        self._is_stopped = False
        service.tournament_changed.subscribe(lambda change: self._follow(change.after))

    async def start(self) -> None:
        for own in self._service.tournaments.live():
            self._follow(own)

    def stop(self) -> None:
        self._is_stopped = True
        for countdown in self._countdowns.values():
            countdown.cancel()

    def _follow(self, own: Tournament) -> None:
        if old := self._countdowns.pop(own.id, None):
            old.cancel()
        if not (own.closed or self._is_stopped) and (wait := self._wait_for(own)):
            end = partial(self._end, own.id)
            self._countdowns[own.id] = Countdown(self._service.clock, self._tasks, end, [wait])

    async def _end(self, own_id: int, countdown: Countdown) -> None:
        await self._service.submit_to_tournament(
            own_id, self._step, THE_CLOCK, if_still=countdown.is_wanted
        )
