"""No queens (без дам): a side that holds none may throw the deal in."""

from collections.abc import Iterator

from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Rank
from kozel_core.model.deal import Deal
from kozel_core.model.questions import Offer, OfferKind
from kozel_core.rules.base import Rules
from kozel_core.rules.offers import Question, withdrawn
from kozel_core.rules.setup import Aspect, Option

QUEENLESS_OPTION = Option("queenless", ("first", "either", "off"), Aspect.DEALING)


def offers(rules: Rules, deal: Deal) -> Iterator[Offer]:
    """Offer a redeal to a side that holds no queen: to its first player, or to each in turn."""
    asked = {"first": rules.side_count, "either": rules.players, "off": 0}
    for seat in rules.clockwise_from(deal.opener)[: asked[rules.chosen(QUEENLESS_OPTION)]]:
        cards = (card for own in rules.seats_of(rules.sides[seat]) for card in deal.hands[own])
        if all(card.rank is not Rank.QUEEN for card in cards):
            yield Offer(seat, OfferKind.REDEAL)


class ThrowIn(Question):
    verbs = (Verb.REDEAL, Verb.PASS)

    def accepted(self, rules: Rules, deal: Deal, move: Move) -> Deal:
        return withdrawn(deal).changed(thrown_in_by=move.seat, over=True)
