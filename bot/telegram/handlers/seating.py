"""Asking for a seat: in a lobby, in a queue, or in answer to a call."""

from dataclasses import dataclass

from bot.cups.bracket import is_entered
from bot.tables import commands
from bot.tables.denials import Denial, Denied
from bot.tables.rights import Step
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.telegram.delivery.inquiries import Inquiries
from bot.telegram.handlers.requests import Tap
from bot.telegram.handlers.routing import on_tap
from bot.telegram.messages import Toast
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op


@dataclass(frozen=True)
class Seating:
    service: TableService
    inquiries: Inquiries

    @on_tap(Op.SIT)
    async def sit(self, tap: Tap) -> Toast:
        """A cup's calls look alike, so any of them answers one's own."""
        table = self._own_table_in_cup(tap) or tap.table
        await self._check_return_to_cup(tap, table)
        await self._submit(tap, table, commands.Sit())
        return tap.say("seated")

    @on_tap(Op.TAKE)
    async def take_over(self, tap: Tap) -> Toast:
        await self._check_return_to_cup(tap, tap.table)
        await tap.submit(commands.TakeOver(tap.press.number))
        return tap.say("took-over")

    @on_tap(Op.NEXT)
    async def join_queue(self, tap: Tap) -> Toast:
        if tap.in_private and not self.service.tables.find(tap.press.table_id):
            raise Denied(Denial.CALL_PASSED)
        table, user_id = self._table_or_its_successor(tap), tap.sender.id
        if not table.match:
            await self._submit(tap, table, commands.Sit())
            return tap.say("seated")
        step = commands.AnswerCall() if table.queue.has(user_id) else commands.JoinQueue()
        table = await self._submit(tap, table, step)
        for place, waiting in enumerate(table.queue.waiting, 1):
            if waiting.person.id == user_id:
                said = "toast-called" if waiting.confirmed else "toast-queued"
                return toasts.toast(tap.texts(said, place=place))
        if any(seat.stays and seat.person.id == user_id for _, seat in table.seats.players()):
            return tap.say("called")
        raise Denied(Denial.PLAYING_ELSEWHERE)  # since they joined it

    @on_tap(Op.UNQUEUE)
    async def leave_queue(self, tap: Tap) -> Toast:
        was_queuing = tap.table.queue.has(tap.sender.id)
        await tap.submit(commands.LeaveQueue())
        return tap.say("unqueued" if was_queuing else "seat-given-up")

    async def _check_return_to_cup(self, tap: Tap, table: Table) -> None:
        """Someone who has left a cup's match may have left its group too, or been thrown out."""
        user_id = tap.sender.id
        has_left = table.fixture and table.knows(user_id) and not table.has_player(user_id)
        if not (has_left and tap.in_private):
            return
        if not await self.inquiries.is_member(table.place.chat_id, user_id):
            raise Denied(Denial.RETURN_IN_GROUP)

    def _own_table_in_cup(self, tap: Tap) -> Table | None:
        """Return None unless the button is a cup's. Someone who has no match in it is told why."""
        user_id, tapped = tap.sender.id, self.service.tables.find(tap.press.table_id)
        for cup in self.service.cups.knowing(user_id):
            # Of a table that has gone, it is only known that it is younger than its cup.
            is_its = tapped.lock_id == cup.id if tapped else tap.press.table_id > cup.id
            if not is_its or tap.chat_id not in (cup.place.chat_id, user_id):
                continue
            if own := [t for t in self.service.tables.knowing(user_id) if t.lock_id == cup.id]:
                return own[0] if tapped else None
            if any(p.id == user_id for p in cup.people()) and not is_entered(cup, user_id):
                raise Denied(Denial.OUT_OF_CUP)
        return None

    def _table_or_its_successor(self, tap: Tap) -> Table:
        """A score sheet keeps its button after the next match has taken the table."""
        here = self.service.tables.in_chat(tap.chat_id)
        if all(table.id != tap.press.table_id for table in here):
            for table in here:
                if table.number and str(table.number) == tap.press.text:
                    return table
        return tap.table

    async def _submit(self, tap: Tap, table: Table, step: Step) -> Table:
        return (await self.service.submit(table.id, step, tap.sender, tap.receipt)).after
