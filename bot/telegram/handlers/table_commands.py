"""Commands about a table: opening, showing, leaving, stopping and resigning."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.services.door import Opening, Step
from bot.storage.receipts import Receipt
from bot.tables import ending, presence
from bot.tables.denials import Denial, Denied
from bot.tables.people import FORGOTTEN
from bot.tables.table import Closure, Table
from bot.telegram.handlers.club import Club
from bot.telegram.messages import Screen
from bot.telegram.screens import info
from bot.telegram.screens.buttons import table_in_link
from bot.telegram.screens.ending import farewell, which_admin
from bot.telegram.screens.scene import Scene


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
        table = await self._change(table, lambda t: presence.leave(t, self.sender_id))
        if not table.match or table.is_finished:
            return Screen(self.texts("toast-stood"))
        return Screen(
            farewell(self.texts, table.outlook(None), table.side_begun_on(self.sender_id))
        )

    async def stop(self) -> Screen | None:
        table, sender_id = self._table(), self.sender_id
        chat_id, now = table.place.chat_id, self.desk.tables.wall_clock
        if sender_id == chat_id:  # alone in private, or an anonymous admin
            if await self._may_have_an_admin(table):
                return which_admin(Scene(self.texts, table.outlook(None)))
            await self._change(table, lambda t: ending.close(t, Closure.STOPPED))
            return None
        is_seated = table.seat_of(sender_id) is not None
        is_bound = is_seated and table.has_stake(sender_id)
        admin = not is_bound and await self.desk.inquiries.is_admin(chat_id, sender_id)
        if admin is None and not is_seated:
            raise Denied(Denial.ADMIN_UNKNOWN)
        step = ending.stop_as_admin if admin else ending.ask_to_stop
        return self._told_in_private(await self._change(table, lambda t: step(t, sender_id, now())))

    async def resign(self) -> Screen | None:
        if not self.person:
            raise Denied(Denial.ANONYMOUS)
        now = self.desk.tables.wall_clock
        table = await self._change(self._table(), lambda t: ending.resign(t, self.sender_id, now()))
        return self._told_in_private(table)

    async def _may_have_an_admin(self, table: Table) -> bool:
        """Among those who have something to lose by the match."""
        people = {*table.began_with, *(seat.person.id for _, seat in table.players())} - {FORGOTTEN}
        is_admin = partial(self.desk.inquiries.is_admin, table.place.chat_id)
        answers = await asyncio.gather(*map(is_admin, filter(table.has_stake, people)))
        return any(answer is not False for answer in answers)

    def _told_in_private(self, table: Table) -> Screen | None:
        """A group's table shows it there, and a hand may be far up or in the group too."""
        if not self.place.is_private or table.place.is_private:
            return None
        done = "stopped" if table.closed else "resigned" if table.is_finished else "stop-asked"
        return Screen(self.texts(f"toast-{done}"))

    def _table(self) -> Table:
        """The sender's own if they are playing here, or else the one that stands here."""
        place, tables = self.place, self.desk.tables
        own = [table for table in tables.of_player(self.sender_id) if not table.is_finished]
        here = next((table for table in own if table.place == place), tables.at(place))
        if here and not (place.is_private and here.is_finished):
            return here
        if not place.is_private:
            # A discussion group shows all comments in one stream, so people answer from anywhere.
            near = (t for t in own if t.place[:2] == place[:2])
            if table := next(near, tables.at(place._replace(post_id=None))):
                return table
            raise Denied(Denial.NO_TABLE_HERE)
        if len(own) != 1:
            raise Denied(Denial.SEVERAL_TABLES if own else Denial.NO_TABLE_YOURS)
        return own[0]

    async def _change(self, table: Table, step: Step) -> Table:
        return (await self.desk.tables.change(table.id, step, self.receipt)).after
