"""A match: the results so far and the deal in hand. Every change returns a new match."""

from collections.abc import Iterable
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
    """A match of one game, from its first deal to its verdict.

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
    deal: Deal  # It holds every hand, so give players a view instead.

    @staticmethod
    def start(rules: Rules, dealer: int, deck: Cards) -> "Match":
        """Start a match by dealing its first deal from a deck that is already shuffled."""
        return dealt(rules, (), dealer, deck)

    def next_deal(self, deck: Cards) -> "Match":
        """Start the next deal. Raise `Illegal` if this deal goes on or the match is over."""
        if self.verdict:
            raise Illegal(Refusal(Reason.MATCH_OVER))
        if not self.result:
            raise Illegal(Refusal(Reason.DEAL_NOT_OVER))
        return dealt(self.rules, self.results, self.rules.next_dealer(self.result), deck)

    @property
    def result(self) -> DealResult | None:
        """Return the present deal's result, or None while it goes on."""
        return self.results[-1] if len(self.results) == self.deal.number else None

    @property
    def verdict(self) -> Verdict | None:
        """Return the outcome of the match, or None while it goes on."""
        return self.rules.verdict(self.results) if self.result else None

    @property
    def turn(self) -> int | None:
        """Return the seat that decides next, or None if the deal is over.

        While a private offer is open this is a secret. Show players `View.turn` instead.
        """
        return None if self.result else self.deal.turn

    @property
    def forced_move(self) -> Move | None:
        """Return the move that may be made for its player because all know it is forced, if any."""
        return None if self.result else self.rules.forced(self.deal)

    def refusal(self, action: Action) -> Refusal | None:
        """Return why the action is not allowed now, or None if it is.

        `apply` runs this same check, so asking first and doing it never disagree.
        """
        if not 0 <= action.seat < self.rules.players:
            return Refusal(Reason.NO_SUCH_SEAT)
        if self.result:
            return Refusal(Reason.MATCH_OVER if self.verdict else Reason.DEAL_OVER)
        if isinstance(action, Wink):
            return signals.refusal(self.rules, self.deal, action)
        return self.rules.refusal(self.deal, action)

    def wink_refusal(self, seat: int) -> Refusal | None:
        """Return why a seat can send no signal at all just now, or None if it can send one."""
        refusals = [self.refusal(Wink(seat, signal)) for signal in self.rules.palette or Signal]
        return refusals[0] if all(refusals) else None

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """List the moves and then the signals that a seat may make now."""
        winks = (Wink(seat, signal) for signal in self.rules.palette)
        moves = () if self.result else self.rules.legal_moves(self.deal, seat)
        return (*moves, *(wink for wink in winks if not self.refusal(wink)))

    def apply(self, action: Action) -> tuple["Match", tuple[Event, ...]]:
        """Return the match after an action and the events that it caused, or raise `Illegal`."""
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

    def after_signals(self, winks: Iterable[Wink]) -> "Match":
        """Return the match after those of the signals that the rules accept, taken in order."""
        match = self
        for wink in winks:
            match = match if match.refusal(wink) else match.apply(wink)[0]
        return match

    def view(self, seat: int | None) -> View:
        """Return what a seat may know. The seat None is a spectator."""
        if seat is not None and not 0 <= seat < self.rules.players:
            raise Illegal(Refusal(Reason.NO_SUCH_SEAT))
        return view_of(self.rules, self.results, self.deal, seat)


def dealt(rules: Rules, results: tuple[DealResult, ...], dealer: int, deck: Cards) -> Match:
    """Return a match at the start of the deal that follows `results`."""
    if sorted(deck) != sorted(rules.deck):
        raise Malformed(f"not a deck for {rules.id}")
    if not 0 <= dealer < rules.players:
        raise Malformed(f"no seat {dealer} to deal from")
    deal = rules.deal(len(results) + 1, dealer, tuple(deck), results)
    result = rules.result(deal, results)  # a hand may end the deal as it is dealt
    return Match(rules, (*results, result) if result else results, deal)
