"""A cup as an immutable value. It is an entry list at first, and then a bracket."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from bot.platform.ids import FORGOTTEN
from bot.tables.denials import AnyDenial
from bot.tables.options import rules_of
from bot.tables.people import Person
from bot.tables.tournament import Tournament

FEWEST_SIDES, MOST_SIDES = 3, 16
LENGTHS = (3, 0, 1)  # of a match, in deals; 0 is a whole one. The default comes first
FINAL = 1


class CupDenial(AnyDenial):
    NO_CUP_OF_THAT = "no-cup-of-that"
    NO_CUP_BY_THESE = "no-cup-by-these"
    ANOTHER_CUP = "another-cup"
    CUP_FULL = "cup-full"
    CUP_BEGUN = "cup-begun"
    CUP_TOO_SMALL = "cup-too-small"
    CUP_NOT_YOURS = "cup-not-yours"
    OUT_OF_CUP = "out-of-cup"
    ALREADY_ENTERED = "already-entered"
    PARTNER_TAKEN = "partner-taken"
    OWN_PARTNER = "own-partner"


class Entrant(NamedTuple):
    person: Person
    wants: int | None = None  # as a partner; two who want each other are a pair


class How(StrEnum):
    """How a match was decided. The values are stored, so add to them but never rename one."""

    PLAYED = "played"
    WALKOVER = "walkover"  # the other side did not come, or left
    SEEDING = "seeding"  # nothing else told the sides apart


class Decision(NamedTuple):
    winner: int  # a seed
    how: How


class CupClosure(StrEnum):
    WON = "won"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


@dataclass(frozen=True)
class Cup(Tournament):
    kind = "cup"

    side_size: int
    deals: int = LENGTHS[0]
    entrants: tuple[Entrant, ...] = ()  # until it begins
    sides: tuple[tuple[Person, ...], ...] = ()  # from then on, by seed: the strongest is 0
    # Matches go by their nodes: 1 is the final, and the winners of 2N and 2N + 1 meet in N.
    opened: tuple[int, ...] = ()
    decided: Mapping[int, Decision] = field(default_factory=dict)
    withdrawn: tuple[int, ...] = ()  # users
    played: tuple[int, ...] = ()  # users who have sat down to at least one of its matches
    closed: CupClosure | None = field(default=None, kw_only=True)

    @property
    def has_begun(self) -> bool:
        return bool(self.sides)

    @property
    def pairs(self) -> list[tuple[Person, Person]]:
        """Return the entrants who have chosen each other as partners."""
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
        """Return the people of the winning side who are still in the cup and have played in it."""
        final = self.decided.get(FINAL)
        return [p for p in self.present(final.winner) if p.id in self.played] if final else []

    def switched_to(self, game: str, options: Mapping[str, str]) -> "Cup":
        """Take other rules while people are entering, if its sides can play by them."""
        rules = rules_of(game, options, 2 * self.side_size)
        fits = (rules.players, rules.side_count) == (2 * self.side_size, 2)
        return replace(self, game=game, options=options) if fits and not self.has_begun else self

    def partner_of(self, user_id: int) -> int | None:
        both_ways = (ids for a, b in self.pairs for ids in ((a.id, b.id), (b.id, a.id)))
        return dict(both_ways).get(user_id)

    def people(self) -> list[Person]:
        return [*(entrant.person for entrant in self.entrants), *(p for s in self.sides for p in s)]

    def present(self, seed: int) -> list[Person]:
        """Return the people of a side who have not withdrawn."""
        return [p for p in self.sides[seed] if p.id > FORGOTTEN and p.id not in self.withdrawn]

    def has_player(self, user_id: int) -> bool:
        return user_id not in self.withdrawn and any(p.id == user_id for p in self.people())

    def is_still_in(self, user_id: int) -> bool:
        if not self.has_begun:
            return self.has_player(user_id)
        seeds = (n for n, side in enumerate(self.sides) if any(p.id == user_id for p in side))
        return self.has_player(user_id) and not self._has_lost(next(seeds))

    def withdraw(self, user_id: int) -> "Cup":
        """Take someone out. If the cup has begun, a computer plays their later matches."""
        if self.has_begun:
            return replace(self, withdrawn=(*self.withdrawn, user_id))
        others = (entrant for entrant in self.entrants if entrant.person.id != user_id)
        entrants = (e._replace(wants=None) if e.wants == user_id else e for e in others)
        return replace(self, entrants=tuple(entrants))

    def rename(self, user_id: int, person: Person) -> "Cup":
        def named(own: Person) -> Person:
            return person if own.id == user_id else own

        gone = {user_id} - {person.id}
        return replace(
            self,
            entrants=tuple(e._replace(person=named(e.person)) for e in self.entrants),
            sides=tuple(tuple(map(named, side)) for side in self.sides),
            withdrawn=tuple(own for own in self.withdrawn if own not in gone),
            played=tuple(own for own in self.played if own not in gone),
        )

    def cancel(self) -> "Cup":
        return replace(self, closed=CupClosure.CANCELLED)

    def _has_lost(self, seed: int) -> bool:
        order = first_round(len(self.sides))
        node = len(order) + order.index(seed)  # halving a node gives the next match
        reached = (self.decided.get(node >> step) for step in range(1, node.bit_length()))
        return any(decision and decision.winner != seed for decision in reached)


def first_round(sides: int) -> list[int]:
    """Return the seeds from the top of the bracket down, the strongest paired with the weakest.

    >>> first_round(5)
    [0, 7, 3, 4, 1, 6, 2, 5]
    """
    order = [0]
    while len(order) < sides:
        order = [own for seed in order for own in (seed, 2 * len(order) - 1 - seed)]
    return order
