"""Button taps. Each is answered: with what was done, or with why it was not."""

from collections.abc import Mapping
from dataclasses import dataclass

from aiogram.types import CallbackQuery

from bot.runtime.throttle import Throttle
from bot.storage.receipts import Receipt
from bot.tables.denials import Denial, Denied
from bot.tables.rights import Actor
from bot.tables.service.service import TableService
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.answers import excuse
from bot.telegram.handlers.double_taps import DoubleTaps
from bot.telegram.handlers.requests import Tap, person_of
from bot.telegram.handlers.routing import OnTap
from bot.telegram.handlers.strays import Strays
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op, Press
from bot.ui.languages import Languages


@dataclass(frozen=True)
class Taps:
    routes: Mapping[Op, OnTap]
    service: TableService
    languages: Languages
    replies: Replies
    throttle: Throttle
    double_taps: DoubleTaps
    strays: Strays

    async def receive(self, query: CallbackQuery, receipt: Receipt, sent_after: float) -> None:
        subject, user_id = "a tap", query.from_user.id
        chat_id = about = query.message.chat.id if query.message else user_id
        self.replies.heard(query.id)
        try:
            if not self.throttle.allows(user_id):
                raise Denied(Denial.TOO_FAST)
            press = Press.unpack(query.data or "")
            self.strays.clear_away(query, press)
            subject = f"table {press.table_id}"
            if table := self.service.tables.find(
                press.table_id
            ):  # a hand speaks its group's language
                about = table.place.chat_id
                self.service.attention.turn_to_chat(table.id, user_id)
            self.double_taps.check(query, press, sent_after)
            sender = Actor(user_id, person_of(query.from_user), seen_in=chat_id)
            texts = self.languages.of(user_id, about)
            try:
                tap = Tap(sender, chat_id, texts, receipt, query, press, self.service)
                toast = await self.routes[press.op](tap)
            finally:
                self.double_taps.remember(query, press)
        except Exception as error:
            toast = toasts.toast(excuse(self.languages.of(user_id, about), error, subject))
        if toast:
            self.replies.answer(query.id, toast)

    def answer_again(self, query: CallbackQuery) -> None:
        """For a tap that the last run dealt with, but may not have answered."""
        about = query.message.chat.id if query.message else None
        said = self.languages.of(query.from_user.id, about)("toast-restarted")
        self.replies.answer(query.id, toasts.toast(said))
