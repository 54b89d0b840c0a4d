"""A table: one lobby, then at most one match. Immutable; a rematch is a new table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from bot.tables.course import Course
from bot.tables.denials import Denial, Denied
from bot.tables.options import SECONDS_A_MOVE, SLOW_TEMPOS, rules_of
from bot.tables.people import FORGOTTEN, MISSES_UNTIL_AWAY, Person, Seat, Waiting
from bot.tables.phrases import Remark
from bot.tables.ruling import ruling
from bot.tables.venue import Place, Venue
from kozel_core import DealResult, Match, Verdict
from kozel_core.computer.levels import Level, available
from kozel_core.rules import Rules


class Pause(StrEnum):
    QUIET = "quiet"  # nobody is moving
    MUTED = "muted"  # the bot may not write in the chat


class Closure(StrEnum):
    STOPPED = "stopped"  # the one way to void a rated match
    EXPIRED = "expired"
    ABANDONED = "abandoned"  # everyone has left, or all who remain have had enough
    REPLACED = "replaced"  # by a new table in its place
    CHAT_GONE = "chat-gone"
    DECIDED = "decided"  # its tie in a cup


class Proposal(NamedTuple):
    """To stop the table, or for a team to resign. It waits for others' consent."""

    agreed: tuple[int, ...]  # users; the first has proposed it
    asked_at: float
    to_resign: bool = False


