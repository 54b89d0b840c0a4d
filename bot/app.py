"""Builds the parts and joins them."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from datetime import timedelta, timezone
from functools import partial
from itertools import chain
from random import Random, SystemRandom

from bot.computers.players import ComputerPlayers
from bot.computers.pool import Pool
from bot.league.keeper import Keeper
from bot.runtime.errors import Fatal
from bot.runtime.health import heartbeat_of
from bot.runtime.tasks import Tasks
from bot.services.clocks import Clocks
from bot.services.door import Change, Tables
from bot.services.languages import Languages
from bot.services.roster import Roster
from bot.settings import Settings
from bot.storage.database import Database, StorageError
from bot.telegram import handlers
from bot.telegram.connection import connect
from bot.telegram.delivery.board import Board
from bot.telegram.delivery.gate import Gate, Rates
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.delivery.persist import persist
from bot.telegram.delivery.replies import Replies
from bot.telegram.greeter import Greeter
from bot.telegram.handlers.commands import menus
from bot.telegram.handlers.desk import Desk
from bot.telegram.handlers.taps import answer_again
from bot.telegram.handlers.throttle import Throttle
from bot.telegram.intake import polling, webhook
from bot.telegram.intake.calls import insist
from bot.telegram.intake.inbox import Inbox
from bot.telegram.intake.link import Link
from bot.telegram.presenter import Presenter
from bot.telegram.recovery import ChatRecovery
from bot.telegram.summoner import Summoner

log = logging.getLogger(__name__)

# Both together stay inside the ten seconds that Docker waits after SIGTERM.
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
        username = (await insist(link, bot.me)).username or ""

        zone = timezone(timedelta(hours=settings.utc_offset_hours))
        languages, tasks = Languages(database, zone, username), Tasks()
        stack.push_async_callback(tasks.close, DELIVERY_PATIENCE_SECONDS)
        gate = Gate(bot, _rates(settings))
        board, replies = Board(gate, database, tasks), Replies(gate, tasks)
        random = random or SystemRandom()
        tables = Tables(database, random, wall_clock)
        computers = ComputerPlayers(Pool(settings.computer_workers), random)
        stack.callback(computers.close)
        clocks = Clocks(tables, computers, tasks, settings.pause_seconds, link.is_steady)
        presenter = Presenter(tables, clocks, board, gate, languages)
        keeper = Keeper(database, tasks, zone)
        greeter, roster = Greeter(replies, languages), Roster(database, tables)
        recovery = ChatRecovery(tables, presenter, keeper, languages, greeter, tasks)
        summoner = Summoner(database, board, replies, languages, tasks)
        tables.listeners += [
            languages.on_change,
            roster.on_change,
            clocks.on_change,
            presenter.on_change,
            keeper.on_change,
            summoner.on_change,
        ]
        board.on_settled, board.on_fault = presenter.on_settled, recovery.on_fault
        link.on_down = board.doubt_server
        # Twice as many requests as a person's own chat can be shown the effect of.
        throttle = Throttle(2 * settings.private_messages_per_minute)
        desk = Desk(
            tables,
            presenter,
            recovery,
            replies,
            database,
            keeper,
            languages,
            throttle,
            tasks,
            computers,
            username,
            Inquiries(gate),
            greeter,
            roster,
        )
        inbox = Inbox(bot, handlers.dispatcher(desk), database, partial(answer_again, desk=desk))
        stack.push_async_callback(inbox.tasks.close, HANDLERS_PATIENCE_SECONDS)
        stack.callback(clocks.stop)

        try:
            parts = (tables, board, inbox, languages, roster)
            await asyncio.gather(*(part.load() for part in parts))
        except StorageError as error:
            raise Fatal(
                f"Cannot read {settings.database_path} ({error}): restore a backup."
            ) from None
        for table in tables.all():
            clocks.on_change(Change(None, table))
        stack.callback(tasks.spawn(presenter.redraw_all(), "the redraw").cancel)
        stack.callback(tasks.spawn(keeper.catch_up(), "the standings").cancel)
        for menu in chain.from_iterable(map(menus, languages.catalogues.values())):
            tasks.spawn(persist(partial(gate.call, menu), seconds=600), "the command menu")

        inbox.resume()
        log.info("@%s is running with %d live tables", username, len(tables.all()))
        if settings.webhook_url:
            await webhook.listen(bot, inbox, link, settings)
        else:
            await polling.poll(bot, inbox, link)


def _rates(settings: Settings) -> Rates:
    return Rates(
        settings.group_messages_per_minute,
        settings.private_messages_per_minute,
        settings.total_messages_per_second,
    )
