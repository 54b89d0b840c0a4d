"""The cut, which the dealer may skip under street rules. Only two players see whether they did."""

from kozel_core.model.actions import Move, Verb
from kozel_core.model.deal import Deal
from kozel_core.model.street import Street
from kozel_core.rules.base import Rules
from kozel_core.rules.offers import Question, withdrawn


class OfferCut(Question):
    verbs = (Verb.OFFER_CUT, Verb.SKIP_CUT)

    def accepted(self, rules: Rules, deal: Deal, move: Move) -> Deal:
        # The record holds the deck as dealt, that is, after any cut.
        return withdrawn(deal).changed(street=Street(cut_offered=move.verb is Verb.OFFER_CUT))


def may_be_skipped(rules: Rules, deal_number: int) -> bool:
    """Return whether the dealer is asked about the cut. In the first deal it is always made."""
    return rules.street and deal_number > 1


def witnesses(rules: Rules, dealer: int) -> frozenset[int]:
    """Return the seats that see whether the deck was cut: the dealer and their right."""
    return frozenset({dealer, rules.right_of(dealer)})


def seen_by(rules: Rules, deal: Deal, seat: int | None) -> Street:
    if deal.street.cut_offered is None or seat in witnesses(rules, deal.dealer):
        return deal.street
    return deal.street._replace(cut_offered=None)
