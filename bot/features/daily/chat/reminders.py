"""Reminds those who have asked, at noon, of a deal that they have not played yet."""

from bot.features.daily import days, storage, views
from bot.tables.clock.alarms import Alarms
from bot.tables.venue import Place
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.replies import Replies
from bot.ui.shared import Shared

LATEST_SECONDS = 9 * 3600  # after noon. A bot that was down until later lets the day go.
SENDING_SECONDS = 600


class Reminders:
    def __init__(self, shared: Shared, replies: Replies) -> None:
        self._shared, self._replies = shared, replies
        self._alarm = Alarms(self._send_due, shared.tasks, "the daily reminders")
        self._is_sending = False
        # The system's clock may have been put forward, past the alarm.
        shared.service.clock.outage_ended.subscribe(lambda _: self._alarm.set(0, 0))

    async def start(self) -> None:
        self._alarm.set(0, 0)

    def stop(self) -> None:
        self._alarm.stop()

    async def _send_due(self, _: int) -> None:
        shared, day = self._shared, days.today(self._shared)
        if self._is_sending or not shared.computers.can_think:
            return
        since_noon = shared.service.now() - days.noon_of(shared, day)
        if 0 <= since_noon < LATEST_SECONDS:
            self._is_sending = True
            try:
                await self._send_all(day)
            finally:
                self._is_sending = False
        self._alarm.set(0, days.noon_of(shared, day + (since_noon >= 0)) - shared.service.now())

    async def _send_all(self, day: int) -> None:
        shared, user_id = self._shared, 0
        while due := await storage.take_next_to_remind(shared.database, day, user_id):
            user_id, streak = due
            if user_id not in shared.service.access.banned:
                screen = views.reminder(shared.languages.of(user_id), streak)
                await self._replies.tell(Place(user_id), screen, Priority.SPARE, SENDING_SECONDS)
