"""What the tables know of a tournament: something that arranges matches, such as a cup."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar, NamedTuple

from bot.tables.command import CommandContext, Role, Step, StepOf
from bot.tables.denials import Denial
from bot.tables.options import SLOW_TEMPOS
from bot.tables.people import Person
from bot.tables.venue import Place, Venue

NO_HOST = 0  # whoever opened it is banned, forgotten or out of the group


@dataclass(frozen=True)
class Tournament:
    """A feature subclasses this. Its tables share its lock, and change in one commit with it."""

    kind: ClassVar[str]  # It is part of the names of the tournament's messages.
    has_matches: ClassVar[bool] = True  # If not, it only brings people together for them.

    id: int
    venue: Venue
    host: int
    game: str
    options: Mapping[str, str]
    idle_since: float
    closed: StrEnum | None = field(default=None, kw_only=True)

    @property
    def place(self) -> Place:
        return self.venue.place

    @property
    def lock_id(self) -> int:
        return self.id

    @property
    def has_no_host(self) -> bool:
        """Say whether any member may act as its host, who has gone before it has begun."""
        return self.host == NO_HOST and not self.has_begun

    @property
    def is_slow(self) -> bool:
        return self.options["tempo"] in SLOW_TEMPOS

    @property
    def host_may_cancel(self) -> bool:
        """Say no once it has begun, since its host may be losing."""
        return not self.has_begun

    @property
    def is_gathering(self) -> bool:
        """Say whether anyone in its chat who comes now can play at once."""
        return False

    def knows(self, user_id: int) -> bool:
        return user_id == self.host or any(person.id == user_id for person in self.people())

    @property
    def has_begun(self) -> bool:
        raise NotImplementedError

    def people(self) -> list[Person]:
        """Return everyone whose name it shows."""
        raise NotImplementedError

    def has_player(self, user_id: int) -> bool:
        """Return whether this person has entered it and has not withdrawn."""
        raise NotImplementedError

    def is_still_in(self, user_id: int) -> bool:
        """Return whether this player may yet be called to a match."""
        raise NotImplementedError

    def withdraw(self, user_id: int) -> "Tournament":
        raise NotImplementedError

    def rename(self, user_id: int, person: Person) -> "Tournament":
        """Show this person in that user's place. Under another id, the user is named no more."""
        raise NotImplementedError

    def cancel(self) -> "Tournament":
        raise NotImplementedError

    def switched_to(self, game: str, options: Mapping[str, str]) -> "Tournament":
        """Return it with this game and these options, if it can still take them."""
        return self

    def without(self, user_id: int) -> "Tournament":
        """Return it with this person as neither its player nor its host."""
        left = self.withdraw(user_id) if self.has_player(user_id) else self
        return replace(left, host=NO_HOST) if left.host == user_id else left


class TournamentChange(NamedTuple):
    before: Tournament | None
    after: Tournament


class Withdraw(StepOf[Tournament]):
    roles = (Role.PLAYER,)
    denial = Denial.NOT_ENTERED

    def apply(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return tournament.withdraw(context.by.id)


class MoveOn(StepOf[Tournament]):
    """Changes nothing itself, but lets a tournament open the matches that it has held back."""

    roles = (Role.CLOCK,)

    def apply(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return tournament


class Cancel(StepOf[Tournament], code="cancel"):
    roles = (Role.HOST, Role.ADMIN, Role.FRONT_END)
    denial = Denial.CANCEL_ADMINS_ONLY

    def roles_at(self, tournament: Tournament, context: CommandContext) -> tuple[Role, ...]:
        if not tournament.host_may_cancel:
            return Role.ADMIN, Role.FRONT_END
        return (*self.roles, Role.MEMBER) if tournament.has_no_host else self.roles

    def apply(self, tournament: Tournament, context: CommandContext) -> Tournament:
        return tournament.cancel()

    def toast_for(self, before: Tournament | None, after: Tournament, user_id: int) -> str:
        return f"{after.kind}-cancelled"


class StepForAll(Step):
    """A step that is given at once to every table and tournament of a person or a chat."""

    def apply_to_tournament(self, tournament: Tournament, context: CommandContext) -> Tournament:
        raise NotImplementedError
