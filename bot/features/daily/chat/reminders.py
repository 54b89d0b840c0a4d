"""Reminds those who have asked, at noon, of a deal that they have not played yet."""

from bot.features.daily import days, views
from bot.platform.storage.database import Statement
from bot.tables.clock.alarms import Alarms
from bot.tables.venue import Place
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.replies import Replies
from bot.ui.shared import Shared

DAYS_UNHEEDED = 7  # After so many days without an attempt, reminders wait for the next one.
LATEST_SECONDS = 9 * 3600  # after noon. A bot that was down until later lets the day go.
SENDING_SECONDS = 600

_NEXT_DUE = """
    SELECT player_id, (SELECT streak FROM daily_attempts AS own
                       WHERE own.player_id = asked.player_id AND day = ?1 - 1)
    FROM daily_reminders AS asked WHERE sent_on < ?1 AND player_id > ?3 AND max(asked_on, coalesce(
        (SELECT max(day) FROM daily_attempts AS own WHERE own.player_id = asked.player_id), 0)
    ) BETWEEN ?1 - ?2 AND ?1 - 1 ORDER BY player_id LIMIT 1"""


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
        """Note each reminder before it is sent, so that a kill can lose one but never repeat it."""
        shared, user_id = self._shared, 0
        while due := await shared.database.read(_NEXT_DUE, (day, DAYS_UNHEEDED, user_id)):
            user_id, streak = due[0]
            sql = "UPDATE daily_reminders SET sent_on = ? WHERE player_id = ?"
            await shared.database.write([Statement(sql, (day, user_id))])
            if user_id not in shared.service.access.banned:
                screen = views.reminder(shared.languages.of(user_id), streak or 0)
                await self._replies.tell(Place(user_id), screen, Priority.SPARE, SENDING_SECONDS)
