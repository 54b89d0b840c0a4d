"""Builds the parts and joins them."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from datetime import timedelta, timezone
from random import Random, SystemRandom

from bot.computers.players import ComputerPlayers
from bot.computers.pool import Pool
from bot.league.evenings import Evenings
from bot.league.scorekeeper import Scorekeeper
from bot.runtime.errors import Fatal
from bot.runtime.health import heartbeat_of
from bot.runtime.memory import without_collecting
from bot.runtime.tasks import Tasks
from bot.services.clocks import Pace
from bot.services.door import Door
from bot.services.languages import Languages
from bot.services.roster import Roster
from bot.settings import Settings
from bot.storage.database import Database, StorageError
from bot.tables.night import Nights
from bot.telegram.connection import connect
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.intake import polling, webhook
from bot.telegram.intake.calls import insist
from bot.telegram.intake.link import Link
from bot.web.front_end import PageFrontEnd

log = logging.getLogger(__name__)

# With the closing of pages, these stay inside the ten seconds that Docker waits after SIGTERM.
HANDLERS_PATIENCE_SECONDS = 2
DELIVERY_PATIENCE_SECONDS = 5


async def run(
    settings: Settings, random: Random | None = None, wall_clock: Callable[[], float] = time.time
) -> None:
    """Run until cancelled, then finish what is in hand. Raises `Fatal`."""
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(Database.open(settings.database_path))
        bot = await stack.enter_async_context(connect(settings))
        link = Link(heartbeat_of(settings.database_path), database)
        stack.callback(link.close)
        me = await insist(link, bot.me)
        username = me.username or ""

        zone = timezone(timedelta(hours=settings.utc_offset_hours))
        languages, tasks = Languages(database, zone, username), Tasks()
        stack.push_async_callback(tasks.close, DELIVERY_PATIENCE_SECONDS)
        random = random or SystemRandom()
        computers = ComputerPlayers(Pool(settings.computer_workers), random)
        stack.callback(computers.close)
        nights = Nights(settings.utc_offset_hours)
        pace = Pace(wall_clock, settings.pause_seconds, link.is_steady, nights)
        door = Door(database, computers, tasks, random, pace)
        scorekeeper, roster = Scorekeeper(database, tasks, zone), Roster(database, door)
        door.listeners += [languages.on_change, roster.on_change, scorekeeper.on_change]
        evenings = Evenings(database, door, tasks, scorekeeper.month_of)
        door.listeners.append(evenings.on_change)
        door.cup_listeners += [roster.on_change, evenings.on_cup_change]
        chat = ChatFrontEnd(
            bot,
            me,
            settings,
            door=door,
            database=database,
            languages=languages,
            roster=roster,
            scorekeeper=scorekeeper,
            evenings=evenings,
            computers=computers,
            tasks=tasks,
        )
        inbox, link.on_down = chat.inbox, chat.board.doubt_server
        stack.push_async_callback(inbox.tasks.close, HANDLERS_PATIENCE_SECONDS)
        stack.callback(door.stop_clocks)
        stack.callback(evenings.stop)

        page = settings.web_url and PageFrontEnd(
            settings,
            door=door,
            database=database,
            languages=languages,
            computers=computers,
            tasks=tasks,
            is_member=chat.is_member,
        )
        if page and not settings.page_for_buttons:
            log.warning("Telegram opens only https:// pages, so no button leads to WEB_URL")

        try:
            parts = (door, chat.board, inbox, languages, roster)
            with without_collecting():
                await asyncio.gather(*(part.load() for part in parts))
            if page:
                await page.load()
            await evenings.resume()
        except StorageError as error:
            raise Fatal(
                f"Cannot read {settings.database_path} ({error}): restore a backup."
            ) from None
        door.start_clocks()
        if page:
            await stack.enter_async_context(page.serving())
            # Pages are cut off for a moment only, which is no reason to post every hand.
            stack.callback(door.attention.freeze)
        stack.callback(tasks.spawn(chat.redraw_all(), "the redraw").cancel)
        stack.callback(tasks.spawn(scorekeeper.catch_up(), "the standings").cancel)
        chat.register_menus()

        inbox.resume()
        log.info("@%s is running with %d live tables", username, len(door.tables.all()))
        if settings.webhook_url:
            await webhook.listen(bot, inbox, link, settings)
        else:
            await polling.poll(bot, inbox, link)
