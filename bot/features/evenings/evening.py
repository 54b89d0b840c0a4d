"""One evening as an immutable value. Each week's is a new one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum

from bot.tables.denials import AnyDenial
from bot.tables.people import Person
from bot.tables.tournament import NO_HOST, Tournament

FREE_TABLES, DEFAULT_FORMAT = "free", "round-robin"
MOST_PEOPLE = 64
EVENINGS_IN_A_CHAT, EVENINGS_OF_A_HOST = 4, 12
FURTHEST_DAYS = 60
EMPTY_WEEKS_TO_STOP = 3


class EveningDenial(AnyDenial):
    EVENING_GONE = "evening-gone"
    EVENING_BEGUN = "evening-begun"
    EVENING_NOT_BEGUN = "evening-not-begun"
    EVENING_FULL = "evening-full"
    EVENING_NOT_YOURS = "evening-not-yours"
    TOO_MANY_EVENINGS = "too-many-evenings"
    TIME_PASSED = "time-passed"
    TIME_TOO_FAR = "time-too-far"
    ALREADY_COMING = "already-coming"
    ALREADY_HERE = "already-here"
    FINISH_YOUR_MATCH = "finish-your-match"


class Stage(IntEnum):
    """The values are stored."""

    PLANNED = 0  # A later week's regulars have yet to be asked.
    ASKED = 1
    REMINDED = 2
    CALLING = 3
    BEGUN = 4  # Latecomers are still seated.


class Notice(StrEnum):
    """What people have last been told in private."""

    ASKED = "asked"
    MOVED = "moved"
    REZONED = "rezoned"
    REMINDED = "reminded"
    CALLED = "called"
    CANCELLED = "cancelled"
    MISSED = "missed"


class Ending(StrEnum):
    OVER = "over"
    NOBODY = "nobody"
    MISSED = "missed"  # The bot was out of reach at its time.
    SKIPPED = "skipped"  # A weekly one is called off for this week alone.
    CANCELLED = "cancelled"
    STOPPED = "stopped"  # A weekly one has had nobody for too long.


@dataclass(frozen=True)
class Evening(Tournament):
    kind = "evening"
    has_matches = False

    at: float
    zone: str  # Its time was set in this one.
    format: str
    usual_at: float = 0  # If it is weekly, this is its time this week, had it not been moved.
    stage: Stage = Stage.ASKED
    is_shown: bool = True  # A later week's has no message until it is near, or is asked for.
    empty_weeks: int = 0  # So many in a row have come before it.
    roster: tuple[Person, ...] = ()  # It has the name of everyone in the lists below.
    regulars: tuple[int, ...] = ()  # These are asked each week. In a company, they get its message.
    coming: tuple[int, ...] = ()
    declined: tuple[int, ...] = ()
    present: tuple[int, ...] = ()  # These have answered its call.
    first_sat_at: float = 0
    notice: Notice | None = None
    notices: int = 0  # It counts them, so that each is a new message.
    told: tuple[int, ...] = ()  # The latest notice is for these.
    unreachable: tuple[int, ...] = ()  # The bot cannot write to these, so the group mentions them.
    tables: tuple[int, ...] = ()  # It has opened these free tables.
    tournament_id: int = 0  # It has opened this one, and ends with it.
    closed: Ending | None = field(default=None, kw_only=True)

    @property
    def has_begun(self) -> bool:
        """Say no, since cancelling it decides no match, and so is always open to its organiser."""
        return False

    @property
    def is_gathering(self) -> bool:
        return self.stage is Stage.CALLING and not self.closed

    @property
    def is_weekly(self) -> bool:
        return bool(self.usual_at)

    def people(self) -> list[Person]:
        return list(self.roster)

    def has_player(self, user_id: int) -> bool:
        return user_id in self.coming

    def is_still_in(self, user_id: int) -> bool:
        return False

    def withdraw(self, user_id: int) -> "Evening":
        lists = ("regulars", "coming", "declined", "present", "told", "unreachable")
        kept = {name: less(getattr(self, name), user_id) for name in lists}
        return replace(self, roster=tuple(p for p in self.roster if p.id != user_id), **kept)  # type: ignore[arg-type]

    def without(self, user_id: int) -> "Evening":
        return replace(self.withdraw(user_id), host=NO_HOST if self.host == user_id else self.host)

    def rename(self, user_id: int, person: Person) -> "Evening":
        return replace(self, roster=tuple(person if p.id == user_id else p for p in self.roster))

    def switched_to(self, game: str, options: Mapping[str, str]) -> "Evening":
        return replace(self, game=game, options=options)

    def cancel(self) -> "Evening":
        return self.called_off(Ending.CANCELLED)

    def called_off(self, ending: Ending, by: int = 0) -> "Evening":
        told = less(self.coming, by) if self.stage < Stage.BEGUN else ()
        return replace(self.telling(Notice.CANCELLED, told), closed=ending, is_shown=True)

    def telling(self, notice: Notice, told: Iterable[int]) -> "Evening":
        return replace(self, notice=notice, notices=self.notices + 1, told=tuple(told))

    def naming(self, person: Person) -> "Evening":
        is_known = any(own.id == person.id for own in self.roster)
        return self if is_known else replace(self, roster=(*self.roster, person))


def less(ids: Iterable[int], user_id: int) -> tuple[int, ...]:
    return tuple(own for own in ids if own != user_id)


def plus(ids: Iterable[int], user_id: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys((*ids, user_id)))
