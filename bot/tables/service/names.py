"""Keeps the names of those who have played as Telegram now gives them."""

from contextlib import suppress

from bot.platform.storage.database import StorageError
from bot.tables import presence
from bot.tables.command import Actor, CommandContext, Role
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.storage import members
from bot.tables.table import Table
from bot.tables.tournament import Sweep, Tournament


class Rename(Sweep):
    roles = (Role.NAMED,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.rename(table, context.by.known)

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return tournament.rename(context.by.id, context.by.known)


async def keep_name(service: TableService, person: Person) -> None:
    with suppress(StorageError):  # then it is done at their next request
        if members.name_of(service.database, person.id) not in (None, person[1:]):
            batch = Batch(also=[members.rename_player(*person)])
            await service.submit_everywhere(person.id, Rename(), Actor(person.id, person), batch)
