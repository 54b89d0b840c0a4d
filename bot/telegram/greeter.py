"""Greets a group that has added the bot, but not one that has only become a supergroup."""

from bot.runtime.tasks import Tasks
from bot.services.languages import Languages
from bot.tables.venue import Place
from bot.telegram.delivery.replies import Replies
from bot.telegram.screens import info

UPGRADE_PATIENCE_SECONDS = 5
REMEMBER_SECONDS = 600


class Greeter:
    def __init__(self, replies: Replies, languages: Languages, tasks: Tasks) -> None:
        self._replies = replies
        self._languages = languages
        self._tasks = tasks
        self._acquainted: set[int] = set()  # groups that lately were greeted, or needed no greeting

    def joined(self, chat_id: int) -> None:
        """An upgrade looks the same, so wait for the service message that tells which it was."""
        self._tasks.later(UPGRADE_PATIENCE_SECONDS, self.greet, chat_id)

    def greet(self, chat_id: int) -> None:
        if chat_id not in self._acquainted:
            self.skip(chat_id)
            self._replies.reply(Place(chat_id), info.greeting(self._languages.of(chat_id)))

    def skip(self, chat_id: int) -> None:
        self._acquainted.add(chat_id)
        self._tasks.later(REMEMBER_SECONDS, self._acquainted.discard, chat_id)

    def removed(self, chat_id: int) -> None:
        self._acquainted.discard(chat_id)
