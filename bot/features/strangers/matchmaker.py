"""Seats people at public tables: where most people already are, or else at a new one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.features.strangers import conduct, storage
from bot.features.strangers.commands import VENUE
from bot.platform.storage.receipts import Receipt
from bot.platform.tasks import Tasks
from bot.tables import ending, presence, roll_call, seating
from bot.tables.clock.countdown import Countdown
from bot.tables.command import THE_CLOCK, Actor, CommandContext
from bot.tables.denials import Denied
from bot.tables.fair_time import Wait
from bot.tables.formats import table_size
from bot.tables.options import DEFAULT_GAME, completed
from bot.tables.people import COMPUTER, Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.table import Change, Closure, Table
from bot.tables.venue import PUBLIC_ID

SECONDS_TO_STAY_ON = 30  # The others have so long to ask for another match, once one has.
OPTIONS = {"tempo": "fast"}


class Matchmaker:
    def __init__(self, service: TableService, tasks: Tasks) -> None:
        self._service, self._tables, self._tasks = service, service.tables, tasks
        self._countdowns: dict[int, Countdown] = {}  # Each ends the wait at a finished table.
        self._is_stopped = False
        service.table_changed.subscribe(lambda change: self._follow(change.after))
        service.tables.was_read.subscribe(self._follow)

    def people_playing(self, game: str | None = None) -> int:
        tables = (
            t for t in self._tables.in_chat(PUBLIC_ID) if t.is_running and game in (None, t.game)
        )
        return sum(len(conduct.attentive(table)) for table in tables)

    async def seat(
        self, by: Actor, named: str | None, receipt: Receipt | None = None
    ) -> tuple[Table, bool]:
        """Return the sender's public table, and whether they have only now been seated there."""
        service, person, game = self._service, by.known, named or DEFAULT_GAME
        await service.access.check_opening(VENUE, person.id)

        def own() -> list[Table]:
            return [table for table in self._tables.of_player(person.id) if table.venue.is_public]

        async with (
            service.openings.of(PUBLIC_ID),
            service.locks.holding(lambda: own() + self._best_for([person], game)),
        ):
            for table in own():
                if self._is_worth_keeping(table, person, named):
                    return table, False
            service.access.check_banned(person.id)
            conduct.check_has_waited(service.database, person.id, service.now())
            context = service.context(by)
            seated = self._seated([person], game, context)
            self._tables.check_limits(seated)
            left = [Change(table, presence.leave(table, person.id)) for table in own()]
            return (await service.commit(Batch([*left, seated]), context, receipt)).tables[
                -1
            ].after, True

    def stop(self) -> None:
        self._is_stopped = True
        for countdown in self._countdowns.values():
            countdown.cancel()

    def _is_worth_keeping(self, table: Table, person: Person, named: str | None) -> bool:
        """Say whether a person who asks for a table should go on at the one that they have."""
        if not table.is_in_play:
            return False
        if not table.paused and {*conduct.attentive(table)} - {person.id}:
            return True
        if table.paused and self._best_for([person], named or DEFAULT_GAME):
            return False
        return named in (None, table.game)

    def _best_for(self, people: Sequence[Person], game: str) -> list[Table]:
        """Return the table with most people that has room for all of these, if there is one."""
        apart = storage.kept_apart_from(self._service.database, [person.id for person in people])
        open_tables = [
            table
            for table in self._tables.in_chat(PUBLIC_ID)
            if table.game == game and table.is_running and conduct.attentive(table)
            if len(table.seats.players()) + len(people) <= len(table.seats)
            if not any(seat.person.id in apart for _, seat in table.seats.players())
            if not any(table.has_player(person.id) for person in people)
        ]
        open_tables.sort(key=lambda table: -len(conduct.attentive(table)))
        return next(([t] for t in open_tables if presence.with_newcomers(t, people)), [])

    def _seated(self, people: Sequence[Person], game: str, context: CommandContext) -> Change:
        for table in self._best_for(people, game):
            return Change(table, presence.with_newcomers(table, people) or table)
        return _new_table(people, game, context)

    def _follow(self, table: Table) -> None:
        if not table.venue.is_public:
            return
        if old := self._countdowns.pop(table.id, None):
            old.cancel()
        answers = [seat.wants_rematch for _, seat in table.seats.players()]
        if table.is_finished and any(answers) and not (table.closed or self._is_stopped):
            waits = [] if all(answers) else [Wait(table.timing.idle_since, SECONDS_TO_STAY_ON)]
            deal = partial(self._deal_again, table.id)
            self._countdowns[table.id] = Countdown(self._service.clock, self._tasks, deal, waits)

    async def _deal_again(self, table_id: int, countdown: Countdown) -> None:
        """Seat those who stay together, if they may be. A few of them join another table."""
        service = self._service
        refused = {own for own in self._staying(table_id) if not await self.is_served(own.id)}

        def groups() -> list[list[Person]]:
            return self._compatible([own for own in self._staying(table_id) if own not in refused])

        def concerned() -> list[Table]:
            old = self._tables.get(table_id)
            return [
                old,
                *(table for first in groups()[:1] for table in self._best_for(first, old.game)),
            ]

        async with service.openings.of(PUBLIC_ID), service.locks.holding(concerned) as (old, *_):
            if countdown.is_wanted():
                context = service.context(THE_CLOCK)
                changes = [Change(old, ending.close(old, Closure.REPLACED))]
                changes += (self._seated(first, old.game, context) for first in groups()[:1])
                changes += (_new_table(others, old.game, context) for others in groups()[1:])
                await service.commit(Batch(changes), context)

    async def is_served(self, user_id: int) -> bool:
        with suppress(Denied):
            await self._service.access.check_opening(VENUE, user_id)
            return True
        return False

    def _staying(self, table_id: int) -> list[Person]:
        return [s.person for _, s in self._tables.get(table_id).seats.players() if s.wants_rematch]

    def _compatible(self, people: Sequence[Person]) -> list[list[Person]]:
        """Split people into groups in which nobody avoids anybody."""
        groups: list[list[Person]] = []
        for person in people:
            apart = storage.kept_apart_from(self._service.database, [person.id])
            if fitting := [group for group in groups if not any(p.id in apart for p in group)]:
                fitting[0].append(person)
            else:
                groups.append([person])
        return groups


def _new_table(people: Sequence[Person], game: str, context: CommandContext) -> Change:
    options = completed(game, OPTIONS)
    table = seating.empty(context.new_id(), VENUE, PUBLIC_ID, game, options, context.now)
    computers = [COMPUTER] * (table_size(game, options) - len(people))
    held = roll_call.with_seats_held(table, [*people, *computers])
    return Change(None, roll_call.all_answered(held, context.random, context.now))
