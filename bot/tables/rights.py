"""Who gives a command, and whether they may. No step checks that for itself."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import ClassVar, NamedTuple

from bot.tables.denials import Denial, Denied
from bot.tables.people import Person
from bot.tables.table import Table


class Role(Enum):
    PLAYER = auto()  # seated at the table
    MEMBER = auto()  # a player, or someone whom its venue admits
    ADMIN = auto()  # of its group
    NAMED = auto()  # anywhere in it, even as one who has left
    CLOCK = auto()
    COMPUTER = auto()
    FRONT_END = auto()  # which reports what has happened in a chat


@dataclass(frozen=True)
class Actor:
    """What a front end has established about whoever gives a command."""

    id: int = 0  # a user, or the chat that an anonymous admin speaks for
    person: Person | None = None
    seen_in: int | None = None  # the chat that the command came from
    admin_of: int | None = None
    office: Role | None = None  # for the parts of the bot itself

    @property
    def known(self) -> Person:
        if not self.person:
            raise Denied(Denial.ANONYMOUS)
        return self.person

    def has(self, role: Role, table: Table | None) -> bool:
        if self.office or not table:
            return role is self.office
        match role:
            case Role.PLAYER:
                return self.person is not None and table.seat_of(self.id) is not None
            case Role.MEMBER:
                return table.venue.admits(self.seen_in) or self.has(Role.PLAYER, table)
            case Role.ADMIN:
                return self.admin_of is not None and self.admin_of == table.venue.group_id
            case Role.NAMED:
                return self.person is not None and table.knows(self.id)
        return False

    def must_have(
        self, roles: Collection[Role], table: Table | None, denial: Denial = Denial.NOT_SEATED
    ) -> None:
        if not any(self.has(role, table) for role in roles):
            raise Denied(denial)


THE_CLOCK = Actor(office=Role.CLOCK)
A_COMPUTER = Actor(office=Role.COMPUTER)
A_FRONT_END = Actor(office=Role.FRONT_END)


class Occasion(NamedTuple):
    """All that a command needs from outside."""

    by: Actor
    now: float
    random: Random
    new_id: Callable[[], int]


class Command:
    """A value that says what is wanted. With no role, nobody may give it."""

    roles: ClassVar[tuple[Role, ...]] = ()
    denial: ClassVar[Denial] = Denial.NOT_SEATED  # to anyone else

    def roles_at(self, table: Table, now: float) -> tuple[Role, ...]:
        """A table whose players have gone is open to more people."""
        return self.roles

    def check(self, table: Table | None, at: Occasion) -> None:
        at.by.must_have(self.roles_at(table, at.now) if table else self.roles, table, self.denial)


class Step(Command):
    """A command to one table."""

    def apply(self, table: Table, at: Occasion) -> Table:
        """Raises `Denied`, or the core's `Illegal`."""
        raise NotImplementedError

    def successor(self, table: Table, at: Occasion) -> Table | None:
        """The table that takes the place of the changed one, in the same commit."""
        return None
