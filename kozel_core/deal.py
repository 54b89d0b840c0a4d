"""The whole state of one deal, secrets included. Players get a `View` of it instead."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from kozel_core.actions import Action, Move, Signal
from kozel_core.cards import Card, Cards
from kozel_core.combinations import Combination
from kozel_core.ranking import Lead, Ranking

Slots = tuple[Card | None, ...]
"""A hand as it lies on a screen, with None for a gap."""

_USUAL_POINTS = -1


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    cards: Cards  # empty in the view of someone who may not see them
    face_down: int = 0  # how many cards, if they lie face down
    combination: Combination | None = None


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    suit: Lead
    winner: int  # so far, while the trick is open
    points: int = _USUAL_POINTS  # of `cards`; given where a game has card values of its own

    def __post_init__(self) -> None:
        if self.points == _USUAL_POINTS:
            object.__setattr__(self, "points", sum(card.points for card in self.cards))

    @property
    def cards(self) -> Cards:
        return tuple(card for play in self.plays for card in play.cards)

    def seen_by(self, seat: int | None) -> "Trick":
        """Without the cards that others put face down, or their points."""
        if not any(play.face_down for play in self.plays):
            return self
        plays = tuple(
            Play(play.seat, (), play.face_down) if play.face_down and play.seat != seat else play
            for play in self.plays
        )
        return Trick(plays, self.suit, self.winner)


class OfferKind(StrEnum):
    REDEAL = "redeal"
    SWAP = "swap"
    RETURN = "return"
    COMBINATION = "combination"
    CUT = "cut"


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


@dataclass(frozen=True)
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
    blind: bool = False
    stock: Cards = ()  # the next card to be drawn comes first
    shown: Card | None = None  # named the trump suit
    shown_to: int | None = None  # the seat that everyone saw it go to
    slots: tuple[Slots, ...] = ()  # as of the last cards received; played cards are still in them
    given_lead: int | None = None  # leads the next trick in place of the last one's taker
    last_card_swapped_by: int | None = None
    cut_offered: bool | None = None  # None where the dealer has not chosen
    call: Move | None = None  # the call or claim that ended the deal
    waiting: bool = False  # play has ended, and the table waits for a call
    over: bool = False

    def changed(self, **fields: Any) -> "Deal":
        """`dataclasses.replace`, several times faster: a search does this at every move."""
        deal = object.__new__(Deal)
        deal.__dict__.update(self.__dict__, **fields)
        return deal

    @property
    def leader(self) -> int:
        """Who led the open trick, or is to lead the next."""
        if self.trick:
            return self.trick.plays[0].seat
        if self.given_lead is not None:
            return self.given_lead
        return self.tricks[-1].winner if self.tricks else self.opener

    @property
    def turn(self) -> int:
        """Whose decision is next. While an offer is open this is a secret."""
        if self.offers:
            return self.offers[0].seat
        if self.waiting:
            return self.dealer
        if self.trick:
            return (self.trick.plays[-1].seat + 1) % len(self.hands)
        return self.leader

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def plays_made(self) -> int:
        return sum(len(trick.plays) for trick in self.all_tricks)

    @property
    def moves_made(self) -> int:
        return sum(isinstance(action, Move) for action in self.actions)
