"""What one seat may know. A view has no field that could hold anything else."""

from dataclasses import dataclass

from kozel_core.actions import Move, Signal
from kozel_core.cards import Cards
from kozel_core.deal import OfferKind, Swap, Trick
from kozel_core.ranking import Lead, Ranking
from kozel_core.results import DealResult, Verdict
from kozel_core.rules import Rules


@dataclass(frozen=True, slots=True)
class SeenSignal:
    seat: int
    signal: Signal
    suit: Lead | None  # the led suit that it speaks of
    plays_before: int


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int | None  # None for a spectator

    # Public.
    number: int
    dealer: int
    opener: int
    blind: bool
    ranking: Ranking
    tricks: tuple[Trick, ...]
    trick: Trick | None
    tricks_in_deal: int
    points: tuple[int, ...]
    record: tuple[int, ...]
    offer_open: bool
    swapped_sides: tuple[int, ...]
    palette: tuple[Signal, ...]
    results: tuple[DealResult, ...]  # this deal's too, once it is over
    verdict: Verdict | None

    # The seat's own.
    turn: int | None  # None once the deal is over, and while someone else has an offer
    hand: Cards
    moves: tuple[Move, ...]
    offer: OfferKind | None
    swap: Swap | None
    signals: tuple[SeenSignal, ...]

    @property
    def result(self) -> DealResult | None:
        return self.results[-1] if len(self.results) == self.number else None

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks
