"""What a game must say about itself. A trick engine answers most of it; a game adds the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from statistics import fmean
from typing import ClassVar, NamedTuple

from kozel_core.model.actions import Move, Signal
from kozel_core.model.cards import Card, Cards, Rank, Suit, deck_of
from kozel_core.model.deal import Deal
from kozel_core.model.pack import Dealing
from kozel_core.model.questions import Offer
from kozel_core.model.ranking import Lead, Ranking
from kozel_core.model.refusals import Refusal
from kozel_core.model.results import DealResult, RecordKind, Verdict
from kozel_core.model.tricks import Combination, Play
from kozel_core.rules.catch import Catch
from kozel_core.rules.setup import Setup

WORTH_OF_A_WIN = 2  # in points of a record, where a deal is simply won or lost


class Duty(NamedTuple):
    """A player who holds any of these cards must play one, or is refused."""

    cards: frozenset[Card]
    refusal: Refusal


class Rules(Setup, ABC):
    """One game with its number of players and its options."""

    ranks: ClassVar[str]  # in the deck, the lowest last
    several_cards: ClassVar[bool]  # whether a move may be more than one card
    first_dealer_by_lot: ClassVar[bool] = True  # otherwise the last player to sit deals
    team_palette: ClassVar[tuple[Signal, ...]] = ()
    catch: ClassVar[Catch | None] = None
    blind_opening: ClassVar[Card | None] = None  # its holder opens the blind deal with it
    taker_sees_discards: ClassVar[bool] = False

    @cached_property
    def palette(self) -> tuple[Signal, ...]:
        return self.team_palette if self.side_count < self.players else ()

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
    def dealing(self) -> Dealing:
        return Dealing()

    @property
    def hand_size(self) -> int:
        return self.dealing.hand or len(self.deck) // self.players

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

    def set_suit(self, deal: Deal) -> Lead | None:
        """The suit of the first trick, while it lasts, if that does not depend on the card led."""
        return None

    def trick_sums(self, ranking: Ranking, plays: Sequence[Play], led: Lead) -> tuple[int, ...]:
        """Each side's sum, where the highest sum takes a trick rather than the best card."""
        return ()

    def combination(self, cards: Cards, trump_suit: Suit) -> Combination | None:
        """The combination that exactly these cards make."""
        return None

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

    @property
    def threshold(self) -> int:
        """The card points that score, or that spare a heavier penalty; 0 if none do."""
        return 0

    def result(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult | None:
        """The score, or None while the deal goes on."""
        return self.score(deal, earlier) if deal.over else None

    @abstractmethod
    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        """The result of a deal that is over."""

    @abstractmethod
    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        """The outcome, or None while the match goes on."""

    def utility(self, result: DealResult, side: int) -> float:
        """How much better a deal was for a side than for the others, in points of the record."""
        change = [more - less for more, less in zip(result.written, result.wiped, strict=True)]
        if self.record_kind is RecordKind.PENALTIES:
            return -lead_of(side, change)
        if self.record_kind is RecordKind.SCORE:
            return lead_of(side, change)
        losers = verdict.losers if (verdict := self.verdict([result])) else ()
        return -lead_of(side, [WORTH_OF_A_WIN * (own in losers) for own in range(self.side_count)])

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


def lead_of(side: int, numbers: Sequence[int]) -> float:
    """Over the mean of the other sides."""
    return numbers[side] - fmean(number for own, number in enumerate(numbers) if own != side)
