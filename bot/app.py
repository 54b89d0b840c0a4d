"""Builds the parts and joins them."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from datetime import timedelta, timezone
from functools import partial
from importlib import import_module
from random import Random, SystemRandom

from bot import __version__
from bot.features.parts import Parts
from bot.platform.computers.players import ComputerPlayers
from bot.platform.computers.pool import Pool
from bot.platform.errors import Fatal
from bot.platform.health import heartbeat_of
from bot.platform.storage.backups import Backups
from bot.platform.storage.database import Database, StorageError
from bot.platform.storage.memos import Memos
from bot.platform.tasks import Tasks
from bot.platform.zones import Zones
from bot.preflight import preflight
from bot.settings import Settings
from bot.tables.clock.fair_clock import FairClock
from bot.tables.clock.timers import TableTimers
from bot.tables.service.access import Access
from bot.tables.service.service import TableService
from bot.telegram.connection import connect
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.front_end import ChatFrontEnd, gate_for
from bot.telegram.intake import polling, webhook
from bot.telegram.intake.calls import insist
from bot.telegram.intake.link import Link
from bot.telegram.sharing import PreparedMessages
from bot.ui.languages import Languages
from bot.ui.shared import Shared
from bot.web.front_end import PageFrontEnd

log = logging.getLogger(__name__)

# With the closing of pages, these stay inside the ten seconds that Docker waits after SIGTERM.
HANDLERS_PATIENCE_SECONDS = 2
DELIVERY_PATIENCE_SECONDS = 5


# A later feature may build on an earlier one. In the chat, their messages come in this order.
FEATURES = (
    "lobby",
    "play",
    "welcome",
    "timezone",
    "house_rules",
    "league",
    "queue",
    "coach",
    "fair",
    "admin",
    "cups",
    "round_robin",
    "evenings",
    "strangers",
    "daily",
    "home",
)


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
        back_up = partial(backups.take_before_upgrade, wall_clock())
        database = await stack.enter_async_context(Database.open(settings.database_path, back_up))
        bot = await stack.enter_async_context(connect(settings))
        zones = Zones(database, timezone(timedelta(hours=settings.utc_offset_hours)))
        clock = FairClock(database, wall_clock, zones)
        link = Link(heartbeat_of(settings.database_path), database, clock)
        stack.callback(link.close)
        me = await insist(link, bot.me)
        username = me.username or ""

        languages, tasks = Languages(database, zones, username), Tasks()
        stack.push_async_callback(tasks.close, DELIVERY_PATIENCE_SECONDS)
        random = random or SystemRandom()
        pool = pool or Pool(settings.computer_workers)
        computers = ComputerPlayers(pool, random, settings.cache_folder)
        stack.callback(computers.close)
        stack.callback(tasks.spawn(computers.prepare(), "loading the engine").cancel)
        memos = Memos(database, wall_clock)
        gate = gate_for(bot, settings, memos)
        access = Access(database, Inquiries(gate), settings.allowed_chats, settings.operator_ids)
        service = TableService(database, clock, random, access)
        timers = TableTimers(service, computers, tasks, settings.pause_seconds)
        storage, engine = (database, backups, memos), (pool, computers)
        shared = Shared(settings, zones, *storage, tasks, *engine, service, timers, languages)
        # Pages hear of a change first, so the chat knows who has followed a rematch to its table.
        page = PageFrontEnd(shared, PreparedMessages(gate, username, bool(me.has_main_web_app)))
        service.table_changed.subscribe(languages.on_change)
        chat = ChatFrontEnd(shared, gate, me)
        link.went_down.subscribe(chat.board.doubt_server)

        parts = Parts(shared, chat, page, AsyncExitStack())
        for feature in FEATURES:
            import_module(f"bot.features.{feature}").install(parts)
        inbox = chat.inbox(bot)
        stack.push_async_callback(inbox.tasks.close, HANDLERS_PATIENCE_SECONDS)
        stack.callback(clock.stop)
        stack.callback(timers.stop)
        await stack.enter_async_context(parts.stack)
        try:
            stored = service, chat.board, inbox, languages, memos
            await asyncio.gather(*(part.load() for part in stored))
            for load in (page.load, *parts.loading):
                await load()
        except StorageError as error:
            message = f"Cannot read {settings.database_path} ({error}): restore a backup."
            raise Fatal(message) from None

        timers.start()
        await stack.enter_async_context(page.serving())
        for name, work in (parts.running | {"the redraw": chat.presenter.redraw}).items():
            stack.callback(tasks.spawn(work(), name).cancel)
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
