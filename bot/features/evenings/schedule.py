"""Makes things happen to each evening on time, by the fair clock."""

from contextlib import suppress
from functools import partial

from bot.features.evenings import progress, seating
from bot.features.evenings.evening import Evening, Stage
from bot.platform.storage.database import StorageError
from bot.platform.tasks import Tasks
from bot.tables.clock.countdown import Countdown
from bot.tables.command import THE_CLOCK, StepOf
from bot.tables.fair_time import Wait
from bot.tables.formats import table_size
from bot.tables.service.service import TableService
from bot.tables.tournament import Tournament

CALL_SECONDS = 120  # So long is given to those who said that they would come.
GATHERING_SECONDS = 60  # A table that is not full waits so long after the first has sat down.
UNANSWERED_SECONDS = 30 * 60


class Schedule:
    def __init__(self, service: TableService, tasks: Tasks) -> None:
        self._service, self._clock, self._tasks = service, service.clock, tasks
        self._countdowns: dict[int, list[Countdown]] = {}
        self._called_at: dict[int, float] = {}  # It holds when each call reached its people.
        self._is_stopped = False
        service.tournament_changed.subscribe(lambda change: self._follow(change.after))
        self._clock.zones.was_chosen.subscribe(self._review_chat)
        self._clock.outage_ended.subscribe(lambda _: self._review_all())

    async def start(self) -> None:
        """Close the evenings that have been missed, before anyone is called to one."""
        for own in self._service.tournaments.live():
            self._follow(own)
            if isinstance(own, Evening) and progress.is_too_late(own, self._clock.now()):
                with suppress(StorageError):
                    await self._service.submit_to_tournament(own.id, progress.KeepTime(), THE_CLOCK)

    def stop(self) -> None:
        self._is_stopped = True
        for countdown in (own for some in self._countdowns.values() for own in some):
            countdown.cancel()

    def call_seen(self, evening: Evening) -> None:
        """Note that everyone has been called, which starts their time."""
        if evening.stage is Stage.CALLING and evening.id not in self._called_at:
            self._called_at[evening.id] = self._clock.now()
            self._follow(evening)

    def _review_all(self) -> None:
        """Set every timer anew, since the system's clock may have been put forward."""
        for own in self._service.tournaments.live():
            self._follow(own)

    def _review_chat(self, chat_id: int) -> None:
        for own in self._service.tournaments.in_chat(chat_id):
            self._follow(own)

    def _follow(self, evening: Tournament) -> None:
        if not isinstance(evening, Evening):
            if evening.closed:  # It may have been an evening's.
                self._review_chat(evening.place.chat_id)
            return
        for countdown in self._countdowns.pop(evening.id, ()):
            countdown.cancel()
        if evening.closed or evening.stage is not Stage.CALLING:
            self._called_at.pop(evening.id, None)
        if evening.closed or self._is_stopped:
            return
        zone = str(self._clock.zones.of(evening.place.chat_id))
        if zone != evening.zone:
            self._set(evening, progress.Rezone(zone))
            return
        own = self._service.tournaments.get(evening.tournament_id)
        is_over = evening.tournament_id and (not own or own.closed)
        self._set(
            evening, progress.KeepTime(), Wait(0 if is_over else progress.next_moment(evening), 0)
        )
        if (called_at := self._called_at.get(evening.id)) is None:
            return
        if not evening.present:
            self._set(evening, progress.GiveUp(), Wait(called_at, UNANSWERED_SECONDS))
            return
        awaited = {*evening.coming} - {*evening.present}
        waits = [Wait(called_at, CALL_SECONDS)] * any(
            not self._service.tables.is_busy(own) for own in awaited
        )
        if len(evening.present) < table_size(evening.game, evening.options):
            waits.append(Wait(evening.first_sat_at, GATHERING_SECONDS))
        self._set(evening, None, *waits)

    def _set(self, evening: Evening, step: StepOf[Evening] | None, *waits: Wait) -> None:
        """Give the step when the waits are over. With no step, seat those who have come."""
        countdown = Countdown(
            self._clock, self._tasks, partial(self._ring, evening.id, step), waits
        )
        self._countdowns.setdefault(evening.id, []).append(countdown)

    async def _ring(
        self, evening_id: int, step: StepOf[Evening] | None, countdown: Countdown
    ) -> None:
        service, evening = self._service, self._service.tournaments.get_live(evening_id)
        assert isinstance(evening, Evening)
        if await service.access.serves(evening.venue, evening.host, *evening.regulars) is False:
            step = progress.Drop()
        elif progress.is_too_late(evening, service.now()):
            step = progress.KeepTime()
        if step:
            await service.submit_to_tournament(
                evening_id, step, THE_CLOCK, if_still=countdown.is_wanted
            )
        else:
            await seating.begin(service, evening_id, countdown.is_wanted)
