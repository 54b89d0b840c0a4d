"""Who gives a command, and whether they may. No step checks that for itself."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from bot.tables.denials import Denial, Denied
from bot.tables.fair_time import FairTime, Wait
from bot.tables.people import Person
from bot.tables.table import Table
from bot.tables.venue import Venue


class Role(Enum):
    PLAYER = auto()  # seated at the table
    MEMBER = auto()  # a player, or someone whom its venue admits
    HOST = auto()  # who has opened it
    ADMIN = auto()  # of its group
    NAMED = auto()  # anywhere in it, even as one who has left
    CLOCK = auto()
    COMPUTER = auto()
    FRONT_END = auto()  # which reports what has happened in a chat
    OPERATOR = auto()  # of the bot


class Subject(Protocol):
    """A table or a cup."""

    @property
    def venue(self) -> Venue: ...

    @property
    def host(self) -> int: ...

    def has_player(self, user_id: int) -> bool: ...

    def knows(self, user_id: int) -> bool: ...


@dataclass(frozen=True)
class Actor:
    """What a front end has established about whoever gives a command."""

    id: int = 0  # a user, or the chat that an anonymous admin speaks for
    person: Person | None = None
    seen_in: int | None = None  # the chat that the command came from
    admin_of: int | None = None
    office: Role | None = None  # for the parts of the bot itself
    key: str = field(default="", repr=False)  # of the invitation that they have come by

    @property
    def known(self) -> Person:
        if not self.person:
            raise Denied(Denial.ANONYMOUS)
        return self.person

    def has(self, role: Role, subject: Subject | None) -> bool:
        if self.office or not subject:
            return role is self.office
        match role:
            case Role.PLAYER:
                return self.person is not None and subject.has_player(self.id)
            case Role.MEMBER:
                is_admitted = subject.venue.admits(self.seen_in, self.key)
                return is_admitted or self.has(Role.PLAYER, subject)
            case Role.HOST:
                return self.person is not None and self.id == subject.host
            case Role.ADMIN:
                return self.admin_of is not None and self.admin_of == subject.venue.group_id
            case Role.NAMED:
                return self.person is not None and subject.knows(self.id)
        return False

    def must_have(
        self, roles: Collection[Role], subject: Subject | None, denial: Denial = Denial.NOT_SEATED
    ) -> None:
        if not any(self.has(role, subject) for role in roles):
            raise Denied(denial)


THE_CLOCK = Actor(office=Role.CLOCK)
A_COMPUTER = Actor(office=Role.COMPUTER)
A_FRONT_END = Actor(office=Role.FRONT_END)
AN_OPERATOR = Actor(office=Role.OPERATOR)


class CommandContext(NamedTuple):
    """All that a command needs from outside."""

    by: Actor
    now: float
    random: Random
    new_id: Callable[[], int]
    time: FairTime

    def has_passed(self, wait: Wait) -> bool:
        return self.time.has_passed(wait, self.now)


_Subject = TypeVar("_Subject", bound=Subject)


class Command(Generic[_Subject]):
    """A value that says what is wanted. With no role, nobody may give it."""

    roles: ClassVar[tuple[Role, ...]] = ()
    denial: ClassVar[Denial] = Denial.NOT_SEATED  # to anyone else

    def roles_at(self, subject: _Subject, context: CommandContext) -> tuple[Role, ...]:
        """A table whose players have gone is open to more people, and a company's to fewer."""
        return self.roles

    def check(self, subject: _Subject | None, context: CommandContext) -> None:
        roles = self.roles_at(subject, context) if subject else self.roles
        context.by.must_have(roles, subject, self.denial)


class Step(Command[Table]):
    """A command to one table."""

    def apply(self, table: Table, context: CommandContext) -> Table:
        """Raises `Denied`, or the core's `Illegal`."""
        raise NotImplementedError

    def successor(self, table: Table, context: CommandContext) -> Table | None:
        """The table that takes the place of the changed one, in the same commit."""
        return None
