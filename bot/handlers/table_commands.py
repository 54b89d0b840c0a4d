"""Commands about a table: opening, showing, leaving and stopping it."""

from contextlib import suppress

from bot.handlers.club import Club
from bot.screens import info
from bot.screens.buttons import table_in_link
from bot.storage.receipts import Receipt
from bot.tables import ending, presence
from bot.tables.denials import Denial, Denied
from bot.tables.table import Closure, Table
from bot.tables.tables import Opening, Step
from bot.values import Screen


class TableCommands:
    def __init__(self, club: Club, sender_id: int, chat_title: str, receipt: Receipt) -> None:
        self.desk, self.texts, self.place = club.desk, club.texts, club.place
        self.person = club.asker
        self.sender_id = sender_id
        self.chat_title = chat_title
        self.receipt = receipt

    async def open(self, game: str | None) -> None:
        opening = Opening(self.place, self.chat_title, self.sender_id, self.person, game)
        await self.desk.open_table(opening, self.receipt)

    async def show(self) -> Screen | None:
        if self.place.is_private and self.desk.tables.of_player(self.sender_id):
            return await self.bring_hands("")
        self.desk.presenter.bring_table_down(self._table())
        return None

    async def bring_hands(self, payload: str) -> Screen | None:
        """Bring the sender's hand to this chat: at the table that a link names, or at all."""
        linked = table_in_link(payload)
        tables = [t for t in self.desk.tables.of_player(self.sender_id) if linked in (None, t.id)]
        tables = [t for t in tables if linked or not t.is_finished]
        if not tables:
            if linked:
                raise Denied(Denial.NOT_SEATED)
            return info.invitation(self.texts, self.desk.username)
        for table in tables:
            if table.match:
                with suppress(Denied):  # it closed while an earlier one was being stored
                    await self.desk.move_hand(
                        table.id, self.sender_id, self.receipt, to_private=True
                    )
            elif table.place == self.place:
                self.desk.presenter.bring_table_down(table)
        shown = any(table.match or table.place == self.place for table in tables)
        return None if shown else Screen(self.texts("cards-will-come"))

    async def leave(self) -> Screen | None:
        table = self._table()
        if table.place.is_private:  # alone, to leave is to stop
            return await self.stop()
        await self._change(table, lambda t: presence.leave(t, self.sender_id))
        return Screen(
            self.texts("toast-left" if table.match and not table.is_finished else "toast-stood")
        )

    async def stop(self) -> Screen | None:
        table, sender_id = self._table(), self.sender_id
        chat_id = table.place.chat_id
        admin = sender_id == chat_id or await self.desk.replies.is_admin(chat_id, sender_id)
        if admin is None and table.seat_of(sender_id) is None:
            raise Denied(Denial.ADMIN_UNKNOWN)
        if admin:
            await self._change(table, lambda t: ending.close(t, Closure.STOPPED))
            return None
        table = await self._change(table, lambda t: ending.ask_to_stop(t, sender_id))
        if self.place.is_private and not table.match:  # there is no hand here to show it
            return Screen(self.texts("toast-stopped" if table.closed else "toast-stop-asked"))
        return None

    def _table(self) -> Table:
        """The one that stands here; or, from the private chat, the one that the sender is at."""
        here = self.desk.tables.at(self.place)
        if here and not (self.place.is_private and here.is_finished):
            return here
        if not self.place.is_private:
            raise Denied(Denial.NO_TABLE_HERE)
        own = [
            table for table in self.desk.tables.of_player(self.sender_id) if not table.is_finished
        ]
        if len(own) != 1:
            raise Denied(Denial.SEVERAL_TABLES if own else Denial.NO_TABLE_YOURS)
        return own[0]

    async def _change(self, table: Table, step: Step) -> Table:
        return (await self.desk.tables.change(table.id, step, self.receipt)).after
