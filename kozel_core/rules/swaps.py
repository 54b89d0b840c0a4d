"""Swaps, in which partners exchange a trump for a plain card.

A player who is dealt a single trump may choose to swap it. In some games a leader's last trump is
swapped without asking.
"""

from collections.abc import Iterator
from dataclasses import replace

from kozel_core.model.actions import Move, Verb
from kozel_core.model.deal import Deal
from kozel_core.model.questions import Offer, OfferKind
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.swaps import Swap, Swapping
from kozel_core.rules.base import Rules
from kozel_core.rules.dealing import into_gaps
from kozel_core.rules.offers import Question
from kozel_core.rules.setup import Aspect, Option

SWAP_OPTION = Option("swap", ("on", "off"), Aspect.DEALING)


def offers(rules: Rules, deal: Deal) -> Iterator[Offer]:
    """Offer a swap to each player who holds exactly one trump."""
    for seat in rules.clockwise_from(deal.opener) if rules.chosen(SWAP_OPTION) == "on" else ():
        if sum(map(deal.ranking.is_trump, deal.hands[seat])) == 1:
            yield Offer(seat, OfferKind.SWAP)


class GiveTrump(Question):
    verbs = (Verb.GIVE, Verb.PASS)

    def accepted(self, rules: Rules, deal: Deal, move: Move) -> Deal:
        partner = partner_of(rules, move.seat)
        (trump,) = filter(deal.ranking.is_trump, deal.hands[move.seat])
        # A side may swap only once, so the partner's own offer lapses.
        later = (offer for offer in deal.questions.open[1:] if offer.seat != partner)
        return deal.changed(
            questions=deal.questions.asking(Offer(partner, OfferKind.RETURN), *later),
            swapping=Swapping((*deal.swapping.swaps, Swap(move.seat, partner, trump))),
        )


class ReturnCard(Question):
    def answers(self, rules: Rules, deal: Deal) -> tuple[Move, ...]:
        moves = (Move(deal.turn, Verb.RETURN, (card,)) for card in deal.hands[deal.turn])
        return tuple(move for move in moves if not self.refusal(rules, deal, move))

    def refusal(self, rules: Rules, deal: Deal, move: Move) -> Refusal | None:
        if move.verb is not Verb.RETURN or len(move.cards) != 1:
            return Refusal(Reason.MUST_RETURN)
        (card,) = move.cards
        hand = deal.hands[move.seat]
        if card not in hand:
            return Refusal(Reason.NOT_IN_HAND, card=card)
        if deal.ranking.is_trump(card) and not all(map(deal.ranking.is_trump, hand)):
            return Refusal(Reason.MUST_RETURN_PLAIN)
        return None

    def accepted(self, rules: Rules, deal: Deal, move: Move) -> Deal:
        *earlier, swap = deal.swapping.swaps
        hands = list(deal.hands)
        for seat in (swap.giver, swap.taker):
            hands[seat] = deal.ranking.sort(set(hands[seat]) ^ {swap.given, *move.cards})
        gives_the_lead = deal.number == 1 and rules.opening_card in move.cards
        return deal.changed(
            opener=swap.giver if gives_the_lead else deal.opener,
            hands=tuple(hands),
            slots=tuple(hands),
            questions=deal.questions.asking(*deal.questions.open[1:]),
            swapping=Swapping((*earlier, replace(swap, returned=move.cards[0]))),
        )


def with_last_cards_swapped(rules: Rules, deal: Deal) -> Deal:
    """Swap the partners' last cards if the leader's is a trump that may not be led.

    Nothing changes if the partner's last card is a trump too.
    """
    leader = deal.leader
    if len(deal.hands[leader]) > 1 or rules.sides[leader] not in rules.no_trump_leads(deal):
        return deal
    partner = partner_of(rules, leader)
    (own,), (theirs,) = deal.hands[leader], deal.hands[partner]
    if not deal.ranking.is_trump(own) or deal.ranking.is_trump(theirs):
        return deal
    hands, slots = list(deal.hands), list(deal.slots)
    for seat, card in ((leader, theirs), (partner, own)):
        hands[seat], slots[seat] = (card,), into_gaps(slots[seat], (), (card,))
    swapping = Swapping((Swap(leader, partner, own, theirs),), last_card_by=leader)
    return deal.changed(hands=tuple(hands), slots=tuple(slots), swapping=swapping)


def partner_of(rules: Rules, seat: int) -> int:
    (partner,) = set(rules.seats_of(rules.sides[seat])) - {seat}
    return partner
