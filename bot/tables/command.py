"""A command is a value that says what is wanted, and names who may ask for it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from functools import cached_property
from random import Random
from typing import (
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Protocol,
    TypeVar,
    dataclass_transform,
    get_args,
    get_origin,
)

from bot.tables.denials import AnyDenial, Denial, Denied
from bot.tables.fair_time import FairTime, Wait
from bot.tables.people import Person
from bot.tables.table import Table
from bot.tables.venue import Venue
from kozel_core import Illegal


class Role(Enum):
    ANYONE = auto()
    PLAYER = auto()  # They are seated at the table.
    MEMBER = auto()  # They are a player, or someone whom the venue admits.
    HOST = auto()  # They have opened it, or have taken over from whoever did.
    ADMIN = auto()  # They are an admin of its group.
    NAMED = auto()  # They are named anywhere in it, even as one who has left.
    RETURNING = auto()  # They are named in it, and are still in its group.
    CLOCK = auto()
    COMPUTER = auto()
    FRONT_END = auto()  # It reports what has happened in a chat.
    OPERATOR = auto()  # They run the bot.


class Subject(Protocol):
    """A command is given to one of these, which is a table or a tournament."""

    @property
    def venue(self) -> Venue: ...

    @property
    def host(self) -> int: ...

    def has_player(self, user_id: int) -> bool: ...

    def knows(self, user_id: int) -> bool: ...


@dataclass(frozen=True)
class Actor:
    """Holds what a front end has established about whoever gives a command."""

    id: int = 0  # a user, or the chat that an anonymous admin speaks for
    person: Person | None = None
    seen_in: int | None = None  # the chat that the command came from
    admin_of: int | None = None
    office: Role | None = None  # The operator and the parts of the bot itself have one.
    key: str = field(default="", repr=False)  # It is that of the invitation they came by.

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


BY_CODE: dict[str, type["Command"]] = {}


class CommandContext(NamedTuple):
    """Holds all that a step needs from outside its table."""

    by: Actor
    now: float
    random: Random
    new_id: Callable[[], int]
    time: FairTime
    in_chat: Callable[[int], Sequence[Table]]  # It returns the live tables in a chat.
    of_player: Callable[[int], Sequence[Table]] = lambda _: ()  # It finds where a person sits.

    def is_busy(self, user_id: int, apart_from: int = 0) -> bool:
        """Say whether a table needs this person now, other than those with that lock."""
        return any(t.keeps_players_busy for t in self.of_player(user_id) if t.lock_id != apart_from)

    def has_passed(self, wait: Wait) -> bool:
        return self.time.has_passed(wait, self.now)


@dataclass_transform(frozen_default=True)
class Command:
    """Every subclass is a frozen dataclass. With no role, nobody may give it.

    One that is declared with a `code` can be sent by a button or by the page. Codes and the order
    of fields stand in messages that outlive a release: add, never change.
    """

    __match_args__: ClassVar[tuple[str, ...]]
    code: ClassVar[str] = ""
    roles: ClassVar[tuple[Role, ...]] = ()
    denial: ClassVar[AnyDenial] = Denial.NOT_SEATED  # Anyone without a role is told this.
    separator: ClassVar[str] = " "  # It stands between the fields in the command's text.
    is_on_live_screens: ClassVar[bool] = False  # If so, only messages that are kept up offer it.
    is_open_to_the_banned: ClassVar[bool] = False

    def __init_subclass__(cls, code: str = "") -> None:
        super().__init_subclass__()
        cls.code = code
        dataclass(frozen=True)(cls)
        if code and BY_CODE.setdefault(code, cls) is not cls:
            raise ValueError(f"two commands have the code {code}")

    @property
    def only_shows(self) -> bool:
        """Say whether it changes nothing, so the page may repeat it to return to its screen."""
        return False

    @property
    def is_card(self) -> bool:
        """Say whether its button leaves a gap, so that a double tap cannot hit another."""
        return False

    @cached_property  # A hand has nearly the same commands after every card.
    def as_text(self) -> str:
        return "{}:{}:{}".format(self.code, *self.arguments())

    def arguments(self) -> tuple[int, str]:
        """Return the first field as a number, if it is one, and the rest as text."""
        values = [getattr(self, name) for name in self.__match_args__]
        number = int(values.pop(0)) if values and isinstance(values[0], int) else 0
        return number, self.separator.join(map(str, values)).rstrip(self.separator)

    @classmethod
    def from_arguments(cls, number: int, text: str) -> "Command":
        """Reverse `arguments`. Raises `ValueError` for a value that its field's type refuses."""
        kinds: list[Any] = [field.type for field in fields(cls)]  # type: ignore[arg-type]
        values: list[object] = [number] if kinds and issubclass(kinds[0], int) else []
        if text and len(values) == len(kinds):
            raise ValueError("it takes no text")
        values += text.split(cls.separator, len(kinds) - len(values) - 1) + [""] * len(kinds)
        return cls(*(kind(value) for kind, value in zip(kinds, values, strict=False)))


_Subject = TypeVar("_Subject", bound=Subject)


class StepOf(Command, Generic[_Subject]):
    """A command that changes one table or tournament, and needs nothing but its context."""

    toast: ClassVar[str] = ""  # the message `toast-NAME` says that it is done

    @classmethod
    def subject_kind(cls) -> type:
        """Return the class that was written in the brackets of `StepOf`."""
        bases = (base for own in cls.__mro__ for base in vars(own).get("__orig_bases__", ()))
        return next(get_args(base)[0] for base in bases if get_origin(base) is StepOf)  # type: ignore[no-any-return]

    def roles_at(self, subject: _Subject, context: CommandContext) -> tuple[Role, ...]:
        """Return who may give it there. A table that all have left is open to more people."""
        return self.roles

    def check(self, subject: _Subject, context: CommandContext) -> None:
        context.by.must_have(self.roles_at(subject, context), subject, self.denial)

    def apply(self, subject: _Subject, context: CommandContext, /) -> _Subject:
        """Return the subject as changed. Raises `Denied`, or the core's `Illegal`."""
        raise NotImplementedError

    def toast_for(self, before: _Subject | None, after: _Subject, user_id: int) -> str:
        """Name the toast for what was done. `before` is None if `after` is a successor."""
        return self.toast


class Step(StepOf[Table]):
    """A command to one table."""

    def successor(self, table: Table, context: CommandContext) -> Table | None:
        """Return the table that takes the place of the changed one, in the same commit."""
        return None

    def try_out(self, table: Table, context: CommandContext) -> None:
        """Raise what `apply` would. A step overrides this if it can tell more cheaply."""
        self.apply(table, context)

    def is_allowed(self, table: Table, context: CommandContext) -> bool:
        """Return whether it would be carried out, now or after a short wait."""
        try:
            self.check(table, context)
            self.try_out(table, context)
        except Denied as denied:
            return denied.passes_with_time
        except Illegal:
            return False
        return True
