"""Tracks whether the bot can hear Telegram, for the fair clock and for `kozel-bot health`."""

import logging
import time
from contextlib import suppress
from pathlib import Path

from bot.platform import health
from bot.platform.events import Event
from bot.platform.storage.database import Database
from bot.platform.tasks import now
from bot.tables.clock.fair_clock import FairClock

log = logging.getLogger(__name__)

BEAT_SECONDS = 10


class Link:
    def __init__(self, heartbeat: Path, database: Database, clock: FairClock) -> None:
        self._heartbeat = heartbeat
        self._started_at = time.time()
        self._database = database
        self.clock = clock
        self.went_down = Event[()]()
        self.is_down = False
        self._beat_at = float("-inf")

    def failed(self, reason: object) -> None:
        if not self.is_down:
            log.warning("cannot reach Telegram, and will keep trying: %s", reason)
        self.is_down = True
        self.clock.lost_touch()
        self.went_down.emit()

    def worked(self) -> None:
        """Note that Telegram has shown that it can hand over updates."""
        if self.is_down:
            log.info("Telegram is back")
            self.is_down = False
        self.clock.in_touch()
        if now() > self._beat_at + BEAT_SECONDS and not self._database.failing:
            self._beat_at = now()
            with suppress(OSError):  # the health check then fails, as it should
                health.beat(self._heartbeat, self._started_at)

    def close(self) -> None:
        with suppress(OSError):
            self._heartbeat.unlink()
