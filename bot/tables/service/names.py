"""Keeps the names of those who have played as Telegram now gives them."""

from contextlib import suppress

from bot.cups.commands import RenameEntrant
from bot.storage.database import Database, StorageError
from bot.tables.commands import Rename
from bot.tables.denials import Denied
from bot.tables.people import Person
from bot.tables.rights import Actor
from bot.tables.service.service import TableService
from bot.tables.storage import members


class NameKeeper:
    def __init__(self, database: Database, service: TableService) -> None:
        self._database = database
        self._service = service

    async def meet(self, person: Person) -> None:
        with suppress(StorageError):  # then at their next request
            if members.name_of(self._database, person.id) in (None, person[1:]):
                return
            for table in self._service.tables.knowing(person.id):
                with suppress(Denied):  # it has closed
                    await self._service.submit(table.id, Rename(), Actor(person.id, person))
            for cup in self._service.cups.knowing(person.id):
                with suppress(Denied):
                    await self._service.submit_to_cup(
                        cup.id, RenameEntrant(), Actor(person.id, person)
                    )
            await self._database.write([members.rename_player(*person)])
