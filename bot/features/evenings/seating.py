"""Seats those who have answered an evening's call, and those who come later."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.features.evenings.commands import Arrive, live_evening
from bot.features.evenings.evening import Evening, Stage
from bot.platform.storage.receipts import Receipt
from bot.tables import presence, roll_call, seating
from bot.tables.command import THE_CLOCK, Actor, CommandContext
from bot.tables.denials import Denial, Denied
from bot.tables.formats import Gathering, table_size
from bot.tables.options import seat_counts
from bot.tables.people import COMPUTER, Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.table import Change
from bot.tables.tournament import TournamentChange
from bot.tables.venue import first_free, new_key
from bot.ui.narration.narrator import namesakes_among


async def begin(service: TableService, evening_id: int, if_still: Callable[[], bool]) -> None:
    """Open the format's tournament or, if it does not suit those who came, free tables."""
    chat_id = service.tournaments.get_live(evening_id).place.chat_id
    async with service.openings.of(chat_id), service.locks.of(evening_id):
        old, context = live_evening(service, evening_id), service.context(THE_CLOCK)
        if not if_still():
            return
        # Whoever has sat down elsewhere since answering is called again when they are free.
        present = tuple(own for own in old.present if not context.is_busy(own))
        evening, batch = replace(old, present=present), Batch()
        if people := [person for person in old.roster if person.id in present]:
            wanted = service.extensions.formats.get(old.format)
            gathering = Gathering(old.venue, old.host, old.game, old.options, people)
            suits = wanted and wanted.suits(old.venue, old.game, old.options)
            if tournament := wanted.begin(gathering, context) if wanted and suits else None:
                batch.tournaments.append(TournamentChange(None, tournament))
            else:
                context.random.shuffle(people)
                batch.tables = _free_tables(old, people, context)
            tables, own_id = (
                tuple(new.id for _, new in batch.tables),
                tournament.id if tournament else 0,
            )
            evening = replace(evening, stage=Stage.BEGUN, tables=tables, tournament_id=own_id)
        batch.tournaments.insert(0, TournamentChange(old, evening))
        await service.commit(batch, context)


async def arrive(service: TableService, evening_id: int, by: Actor, receipt: Receipt | None) -> str:
    """Answer the call, and return the name of the toast that says what comes of it."""
    step, old = Arrive(), live_evening(service, evening_id)
    by = await service.access.prove(step.roles_at(old, service.trial(by)), old, by)
    chat_id = old.place.chat_id
    async with service.openings.of(chat_id), service.holding(chat_id):
        old, context = live_evening(service, evening_id), service.context(by)
        if old.place.chat_id != chat_id:  # Its group has just been given a new id.
            raise Denied(Denial.STALE_BUTTON)
        service.access.check_banned(by.id)
        step.check(old, context)
        evening, batch, said = step.apply(old, context), Batch(cause=step), "arrived"
        if old.stage is Stage.BEGUN:
            said = "seated"
            _seat_latecomer(service, evening, batch, context)
            opened = (new.id for before, new in batch.tables if not before)
            evening = replace(evening, tables=(*evening.tables, *opened))
        batch.tournaments.insert(0, TournamentChange(old, evening))
        _, *joined = (await service.commit(batch, context, receipt)).tournaments
        wanted = service.extensions.formats.get(old.format)
        return (
            wanted.joining.toast_for(*joined[0], by.id)
            if joined and wanted and wanted.joining
            else said
        )


def _seat_latecomer(
    service: TableService, evening: Evening, batch: Batch, context: CommandContext
) -> None:
    """Add to the batch a place in the tournament, a computer's seat, or else a new table."""
    person, wanted = context.by.known, service.extensions.formats.get(evening.format)
    tournament = service.tournaments.get(evening.tournament_id)
    if tournament and not tournament.closed and wanted and wanted.joining:
        batch.tournaments.append(
            TournamentChange(tournament, wanted.joining.apply(tournament, context))
        )
        return
    here = context.in_chat(evening.place.chat_id)
    tables = [table for table in here if table.id in evening.tables and table.is_in_play]
    if any(table.has_player(person.id) for table in tables):
        raise Denied(Denial.ALREADY_SEATED)
    tables.sort(key=lambda table: -len(table.seats.players()))
    joined = (
        Change(t, new)
        for t in tables
        if t.seats.computers() and (new := presence.with_newcomers(t, [person]))
    )
    batch.tables = [next(joined, None) or _free_tables(evening, [person], context)[0]]
    service.tables.check_limits(batch.tables[0])


def _free_tables(
    evening: Evening, people: Sequence[Person], context: CommandContext
) -> list[Change]:
    """Fill tables in turn, but leave nobody alone at the last. Computers fill the gaps."""
    size, counts = (
        table_size(evening.game, evening.options),
        seat_counts(evening.game, evening.options),
    )
    groups = [list(people[n : n + size]) for n in range(0, len(people), size)]
    if len(groups) > 1 and len(groups[-1]) == 1 and size > 2:
        groups[-1].append(groups[-2].pop())
    numbers, changes = {table.number for table in context.in_chat(evening.place.chat_id)}, []
    for group in groups:
        venue = replace(evening.venue, key=new_key(context.random) if evening.venue.key else "")
        table = seating.empty(
            context.new_id(), venue, group[0].id, evening.game, evening.options, context.now
        )
        if venue.group_id:
            numbers.add(number := first_free(numbers))
            table = replace(table, number=number)
        computers = [] if len(group) in counts else [COMPUTER] * (size - len(group))
        held = roll_call.with_seats_held(
            table, [*group, *computers], namesakes_among(evening.roster)
        )
        changes.append(Change(None, roll_call.all_answered(held, context.random, context.now)))
    return changes