class Tie(NamedTuple):
    """A table's part in a cup."""

    cup_id: int
    node: int  # in the bracket: 1 is the final, 2 and 3 lead to it, and so on
    deals: int  # after which the leader has won; 0 for a whole match
    winner: int | None = None  # the side that goes on
    going_on: tuple[int, ...] | None = None  # its people who do, or who win the cup in the final

    def deals_left(self, results: Sequence[DealResult]) -> int | None:
        """Of the set length; below zero in extra deals. One thrown in as dealt does not count."""
        played = sum(result.last_trick is not None for result in results)
        return self.deals - played if self.deals else None


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    venue: Venue
    opened_by: int
    game: str
    options: Mapping[str, str]
    seats: tuple[Seat | None, ...]
    idle_since: float  # the last change while no match was running
    match: Match | None = None
    nudged: bool = False  # about the decision in hand
    former_seats: tuple[tuple[int, int], ...] = ()  # (user, seat) given up during this deal
    paused: Pause | None = None
    proposal: Proposal | None = None
    closed: Closure | None = None
    began_with: tuple[int, ...] = ()  # the user or the computer in each seat at the first deal
    # Sides, the earliest first: whose starters have all left opponents at play; whose player has
    # thrown the bot or an opponent out of the chat.
    walked_out: tuple[int, ...] = ()
    fouled: tuple[int, ...] = ()
    resigned: int | None = None  # a side
    # The options that a lobby had for each game that it has been switched from.
    set_aside: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    number: int = 0  # its name among a group's tables
    moved_at: float = 0  # at a slow tempo: since when a move, or an answer to a call, is awaited
    queue: tuple[Waiting, ...] = ()
    calls_made: int = 0  # to the queue
    tie: Tie | None = None
    cut_short: bool = False  # by the rules of its cup, between deals
    remarks: tuple[Remark, ...] = ()
    stand_in_deals: tuple[int, ...] = ()  # in which the Novice has moved for the table's level
    course: Course = Course()  # of the one person at a practice table

    @property
    def place(self) -> Place:
        return self.venue.place

    @property
    def lock_id(self) -> int:
        """A cup and its tables change together, so they share a lock."""
        return self.tie.cup_id if self.tie else self.id

    @property
    def host(self) -> int:
        """Whoever opened it, or once they have gone, whoever has sat longest."""
        seats = sorted((seat for _, seat in self.players()), key=lambda s: (s.awaited, s.joined))
        return (
            seats[0].person.id if seats and not self.has_player(self.opened_by) else self.opened_by
        )

    @property
    def rules(self) -> Rules:
        if self.match:
            return self.match.rules
        return rules_of(self.game, self.options, self.seats_taken)

    @property
    def seats_taken(self) -> int:
        return sum(seat is not None for seat in self.seats)

    @property
    def level(self) -> Level:
        return available(self.rules, Level(self.options["level"]))

    @property
    def is_solo(self) -> bool:
        """One person, and computers in every other seat."""
        return sum(not (seat and seat.person.is_computer) for seat in self.seats) == 1

    @property
    def is_finished(self) -> bool:
        if not self.match:
            return False
        return self.resigned is not None or self.cut_short or bool(self.match.verdict)

    @property
    def is_in_play(self) -> bool:
        """Begun and not finished, even if paused."""
        return self.match is not None and not self.is_finished

    @property
    def is_over(self) -> bool:
        return self.is_finished or self.closed is not None

    @property
    def is_rated(self) -> bool:
        return bool(self.began_with) and min(self.began_with) >= FORGOTTEN

    @property
    def is_contested(self) -> bool:
        """Whether a rating or a place in a cup hangs on it."""
        return self.is_rated or self.tie is not None

    @property
    def keeps_its_seats(self) -> bool:
        """For those who began in them: nobody else may take one over."""
        return self.venue.is_company or self.tie is not None

    @property
    def can_be_voided(self) -> bool:
        """Whether those at the table may call it off. Players who have gone agree to nothing."""
        return not self.is_rated or all(map(self.starters_in, range(self.rules.side_count)))

    @property
    def seconds_a_move(self) -> int:
        return SECONDS_A_MOVE[self.options["tempo"]]

    @property
    def is_slow(self) -> bool:
        return self.options["tempo"] in SLOW_TEMPOS and not self.is_solo

    @property
    def awaits_anyone(self) -> bool:
        return any(seat and seat.awaited for seat in self.seats)

    @property
    def forfeited(self) -> tuple[int, ...]:
        """The sides that cannot win a match that counts. A person who takes over saves one."""
        deserted = (side for side in self.walked_out if not self.team(side))
        return tuple(dict.fromkeys((*deserted, *self.fouled))) if self.is_contested else ()

    @property
    def ruling(self) -> Verdict | None:
        """The outcome of a match that counts, where the cards have not decided it."""
        if not self.match:
            return None
        if verdict := self.match.verdict:  # the computer's play wins nothing for one who has gone
            stands = set(self.forfeited) <= set(verdict.losers)
            return None if stands else ruling(self.match, self.forfeited)
        if self.resigned is not None:
            return ruling(self.match, gave_up=(*self.forfeited, self.resigned))
        if self.cut_short:
            return ruling(self.match, self.forfeited)
        if not self.is_contested or self.closed in (None, Closure.STOPPED):
            return None
        sides = range(self.rules.side_count)
        return ruling(self.match, self.forfeited, [s for s in sides if self._is_silent(s)])

    @property
    def verdict(self) -> Verdict | None:
        return self.ruling or (self.match.verdict if self.match else None)

    @property
    def consent_awaited(self) -> tuple[tuple[int, ...], ...]:
        """Groups of seats. The proposal needs the word of one from each."""
        if not self.proposal:
            return ()
        agreed = {self.own_seat(user_id) for user_id in self.proposal.agreed}
        if self.proposal.to_resign:
            team = self.team(self.side_of(self.proposal.agreed[0]))
            return tuple((n,) for n in team if n not in agreed and not self.seat(n).looks_absent)
        if self.is_contested:
            sides = (self.starters_in(s) or self.team(s) for s in range(self.rules.side_count))
            return tuple(seats for seats in sides if seats and agreed.isdisjoint(seats))
        others = tuple(n for n, seat in self.players() if n not in agreed and not seat.looks_absent)
        return (others,) if others and len(agreed) == 1 else ()

    @property
    def is_running(self) -> bool:
        return self.match is not None and not (self.is_finished or self.paused or self.closed)

    @property
    def moves_by_itself(self) -> bool:
        """Whether the move in hand will be made without waiting for anyone."""
        if not self.match or self.match.turn is None:
            return False
        return bool(self.match.forced_move) or self.seat(self.match.turn).plays_itself

    @property
    def decision(self) -> tuple[int, int]:
        """Names the decision in hand: it changes with every move and every deal."""
        return (self.match.deal.number, self.match.deal.moves_made) if self.match else (0, 0)

    def have_sat_down(self) -> list[int]:
        """Return the people who have answered its call, or have come to it after the deal."""
        seats = (seat for seat in self.seats if seat and seat.person.id > FORGOTTEN)
        return [seat.person.id for seat in seats if not (seat.awaited or seat.never_sat)]

    def occupied(self) -> Iterator[tuple[int, Seat]]:
        """The seats of those who are at the table, computers too, with their numbers."""
        return ((number, seat) for number, seat in enumerate(self.seats) if seat and not seat.left)

    def players(self) -> Iterator[tuple[int, Seat]]:
        """The people among them."""
        return ((number, seat) for number, seat in self.occupied() if not seat.person.is_computer)

    def computers(self) -> Iterator[tuple[int, Seat]]:
        return ((number, seat) for number, seat in self.occupied() if seat.person.is_computer)

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in self.occupied() if seat.person.id == user_id), None)

    def has_player(self, user_id: int) -> bool:
        return self.seat_of(user_id) is not None

    def is_queuing(self, user_id: int) -> bool:
        return any(waiting.person.id == user_id for waiting in self.queue)

    def has_won(self, number: int) -> bool:
        verdict = self.verdict if self.is_finished else None
        return verdict is not None and self.rules.sides[number] not in verdict.losers

    def side_of(self, user_id: int) -> int:
        return self.rules.sides[self.own_seat(user_id)]

    def team(self, side: int) -> tuple[int, ...]:
        """The seats of a side's people who are at the table."""
        return tuple(number for number, _ in self.players() if self.rules.sides[number] == side)

    def starters_in(self, side: int) -> tuple[int, ...]:
        """Those of them whose rating is at stake on that side."""
        began = [self.began_with[number] for number in self.rules.seats_of(side)]
        return tuple(number for number in self.team(side) if self.seat(number).person.id in began)

    def side_begun_on(self, user_id: int | None) -> int | None:
        return (
            self.rules.sides[self.began_with.index(user_id)] if user_id in self.began_with else None
        )

    def has_stake(self, user_id: int) -> bool:
        """Whether this person began a contested match that is not over, or now plays in it."""
        plays = user_id in self.began_with or self.has_player(user_id)
        return plays and self.is_contested and not self.is_finished

    def knows(self, user_id: int) -> bool:
        return user_id in self.named()

    def named(self) -> set[int]:
        """The ids that stand anywhere in it, even of those who have left."""
        return {self.opened_by, *(person.id for person in self.people()), *self.began_with}

    def people(self) -> list[Person]:
        """All whose names it shows."""
        return [held.person for held in (*self.seats, *self.queue) if held]

    def own_seat(self, user_id: int) -> int:
        number = self.seat_of(user_id)
        if number is None:
            raise Denied(Denial.NOT_SEATED)
        return number

    def seat(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat
        return seat

    def with_seat(self, number: int, seat: Seat | None) -> "Table":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def next_to_join(self) -> int:
        return max((seat.joined for seat in self.seats if seat), default=0) + 1

    def match_in_play(self) -> Match:
        if not self.match:
            raise Denied(Denial.NOT_STARTED)
        if self.is_finished:
            raise Denied(Denial.FINISHED)
        return self.match

    def _is_silent(self, side: int) -> bool:
        """Whether the clock has taken over a side, rather than its players saying goodbye."""
        seats = [self.seat(number) for number in self.rules.seats_of(side)]
        timed_out = any(seat.misses >= MISSES_UNTIL_AWAY for seat in seats)
        return timed_out and all(seat.plays_itself for seat in seats)


class Change(NamedTuple):
    before: Table | None
    after: Table

    @property
    def newly_seated(self) -> list[Person]:
        before = self.before
        people = (seat.person for _, seat in self.after.players())
        return [person for person in people if not before or not before.has_player(person.id)]

    @property
    def newly_named(self) -> list[Person]:
        known = self.before.people() if self.before else []
        return [p for p in self.after.people() if p.id > FORGOTTEN and p not in known]
