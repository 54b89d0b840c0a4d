"""The operator's commands and alerts in the chat."""

import asyncio
import logging

from aiogram.filters import Command

from bot.features.admin import views
from bot.features.admin.alerts import Alert
from bot.features.admin.chat.announcer import Announcer
from bot.features.admin.chat.operators import Operators
from bot.features.admin.chat.selftest.handlers import SelfTests
from bot.features.admin.stats import Statistics
from bot.features.parts import Parts
from bot.tables.venue import Place
from bot.telegram.delivery.priority import Priority

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 24 * 3600  # for an alert, since Telegram may be out of reach too


def install(parts: Parts, statistics: Statistics) -> None:
    shared, chat = parts.shared, parts.chat
    announcer, tests = Announcer(shared, chat.replies), SelfTests(shared, chat)
    parts.loading.append(announcer.resume)
    parts.stack.callback(announcer.stop)
    chat.routes.before_commands.append((tests.receive, tests.is_awaited, Command("help")))
    chat.routes.add(tests, Operators(shared, chat, statistics, announcer))


async def tell_operators(parts: Parts, alert: Alert) -> None:
    """Send an alert to each operator in private. This works even if the database does not."""

    async def tell(user_id: int) -> None:
        place, screen = Place(user_id), views.alert(parts.shared.languages.of(user_id), alert)
        if not await parts.chat.replies.tell(place, screen, Priority.NEWS, PATIENCE_SECONDS):
            log.warning("operator %d cannot be alerted: they must send the bot /start", user_id)

    await asyncio.gather(*map(tell, parts.shared.settings.operator_ids))
