"""Greets a group that has added the bot, but not one that has only become a supergroup."""

from dataclasses import dataclass, field

from bot.features.welcome.views import greeting
from bot.platform.storage.memos import Memos
from bot.platform.tasks import Tasks
from bot.tables.venue import Place
from bot.telegram.delivery.replies import Replies
from bot.ui.languages import Languages

UPGRADE_PATIENCE_SECONDS = 5
REMEMBER_SECONDS = 600
ONE_ARRIVAL_SECONDS = 60  # all the updates that adding the bot sets off come within this time


@dataclass(frozen=True)
class Greeter:
    replies: Replies
    languages: Languages
    memos: Memos
    tasks: Tasks
    _upgraded: set[int] = field(default_factory=set)  # supergroups that have just become so

    def joined(self, chat_id: int) -> None:
        """Greet after a delay, in which a service message may show that it was only an upgrade."""
        self.tasks.later(UPGRADE_PATIENCE_SECONDS, self.greet, chat_id)

    def greet(self, chat_id: int) -> None:
        if chat_id not in self._upgraded and self.take_turn(chat_id):
            self.replies.reply(Place(chat_id), greeting(self.languages.of(chat_id)))

    def take_turn(self, chat_id: int) -> bool:
        """Return whether the caller is to greet the group: nobody else has just done so."""
        if self.memos.holds(_greeted(chat_id)):
            return False
        self.memos.keep(_greeted(chat_id), ONE_ARRIVAL_SECONDS, at_once=True)
        return True

    def skip(self, chat_id: int) -> None:
        self._upgraded.add(chat_id)
        self.tasks.later(REMEMBER_SECONDS, self._upgraded.discard, chat_id)

    def removed(self, chat_id: int) -> None:
        self._upgraded.discard(chat_id)
        self.memos.drop(_greeted(chat_id))


def _greeted(chat_id: int) -> str:
    return f"has greeted {chat_id}"
