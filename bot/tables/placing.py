"""Commands to a place rather than a table: opening a table there, and moving all that are."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import count

from bot.tables import ending, queueing, rematch, roll_call, seating, waits
from bot.tables.denials import TABLES_PER_PLACE, Denial, Denied
from bot.tables.people import Person
from bot.tables.rights import Command, CommandContext, Role
from bot.tables.table import Change, Table
from bot.tables.values import Closure
from bot.tables.venue import Place, Venue


@dataclass(frozen=True)
class OpenTable(Command[Table]):
    venue: Venue
    game: str | None = None  # or the one last played there
    replacing: int | None = None  # a paused table
    calling: tuple[Person, ...] = ()  # whose seats are held for them
    roles = (Role.MEMBER,)

    def standing(self, here: Sequence[Table], context: CommandContext) -> Table | None:
        """The table that makes a new one needless: the sender's own, or a lobby to sit down at."""
        if self.replacing:
            return next((t for t in here if t.id == self.replacing and not t.paused), None)
        unfinished = [table for table in here if not table.is_finished]
        if not self.venue.has_onlookers:  # its people play at one table
            return next(
                (t for t in here if t in unfinished or not t.has_player(context.by.id)), None
            )
        for table in unfinished:
            if table.has_player(context.by.id) and (self._fits(table) or _is_open_lobby(table)):
                return table
        return next((t for t in unfinished if _is_open_lobby(t) and self._fits(t)), None)

    def displaced(self, here: Sequence[Table], context: CommandContext) -> Table | None:
        """The paused table that is named; the sender's finished one; or one that all have left."""
        if self.replacing:
            if not (paused := next((t for t in here if t.id == self.replacing), None)):
                raise Denied(Denial.NO_TABLE)
            ending.check_may_replace(paused, context)
            return paused
        finished = [t for t in here if t.is_finished and not queueing.is_changing_over(t)]
        own = (table for table in finished if table.has_player(context.by.id))
        stale = (table for table in finished if context.has_passed(waits.until_given_up(table)))
        empty = (
            table for table in here if _is_open_lobby(table) and not any(table.seats.players())
        )
        return next(iter([*own, *stale, *empty]), None)

    def changes(
        self, displaced: Table | None, new: Table, in_chat: Sequence[Table], context: CommandContext
    ) -> list[Change]:
        """The last of them holds the new table."""
        staying = [table for table in in_chat if table is not displaced and not table.fixture]
        if sum(table.place == new.place for table in staying) >= TABLES_PER_PLACE:
            raise Denied(Denial.PLACE_FULL)
        if self.venue.group_id:
            number = _first_free({table.number for table in staying})
            new = replace(new, number=displaced.number if displaced else number)
        if self.calling:
            new = roll_call.answer(
                roll_call.with_seats_held(new, self.calling), context.by.id, context.random
            )
        elif displaced:
            new = rematch.with_those_who_agreed(displaced, new)
        if context.by.person and not new.has_player(context.by.id):
            new = seating.sit(new, context.by.person)
        if self.venue.is_practice:
            new = seating.fill_with_computers(new)
        closing = (
            [Change(displaced, ending.close(displaced, Closure.REPLACED))] if displaced else []
        )
        return [*closing, Change(None, new)]

    def _fits(self, table: Table) -> bool:
        return self.game in (None, table.game)


@dataclass(frozen=True)
class MoveChat(Command[Table]):
    """A group has become a supergroup. Saying so twice does no harm."""

    old_id: int
    new_id: int
    roles = (Role.FRONT_END,)

    def changes(self, tables: Sequence[Table]) -> list[Change]:
        """Of the tables in both chats: someone may have opened one before we heard of the move."""
        moving = [table for table in tables if table.place.chat_id == self.old_id]
        changes = [Change(table, replace(table, venue=self.moved(table.venue))) for table in moving]
        taken, names = {table.number for table in tables}, {table.number for table in moving}
        for table in tables:
            if table not in moving and table.number and table.number in names:
                taken.add(number := _first_free(taken))
                changes.append(Change(table, replace(table, number=number)))
        return changes

    def moved(self, venue: Venue) -> Venue:
        return replace(venue, place=Place(self.new_id))


def _is_open_lobby(table: Table) -> bool:
    return not table.match and not table.fixture


def _first_free(taken: Collection[int]) -> int:
    return next(number for number in count(1) if number not in taken)
