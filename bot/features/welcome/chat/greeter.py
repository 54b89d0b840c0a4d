"""Greets a group that has added the bot, but not one that has only become a supergroup."""

from bot.features.welcome.views import greeting
from bot.platform.storage.memos import Memos
from bot.platform.tasks import Tasks
from bot.tables.venue import Place
from bot.telegram.delivery.replies import Replies
from bot.ui.languages import Languages

UPGRADE_PATIENCE_SECONDS = 5
REMEMBER_SECONDS = 600
ONE_ARRIVAL_SECONDS = 60  # within which all the updates come that adding the bot sets off


class Greeter:
    def __init__(self, replies: Replies, languages: Languages, memos: Memos, tasks: Tasks) -> None:
        self._replies = replies
        self._languages = languages
        self._memos = memos
        self._tasks = tasks
        self._upgraded: set[int] = set()  # supergroups that were basic groups a moment ago

    def joined(self, chat_id: int) -> None:
        """An upgrade looks the same, so wait for the service message that tells which it was."""
        self._tasks.later(UPGRADE_PATIENCE_SECONDS, self.greet, chat_id)

    def greet(self, chat_id: int) -> None:
        if chat_id not in self._upgraded and self.take_turn(chat_id):
            self._replies.reply(Place(chat_id), greeting(self._languages.of(chat_id)))

    def take_turn(self, chat_id: int) -> bool:
        """Return whether the caller is to greet the group: nobody else has just done so."""
        if self._memos.holds(_greeted(chat_id)):
            return False
        self._memos.keep(_greeted(chat_id), ONE_ARRIVAL_SECONDS, at_once=True)
        return True

    def skip(self, chat_id: int) -> None:
        self._upgraded.add(chat_id)
        self._tasks.later(REMEMBER_SECONDS, self._upgraded.discard, chat_id)

    def removed(self, chat_id: int) -> None:
        self._upgraded.discard(chat_id)
        self._memos.drop(_greeted(chat_id))


def _greeted(chat_id: int) -> str:
    return f"has greeted {chat_id}"
