"""The whole state of one deal, secrets included. Players get a `View` of it instead."""

from dataclasses import dataclass
from typing import TypedDict, Unpack

from kozel_core.model.actions import Action, Move
from kozel_core.model.cards import Card, Cards
from kozel_core.model.pack import Pack
from kozel_core.model.questions import Questions
from kozel_core.model.ranking import Ranking
from kozel_core.model.signals import SentSignal
from kozel_core.model.street import Street
from kozel_core.model.swaps import Swapping
from kozel_core.model.tricks import Trick

Slots = tuple[Card | None, ...]
"""A hand as it lies on a screen, with None for a gap."""


class Changes(TypedDict, total=False):
    """The fields of a `Deal` that change in play. They are listed so that mypy checks `changed`."""

    ranking: Ranking
    opener: int
    hands: tuple[Cards, ...]
    slots: tuple[Slots, ...]
    tricks: tuple[Trick, ...]
    trick: Trick | None
    given_lead: int | None
    actions: tuple[Action, ...]
    over: bool
    pack: Pack
    questions: Questions
    swapping: Swapping
    street: Street
    signals: tuple[SentSignal, ...]
    thrown_in_by: int | None
    call: Move | None


@dataclass(frozen=True, kw_only=True)
class Deal:
    number: int  # counted from 1
    dealer: int
    deck: Cards  # in the order in which it was dealt
    ranking: Ranking
    blind: bool = False

    opener: int  # the seat that leads the first trick
    hands: tuple[Cards, ...]
    # Each hand as it was laid out when it last received cards. Cards that were played since then
    # are still listed.
    slots: tuple[Slots, ...] = ()
    tricks: tuple[Trick, ...] = ()  # those that have been taken
    trick: Trick | None = None  # the one being played
    given_lead: int | None = None  # leads the next trick in place of the last one's taker
    actions: tuple[Action, ...] = ()
    over: bool = False

    # Each mechanic has one value. In a game without that mechanic it keeps its default.
    pack: Pack = Pack()
    questions: Questions = Questions()
    swapping: Swapping = Swapping()
    street: Street = Street()
    signals: tuple[SentSignal, ...] = ()
    thrown_in_by: int | None = None
    call: Move | None = None  # the call or claim that ended the deal

    def changed(self, **fields: Unpack[Changes]) -> "Deal":
        """Return a copy with these fields changed.

        It is several times faster than `dataclasses.replace`, which matters because a search calls
        it at every move.
        """
        deal = object.__new__(Deal)
        deal.__dict__.update(self.__dict__, **fields)
        return deal

    @property
    def leader(self) -> int:
        """Return the seat that led the open trick, or is to lead the next."""
        if self.trick:
            return self.trick.plays[0].seat
        if self.given_lead is not None:
            return self.given_lead
        return self.tricks[-1].winner if self.tricks else self.opener

    @property
    def turn(self) -> int:
        """Return the seat that decides next. While an offer is open this is a secret."""
        if offers := self.questions.open:
            return offers[0].seat
        if self.street.waiting:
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
