"""The deal of the day in the chat."""

from bot.features.daily.attempts import Attempts
from bot.features.daily.chat.handlers import DailyInChat
from bot.features.daily.chat.reminders import Reminders
from bot.features.parts import Parts


def install(parts: Parts, attempts: Attempts) -> None:
    parts.chat.routes.add(DailyInChat(parts.chat, attempts))
    reminders = Reminders(parts.shared, parts.chat.replies)
    parts.running["the daily reminders"] = reminders.start
    parts.stack.callback(reminders.stop)
