"""The whole state of one deal, secrets included. Players get a `View` of it instead."""

from dataclasses import dataclass
from enum import StrEnum

from kozel_core.actions import Action, Move, Signal
from kozel_core.cards import Card, Cards
from kozel_core.ranking import Lead, Ranking


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    suit: Lead
    winner: int  # so far, while the trick is open

    @property
    def cards(self) -> Cards:
        return tuple(card for play in self.plays for card in play.cards)

    @property
    def points(self) -> int:
        return sum(card.points for card in self.cards)


class OfferKind(StrEnum):
    REDEAL = "redeal"
    SWAP = "swap"
    RETURN = "return"


@dataclass(frozen=True, slots=True)
class Offer:
    """A private question. That one is open is public; who is asked, and what, is not."""

    seat: int
    kind: OfferKind


@dataclass(frozen=True, slots=True)
class Swap:
    """Both cards change hands together, once `returned` is chosen."""

    giver: int
    taker: int
    given: Card
    returned: Card | None = None


@dataclass(frozen=True, slots=True)
class SentSignal:
    seat: int
    signal: Signal
    plays_before: int  # how many plays the deal had seen by then


@dataclass(frozen=True, slots=True)
class Deal:
    number: int  # from 1
    dealer: int
    deck: Cards  # as dealt
    ranking: Ranking
    opener: int  # leads the first trick
    hands: tuple[Cards, ...]
    offers: tuple[Offer, ...] = ()  # still to be answered, in order
    declined: tuple[Offer, ...] = ()
    swaps: tuple[Swap, ...] = ()
    thrown_in_by: int | None = None
    tricks: tuple[Trick, ...] = ()  # taken
    trick: Trick | None = None  # open
    signals: tuple[SentSignal, ...] = ()
    actions: tuple[Action, ...] = ()

    @property
    def turn(self) -> int:
        """Whose decision is next. While an offer is open this is a secret."""
        if self.offers:
            return self.offers[0].seat
        if self.trick:
            return (self.trick.plays[-1].seat + 1) % len(self.hands)
        return self.tricks[-1].winner if self.tricks else self.opener

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def plays_made(self) -> int:
        return sum(len(trick.plays) for trick in self.all_tricks)

    @property
    def moves_made(self) -> int:
        return sum(isinstance(action, Move) for action in self.actions)
