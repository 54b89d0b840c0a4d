"""A table: one lobby, then at most one match. Immutable; a rematch is a new table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot.platform.ids import FORGOTTEN
from bot.tables.course import Course
from bot.tables.denials import Denial, Denied
from bot.tables.exercise import Exercise
from bot.tables.fixture import Fixture
from bot.tables.house_rules import HouseRules
from bot.tables.keys import KeyChain
from bot.tables.options import SECONDS_A_MOVE, SLOW_TEMPOS, rules_of
from bot.tables.people import Person, Seat, Waiting
from bot.tables.phrases import Remark
from bot.tables.seats import Seats
from bot.tables.venue import Place, Venue
from kozel_core import Match, Move
from kozel_core.computer.levels import Level, available
from kozel_core.rules import Rules


class Pause(StrEnum):
    QUIET = "quiet"  # nobody is moving
    MUTED = "muted"  # the bot may not write in the chat


class Closure(StrEnum):
    STOPPED = "stopped"  # the one way to void a rated match
    EXPIRED = "expired"
    ABANDONED = "abandoned"  # everyone has left, or all who remain have had enough
    REPLACED = "replaced"  # A new table has taken its place.
    CHAT_GONE = "chat-gone"
    DECIDED = "decided"  # Its fixture has been decided without the match being played out.


class Proposal(NamedTuple):
    """A request to stop the table, or for a team to resign, which waits for others' consent."""

    agreed: tuple[int, ...]  # users; the first has proposed it
    asked_at: float
    to_resign: bool = False


class Timing(NamedTuple):
    idle_since: float  # the last change while no match was running
    moved_at: float = 0  # at a slow tempo: since when a move, or an answer to a call, is awaited


class Stakes(NamedTuple):
    """Who began the match, and what has happened that decides it apart from the cards."""

    began_with: tuple[int, ...] = ()  # the user or the computer in each seat at the first deal
    walked_out: tuple[int, ...] = ()  # sides whose starters have all left, the earliest first
    fouled: tuple[int, ...] = ()  # sides that have thrown the bot or an opponent out of the chat
    resigned: int | None = None  # This side has resigned.
    cut_short: bool = False  # The terms of its fixture have ended it between deals.


class History(NamedTuple):
    """What has happened in the deals that their records do not show."""

    former_seats: tuple[tuple[int, int], ...] = ()  # (user, seat) given up during this deal
    remarks: tuple[Remark, ...] = ()
    stand_in_deals: tuple[int, ...] = ()  # In these the Novice has moved for the table's level.


