"""Opening a table in a place, which may already have one that will do."""

from collections.abc import Sequence
from dataclasses import replace

from bot.platform.storage.receipts import Receipt
from bot.tables import ending, queueing, roll_call, seating, stakes, waits
from bot.tables.command import Actor, Command, CommandContext, Role
from bot.tables.denials import TABLES_PER_PLACE, Denial, Denied
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage import persistence
from bot.tables.table import Change, Closure, Pause, Table
from bot.tables.venue import Venue, first_free


class OpenTable(Command):
    venue: Venue
    game: str | None = None  # or the one last played there
    replacing: int | None = None  # a paused table
    calling: tuple[Person, ...] = ()  # whose seats are held for them
    roles = (Role.MEMBER,)

    async def carry_out(
        self, service: TableService, by: Actor, receipt: Receipt | None = None
    ) -> Change:
        """Open a lobby, or return the table that makes it needless, unchanged."""
        venue, chat_id = self.venue, self.venue.place.chat_id
        await service.access.check_opening(venue, by.id)
        here = service.locks.holding(lambda: service.tables.all_at(venue.place))
        async with service.openings.of(chat_id), here as held:
            context = service.context(by)
            if standing := self._standing(held, context):
                by.must_have(self.roles, standing)
                return Change(standing, standing)
            game, options = await persistence.last_choice(
                service.database, venue.league_id, self.game
            )
            new = seating.empty(context.new_id(), venue, by.id, game, options, context.now)
            for prepare in service.extensions.openings:
                new = await prepare(new)
            displaced = self._displaced(held, context)
            by.must_have(self.roles, displaced or new)
            changes = self._changes(displaced, new, service.tables.in_chat(chat_id), context)
            service.tables.check_limits(changes[-1])
            service.access.check_banned(by.id, chat_id)
            return (await service.commit(Batch(changes), context, receipt)).tables[-1]

    def _standing(self, here: Sequence[Table], context: CommandContext) -> Table | None:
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

    def _displaced(self, here: Sequence[Table], context: CommandContext) -> Table | None:
        """The paused table that is named; the sender's finished one; or one that all have left."""
        if self.replacing:
            if not (paused := next((t for t in here if t.id == self.replacing), None)):
                raise Denied(Denial.NO_TABLE)
            check_may_replace(paused, context)
            return paused
        finished = [t for t in here if t.is_finished and not queueing.is_changing_over(t)]
        own = (table for table in finished if table.has_player(context.by.id))
        stale = (table for table in finished if context.has_passed(waits.until_given_up(table)))
        empty = (
            table for table in here if _is_open_lobby(table) and not any(table.seats.players())
        )
        return next(iter([*own, *stale, *empty]), None)

    def _changes(
        self, displaced: Table | None, new: Table, in_chat: Sequence[Table], context: CommandContext
    ) -> list[Change]:
        """The last of them holds the new table."""
        staying = [table for table in in_chat if table is not displaced and not table.fixture]
        if sum(table.place == new.place for table in staying) >= TABLES_PER_PLACE:
            raise Denied(Denial.PLACE_FULL, TABLES_PER_PLACE)
        if self.venue.group_id:
            number = first_free({table.number for table in staying})
            new = replace(new, number=displaced.number if displaced else number)
        if self.calling:
            new = roll_call.answer(
                roll_call.with_seats_held(new, self.calling), context.by.id, context.random
            )
        elif displaced:
            new = with_those_who_agreed(displaced, new)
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


def _is_open_lobby(table: Table) -> bool:
    return not table.match and not table.fixture


def check_may_replace(table: Table, context: CommandContext) -> None:
    """The score would decide, so whoever leads must not end it the moment that it pauses.

    Others need not wait for players who have all let their clocks run out.
    """
    if table.fixture:
        raise Denied(Denial.SET_BY_TOURNAMENT)
    must_wait = stakes.has_stake(table, context.by.id) or (
        table.is_rated and table.paused is not Pause.QUIET
    )
    if must_wait and not context.has_passed(waits.until_given_up(table)):
        raise Denied(Denial.JUST_PAUSED)


def with_those_who_agreed(old: Table, new: Table) -> Table:
    """A lobby that replaces a half-agreed rematch keeps their seats for those who wanted it."""
    for number, seat in old.seats.players() if old.game == new.game else ():
        if seat.wants_rematch:
            new = new.with_seat(number, seat.for_next_match(won=stakes.has_won(old, number)))
    return seating.laid_for_its_game(new)
