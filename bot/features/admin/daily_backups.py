"""Backs the database up once a day."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NoReturn

from bot.features.admin.alerts import Alerts, Concern
from bot.platform.errors import Fatal
from bot.platform.niceness import lower_this_thread
from bot.ui.shared import Shared

log = logging.getLogger(__name__)

FIRST_LOOK_SECONDS = 60  # the bot is busy enough while it starts
LOOK_SECONDS = 900

_BACKUP_THREAD = ThreadPoolExecutor(1, initializer=lower_this_thread)


async def back_up_daily(shared: Shared, alerts: Alerts) -> NoReturn:
    await asyncio.sleep(FIRST_LOOK_SECONDS)
    is_failing = False
    while True:
        try:
            taking = partial(shared.backups.take_if_due, shared.service.now())
            await asyncio.get_running_loop().run_in_executor(_BACKUP_THREAD, taking)
            is_failing = False
        except Fatal as fatal:
            if not is_failing:
                log.error("the daily backup has failed, and will be tried again: %s", fatal)
            is_failing = True
            alerts.note(Concern.BACKUP, str(fatal))
        await asyncio.sleep(LOOK_SECONDS)
