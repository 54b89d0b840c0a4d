"""Taps about a player's own hand: opening it, redrawing it, asking for a hint."""

import asyncio
from contextlib import suppress

from aiogram.types import Message

from bot.storage.database import StorageError
from bot.tables import presence
from bot.tables.denials import Denial, Denied
from bot.tables.table import Table
from bot.telegram.handlers.move_taps import MOVE_OPS, MoveTap
from bot.telegram.messages import Toast
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op, hand_link
from kozel_core import Reason, Refusal
from kozel_core.computer.levels import Level

HAND_OPS = (Op.PRIVATE, Op.HAND, Op.REDRAW, Op.HINT, *MOVE_OPS)
WHISPER_PATIENCE_SECONDS = 2
SLOW_GROUP_PATIENCE_SECONDS = 10  # more, and the answer would be too late


class HandTap(MoveTap):
    async def handle(self) -> Toast | None:  # None: it will be answered later
        self.table.own_seat(self.user_id)
        match self.press.op:
            case Op.PRIVATE:
                return self._to_private_chat()
            case Op.HAND:
                return await self._open_hand()
            case Op.HINT:
                return self._hint()
            case Op.REDRAW:
                return self._from_hand(await self._redraw())
            case _:
                return self._from_hand(await self.move())

    async def _redraw(self) -> Toast:
        self.table.match_in_play()
        _, table = await self.change(lambda t: presence.come_back(t, self.user_id))
        self.desk.presenter.redraw_hand(table, table.own_seat(self.user_id))
        return toasts.toast(toasts.situation(self.scene()) or self.texts("toast-redrawn"))

    def _hint(self) -> Toast | None:
        self.table.match_in_play()
        if not self.table.is_solo:
            raise Denied(Denial.NO_HINTS)
        scene = self.scene()
        if scene.view.turn != scene.view.seat:
            return toasts.refused(scene, Refusal(Reason.NOT_YOUR_TURN))
        # Seeded by the decision, so that asking twice gives one answer.
        seed = hash((self.table.id, self.table.decision))

        async def answer() -> None:
            move = await self.desk.computers.move(scene.view, Level.MASTER, seed)
            self.desk.replies.answer(self.query.id, toasts.hint(scene, move))

        self.desk.tasks.spawn(answer(), f"table {self.table.id}: a hint")
        return None

    def _from_hand(self, toast: Toast) -> Toast | None:
        """A tap on an ephemeral hand that can no longer be edited is the chance to post another."""
        table, message = self.table, self.query.message
        seat = table.own_seat(self.user_id)
        on_whisper = isinstance(message, Message) and message.ephemeral_message_id is not None
        if (
            on_whisper
            and not table.seat(seat).hand_in_private
            and not self.desk.presenter.has_hand(table, seat)
        ):
            self._whisper(table, toast)
            return None
        return toast

    async def _open_hand(self) -> Toast | None:
        if not self.table.match:
            raise Denied(Denial.NOT_STARTED)
        table = await self.desk.move_hand(
            self.table.id, self.user_id, self.receipt, to_private=self.in_private
        )
        if self.in_private:
            return Toast()
        self._whisper(table, self.say("hand-sent"))
        return None

    def _whisper(self, table: Table, toast: Toast) -> None:
        sent = self.desk.presenter.whisper_hand(table, self.user_id, self.query.id)
        answer = self._answer_once(sent, toast, table.place.chat_id)
        self.desk.tasks.spawn(answer, f"table {table.id}: a hand")

    async def _answer_once(self, sent: asyncio.Future[bool], toast: Toast, chat_id: int) -> None:
        # Send first, then answer: the answer may close the window for an ephemeral message.
        await asyncio.wait([sent], timeout=WHISPER_PATIENCE_SECONDS)
        if self.desk.presenter.is_slow(chat_id):  # then it is only waiting for its turn
            await asyncio.wait([sent], timeout=SLOW_GROUP_PATIENCE_SECONDS)
        failed = sent.done() and not sent.result()
        self.desk.replies.answer(self.query.id, self._to_private_chat() if failed else toast)
        if await sent:
            return
        with suppress(Denied, StorageError):
            if failed or not self.desk.presenter.has_hand(
                self.table, self.table.own_seat(self.user_id)
            ):
                await self.change(lambda t: presence.move_hand(t, self.user_id, to_private=True))

    def _to_private_chat(self) -> Toast:
        return Toast(url=hand_link(self.desk.username, self.press.table_id))
