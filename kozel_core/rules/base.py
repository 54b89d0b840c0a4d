"""The interface of a game. A trick engine implements most of it, and a game adds the rest."""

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
from kozel_core.rules.catch import CATCH_OPTION, Catch
from kozel_core.rules.setup import Setup

WORTH_OF_A_WIN = 2  # in points of a record, where a deal is simply won or lost


class Duty(NamedTuple):
    """A player who holds any of `cards` must play one of them, or gets `refusal`."""

    cards: frozenset[Card]
    refusal: Refusal


class Rules(Setup, ABC):
    """One game with its number of players and its options."""

    ranks: ClassVar[str]  # the ranks in the deck, with the lowest last
    several_cards: ClassVar[bool]  # whether a move may be more than one card
    first_dealer_by_lot: ClassVar[bool] = True  # otherwise the last player to sit deals
    catch_cards: ClassVar[Catch | None] = None
    opening_card: ClassVar[Card | None] = None  # its holder opens the first deal with it
    taker_sees_discards: ClassVar[bool] = False

    @cached_property
    def catch(self) -> Catch | None:
        """Return the cards of the catch, unless the game has none or this table plays without."""
        return self.catch_cards if self.chosen(CATCH_OPTION) == "on" else None

    @property
    def team_palette(self) -> tuple[Signal, ...]:
        return ()

    @cached_property
    def palette(self) -> tuple[Signal, ...]:
        """Return the signals that partners have in this game, or none if all play alone."""
        return self.team_palette if self.side_count < self.players else ()

    @property
    def has_blind_deal(self) -> bool:
        """Return whether partners play the first deal without signals."""
        return bool(self.palette)

    def next_dealer(self, last: DealResult) -> int:
        return self.left_of(last.dealer)

    # Cards.

    @cached_property
    def deck(self) -> Cards:
        """Return the deck, without as many of its lowest cards as it takes to divide evenly."""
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
        """Return whether the card points are shown while a deal goes on."""
        return not self.discards_face_down

    @property
    def open_seats(self) -> tuple[int, ...]:
        """Return the seats whose hands everyone sees."""
        return ()

    # What a hand allows or demands.

    @property
    def street(self) -> bool:
        """Return whether cheating is accepted, and left for the opponents to call."""
        return False

    def hand_ends_deal(self, hand: Cards, ranking: Ranking) -> bool:
        """Return whether a hand that was just dealt or filled up ends the deal at once."""
        return False

    def offers_before_lead(self, deal: Deal) -> tuple[Offer, ...]:
        """Return the private offers to make before the next lead, in the order of asking."""
        return ()

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        """Return a seat's duties after `taken` tricks. The first that it can meet binds it.

        `led` is None for the leader. The answer must rest on public facts alone, not on the hands
        or the tricks in `deal`, because it is also asked about past tricks to learn what a seat
        lacks.
        """
        return ()

    def no_trump_leads(self, deal: Deal) -> tuple[int, ...]:
        """Return the sides that may not lead a trump while the leader holds a plain card."""
        return ()

    def set_suit(self, deal: Deal) -> Lead | None:
        """Return the suit that the rules fix for the first trick, until that trick is taken.

        Return None if the suit depends on the card that is led.
        """
        return None

    def trick_sums(self, ranking: Ranking, plays: Sequence[Play], led: Lead) -> tuple[int, ...]:
        """Return each side's sum in a trick if sums decide it, or () if the best card does."""
        return ()

    def combination(self, cards: Cards, trump_suit: Suit) -> Combination | None:
        """Return the combination that exactly these cards make, if any."""
        return None

    # Play.

    @abstractmethod
    def deal(
        self, number: int, dealer: int, deck: Cards, earlier: Sequence[DealResult] = ()
    ) -> Deal: ...

    @abstractmethod
    def awaited_moves(self, deal: Deal) -> tuple[Move, ...]:
        """Return the moves of `deal.turn`, one of which must be made for the deal to go on."""

    def optional_moves(self, deal: Deal, seat: int) -> tuple[Move, ...]:
        """Return the calls and claims that a seat may make in a deal that is not over."""
        return ()

    def legal_moves(self, deal: Deal, seat: int) -> tuple[Move, ...]:
        """Return all the moves that a seat may make now, with the optional ones last.

        Each choice of cards is listed once, with its cards in the order of the hand.
        """
        if deal.over:
            return ()
        awaited = self.awaited_moves(deal) if seat == deal.turn else ()
        return awaited + self.optional_moves(deal, seat)

    @abstractmethod
    def refusal(self, deal: Deal, move: Move) -> Refusal | None: ...

    @abstractmethod
    def after(self, deal: Deal, move: Move) -> Deal:
        """Return the deal after a move, which must be legal."""

    @abstractmethod
    def forced(self, deal: Deal) -> Move | None:
        """Return the next move if everyone can tell that there is no choice, or else None."""

    # Scoring.

    @property
    def record_kind(self) -> RecordKind:
        return RecordKind.PENALTIES

    @property
    @abstractmethod
    def target(self) -> int:
        """Return the number that decides a match or a set. `record_kind` says what it counts."""

    @property
    def sets_to_win(self) -> int:
        """Return how many sets win the match, or 0 in a game without sets."""
        return 0

    @property
    def stake(self) -> int:
        """Return the play chips that each player puts in the bank, or 0 if there is no bank."""
        return 0

    @property
    def head_start(self) -> tuple[int, ...]:
        """Return the card points with which each side begins a deal."""
        return (0,) * self.side_count

    @property
    def threshold(self) -> int:
        """Return the card points needed to score or to avoid a heavier penalty, or 0 for none."""
        return 0

    def result(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult | None:
        """Return the deal's result, or None while it goes on."""
        return self.score(deal, earlier) if deal.over else None

    @abstractmethod
    def score(self, deal: Deal, earlier: Sequence[DealResult]) -> DealResult:
        """Work out the result of a deal that is over."""

    @abstractmethod
    def verdict(self, results: Sequence[DealResult]) -> Verdict | None:
        """Return the outcome of the match, or None while it goes on."""

    def utility(self, result: DealResult, side: int) -> float:
        """Return how much a side gained on the others in a deal, in points of the record."""
        change = [more - less for more, less in zip(result.written, result.wiped, strict=True)]
        if self.record_kind is RecordKind.PENALTIES:
            return -lead_of(side, change)
        if self.record_kind is RecordKind.SCORE:
            return lead_of(side, change)
        losers = verdict.losers if (verdict := self.verdict([result])) else ()
        return -lead_of(side, [WORTH_OF_A_WIN * (own in losers) for own in range(self.side_count)])

    def points(self, deal: Deal) -> tuple[int, ...]:
        """Return the card points in each side's tricks, including any head start."""
        points = list(self.head_start)
        for trick in deal.tricks:
            points[self.sides[trick.winner]] += trick.points
        return tuple(points)

    def tricks_taken(self, deal: Deal) -> tuple[int, ...]:
        takers = [self.sides[trick.winner] for trick in deal.tricks]
        return tuple(takers.count(side) for side in range(self.side_count))

    def record(self, results: Sequence[DealResult]) -> tuple[int, ...]:
        """Return each side's running score in the match, its record, after these deals."""
        return results[-1].record if results else (0,) * self.side_count

    def opening_record(self, earlier: Sequence[DealResult]) -> tuple[int, ...]:
        """Return the record that the next deal starts from, which is all zeros in a new set."""
        return self.record(() if earlier and earlier[-1].set_won_by is not None else earlier)

    def sets_won(self, results: Sequence[DealResult]) -> tuple[int, ...]:
        if results and results[-1].sets:
            return results[-1].sets
        return (0,) * self.side_count if self.sets_to_win else ()


def lead_of(side: int, numbers: Sequence[float]) -> float:
    """Return how far a side's number is above the mean of the other sides' numbers."""
    return numbers[side] - fmean(number for own, number in enumerate(numbers) if own != side)
