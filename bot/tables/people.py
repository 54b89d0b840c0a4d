"""Who sits at a table."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from bot.platform.ids import FORGOTTEN

MISSES_UNTIL_AWAY = 2


class Person(NamedTuple):
    id: int
    name: str
    surname: str = ""

    @property
    def is_computer(self) -> bool:
        """Tell a computer by its id. They are numbered -1, -2, … at each table."""
        return self.id < 0

    def for_strangers(self, alias: int) -> "Person":
        """Return only the first word of the name, which then cannot be a link or a username."""
        word = re.search(r"(?<![@\w.:/])[^\W\d_]+(?:-[^\W\d_]+)?(?![\w@]|[.:/]\S)", self.name)
        return Person(alias, word[0] if word else "")


COMPUTER = Person(-1, "")  # It stands for any computer, until a table gives it a number.


@dataclass(frozen=True, slots=True)
class Seat:
    """One person's or computer's place at a table. Its fields are stored: add, never rename."""

    person: Person
    joined: int  # the order of sitting down
    hand_in_private: bool = True  # It moves to the group if that fails, or they ask for it.
    misses: int = 0  # moves in a row that the clock made
    cards_missed: int = 0  # cards in a row that were played for the player
    moves_missed: int = 0  # all that were made for the player in this match
    left: bool = False  # the seat plays itself, and may be taken over
    lent_by: Person | None = None  # a computer, which takes the seat back if the player leaves
    wants_rematch: bool = False
    wants_mix: bool = False  # They want the teams mixed for the rematch.
    awaited: bool = False  # the seat is held for someone who has yet to answer the call
    never_sat: bool = False  # the cards were dealt without them, and they have not come since
    stays: bool | None = None  # a winner's answer, when the queue is called to the other seats
    streak: int = 0  # matches won in a row at this table, before this one
    mutes_remarks: bool = False
    # The deal and the tricks taken in it when the clock first moved for them, until they next move.
    absent_since: tuple[int, int] | None = None
    breaks: tuple[float, ...] = ()  # In this match they have had their clock held at these moments.
    is_on_break: bool = False  # They have played no card since their last break.
    namesake: int = 0  # If their tournament has others of this name, they are the Nth to bear it.
    lucky_number: str = ""  # The player has named it, and it goes into every shuffle.

    @property
    def plays_itself(self) -> bool:
        """Say whether its moves are made for it. This is secret: others see `looks_absent`."""
        return self.person.is_computer or self.left or self.misses >= MISSES_UNTIL_AWAY

    @property
    def looks_absent(self) -> bool:
        """Judge absence by cards alone, since a missed private offer would show who was asked."""
        return self.left or self.cards_missed >= MISSES_UNTIL_AWAY

    def for_next_match(self, *, won: bool) -> "Seat":
        streak = self.streak + 1 if won else 0
        seat = Seat(self.person, self.joined, streak=streak, mutes_remarks=self.mutes_remarks)
        return replace(seat, lucky_number=self.lucky_number)


class Waiting(NamedTuple):
    """Someone in a table's queue."""

    person: Person
    called: bool = False  # The match has ended, and they have been called to a seat.
    confirmed: bool = False
    in_private: bool = True  # They are called in their private chat until that fails.

    @property
    def is_awaited(self) -> bool:
        return self.called and not self.confirmed


class NamesPeople(Protocol):
    def people(self) -> list[Person]: ...


def newly_named(before: NamesPeople | None, after: NamesPeople) -> list[Person]:
    """Return the people whose names a change has brought in or altered."""
    known = before.people() if before else []
    return [person for person in after.people() if person.id > FORGOTTEN and person not in known]
