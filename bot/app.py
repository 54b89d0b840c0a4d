"""Builds the parts and joins them."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from datetime import timedelta, timezone
from functools import partial
from random import Random, SystemRandom

from bot import __version__
from bot.computers.players import ComputerPlayers
from bot.computers.pool import Pool
from bot.league.evenings import Evenings
from bot.league.scorekeeper import Scorekeeper
from bot.operating.alerts import Alerts
from bot.operating.daily_backups import back_up_daily
from bot.operating.news import Concern
from bot.operating.preflight import preflight
from bot.operating.stats import Statistics
from bot.runtime.errors import Fatal
from bot.runtime.health import heartbeat_of
from bot.runtime.tasks import Tasks
from bot.services.queue_keeper import QueueKeeper
from bot.settings import Settings
from bot.storage.backups import Backups
from bot.storage.database import Database, StorageError
from bot.storage.memos import Memos
from bot.tables.clock.fair_clock import FairClock
from bot.tables.clock.timers import Pace
from bot.tables.night import Nights
from bot.tables.service.access import Access
from bot.tables.service.names import NameKeeper
from bot.tables.service.service import TableService
from bot.telegram.connection import connect
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.intake import polling, webhook
from bot.telegram.intake.calls import insist
from bot.telegram.intake.link import Link
from bot.ui.languages import Languages
from bot.web.front_end import PageFrontEnd

log = logging.getLogger(__name__)

# With the closing of pages, these stay inside the ten seconds that Docker waits after SIGTERM.
HANDLERS_PATIENCE_SECONDS = 2
DELIVERY_PATIENCE_SECONDS = 5


async def run(
    settings: Settings,
    random: Random | None = None,
    wall_clock: Callable[[], float] = time.time,
    pool: Pool | None = None,
) -> None:
    """Run until cancelled, then finish what is in hand. Raises `Fatal`."""
    await preflight(settings)
    async with AsyncExitStack() as stack:
        backups = Backups(settings.database_path, settings.backup_folder)
        database = await stack.enter_async_context(
            Database.open(
                settings.database_path, partial(backups.take_before_upgrade, wall_clock())
            )
        )
        bot = await stack.enter_async_context(connect(settings))
        clock = FairClock(database, wall_clock, Nights(settings.utc_offset_hours))
        link = Link(heartbeat_of(settings.database_path), database, clock)
        stack.callback(link.close)
        me = await insist(link, bot.me)
        username = me.username or ""

        zone = timezone(timedelta(hours=settings.utc_offset_hours))
        languages, tasks = Languages(database, zone, username), Tasks()
        stack.push_async_callback(tasks.close, DELIVERY_PATIENCE_SECONDS)
        random = random or SystemRandom()
        pool = pool or Pool(settings.computer_workers)
        computers = ComputerPlayers(pool, random, settings.cache_folder)
        stack.callback(computers.close)
        stack.callback(tasks.spawn(computers.prepare(), "loading the engine").cancel)
        pace = Pace(clock, settings.pause_seconds)
        access = Access(database, settings.allowed_chats, settings.operator_ids)
        service = TableService(database, computers, tasks, random, pace, access)
        memos = Memos(database, wall_clock)
        alerts = Alerts(memos, tasks)
        scorekeeper, roster = Scorekeeper(database, tasks, zone), NameKeeper(database, service)
        queues = QueueKeeper(service, tasks)
        service.listeners += [languages.on_change, scorekeeper.on_change, queues.on_change]
        evenings = Evenings(database, service, tasks, scorekeeper.month_of)
        service.listeners.append(evenings.on_change)
        service.cup_listeners.append(evenings.on_cup_change)
        chat = ChatFrontEnd(
            bot,
            me,
            settings,
            service=service,
            database=database,
            languages=languages,
            roster=roster,
            scorekeeper=scorekeeper,
            evenings=evenings,
            computers=computers,
            memos=memos,
            statistics=Statistics(service, database, pool, backups, alerts, zone),
            tasks=tasks,
        )
        inbox, link.on_down = chat.inbox, chat.board.doubt_server
        stack.push_async_callback(inbox.tasks.close, HANDLERS_PATIENCE_SECONDS)
        stack.callback(service.stop_clocks)
        stack.callback(evenings.stop)
        stack.callback(queues.stop)

        if settings.operator_ids:
            alerts.listeners.append(chat.alerting.tell)
            database.on_failure = partial(alerts.note, Concern.WRITES)
            pool.on_death = partial(alerts.note, Concern.WORKER)
            stack.enter_context(alerts.watching_the_log())
            telling = alerts.tell_when_over(lambda: database.failing, lambda: pool.is_unproven)
            stack.callback(tasks.spawn(telling, "the all-clears").cancel)

        page = settings.web_url and PageFrontEnd(
            settings,
            service=service,
            database=database,
            languages=languages,
            computers=computers,
            tasks=tasks,
            is_member=chat.is_member,
        )
        if page and not settings.page_for_buttons:
            log.warning("Telegram opens only https:// pages, so no button leads to WEB_URL")

        try:
            parts = (service, chat.board, inbox, languages, memos)
            await asyncio.gather(*(part.load() for part in parts))
            if page:
                await page.load()
            await evenings.resume()
            await chat.announcer.resume()
        except StorageError as error:
            raise Fatal(
                f"Cannot read {settings.database_path} ({error}): restore a backup."
            ) from None
        service.start_clocks()
        if page:
            await stack.enter_async_context(page.serving())
            # Pages are cut off for a moment only, which is no reason to post every hand.
            stack.callback(service.attention.freeze)
        stack.callback(tasks.spawn(chat.redraw_all(), "the redraw").cancel)
        stack.callback(tasks.spawn(scorekeeper.catch_up(), "the standings").cancel)
        backing_up = back_up_daily(backups, alerts, wall_clock)
        stack.callback(tasks.spawn(backing_up, "the daily backup").cancel)
        chat.register_menus()

        inbox.resume()
        log.info(
            "@%s is running with %d live tables (kozel-bot %s; operators: %d; allowed chats: %s)",
            *(username, len(service.tables.ids()), __version__, len(settings.operator_ids)),
            len(settings.allowed_chats) or "all",
        )
        if settings.webhook_url:
            await webhook.listen(bot, inbox, link, settings)
        else:
            await polling.poll(bot, inbox, link)
