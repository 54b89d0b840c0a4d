"""Closes an entry list that nobody has touched for a long time."""

from functools import partial

from bot.features.cups.commands import ExpireCup
from bot.features.cups.cup import Cup
from bot.platform.tasks import Tasks
from bot.tables import waits
from bot.tables.clock.countdown import Countdown
from bot.tables.command import THE_CLOCK
from bot.tables.service.service import TableService
from bot.tables.tournament import Tournament


class Expiry:
    def __init__(self, service: TableService, tasks: Tasks) -> None:
        self._service = service
        self._tasks = tasks
        self._countdowns: dict[int, Countdown] = {}
        self._is_stopped = False
        service.tournament_changed.subscribe(lambda change: self._follow(change.after))

    async def start(self) -> None:
        for cup in self._service.tournaments.live():
            self._follow(cup)

    def stop(self) -> None:
        self._is_stopped = True
        for countdown in self._countdowns.values():
            countdown.cancel()

    def _follow(self, cup: Tournament) -> None:
        if old := self._countdowns.pop(cup.id, None):
            old.cancel()
        if isinstance(cup, Cup) and not (cup.has_begun or cup.closed or self._is_stopped):
            wait = waits.for_gathering(cup.idle_since, cup.options["tempo"], cup.place.chat_id)
            expire = partial(self._expire, cup.id)
            self._countdowns[cup.id] = Countdown(self._service.clock, self._tasks, expire, [wait])

    async def _expire(self, cup_id: int, countdown: Countdown) -> None:
        await self._service.submit_to_tournament(
            cup_id, ExpireCup(), THE_CLOCK, if_still=countdown.is_wanted
        )
