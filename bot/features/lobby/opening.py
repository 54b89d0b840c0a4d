"""Opens a table in a place, unless one that is there will do or can be switched to the game."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.lobby.commands import ChooseGame, ReplacePaused, SetGame, Start, StartUnseen
from bot.platform.storage.receipts import Receipt
from bot.tables import ending, queueing, roll_call, seating, stakes, waits
from bot.tables.command import Actor, Command, CommandContext, Role
from bot.tables.denials import TABLES_PER_PLACE, Denial, Denied
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage.usual import allowed_choice
from bot.tables.table import Change, Closure, Pause, Table
from bot.tables.venue import Place, Practice, Venue, first_free
from bot.ui.requests import Press, Request, handles
from bot.ui.screens import Toast


class OpenTable(Command):
    venue: Venue
    game: str | None = None  # or the usual one there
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
            game, options = await allowed_choice(service.database, venue.league_id, self.game)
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
        """Return a table that makes a new one needless: the sender's own, or one with room."""
        if self.replacing:
            return next((t for t in here if t.id == self.replacing and not t.paused), None)
        unfinished = [table for table in here if not table.is_finished]
        if not self.venue.has_onlookers:  # such a venue has only one table at a time
            usable = (t for t in here if t in unfinished or not t.has_player(context.by.id))
            return max(usable, key=lambda table: table.has_player(context.by.id), default=None)
        for table in unfinished:
            if table.has_player(context.by.id) and (self._fits(table) or _is_open_lobby(table)):
                return table
        with_room = (t for t in unfinished if _is_open_lobby(t) and seating.has_room(t))
        return next(filter(self._fits, with_room), None)

    def _displaced(self, here: Sequence[Table], context: CommandContext) -> Table | None:
        """Return the table to replace: the named one, or else a finished or an empty one."""
        if self.replacing:
            if not (paused := next((t for t in here if t.id == self.replacing), None)):
                raise Denied(Denial.NO_TABLE)
            check_may_replace(paused, context)
            return paused
        finished = [t for t in here if t.is_finished and not queueing.is_changing_over(t)]
        own = (table for table in finished if table.has_player(context.by.id))
        stale = (table for table in finished if context.has_passed(waits.until_given_up(table)))
        empty = (t for t in here if _is_open_lobby(t) and not t.seats.players())
        return next(iter([*own, *stale, *empty]), None)

    def _changes(
        self, displaced: Table | None, new: Table, in_chat: Sequence[Table], context: CommandContext
    ) -> list[Change]:
        """Return the changes that open the table. The last of them holds the new table."""
        staying = [table for table in in_chat if table is not displaced and not table.fixture]
        if sum(table.place == new.place for table in staying) >= TABLES_PER_PLACE:
            raise Denied(Denial.PLACE_FULL, TABLES_PER_PLACE)
        if self.venue.group_id:
            number = first_free({table.number for table in staying})
            new = replace(new, number=displaced.number if displaced else number)
        if self.calling:
            held = roll_call.with_seats_held(new, self.calling)
            new = roll_call.answer(held, context.by.id, context.random, context.now)
        elif displaced:
            new = with_those_who_agreed(displaced, new)
        if context.by.person and not new.has_player(context.by.id):
            new = seating.sit(new, context.by.person)
        if self.venue.is_practice:
            new = seating.fill_with_computers(new)
        if not displaced:
            return [Change(None, new)]
        return [Change(displaced, ending.close(displaced, Closure.REPLACED)), Change(None, new)]

    def _fits(self, table: Table) -> bool:
        return self.game in (None, table.game)


def _is_open_lobby(table: Table) -> bool:
    return not table.match and not table.fixture


def check_may_replace(table: Table, context: CommandContext) -> None:
    """Raise `Denied` if a paused table may not be replaced yet.

    The score would decide its match, so a leader must not end it the moment that it pauses.
    Outsiders need not wait for players who have all let their clocks run out.
    """
    if table.fixture:
        raise Denied(Denial.SET_BY_TOURNAMENT)
    is_protected = table.is_rated and table.paused is not Pause.QUIET
    must_wait = is_protected or stakes.has_stake(table, context.by.id)
    if must_wait and not context.has_passed(waits.until_given_up(table)):
        raise Denied(Denial.JUST_PAUSED)


def with_those_who_agreed(old: Table, new: Table) -> Table:
    """Keep the seats, in a new lobby, of those who had asked for a rematch at the old table."""
    for number, seat in old.seats.players() if old.game == new.game else ():
        if seat.wants_rematch:
            new = new.with_seat(number, seat.for_next_match(won=stakes.has_won(old, number)))
    return seating.resized_for_game(new)


class Lobbies:
    @handles(ChooseGame)
    async def choose_game(self, press: Press, command: ChooseGame) -> Toast:
        await switch_game(press, press.table, command.game)
        return press.say("saved")

    @handles(ReplacePaused)
    async def replace_paused(self, press: Press, _: ReplacePaused) -> Toast:
        old, service = press.table, press.service
        new = OpenTable(old.venue, replacing=old.id)
        if not old.paused or (await new.carry_out(service, press.sender, press.receipt)).before:
            raise Denied(Denial.NOT_PAUSED)
        return press.say("seated")


async def switch_game(request: Request, table: Table, game: str) -> Table:
    """Switch a lobby to a game, with the options that it usually has there."""
    usual = await allowed_choice(request.service.database, table.venue.league_id, game)
    return (await request.submit_to(table, SetGame(*usual))).after


async def open_at(request: Request, venue: Venue, game: str | None) -> Change:
    """Open a lobby, or find the table that makes it needless and switch that to the game."""
    sender, command = request.sender, OpenTable(venue, game)
    already_there, table = await command.carry_out(request.service, sender, request.receipt)
    if already_there and game and game != table.game:
        if table.match or not sender.has(Role.PLAYER, table):
            raise Denied(Denial.ANOTHER_GAME)
        table = await switch_game(request, table, game)
    return Change(already_there, table)


async def practise(press: Press) -> Change:
    """Deal at the sender's practice table, which is opened if they have none."""
    if not press.in_private:
        raise Denied(Denial.STALE_BUTTON)
    already_there, table = await open_at(press, Practice(Place(press.chat_id)), None)
    if not table.match:
        start = Start() if already_there else StartUnseen()
        _, table = await press.service.submit(table.id, start, press.sender)
    return Change(already_there, table)
