"""The operator's commands and alerts in the chat."""

from aiogram.filters import Command

from bot.features.admin.chat.alerting import Alerting
from bot.features.admin.chat.announcer import Announcer
from bot.features.admin.chat.operators import Operators
from bot.features.admin.chat.selftest.handlers import SelfTests
from bot.features.admin.stats import Statistics
from bot.features.parts import Parts
from bot.settings import TELEGRAM_HOST


def alerting_for(parts: Parts) -> Alerting:
    return Alerting(parts.shared.settings.operator_ids, parts.shared.languages, parts.chat.replies)


def install(parts: Parts, statistics: Statistics) -> None:
    shared, chat, service = parts.shared, parts.chat, parts.shared.service
    announcer = Announcer(service, shared.database, shared.languages, chat.replies, shared.tasks)
    parts.loading.append(announcer.resume)
    is_own_server = shared.settings.bot_api_url.host != TELEGRAM_HOST
    tests = SelfTests(service, chat.gate, chat.replies, chat.places, is_own_server)
    chat.routes.before_commands.append((tests.receive, tests.awaits, Command("help")))
    chat.routes.add(
        tests,
        Operators(
            service,
            shared.database,
            shared.languages,
            statistics,
            announcer,
            chat.gate,
            chat.replies,
        ),
    )
