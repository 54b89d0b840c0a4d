"""The ways in which people who have gathered can be set playing."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from bot.tables.command import CommandContext, StepOf
from bot.tables.options import seat_counts
from bot.tables.people import Person
from bot.tables.tournament import Tournament
from bot.tables.venue import Venue

USUAL_TABLE = 4


class Gathering(NamedTuple):
    venue: Venue
    host: int
    game: str
    options: Mapping[str, str]
    people: Sequence[Person]


class Format(Protocol):
    """A feature adds one to `Extensions.formats`, and words its name as `format-NAME`."""

    # A latecomer gives this to the tournament. With none, they are seated at a free table.
    joining: StepOf[Any] | None

    def suits(self, venue: Venue, game: str, options: Mapping[str, str]) -> bool: ...

    def begin(self, gathering: Gathering, context: CommandContext) -> Tournament | None:
        """Return a tournament whose tables its feature will open, or None if they are too few."""


def table_size(game: str, options: Mapping[str, str]) -> int:
    """Return how many sit at each table: four, or as near to that as the game allows."""
    return min(seat_counts(game, options), key=lambda count: abs(count - USUAL_TABLE))
