"""Moves all that stands in a group to the supergroup that it has become."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.command import Actor, Command, Role
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage import access as stored_access
from bot.tables.storage import members
from bot.tables.table import Change, Table
from bot.tables.tournament import TournamentChange
from bot.tables.venue import Place, Venue, first_free


class MoveChat(Command):
    """A group has become a supergroup. Saying so twice does no harm."""

    old_id: int
    new_id: int
    roles = (Role.FRONT_END,)

    def changes(self, tables: Sequence[Table]) -> list[Change]:
        """Move the old chat's tables, and renumber any in the new chat whose numbers clash."""
        moving = [table for table in tables if table.place.chat_id == self.old_id]
        changes = [Change(table, replace(table, venue=self.moved(table.venue))) for table in moving]
        taken, names = {table.number for table in tables}, {table.number for table in moving}
        for table in tables:
            if table not in moving and table.number and table.number in names:
                taken.add(number := first_free(taken))
                changes.append(Change(table, replace(table, number=number)))
        return changes

    async def carry_out(self, service: TableService, by: Actor) -> None:
        by.must_have(self.roles, None)
        chats = self.old_id, self.new_id
        async with (
            service.records_lock,
            service.openings.of_all(chats),
            service.holding(*chats) as (tables, tournaments),
        ):
            moving = (own for own in tournaments if own.place.chat_id == self.old_id)
            moved = [TournamentChange(t, replace(t, venue=self.moved(t.venue))) for t in moving]
            also = [*members.move_chat(*chats), *stored_access.upgrade(*chats)]
            await service.commit(Batch(self.changes(tables), moved, also), service.context(by))
            service.access.upgraded(*chats)

    def moved(self, venue: Venue) -> Venue:
        return replace(venue, place=Place(self.new_id))
