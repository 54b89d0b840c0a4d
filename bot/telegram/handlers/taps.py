"""Button taps. Each is answered: with what was done, or with why it was not."""

from dataclasses import dataclass

from aiogram.types import CallbackQuery

from bot.platform.storage.database import StorageError
from bot.platform.storage.receipts import Receipt
from bot.platform.throttle import Throttle
from bot.tables.command import Actor
from bot.tables.denials import Denial, Denied
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.double_taps import DoubleTaps
from bot.telegram.handlers.ephemeral import Ephemerals
from bot.telegram.handlers.requests import Tap, person_of
from bot.telegram.handlers.strays import Strays
from bot.ui.requests import Routes, excuse
from bot.ui.screens import decode, toast
from bot.ui.shared import Shared


@dataclass(frozen=True)
class Taps:
    shared: Shared
    routes: Routes
    replies: Replies
    throttle: Throttle
    double_taps: DoubleTaps
    strays: Strays
    ephemerals: Ephemerals

    async def receive(self, query: CallbackQuery, receipt: Receipt, sent_after: float) -> None:
        subject, user_id = "a tap", query.from_user.id
        chat_id = about = query.message.chat.id if query.message else user_id
        self.replies.heard(query.id)
        try:
            if not self.throttle.allows(user_id):
                raise Denied(Denial.TOO_FAST)
            subject_id, command = decode(query.data or "")
            self.strays.clear_away(query, subject_id)
            subject = f"table {subject_id}"
            # A hand speaks its group's language.
            if table := self.shared.service.tables.find(subject_id):
                about = table.place.chat_id
                self.shared.attention.turn_to_chat(table.id, user_id)
            self.double_taps.check(query, command, sent_after)
            sender = Actor(user_id, person_of(query.from_user), seen_in=chat_id)
            texts = self.shared.languages.of(user_id, about)
            request = sender, chat_id, texts, receipt, self.shared.service
            answering = self.replies, self.shared.tasks, self.shared.languages, self.ephemerals
            tap = Tap(*request, subject_id, query, *answering)
            try:
                answer = await self.routes.carry_out(tap, command)
            finally:
                self.double_taps.remember(query, command)
        except Exception as error:
            why = Denied(Denial.EARLIER_TABLE) if self._has_moved_on(error, query) else error
            answer = toast(excuse(self.shared.languages.of(user_id, about), why, subject))
        if answer:
            self.replies.answer(query.id, answer)

    def _has_moved_on(self, error: Exception, query: CallbackQuery) -> bool:
        """Say whether the tapped table is gone, while /table here would show its reader another."""
        if not (isinstance(error, Denied) and error.denial is Denial.NO_TABLE and query.message):
            return False
        user_id, chat_id = query.from_user.id, query.message.chat.id
        try:
            tables = self.shared.service.tables.of_player(user_id)
        except StorageError:
            return False
        return any(
            own.match if chat_id == own.place.chat_id else own.is_in_play and chat_id == user_id
            for own in tables
        )

    def answer_again(self, query: CallbackQuery) -> None:
        """Answer a tap that the last run dealt with, but may not have answered."""
        about = query.message.chat.id if query.message else None
        said = self.shared.languages.of(query.from_user.id, about)("toast-restarted")
        self.replies.answer(query.id, toast(said))
