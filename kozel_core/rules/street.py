"""Street rules (дворовые правила): players may cheat, and opponents may call them on it."""

from collections.abc import Sequence
from functools import cached_property

from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Suit
from kozel_core.model.deal import Deal
from kozel_core.model.pack import Pack
from kozel_core.model.questions import Offer, OfferKind
from kozel_core.model.ranking import Lead
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.results import DealResult, Ending
from kozel_core.model.tricks import Play
from kozel_core.rules import cut, dealing, eggs
from kozel_core.rules.base import Duty, Rules
from kozel_core.rules.one_card import OneCardRules
from kozel_core.rules.setup import Aspect, Option

STREET_OPTION = Option("street", ("off", "on"), Aspect.PLAY)
CALL_PENALTY = 4  # the penalty for a cheat that is called, and for a false call


def at_risk(rules: Rules, earlier: Sequence[DealResult]) -> int:
    """Return the penalty that a call would bring in the deal that follows these results."""
    return CALL_PENALTY * (2 if eggs.are_owed(rules, earlier) else 1)


class StreetRules(OneCardRules):
    """Adds street rules, as an option, to a game with two sides and no stock.

    What may be called, and when, never depends on whether anybody did cheat. Otherwise the calls on
    offer would give the cheat away.
    """

    @cached_property
    def street(self) -> bool:
        return self.options[STREET_OPTION.name] == "on"

    def begin(self, deal: Deal) -> Deal:
        if not cut.may_be_skipped(self, deal.number):
            return super().begin(deal)
        if deal.street.cut_offered is not None:
            return super().begin(dealing.with_trumps_named(self, deal))
        return deal.changed(  # no card is shown before the cut
            questions=deal.questions.asking(Offer(deal.dealer, OfferKind.CUT)),
            ranking=self.ranking(Suit.CLUBS),
            pack=Pack(deal.deck),
        )

    def duties(self, deal: Deal, taken: int, seat: int, led: Lead | None) -> tuple[Duty, ...]:
        # Only a failure to follow suit can be called, so the rules of leading still bind.
        return () if self.street and led else super().duties(deal, taken, seat, led)

    def after_last_play(self, deal: Deal) -> Deal:
        return _waiting(deal, True) if self.street else super().after_last_play(deal)

    def awaited_moves(self, deal: Deal) -> tuple[Move, ...]:
        return (
            (Move(deal.turn, Verb.SCORE),) if deal.street.waiting else super().awaited_moves(deal)
        )

    def forced(self, deal: Deal) -> Move | None:
        return Move(deal.turn, Verb.SCORE) if deal.street.waiting else super().forced(deal)

    def optional_moves(self, deal: Deal, seat: int) -> tuple[Move, ...]:
        if not self.street:
            return ()
        if deal.tricks or deal.trick:
            return (Move(seat, Verb.CALL_REVOKE),)
        if deal.street.cut_offered is not None and self.sides[seat] != self.sides[deal.dealer]:
            return (Move(seat, Verb.CALL_CUT),)
        return ()

    def refusal(self, deal: Deal, move: Move) -> Refusal | None:
        if self.street and move.verb in (Verb.CALL_CUT, Verb.CALL_REVOKE):
            is_open = move in self.optional_moves(deal, move.seat)
            return None if is_open else Refusal(Reason.NOTHING_TO_CALL)
        if deal.street.waiting:
            return None if move == self.forced(deal) else Refusal(Reason.WAITING_FOR_CALLS)
        return super().refusal(deal, move)

    def after(self, deal: Deal, move: Move) -> Deal:
        if deal.street.waiting:
            deal = _waiting(deal, False)
        if move.verb is Verb.SCORE:
            return deal.changed(over=True)
        deal = super().after(deal, move)
        return self.begin(deal) if move.verb in cut.OfferCut.verbs else deal

    def judged(self, deal: Deal, call: Move) -> tuple[Ending, int]:
        """Return how a call ends the deal, and the side that pays for it."""
        callers = self.sides[call.seat]
        accused = self.sides[self.left_of(call.seat)]
        if call.verb is Verb.CALL_CUT:
            if deal.street.cut_offered:
                return Ending.FALSE_CUT_CALL, callers
            return Ending.SKIPPED_CUT, accused
        if self.revoke_called(deal):
            return Ending.REVOKE, accused
        return Ending.FALSE_REVOKE_CALL, callers

    def revoke_called(self, deal: Deal) -> Play | None:
        """Return the first revoke by the caller's opponents, if a revoke was called and made."""
        if not deal.call or deal.call.verb is not Verb.CALL_REVOKE:
            return None
        held = [set(hand) for hand in deal.hands]
        first = None
        for trick in reversed(deal.all_tricks):  # taking the cards back shows who held what
            suit = deal.ranking.cards_of(trick.suit)
            for play in reversed(trick.plays):
                is_accused = self.sides[play.seat] != self.sides[deal.call.seat]
                if is_accused and play.cards[0] not in suit and held[play.seat] & suit:
                    first = play
                held[play.seat].add(play.cards[0])
        return first


def _waiting(deal: Deal, waiting: bool) -> Deal:
    return deal.changed(street=deal.street._replace(waiting=waiting))
