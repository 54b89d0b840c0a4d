"""Keeps the names of those who have played as Telegram now gives them."""

from contextlib import suppress

from bot.cups.commands import RenameEntrant
from bot.cups.cup import CupChange
from bot.services.door import Door
from bot.storage import members
from bot.storage.database import Database, StorageError
from bot.tables.commands import Rename
from bot.tables.denials import Denied
from bot.tables.people import Person
from bot.tables.rights import Actor
from bot.tables.table import Change


class Roster:
    def __init__(self, database: Database, door: Door) -> None:
        self._database = database
        self._door = door
        self._stored: dict[int, Person] = {}

    async def load(self) -> None:
        rows = await members.all_players(self._database)
        self._stored = {row["id"]: Person(row["id"], row["name"], row["surname"]) for row in rows}

    def on_change(self, change: Change | CupChange) -> None:
        self._stored |= {person.id: person for person in change.newly_named}

    async def meet(self, person: Person) -> None:
        if self._stored.get(person.id, person) == person:
            return
        with suppress(StorageError):  # then at their next request
            for table in self._door.tables.knowing(person.id):
                with suppress(Denied):  # it has closed
                    await self._door.submit(table.id, Rename(), Actor(person.id, person))
            for cup in self._door.cups.knowing(person.id):
                with suppress(Denied):
                    await self._door.submit_to_cup(
                        cup.id, RenameEntrant(), Actor(person.id, person)
                    )
            await self._database.write([members.rename_player(*person)])
            self._stored[person.id] = person

    def forget(self, user_id: int) -> None:
        self._stored.pop(user_id, None)
