"""A player's own hand: bringing it, opening it, redrawing it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from aiogram.types import Message

from bot.features.play.chat.commands import GoPrivate, OpenHand
from bot.features.play.chat.meant import question, tables_meant
from bot.features.play.chat.placing import HandPlacing
from bot.features.play.chat.screens.parts import situation
from bot.features.play.commands import ComeBack, MoveHand
from bot.platform.storage.database import StorageError
from bot.tables.command import A_FRONT_END
from bot.tables.denials import Denial, Denied
from bot.tables.reports import HandUndelivered
from bot.tables.service.meant_tables import Sign
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.telegram.delivery.replies import EPHEMERAL_PATIENCE_SECONDS
from bot.telegram.front_end import ChatFrontEnd
from bot.telegram.handlers.requests import Slash, Tap, Typed, on_command, on_link
from bot.telegram.page_links import PAGE_PAYLOAD
from bot.telegram.reposts import Reposts
from bot.ui.requests import Request, handles
from bot.ui.screens import Screen, Toast, start_link, toast

SLOW_GROUP_PATIENCE_SECONDS = 10  # after a longer wait, Telegram would refuse the answer


async def bring_hands(typed: Typed, reposts: Reposts, tables: Sequence[Table]) -> Screen | None:
    """Bring the sender's screens of these tables to their private chat."""
    here = typed.venue.place
    for table in tables:
        if table.match or table.keeps_its_seats:
            with suppress(Denied):  # it closed while an earlier one was being stored
                await _move_hand(typed, reposts, table)
        elif table.place == here:
            reposts.bring_table_down(table)
    is_shown = any(table.match or table.keeps_its_seats or table.place == here for table in tables)
    return None if is_shown else Screen(typed.texts("cards-will-come"))


async def bring_hands_unasked(service: TableService, user_id: int) -> None:
    """Send someone's hands to their private chat, now that the bot may write to it."""
    for table in service.tables.of_player(user_id):
        with suppress(Denied, StorageError):
            await service.submit(table.id, HandUndelivered(user_id, try_private=True), A_FRONT_END)


def tables_with_hands(typed: Typed) -> list[Table]:
    tables = typed.service.tables.of_player(typed.sender.id)
    return [table for table in tables if table.venue.has_no_chat or not table.is_finished]


async def _move_hand(request: Request, reposts: Reposts, table: Table) -> Table:
    """Move the sender's hand to the chat that the request came from."""
    reposts.attention.turn_to_chat(table.id, request.sender.id)
    before, table = await request.submit_to(table, MoveHand(to_private=request.in_private))
    seat = table.seats.number_of(request.sender.id)
    if request.in_private and before and before.seats.at(seat).hand_in_private:
        reposts.bring_hand_down(table, seat)
    return table


