"""What a game must say about itself. A trick engine answers most of it; a game adds the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from types import MappingProxyType
from typing import ClassVar

from kozel_core.actions import Move, Signal
from kozel_core.cards import Card, Cards
from kozel_core.deal import Deal
from kozel_core.errors import Malformed, Refusal
from kozel_core.results import DealResult, Verdict


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    values: tuple[str, ...]  # the default comes first


@dataclass(frozen=True)
class Rules(ABC):
    """One game with its number of players and its options. Options left out take their defaults."""

    players: int
    options: Mapping[str, str] = field(default_factory=dict, hash=False)

    id: ClassVar[str]
    player_counts: ClassVar[tuple[int, ...]]
    known_options: ClassVar[tuple[Option, ...]]
    palette: ClassVar[tuple[Signal, ...]] = ()
    catch: ClassVar[tuple[Card, Card] | None] = None  # the top trump, and the queen it catches

    def __post_init__(self) -> None:
        if self.players not in self.player_counts:
            raise Malformed(f"{self.id} is not played by {self.players}")
        known = {option.name: option.values for option in self.known_options}
        for name, value in self.options.items():
            if value not in known.get(name, ()):
                raise Malformed(f"{self.id} has no option {name}={value!r}")
        chosen = {name: self.options.get(name, values[0]) for name, values in known.items()}
        object.__setattr__(self, "options", MappingProxyType(chosen))

    def __reduce__(self) -> tuple[type["Rules"], tuple[int, dict[str, str]]]:
        # Views travel to the processes that think, and a mapping proxy cannot be pickled.
        return type(self), (self.players, dict(self.options))

    @property
    @abstractmethod
    def deck(self) -> Cards: ...

    @property
    @abstractmethod
    def sides(self) -> tuple[int, ...]:
        """Each seat's side."""

    @abstractmethod
    def deal(self, number: int, dealer: int, deck: Cards) -> Deal: ...

    @abstractmethod
    def candidates(self, deal: Deal, seat: int) -> Iterable[Move]:
        """Every move that might be legal. Only `refusal` decides which are."""

    @abstractmethod
    def refusal(self, deal: Deal, move: Move) -> Refusal | None: ...

    @abstractmethod
    def after(self, deal: Deal, move: Move) -> Deal:
        """The deal after a legal move."""

    @abstractmethod
    def forced(self, deal: Deal) -> Move | None:
        """The next move, if everyone can tell that there is no choice in it."""

    @abstractmethod
    def result(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult | None:
        """The score, or None while the deal goes on."""

    @abstractmethod
    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        """The outcome, or None while the match goes on."""

    def legal_moves(self, deal: Deal, seat: int) -> tuple[Move, ...]:
        if seat != deal.turn:
            return ()
        return tuple(move for move in self.candidates(deal, seat) if not self.refusal(deal, move))

    def next_dealer(self, last: DealResult) -> int:
        return self.left_of(last.dealer)

    def shuffled(self, random: Random) -> Cards:
        return tuple(random.sample(self.deck, len(self.deck)))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def clockwise_from(self, seat: int) -> list[int]:
        return [(seat + step) % self.players for step in range(self.players)]

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat, its_side in enumerate(self.sides) if its_side == side]

    def points(self, deal: Deal) -> tuple[int, ...]:
        """Card points in each side's tricks."""
        points = [0] * len(set(self.sides))
        for trick in deal.tricks:
            points[self.sides[trick.winner]] += trick.points
        return tuple(points)

    def tricks_taken(self, deal: Deal) -> tuple[int, ...]:
        takers = [self.sides[trick.winner] for trick in deal.tricks]
        return tuple(takers.count(side) for side in sorted(set(self.sides)))

    def record(self, results: Sequence[DealResult]) -> tuple[int, ...]:
        return results[-1].record if results else (0,) * len(set(self.sides))
