import asyncio
import logging
from collections.abc import Callable
from typing import NoReturn

from bot.features.admin.alerts import Alerts
from bot.features.admin.news import Concern
from bot.platform.errors import Fatal
from bot.platform.storage.backups import Backups

log = logging.getLogger(__name__)

FIRST_LOOK_SECONDS = 60  # a start is busy enough
LOOK_SECONDS = 900


async def back_up_daily(
    backups: Backups, alerts: Alerts, wall_clock: Callable[[], float]
) -> NoReturn:
    await asyncio.sleep(FIRST_LOOK_SECONDS)
    is_failing = False
    while True:
        try:
            await asyncio.to_thread(backups.take_if_due, wall_clock())
            is_failing = False
        except Fatal as fatal:
            if not is_failing:
                log.error("the daily backup has failed, and will be tried again: %s", fatal)
            is_failing = True
            alerts.note(Concern.BACKUP, str(fatal))
        await asyncio.sleep(LOOK_SECONDS)