@dataclass(frozen=True)
class Hands:
    placing: HandPlacing
    chat: ChatFrontEnd

    @on_command(Slash("table", 40, private_label="hand"))
    async def show_table(self, typed: Typed) -> Screen | None:
        if typed.in_private and (own := tables_with_hands(typed)):
            return await bring_hands(typed, self.chat.reposts, own)
        tables = tables_meant(typed)
        if typed.in_private and not (tables := [t for t in tables if t.queue.has(typed.sender.id)]):
            raise Denied(Denial.NO_TABLE_YOURS)
        if len(tables) > 1:
            return question(typed, "table", tables)
        self.chat.reposts.bring_table_down(tables[0], typed.sender.id)
        return None

    @on_link("t([0-9a-f]{1,15})")
    async def bring_linked(self, typed: Typed, table_id: str) -> Screen | None:
        """Bring the sender their own hand at the table that a link names."""
        own = typed.service.tables.of_player(typed.sender.id)
        if not (tables := [table for table in own if table.id == int(table_id, 16)]):
            raise Denied(Denial.NOT_SEATED)
        return await bring_hands(typed, self.chat.reposts, tables)

    @on_link(PAGE_PAYLOAD)
    async def lead_to_page(self, typed: Typed, table_id: str) -> Screen | None:
        if not self.chat.page_links:  # the page has been switched off since the link was sent
            return await self.bring_linked(typed, table_id)
        self.chat.reposts.attention.meant.note(typed.sender.id, int(table_id, 16), Sign.NAMED)
        return self.chat.page_links.way_in(typed.texts, int(table_id, 16))

    @handles(GoPrivate)
    async def to_private_chat(self, tap: Tap, _: GoPrivate) -> Toast:
        return self._link(tap)

    @handles(OpenHand)
    async def open(self, tap: Tap, _: OpenHand) -> Toast | None:
        if not tap.table.match:
            raise Denied(Denial.NOT_STARTED)
        table = await _move_hand(tap, self.chat.reposts, tap.table)
        if tap.in_private:
            return Toast()
        self._post_in_group(tap, table, tap.say("hand-sent"))
        return None

    @handles(ComeBack)
    async def redraw(self, tap: Tap, command: ComeBack) -> Toast | None:
        seat = tap.seat
        tap.table.match_in_play()
        self.placing.redraw((await tap.submit(command)).after, seat)
        said = situation(tap.own_narrator()) or tap.texts("toast-redrawn")
        return self.answer_from_hand(tap, toast(said))

    def answer_from_hand(self, tap: Tap, answer: Toast) -> Toast | None:
        """Answer a tap on a hand. If it is an ephemeral one that has expired, post another."""
        table = tap.service.tables.find(tap.subject_id)
        if not table or table.closed or not _is_on_hand_in_group(tap):  # it may have just closed
            return answer
        if self.placing.has_hand(table, tap.seat):
            self.chat.activity.tapped(tap.chat_id, tap.sender.id, tap.query.id)
            return answer
        self._post_in_group(tap, table, answer)
        return None

    def answer_with_a_fresh_hand(self, tap: Tap, table: Table, answer: Toast) -> Toast | None:
        """Answer a tap and redraw the hand. In a group, where edits get lost, post a new one."""
        if _is_on_hand_in_group(tap):
            self._post_in_group(tap, table, answer)
            return None
        self.placing.redraw(table, tap.seat)
        return answer

    def _post_in_group(self, tap: Tap, table: Table, answer: Toast) -> None:
        sent = self.placing.post_in_group(table, tap.sender.id, tap.query.id)
        answering = self._answer_when_sent(tap, sent, answer, table.place.chat_id)
        tap.tasks.spawn(answering, f"table {table.id}: a hand")

    async def _answer_when_sent(
        self, tap: Tap, sent: asyncio.Future[bool], answer: Toast, chat_id: int
    ) -> None:
        # Send first, then answer: the answer may close the window for an ephemeral message.
        await asyncio.wait([sent], timeout=EPHEMERAL_PATIENCE_SECONDS)
        if self.placing.is_slow(chat_id):  # then it is only waiting for its turn
            await asyncio.wait([sent], timeout=SLOW_GROUP_PATIENCE_SECONDS)
        failed = sent.done() and not sent.result()
        tap.replies.answer(tap.query.id, self._link(tap) if failed else answer)
        if await sent:
            return
        with suppress(Denied, StorageError):
            if failed or not self.placing.has_hand(tap.table, tap.seat):
                report = HandUndelivered(tap.sender.id, try_private=True)
                await tap.service.submit(tap.table.id, report, A_FRONT_END)

    def _link(self, tap: Tap) -> Toast:
        return Toast(url=start_link(self.chat.username, f"t{tap.subject_id:x}"))


def _is_on_hand_in_group(tap: Tap) -> bool:
    message = tap.message
    is_ephemeral = isinstance(message, Message) and message.ephemeral_message_id is not None
    return is_ephemeral and not tap.table.seats.at(tap.seat).hand_in_private
