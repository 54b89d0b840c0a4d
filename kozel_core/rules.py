"""What a game must say about itself. A trick engine answers most of it; a game adds the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from kozel_core.actions import Move, Signal
from kozel_core.cards import Card, Cards, Rank, Suit, deck_of
from kozel_core.combinations import Combination
from kozel_core.deal import Deal, Offer, Play
from kozel_core.errors import Malformed, Obstacle, Refusal
from kozel_core.ranking import Lead, Ranking
from kozel_core.results import DealResult, RecordKind, Verdict

HAND_WITH_STOCK = 4


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    values: tuple[str, ...]  # the default comes first


class Showing(StrEnum):
    """Which card is shown to name the trump suit, and where it goes."""

    NONE = "none"  # clubs are always trumps
    LAST_DEALT = "last-dealt"  # it stays in that hand
    UNDER_STOCK = "under-stock"
    INSIDE_STOCK = "inside-stock"  # nobody knows where


class Duty(NamedTuple):
    """A player who holds any of these cards must play one, or is refused."""

    cards: frozenset[Card]
    refusal: Refusal


@dataclass(frozen=True)
class Rules(ABC):
    """One game with its number of players and its options. Options left out take their defaults."""

    players: int
    options: Mapping[str, str] = field(default_factory=dict, hash=False)

    id: ClassVar[str]
    player_counts: ClassVar[tuple[int, ...]]  # the default comes first
    known_options: ClassVar[tuple[Option, ...]]
    ranks: ClassVar[str]  # in the deck, the lowest last
    has_stock: ClassVar[bool]
    several_cards: ClassVar[bool]  # whether a move may be more than one card
    first_dealer_by_lot: ClassVar[bool] = True  # otherwise the last player to sit deals
    team_palette: ClassVar[tuple[Signal, ...]] = ()
    catch: ClassVar[tuple[Card, Card] | None] = None  # the top trump, and the queen it catches
    blind_opening: ClassVar[Card | None] = None  # its holder opens the blind deal with it
    taker_sees_discards: ClassVar[bool] = False
    call_penalty: ClassVar[int] = 0  # written for a cheat that is called, and for a false call
    points_to_score: ClassVar[int] = 0  # the fewest that score; 0 where the most points do

    def __post_init__(self) -> None:
        if obstacle := self.obstacle(self.players, self.options):
            raise Malformed(f"{obstacle}: {self.id} for {self.players} with {dict(self.options)}")
        object.__setattr__(self, "options", MappingProxyType(self._completed(self.options)))

    def __reduce__(self) -> tuple[type["Rules"], tuple[int, dict[str, str]]]:
        # Views travel to the processes that think, and a mapping proxy cannot be pickled.
        return type(self), (self.players, dict(self.options))

    # Setting up.

    @classmethod
    def obstacle(cls, players: int, options: Mapping[str, str]) -> Obstacle | None:
        """Why the game cannot be set up like this, if it cannot."""
        if players not in cls.player_counts:
            return Obstacle.PLAYER_COUNT
        known = {option.name: option.values for option in cls.known_options}
        if any(value not in known.get(name, ()) for name, value in options.items()):
            return Obstacle.UNKNOWN_OPTION
        return cls.clash(players, cls._completed(options))

    @classmethod
    def clash(cls, players: int, options: Mapping[str, str]) -> Obstacle | None:
        """What forbids a player count and options that are each fine alone."""
        return None

    @classmethod
    def _completed(cls, options: Mapping[str, str]) -> dict[str, str]:
        return {known.name: options.get(known.name, known.values[0]) for known in cls.known_options}

    # Seats.

    @property
    def side_count(self) -> int:
        return self.players

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """Each seat's side. Teams sit alternately."""
        return tuple(seat % self.side_count for seat in range(self.players))

    @cached_property
    def palette(self) -> tuple[Signal, ...]:
        return self.team_palette if self.side_count < self.players else ()

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def right_of(self, seat: int) -> int:
        return (seat - 1) % self.players

    def clockwise_from(self, seat: int) -> list[int]:
        return [(seat + step) % self.players for step in range(self.players)]

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat, its_side in enumerate(self.sides) if its_side == side]

    def at_the_cut(self, dealer: int) -> frozenset[int]:
        """The seats that know whether the cut was offered."""
        return frozenset({dealer, self.right_of(dealer)})

    def next_dealer(self, last: DealResult) -> int:
        return self.left_of(last.dealer)

    # Cards.

    @cached_property
    def deck(self) -> Cards:
        """Less as many of the lowest cards as keep it from dividing among the players."""
        full = deck_of(self.ranks)
        lowest = [Card(Rank(self.ranks[-1]), suit) for suit in reversed(Suit)]
        return tuple(card for card in full if card not in lowest[: len(full) % self.players])

    @cached_property
    def card_points(self) -> Mapping[Card, int]:
        return {card: card.points for card in self.deck}

    @property
    def hand_size(self) -> int:
        return HAND_WITH_STOCK if self.has_stock else len(self.deck) // self.players

    @property
    def showing(self) -> Showing:
        return Showing.NONE

    @property
    def in_halves(self) -> bool:
        """Whether the stock is a second deal of hands rather than a pile to draw from."""
        return False

    @abstractmethod
    def ranking(self, trump_suit: Suit) -> Ranking: ...

    def shuffled(self, random: Random) -> Cards:
        return tuple(random.sample(self.deck, len(self.deck)))

    # What the table sees.

    @property
    def discards_face_down(self) -> bool:
        return False

    @property
    def shows_points(self) -> bool:
        """Whether points are shown while a deal goes on."""
        return not self.discards_face_down

    @property
    def open_seats(self) -> tuple[int, ...]:
        """The seats whose hands everyone sees."""
        return ()

    # What a hand allows or demands.

    @property
    def street(self) -> bool:
        """Whether cheating is accepted, and left for the opponents to call."""
        return False

    def hand_ends_deal(self, hand: Cards, ranking: Ranking) -> bool:
        """Whether a hand, just dealt or filled up, ends the deal with nobody asked."""
        return False

    def offers_before_lead(self, deal: Deal) -> tuple[Offer, ...]:
        return ()

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        """What binds a seat after `taken` tricks. Only the first duty that it can meet counts.

        `led` is None for the leader. The answer must rest on public facts alone, not on the hands
        or the tricks in `deal`: it is also asked about past tricks, to learn what a seat lacks.
        """
        return ()

    def no_trump_leads(self, deal: Deal) -> tuple[int, ...]:
        """The sides that may not lead a trump while the leader holds a plain card."""
        return ()

    def first_suit(self, ranking: Ranking) -> Lead | None:
        """The suit of a deal's first trick, if it does not depend on the card that is led."""
        return None

    def trick_sums(self, ranking: Ranking, plays: Sequence[Play], led: Lead) -> tuple[int, ...]:
        """Each side's sum, where the highest sum takes a trick rather than the best card."""
        return ()

    def combination(self, cards: Cards, trump_suit: Suit) -> Combination | None:
        """The combination that exactly these cards make."""
        return None

    def combinations_in(self, hand: Cards, ranking: Ranking) -> tuple[Cards, ...]:
        """Each set of cards in a hand that makes a combination, the best first."""
        return ()

    # Play.

    @abstractmethod
    def deal(
        self, number: int, dealer: int, deck: Cards, earlier: Sequence[DealResult] = ()
    ) -> Deal: ...

    @abstractmethod
    def awaited_moves(self, deal: Deal) -> tuple[Move, ...]:
        """The moves of `deal.turn`, one of which must be made for the deal to go on."""

    def optional_moves(self, deal: Deal, seat: int) -> tuple[Move, ...]:
        """The calls and claims open to a seat in a deal that is not over."""
        return ()

    def legal_moves(self, deal: Deal, seat: int) -> tuple[Move, ...]:
        """Each choice of cards comes once, in the order of the hand. Optional moves come last."""
        if deal.over:
            return ()
        awaited = self.awaited_moves(deal) if seat == deal.turn else ()
        return awaited + self.optional_moves(deal, seat)

    @abstractmethod
    def refusal(self, deal: Deal, move: Move) -> Refusal | None: ...

    @abstractmethod
    def after(self, deal: Deal, move: Move) -> Deal:
        """The deal after a legal move."""

    @abstractmethod
    def forced(self, deal: Deal) -> Move | None:
        """The next move, if everyone can tell that there is no choice in it."""

    # Scoring.

    @property
    def record_kind(self) -> RecordKind:
        return RecordKind.PENALTIES

    @property
    @abstractmethod
    def target(self) -> int:
        """The number that decides a match or a set; `record_kind` says of what."""

    @property
    def sets_to_win(self) -> int:
        """0 in a game without sets."""
        return 0

    @property
    def stake(self) -> int:
        """The play chips that each player puts in the bank; 0 in a game without one."""
        return 0

    @property
    def head_start(self) -> tuple[int, ...]:
        """The card points with which each side begins a deal."""
        return (0,) * self.side_count

    def doubles(self, earlier: Sequence[DealResult]) -> bool:
        """Whether the deal after these writes twice as much as usual."""
        return False

    def result(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult | None:
        """The score, or None while the deal goes on."""
        return self.score(deal, earlier) if deal.over else None

    @abstractmethod
    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        """The result of a deal that is over."""

    @abstractmethod
    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        """The outcome, or None while the match goes on."""

    def points(self, deal: Deal) -> tuple[int, ...]:
        """Card points in each side's tricks, with any head start."""
        points = list(self.head_start)
        for trick in deal.tricks:
            points[self.sides[trick.winner]] += trick.points
        return tuple(points)

    def tricks_taken(self, deal: Deal) -> tuple[int, ...]:
        takers = [self.sides[trick.winner] for trick in deal.tricks]
        return tuple(takers.count(side) for side in range(self.side_count))

    def record(self, results: Sequence[DealResult]) -> tuple[int, ...]:
        return results[-1].record if results else (0,) * self.side_count

    def opening_record(self, earlier: Sequence[DealResult]) -> tuple[int, ...]:
        """The record that the next deal starts from: a new set starts from nothing."""
        return self.record(() if earlier and earlier[-1].set_won_by is not None else earlier)

    def sets_won(self, results: Sequence[DealResult]) -> tuple[int, ...]:
        if results and results[-1].sets:
            return results[-1].sets
        return (0,) * self.side_count if self.sets_to_win else ()
