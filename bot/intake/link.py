"""Whether the bot can hear Telegram: for the clocks, and for `kozel-bot health`."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.tasks import now

log = logging.getLogger(__name__)

CATCH_UP_SECONDS = 15  # for players to tap again once an outage is over
BEAT_SECONDS = 10


class Link:
    def __init__(self, heartbeat: Path, can_store: Callable[[], bool]) -> None:
        self._heartbeat = heartbeat
        self._can_store = can_store
        self.is_down = False
        self._restored_at = self._beat_at = float("-inf")

    def is_steady(self) -> bool:
        return not self.is_down and now() > self._restored_at + CATCH_UP_SECONDS

    def failed(self, reason: object) -> None:
        if not self.is_down:
            log.warning("cannot reach Telegram, and will keep trying: %s", reason)
        self.is_down = True

    def worked(self) -> None:
        if self.is_down:
            log.info("Telegram is back")
            self.is_down, self._restored_at = False, now()
        if now() > self._beat_at + BEAT_SECONDS and self._can_store():
            self._beat_at = now()
            with suppress(OSError):  # the health check then fails, as it should
                self._heartbeat.touch()
