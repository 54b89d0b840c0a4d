"""Keeps the names of those who have played as Telegram now gives them."""

from contextlib import suppress

from bot.platform.storage.database import Statement, StorageError
from bot.tables import presence
from bot.tables.command import Actor, CommandContext, Role
from bot.tables.people import Person
from bot.tables.service.committer import Batch
from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.tournament import StepForAll, Tournament

_RENAMING = "UPDATE players SET name = ?2, surname = ?3 WHERE id = ?1"


class Rename(StepForAll):
    roles = (Role.NAMED,)

    def apply(self, table: Table, context: CommandContext) -> Table:
        return presence.rename(table, context.by.known)

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return tournament.rename(context.by.id, context.by.known)


async def keep_name(service: TableService, person: Person) -> None:
    with suppress(StorageError):  # then it is done at their next request
        sql = "SELECT 1 FROM players WHERE id = ? AND (name, surname) IS NOT (?, ?)"
        if service.database.peek(sql, person):
            batch = Batch(also=[Statement(_RENAMING, person)])
            await service.submit_everywhere(person.id, Rename(), Actor(person.id, person), batch)
