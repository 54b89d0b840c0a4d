"""A match: the results so far and the deal in hand. Every change returns a new match."""

from dataclasses import dataclass

from kozel_core.model.actions import Action, Move, Signal, Wink
from kozel_core.model.cards import Cards
from kozel_core.model.deal import Deal
from kozel_core.model.errors import Malformed
from kozel_core.model.events import DealEnded, Event, MatchEnded
from kozel_core.model.refusals import Illegal, Reason, Refusal
from kozel_core.model.results import DealResult, Verdict
from kozel_core.rules import signals
from kozel_core.rules.announcing import events_of
from kozel_core.rules.base import Rules
from kozel_core.view import View, view_of


@dataclass(frozen=True, slots=True)
class Match:
    """
    >>> from random import Random
    >>> from kozel_core import rules_for
    >>> rules = rules_for("kozel24")
    >>> match = Match.start(rules, dealer=3, deck=rules.shuffled(Random(1)))
    >>> (opening,) = match.legal_actions(match.turn)
    >>> match, events = match.apply(opening)
    >>> match.view(None).trick.cards
    (Ad,)
    """

    rules: Rules
    results: tuple[DealResult, ...]
    deal: Deal  # holds every hand: give players a view

    @staticmethod
    def start(rules: Rules, dealer: int, deck: Cards) -> "Match":
        return dealt(rules, (), dealer, deck)

    def next_deal(self, deck: Cards) -> "Match":
        if self.verdict:
            raise Illegal(Refusal(Reason.MATCH_OVER))
        if not self.result:
            raise Illegal(Refusal(Reason.DEAL_NOT_OVER))
        return dealt(self.rules, self.results, self.rules.next_dealer(self.result), deck)

    @property
    def result(self) -> DealResult | None:
        """The present deal's result, once it is over."""
        return self.results[-1] if len(self.results) == self.deal.number else None

    @property
    def verdict(self) -> Verdict | None:
        return self.rules.verdict(self.results) if self.result else None

    @property
    def turn(self) -> int | None:
        """Whose decision is next, even where that is a secret."""
        return None if self.result else self.deal.turn

    @property
    def forced_move(self) -> Move | None:
        """A move that may be made for its player, since it gives nothing away."""
        return None if self.result else self.rules.forced(self.deal)

    def refusal(self, action: Action) -> Refusal | None:
        """The one check behind both `legal_actions` and `apply`."""
        if not 0 <= action.seat < self.rules.players:
            return Refusal(Reason.NO_SUCH_SEAT)
        if self.result:
            return Refusal(Reason.MATCH_OVER if self.verdict else Reason.DEAL_OVER)
        if isinstance(action, Wink):
            return signals.refusal(self.rules, self.deal, action)
        return self.rules.refusal(self.deal, action)

    def wink_refusal(self, seat: int) -> Refusal | None:
        """Why a seat can send no signal at all just now, if that is so."""
        refusals = [self.refusal(Wink(seat, signal)) for signal in self.rules.palette or Signal]
        return refusals[0] if all(refusals) else None

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        winks = (Wink(seat, signal) for signal in self.rules.palette)
        moves = () if self.result else self.rules.legal_moves(self.deal, seat)
        return (*moves, *(wink for wink in winks if not self.refusal(wink)))

    def apply(self, action: Action) -> tuple["Match", tuple[Event, ...]]:
        """The match after an action, and what happened. Raises `Illegal`."""
        if refusal := self.refusal(action):
            raise Illegal(refusal)
        if isinstance(action, Wink):
            deal = signals.after(self.deal, action)
        else:
            deal = self.rules.after(self.deal, action)
        deal = deal.changed(actions=(*deal.actions, action))
        events = list(events_of(self.rules, action, self.deal, deal))
        result = self.rules.result(deal, self.results)
        match = Match(self.rules, (*self.results, result) if result else self.results, deal)
        if result:
            events.append(DealEnded(result))
        if verdict := match.verdict:
            events.append(MatchEnded(verdict))
        return match, tuple(events)

    def view(self, seat: int | None) -> View:
        """What a seat, or a spectator (None), may know."""
        if seat is not None and not 0 <= seat < self.rules.players:
            raise Illegal(Refusal(Reason.NO_SUCH_SEAT))
        return view_of(self.rules, self.results, self.deal, seat)


def dealt(rules: Rules, results: tuple[DealResult, ...], dealer: int, deck: Cards) -> Match:
    """A match at the start of the deal that follows `results`."""
    if sorted(deck) != sorted(rules.deck):
        raise Malformed(f"not a deck for {rules.id}")
    if not 0 <= dealer < rules.players:
        raise Malformed(f"no seat {dealer} to deal from")
    deal = rules.deal(len(results) + 1, dealer, tuple(deck), results)
    result = rules.result(deal, results)  # a hand may end the deal as it is dealt
    return Match(rules, (*results, result) if result else results, deal)
