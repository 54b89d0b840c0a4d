"""A player's own hand: bringing it, opening it, redrawing it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from aiogram.types import Message

from bot.runtime.tasks import Tasks
from bot.storage.database import StorageError
from bot.tables import commands
from bot.tables.automatic import HandUndelivered
from bot.tables.denials import Denial, Denied
from bot.tables.rights import A_FRONT_END
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.telegram.delivery.replies import WHISPER_PATIENCE_SECONDS, Replies
from bot.telegram.group_activity import GroupActivity
from bot.telegram.handlers.requests import Request, Tap, Typed
from bot.telegram.handlers.routing import on_command, on_tap
from bot.telegram.handlers.which_table import question, tables_meant
from bot.telegram.messages import Screen, Toast
from bot.telegram.presenter import Presenter
from bot.telegram.screens import info, toasts
from bot.telegram.screens.buttons import Op, hand_link, table_in_link

SLOW_GROUP_PATIENCE_SECONDS = 10  # more, and the answer would be too late


@dataclass(frozen=True)
class Hands:
    service: TableService
    presenter: Presenter
    replies: Replies
    tasks: Tasks
    activity: GroupActivity
    username: str

    @on_command("table")
    async def show_table(self, typed: Typed) -> Screen | None:
        if typed.in_private and self.service.tables.of_player(typed.sender.id):
            return await self.bring(typed, "")
        if len(tables := tables_meant(self.service.tables, typed)) > 1:
            return question(typed, "table", tables)
        self.presenter.bring_table_down(tables[0], typed.sender.id)
        return None

    async def bring(self, typed: Typed, payload: str) -> Screen | None:
        """To the sender's private chat: from the table that a link names, or from all."""
        linked, here = table_in_link(payload), typed.venue.place
        tables = [
            t for t in self.service.tables.of_player(typed.sender.id) if linked in (None, t.id)
        ]
        tables = [t for t in tables if linked or t.venue.is_company or not t.is_finished]
        if not tables:
            if linked:
                raise Denied(Denial.NOT_SEATED)
            return info.invitation(typed.texts, self.username)
        for table in tables:
            if table.match or table.keeps_its_seats:
                with suppress(Denied):  # it closed while an earlier one was being stored
                    await self._move(typed, table.id)
            elif table.place == here:
                self.presenter.bring_table_down(table)
        shown = any(table.match or table.keeps_its_seats or table.place == here for table in tables)
        return None if shown else Screen(typed.texts("cards-will-come"))

    @on_tap(Op.PRIVATE)
    async def to_private_chat(self, tap: Tap) -> Toast:
        tap.table.seats.number_of(tap.sender.id)
        return self._link(tap)

    @on_tap(Op.HAND)
    async def open(self, tap: Tap) -> Toast | None:
        tap.table.seats.number_of(tap.sender.id)
        if not tap.table.match:
            raise Denied(Denial.NOT_STARTED)
        table = await self._move(tap, tap.table.id)
        if tap.in_private:
            return Toast()
        self._whisper(tap, table, tap.say("hand-sent"))
        return None

    @on_tap(Op.REDRAW)
    async def redraw(self, tap: Tap) -> Toast | None:
        seat = tap.seat
        tap.table.match_in_play()
        _, table = await tap.submit(commands.ComeBack())
        self.presenter.redraw_hand(table, seat)
        toast = toasts.toast(toasts.situation(tap.scene()) or tap.texts("toast-redrawn"))
        return self.answer_from_hand(tap, toast)

    def answer_from_hand(self, tap: Tap, toast: Toast) -> Toast | None:
        """A tap on an ephemeral hand that can no longer be edited is the chance to post another."""
        if (closed := self.service.tables.find(tap.press.table_id)) is None or closed.closed:
            return toast  # by this very move
        table, seat = tap.table, tap.seat
        if not _is_on_hand_in_group(tap):
            return toast
        if self.presenter.has_hand(table, seat):
            self.activity.tapped(tap.chat_id, tap.sender.id, tap.query.id)
            return toast
        self._whisper(tap, table, toast)
        return None

    def answer_with_a_fresh_hand(self, tap: Tap, table: Table, toast: Toast) -> Toast | None:
        """Edits of a hand in the group may never arrive, so there a new one is posted."""
        if _is_on_hand_in_group(tap):
            self._whisper(tap, table, toast)
            return None
        self.presenter.redraw_hand(table, tap.seat)
        return toast

    async def _move(self, request: Request, table_id: int) -> Table:
        """To the chat that the request came from."""
        self.service.attention.turn_to_chat(table_id, request.sender.id)
        command = commands.MoveHand(to_private=request.in_private)
        before, table = await self.service.submit(
            table_id, command, request.sender, request.receipt
        )
        seat = table.seats.number_of(request.sender.id)
        if request.in_private and before and before.seats.at(seat).hand_in_private:
            self.presenter.bring_hand_down(table, seat)
        return table

    def _whisper(self, tap: Tap, table: Table, toast: Toast) -> None:
        sent = self.presenter.whisper_hand(table, tap.sender.id, tap.query.id)
        answer = self._answer_once(tap, sent, toast, table.place.chat_id)
        self.tasks.spawn(answer, f"table {table.id}: a hand")

    async def _answer_once(
        self, tap: Tap, sent: asyncio.Future[bool], toast: Toast, chat_id: int
    ) -> None:
        # Send first, then answer: the answer may close the window for an ephemeral message.
        await asyncio.wait([sent], timeout=WHISPER_PATIENCE_SECONDS)
        if self.presenter.is_slow(chat_id):  # then it is only waiting for its turn
            await asyncio.wait([sent], timeout=SLOW_GROUP_PATIENCE_SECONDS)
        failed = sent.done() and not sent.result()
        self.replies.answer(tap.query.id, self._link(tap) if failed else toast)
        if await sent:
            return
        with suppress(Denied, StorageError):
            if failed or not self.presenter.has_hand(tap.table, tap.seat):
                report = HandUndelivered(tap.sender.id, try_private=True)
                await self.service.submit(tap.table.id, report, A_FRONT_END)

    def _link(self, tap: Tap) -> Toast:
        return Toast(url=hand_link(self.username, tap.press.table_id))


def _is_on_hand_in_group(tap: Tap) -> bool:
    message = tap.message
    is_ephemeral = isinstance(message, Message) and message.ephemeral_message_id is not None
    return is_ephemeral and not tap.table.seats.at(tap.seat).hand_in_private
