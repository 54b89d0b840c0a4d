"""/forget."""

from dataclasses import dataclass

from bot.league.scorekeeper import Scorekeeper
from bot.tables.denials import Denial, Denied
from bot.tables.service.service import TableService
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.answers import revise
from bot.telegram.handlers.requests import Tap, Typed
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import info, toasts
from bot.telegram.screens.buttons import Op
from bot.ui.languages import Languages

FORGET_SECONDS = 600  # an old question, scrolled past, must not erase anything


@dataclass(frozen=True)
class Forgetting:
    service: TableService
    scorekeeper: Scorekeeper
    languages: Languages
    replies: Replies

    @on_command("forget")
    async def ask(self, typed: Typed) -> Screen:
        return info.forget_question(typed.texts, typed.sender.known.id, self.service.now())

    @on_tap(Op.FORGET)
    async def forget(self, tap: Tap) -> Toast:
        user_id, asked_at = tap.sender.id, tap.press.text
        if not asked_at.isdigit():
            raise Denied(Denial.STALE_BUTTON)
        if tap.press.number != user_id:
            raise Denied(Denial.NOT_YOUR_QUESTION)
        # Taken now, since the person's choice of language is about to be forgotten too.
        texts = self.languages.of(tap.chat_id) if tap.message.message_id else tap.texts
        if self.service.now() >= int(asked_at) + FORGET_SECONDS:
            revise(self.replies, tap, Screen(texts("forget-too-late")))
            raise Denied(Denial.STALE_BUTTON)
        async with self.scorekeeper.lock:
            await self.service.forget(tap.sender, tap.receipt)
        self.languages.forget(user_id)
        revise(self.replies, tap, Screen(texts("toast-forgotten")))
        return toasts.toast(tap.texts("toast-forgotten"), alert=True)
