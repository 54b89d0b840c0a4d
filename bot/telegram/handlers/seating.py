"""Asking for a seat: in a lobby, in a queue, or in answer to a call."""

from dataclasses import dataclass

from bot.services.door import Door
from bot.tables import commands, roll_call
from bot.tables.denials import Denial, Denied
from bot.tables.rights import Step
from bot.tables.table import Table
from bot.telegram.handlers.requests import Tap
from bot.telegram.handlers.routing import on_tap
from bot.telegram.messages import Toast
from bot.telegram.screens import toasts
from bot.telegram.screens.buttons import Op


@dataclass(frozen=True)
class Seating:
    door: Door

    @on_tap(Op.SIT)
    async def sit(self, tap: Tap) -> Toast:
        """A cup's calls look alike, so any of them answers one's own."""
        table, user_id = tap.table, tap.sender.id
        if table.tie and not table.has_player(user_id):
            ties = (t for t in self.door.tables.of_player(user_id) if t.lock_id == table.lock_id)
            if not (own := next((t for t in ties if roll_call.is_awaited(t, user_id)), None)):
                raise Denied(Denial.NOT_YOUR_TIE)
            table = own
        await self._submit(tap, table, commands.Sit())
        return tap.say("seated")

    @on_tap(Op.NEXT)
    async def join_queue(self, tap: Tap) -> Toast:
        table, user_id = self._table_or_its_successor(tap), tap.sender.id
        if not table.match:
            await self._submit(tap, table, commands.Sit())
            return tap.say("seated")
        step = commands.AnswerCall() if table.is_queuing(user_id) else commands.JoinQueue()
        for place, waiting in enumerate((await self._submit(tap, table, step)).queue, 1):
            if waiting.person.id == user_id:
                said = "toast-called" if waiting.confirmed else "toast-queued"
                return toasts.toast(tap.texts(said, place=place))
        raise Denied(Denial.PLAYING_ELSEWHERE)  # since they joined it

    @on_tap(Op.UNQUEUE)
    async def leave_queue(self, tap: Tap) -> Toast:
        await tap.submit(commands.LeaveQueue())
        return tap.say("unqueued")

    def _table_or_its_successor(self, tap: Tap) -> Table:
        """A score sheet keeps its button after the next match has taken the table."""
        here = self.door.tables.in_chat(tap.chat_id)
        if all(table.id != tap.press.table_id for table in here):
            for table in here:
                if table.number and str(table.number) == tap.press.text:
                    return table
        return tap.table

    async def _submit(self, tap: Tap, table: Table, step: Step) -> Table:
        return (await self.door.submit(table.id, step, tap.sender, tap.receipt)).after