class Queue(NamedTuple):
    """The people who wait to take the losers' seats."""

    waiting: tuple[Waiting, ...] = ()
    calls_made: int = 0

    def has(self, user_id: int) -> bool:
        return any(waiting.person.id == user_id for waiting in self.waiting)


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    venue: Venue
    opened_by: int
    game: str
    options: Mapping[str, str]
    seats: Seats
    timing: Timing
    match: Match | None = None
    number: int = 0  # It tells this table from the others in its group.
    nudged: bool = False  # The player on turn has been reminded of this decision.
    paused: Pause | None = None
    proposal: Proposal | None = None
    closed: Closure | None = None
    stakes: Stakes = Stakes()
    history: History = History()
    queue: Queue = Queue()
    fixture: Fixture | None = None
    course: Course = Course()  # It belongs to the one person at a practice table.
    house_rules: HouseRules | None = None  # They are its chat's, even if it plays by others.
    exercise: Exercise | None = None
    keys: KeyChain | None = None  # It gets them when it is first committed.
    # The options that a lobby had for each game that it has been switched from.
    set_aside: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return self.venue.place

    @property
    def lock_id(self) -> int:
        """Return the id of its lock. A tournament and its tables change together, and share one."""
        return self.fixture.tournament_id if self.fixture else self.id

    @property
    def host(self) -> int:
        """Return whoever opened it or, once they have gone, whoever has sat longest."""
        seats = [seat for _, seat in self.seats.players()]
        if not seats or self.has_player(self.opened_by):
            return self.opened_by
        return min(seats, key=lambda seat: (seat.awaited, seat.joined)).person.id

    @property
    def rules(self) -> Rules:
        if self.match:
            return self.match.rules
        return rules_of(self.game, self.options, self.seats.taken)

    @property
    def level(self) -> Level:
        return available(self.rules, Level(self.options["level"]))

    @property
    def is_solo(self) -> bool:
        """Say whether one person plays here, with computers in every other seat."""
        return sum(not (seat and seat.person.is_computer) for seat in self.seats) == 1

    @property
    def unnamed_leavers(self) -> set[int]:
        """Return who has left during this deal, from a seat that now bears another name."""
        if not self.history.former_seats:
            return set()
        return {own for own, _ in self.history.former_seats} - {
            s.person.id for s in self.seats if s
        }

    @property
    def is_finished(self) -> bool:
        if not self.match:
            return False
        if self.exercise:
            return self.match.result is not None
        return self.stakes.resigned is not None or self.stakes.cut_short or bool(self.match.verdict)

    @property
    def ended_as_dealt(self) -> bool:
        """Say whether a hand has ended the present deal before anyone could move."""
        if not self.match or not self.match.result:
            return False
        return not any(isinstance(action, Move) for action in self.match.deal.actions)

    @property
    def is_in_play(self) -> bool:
        """Say whether its match has begun and is not finished, even if it is paused."""
        return self.match is not None and not self.is_finished

    @property
    def is_over(self) -> bool:
        return self.is_finished or self.closed is not None

    @property
    def is_rated(self) -> bool:
        return bool(self.stakes.began_with) and min(self.stakes.began_with) >= FORGOTTEN

    @property
    def is_contested(self) -> bool:
        """Say whether a rating or a place in a tournament depends on it."""
        return self.is_rated or self.fixture is not None

    @property
    def keeps_its_seats(self) -> bool:
        """Say whether each seat is kept for whoever began in it, so nobody may take it over."""
        return self.venue.is_company or self.fixture is not None

    @property
    def seconds_a_move(self) -> int:
        return SECONDS_A_MOVE[self.options["tempo"]]

    @property
    def is_slow(self) -> bool:
        return self.options["tempo"] in SLOW_TEMPOS and not self.is_solo

    @property
    def is_running(self) -> bool:
        return self.match is not None and not (self.is_finished or self.paused or self.closed)

    @property
    def keeps_players_busy(self) -> bool:
        """Say whether others are playing with them or are about to, so none may be called away."""
        is_called = self.fixture is not None and not self.match and not self.closed
        return (self.is_running or is_called) and not self.is_slow and not self.is_solo

    @property
    def moves_by_itself(self) -> bool:
        """Say whether the next move will be made without waiting for anyone."""
        if not self.match or self.match.turn is None:
            return False
        return bool(self.match.forced_move) or self.seats.at(self.match.turn).plays_itself

    @property
    def decision(self) -> tuple[int, int]:
        """Identify the decision that is awaited. This changes with every move and every deal."""
        return (self.match.deal.number, self.match.deal.moves_made) if self.match else (0, 0)

    def has_player(self, user_id: int) -> bool:
        return self.seats.find(user_id) is not None

    def side_of(self, user_id: int) -> int:
        return self.rules.sides[self.seats.number_of(user_id)]

    def team(self, side: int) -> tuple[int, ...]:
        """Return the seats of a side's people who are at the table."""
        return tuple(n for n, _ in self.seats.players() if self.rules.sides[n] == side)

    def knows(self, user_id: int) -> bool:
        return user_id in self.named()

    def named(self) -> set[int]:
        """Return the ids that stand anywhere in it, even of those who have left."""
        return {self.opened_by, *(person.id for person in self.people()), *self.stakes.began_with}

    def people(self) -> list[Person]:
        """Return everyone whose name it shows."""
        return [held.person for held in (*self.seats, *self.queue.waiting) if held]

    def with_seat(self, number: int, seat: Seat | None) -> "Table":
        return replace(self, seats=Seats((*self.seats[:number], seat, *self.seats[number + 1 :])))

    def with_stakes(self, **changes: Any) -> "Table":
        return replace(self, stakes=self.stakes._replace(**changes))

    def with_history(self, **changes: Any) -> "Table":
        return replace(self, history=self.history._replace(**changes))

    def with_queue(self, waiting: Iterable[Waiting]) -> "Table":
        return replace(self, queue=Queue(tuple(waiting), self.queue.calls_made))

    def match_in_play(self) -> Match:
        if not self.match:
            raise Denied(Denial.NOT_STARTED)
        if self.is_finished:
            raise Denied(Denial.FINISHED)
        return self.match


class Change(NamedTuple):
    before: Table | None
    after: Table

    @property
    def ends_play(self) -> bool:
        """Return whether the table is over now, and was not before."""
        return self.after.is_over and not (self.before and self.before.is_over)

    @property
    def set_free(self) -> list[int]:
        """Return the people whom the table has kept busy until this change."""
        before, after = self
        if not before or (before.seats is after.seats and after.keeps_players_busy):
            return []
        people = [s.person.id for _, s in before.seats.players()] * before.keeps_players_busy
        return [own for own in people if not (after.keeps_players_busy and after.has_player(own))]

    @property
    def newly_seated(self) -> list[Person]:
        before = self.before
        people = (seat.person for _, seat in self.after.seats.players())
        return [person for person in people if not before or not before.has_player(person.id)]
