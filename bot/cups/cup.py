"""A cup: an entry list, then a bracket. Immutable."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.tables.options import SLOW_TEMPOS
from bot.tables.people import FORGOTTEN, Person
from bot.tables.venue import Place, Venue

LENGTHS = (3, 0, 1)  # of a match, in deals; 0 is a whole one. The default comes first
FINAL = 1
NO_HOST = 0  # whoever opened it is banned, forgotten or out of the group


class Entrant(NamedTuple):
    person: Person
    wants: int | None = None  # as a partner; two who want each other are a pair


class How(StrEnum):
    """Stored: add, never rename."""

    PLAYED = "played"
    WALKOVER = "walkover"  # the other side did not come, or left
    SEEDING = "seeding"  # nothing parted them


class Decision(NamedTuple):
    winner: int  # a seed
    how: How


class CupClosure(StrEnum):
    WON = "won"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


@dataclass(frozen=True, slots=True)
class Cup:
    id: int
    venue: Venue
    host: int
    game: str
    options: Mapping[str, str]
    side_size: int
    idle_since: float
    deals: int = LENGTHS[0]
    entrants: tuple[Entrant, ...] = ()  # until it begins
    sides: tuple[tuple[Person, ...], ...] = ()  # from then on, by seed: the strongest is 0
    # Ties, by their nodes: 1 is the final, and the winners of 2N and 2N + 1 meet in N.
    opened: tuple[int, ...] = ()
    decided: Mapping[int, Decision] = field(default_factory=dict)
    withdrawn: tuple[int, ...] = ()  # users
    played: tuple[int, ...] = ()  # users who have sat down to at least one of its matches
    closed: CupClosure | None = None

    @property
    def place(self) -> Place:
        return self.venue.place

    @property
    def lock_id(self) -> int:
        return self.id

    @property
    def has_begun(self) -> bool:
        return bool(self.sides)

    @property
    def is_anyones(self) -> bool:
        """An entry list must not wait for a host who cannot come back to it."""
        return self.host == NO_HOST and not self.has_begun

    @property
    def is_slow(self) -> bool:
        return self.options["tempo"] in SLOW_TEMPOS

    @property
    def pairs(self) -> list[tuple[Person, Person]]:
        """Those who have chosen each other."""
        return [
            (one.person, other.person)
            for place, one in enumerate(self.entrants)
            for other in self.entrants[place + 1 :]
            if (one.wants, other.wants) == (other.person.id, one.person.id)
        ]

    @property
    def unpaired(self) -> list[Entrant]:
        paired = {person.id for pair in self.pairs for person in pair}
        return [entrant for entrant in self.entrants if entrant.person.id not in paired]

    @property
    def sides_entered(self) -> int:
        return -(-len(self.entrants) // self.side_size)

    @property
    def champions(self) -> list[Person]:
        """The people of the winning side who are still in the cup, and have played in it."""
        final = self.decided.get(FINAL)
        return [p for p in self.present(final.winner) if p.id in self.played] if final else []

    def partner_of(self, user_id: int) -> int | None:
        both_ways = (ids for a, b in self.pairs for ids in ((a.id, b.id), (b.id, a.id)))
        return dict(both_ways).get(user_id)

    def people(self) -> list[Person]:
        return [*(entrant.person for entrant in self.entrants), *(p for s in self.sides for p in s)]

    def present(self, seed: int) -> list[Person]:
        """The people of a side who have not withdrawn."""
        return [p for p in self.sides[seed] if p.id > FORGOTTEN and p.id not in self.withdrawn]

    def has_player(self, user_id: int) -> bool:
        return user_id not in self.withdrawn and any(p.id == user_id for p in self.people())

    def knows(self, user_id: int) -> bool:
        return user_id == self.host or any(person.id == user_id for person in self.people())


class CupChange(NamedTuple):
    before: Cup | None
    after: Cup

    @property
    def newly_named(self) -> list[Person]:
        known = self.before.people() if self.before else []
        return [p for p in self.after.people() if p.id > FORGOTTEN and p not in known]
