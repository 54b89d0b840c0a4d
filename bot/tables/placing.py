"""Commands to a place rather than a table: opening a table there, and moving all that are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.tables import ending, lobby, rematch
from bot.tables.rights import Command, Occasion, Role
from bot.tables.table import Change, Closure, Table
from bot.tables.venue import Place, Venue


@dataclass(frozen=True)
class OpenTable(Command):
    venue: Venue
    game: str | None = None  # or the one last played there
    replacing: int | None = None  # a paused table
    beside: bool = False  # whatever tables already stand there
    roles = (Role.MEMBER,)

    def changes(self, standing: Table | None, new: Table, at: Occasion) -> list[Change]:
        """The last of them holds the new table."""
        closing = [Change(standing, ending.close(standing, Closure.REPLACED))] if standing else []
        if standing:
            new = rematch.with_those_who_agreed(standing, new)
        if at.by.person and new.seat_of(at.by.id) is None:
            new = lobby.sit(new, at.by.person)
        if self.venue.is_practice:
            new = lobby.fill_with_computers(new)
        return [*closing, Change(None, new)]

    def displaces(self, table: Table, at: Occasion) -> bool:
        """A finished table does; a paused one if it is named; an empty lobby for another game."""
        if table.is_finished:  # but an onlooker does not break up a rematch
            return at.by.has(Role.PLAYER, table) or not rematch.is_gathering(table, at.now)
        if table.paused and table.id == self.replacing:
            ending.check_may_replace(table, at.by.id, at.now)
            return True
        return not any(table.players()) and self.game not in (None, table.game)


@dataclass(frozen=True)
class MoveChat(Command):
    """A group has become a supergroup. Saying so twice does no harm."""

    old_id: int
    new_id: int
    roles = (Role.FRONT_END,)

    def changes(self, tables: Sequence[Table]) -> list[Change]:
        """Of the tables in both chats: someone may have opened one before we heard of the move."""
        place = Place(self.new_id)
        rivals = [t for t in tables if t.place.chat_id == self.old_id or t.place == place]
        kept, changes = max(rivals, key=_claim_to_stay, default=None), []
        for table in rivals:
            moved = replace(table, venue=replace(table.venue, place=place))
            if table is not kept and not table.is_in_play:
                moved = ending.close(moved, Closure.REPLACED)
            if moved != table:
                changes.append(Change(table, moved))
        return changes


def _claim_to_stay(table: Table) -> tuple[bool, int]:
    """People who are waiting to play outweigh those who have finished."""
    waiting = (seat for _, seat in table.players() if seat.wants_rematch or not table.is_finished)
    return table.is_in_play, sum(1 for _ in waiting)
