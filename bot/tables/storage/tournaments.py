"""Stores a kind of tournament as JSON, with a key for each of its fields: add, never rename."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Any

from pydantic import TypeAdapter

from bot.platform.ids import FIRST_ALIAS, FORGOTTEN
from bot.platform.storage.database import Database, Statement
from bot.tables.live_tournaments import LiveTournaments
from bot.tables.options import completed
from bot.tables.people import Person
from bot.tables.storage.codec import named
from bot.tables.storage.persistence import people_in
from bot.tables.tournament import Tournament, TournamentChange
from bot.tables.venue import VENUES, Place

log = logging.getLogger(__name__)


class TournamentStore:
    """The kind must keep all its names in the field `roster`, which is stored as ids alone."""

    def __init__(self, kind: type[Tournament], database: Database, live: LiveTournaments) -> None:
        self._kind, self._database, self._live = kind, database, live
        self._fields = TypeAdapter(kind)

    def statements(self, changes: Sequence[TournamentChange]) -> Iterator[Statement]:
        for _, own in changes:
            if isinstance(own, self._kind):
                state = self._fields.dump_python(own, mode="json")
                state["venue"]["kind"] = own.venue.kind
                state["roster"] = [{"player": person.id} for person in own.people()]
                values = own.id, own.kind, json.dumps(state)
                yield Statement("INSERT OR REPLACE INTO live_tournaments VALUES (?, ?, ?)", values)

    async def load(self) -> None:
        """Read the live ones. One that cannot be read is skipped, and its tables are played out."""
        sql = "SELECT id, state FROM live_tournaments WHERE kind = ? ORDER BY id"
        for own_id, state in await self._database.read(sql, (self._kind.kind,)):
            people = people_in(self._database, state)
            try:
                self._live.remember(self._decoded(json.loads(state), people))
            except (ValueError, LookupError, TypeError) as error:
                name = self._kind.kind
                log.error(
                    "%s %d cannot be read and is skipped: %s", name, own_id, type(error).__name__
                )

    def drop(self, own_id: int) -> None:
        """Forget a closed one, once nothing of it is waiting to be shown."""
        self._live.drop(own_id)
        deleting = Statement("DELETE FROM live_tournaments WHERE id = ?", (own_id,))
        self._database.note(("tournament", own_id), deleting)

    def _decoded(self, state: dict[str, Any], people: Mapping[int, Person]) -> Tournament:
        venue = state["venue"]
        state["venue"] = VENUES[venue["kind"]](Place(*venue["place"]), venue["title"], venue["key"])
        state["roster"] = [named(own["player"], people) for own in state["roster"]]
        state["options"] = completed(state["game"], state["options"])
        decoded = self._fields.validate_python(state)
        # A restored copy may still hold the id of someone who has since been erased from it.
        erased = (p.id for p in decoded.people() if FORGOTTEN < p.id < FIRST_ALIAS)
        return reduce(self._kind.without, (own for own in erased if own not in people), decoded)
