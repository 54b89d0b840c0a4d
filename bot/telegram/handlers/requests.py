"""What has been typed or tapped in the chat, and where."""

from collections.abc import Awaitable
from dataclasses import dataclass

from aiogram.types import CallbackQuery, MaybeInaccessibleMessageUnion, Message, User

from bot.platform.tasks import Tasks
from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.table import Table
from bot.tables.venue import Place, Venue
from bot.telegram.delivery.replies import Replies
from bot.ui.requests import Press, Request
from bot.ui.screens import Screen, Toast


def person_of(user: User) -> Person:
    return Person(user.id, user.first_name, user.last_name or "")


@dataclass(frozen=True)
class Typed(Request):
    """A command that begins with a slash."""

    name: str
    venue: Venue
    argument: str
    game: str | None  # that the command, or its argument, names


@dataclass(frozen=True)
class Tap(Press):
    query: CallbackQuery
    replies: Replies
    tasks: Tasks

    @property
    def message(self) -> MaybeInaccessibleMessageUnion:
        if not self.query.message:
            raise Denied(Denial.STALE_BUTTON)
        return self.query.message

    @property
    def table(self) -> Table:
        """A table's buttons are in its own chat and in private ones, and nowhere else."""
        table = self.service.tables.get(self.subject_id)
        if self.chat_id not in (table.place.chat_id, self.sender.id) or not self.query.message:
            raise Denied(Denial.STALE_BUTTON)
        return table

    async def answer_when_ready(self, slow: Awaitable[Toast]) -> None:
        async def answer() -> None:
            self.replies.answer(self.query.id, await slow)

        self.tasks.spawn(answer(), f"table {self.subject_id}: an answer")

    def revise(self, screen: Screen) -> None:
        """Put this in the place of the reply that was tapped."""
        message, chat = self.message, Place(self.chat_id)
        if isinstance(message, Message) and message.ephemeral_message_id:
            self.replies.revise(chat, message.ephemeral_message_id, screen, self.sender.id)
        elif message.message_id:
            self.replies.revise(chat, message.message_id, screen)
