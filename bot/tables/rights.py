"""Who gives a command, and whether they may. No step checks that for itself."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from bot.tables.denials import AnyDenial, Denial, Denied
from bot.tables.people import Person
from bot.tables.venue import Venue


class Role(Enum):
    ANYONE = auto()
    PLAYER = auto()  # seated at the table
    MEMBER = auto()  # a player, or someone whom its venue admits
    HOST = auto()  # who has opened it
    ADMIN = auto()  # of its group
    NAMED = auto()  # anywhere in it, even as one who has left
    RETURNING = auto()  # named in it, and still in its group
    CLOCK = auto()
    COMPUTER = auto()
    FRONT_END = auto()  # which reports what has happened in a chat
    OPERATOR = auto()  # of the bot


class Subject(Protocol):
    """What a command is given to: a table or a tournament."""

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
        if role is Role.ANYONE:
            return True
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
            case Role.RETURNING:
                return self.has(Role.NAMED, subject) and self.seen_in == subject.venue.group_id
        return False

    def must_have(
        self,
        roles: Collection[Role],
        subject: Subject | None,
        denial: AnyDenial = Denial.NOT_SEATED,
    ) -> None:
        if not any(self.has(role, subject) for role in roles):
            raise Denied(denial)


THE_CLOCK = Actor(office=Role.CLOCK)
A_COMPUTER = Actor(office=Role.COMPUTER)
A_FRONT_END = Actor(office=Role.FRONT_END)
AN_OPERATOR = Actor(office=Role.OPERATOR)
