"""Whether the bot can hear Telegram: for the clocks, and for `kozel-bot health`."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.runtime import health
from bot.runtime.tasks import now
from bot.storage.database import Database

log = logging.getLogger(__name__)

CATCH_UP_SECONDS = 15  # for players to tap again once an outage is over
BEAT_SECONDS = 10


class Link:
    def __init__(self, heartbeat: Path, database: Database) -> None:
        self._heartbeat = heartbeat
        self._started_at = time.time()
        self._database = database
        self.on_down: Callable[[], None] = lambda: None
        self.is_down = False
        self._restored_at = self._beat_at = float("-inf")

    def is_steady(self) -> bool:
        """Whether a tap made lately would have been heard and stored."""
        troubled_at = max(self._restored_at, self._database.failed_at)
        return not self.is_down and now() > troubled_at + CATCH_UP_SECONDS

    def failed(self, reason: object) -> None:
        if not self.is_down:
            log.warning("cannot reach Telegram, and will keep trying: %s", reason)
        self.is_down = True
        self.on_down()

    def worked(self) -> None:
        if self.is_down:
            log.info("Telegram is back")
            self.is_down, self._restored_at = False, now()
        if now() > self._beat_at + BEAT_SECONDS and not self._database.failing:
            self._beat_at = now()
            with suppress(OSError):  # the health check then fails, as it should
                health.beat(self._heartbeat, self._started_at)

    def close(self) -> None:
        with suppress(OSError):
            self._heartbeat.unlink()
