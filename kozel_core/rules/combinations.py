"""Combinations: sets of cards with which a player may take the lead, even out of turn."""

from collections.abc import Sequence
from itertools import combinations

from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Cards, Rank, Suit
from kozel_core.model.deal import Deal
from kozel_core.model.questions import Offer, OfferKind
from kozel_core.model.ranking import Ranking
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.tricks import Combination
from kozel_core.rules.base import Rules
from kozel_core.rules.offers import Question


def are_of_suit(cards: Cards, count: int, suit: Suit) -> bool:
    return len(cards) == count and all(card.suit is suit for card in cards)


def are_of_rank(cards: Cards, count: int, rank: Rank) -> bool:
    return len(cards) == count and all(card.rank is rank for card in cards)


def held_in(rules: Rules, hand: Cards, ranking: Ranking) -> tuple[Cards, ...]:
    """Return each set of cards in a hand that makes a combination, the largest first."""
    # A combination is a whole hand of one suit, or three or four of a rank. Most hands are not.
    if len({card.rank for card in hand}) > 2 and len({card.suit for card in hand}) > 1:
        return ()
    choices = (*combinations(hand, 4), *combinations(hand, 3))
    return tuple(cards for cards in choices if rules.combination(cards, ranking.trump_suit))


def offers(rules: Rules, deal: Deal, best_first: Sequence[Combination]) -> tuple[Offer, ...]:
    """Offer the lead to each holder of a combination, starting with the best combination.

    Nobody is asked if the leader is the only holder, since the leader can simply lead it.
    """
    ranks = {}
    for seat in rules.clockwise_from(deal.leader):
        if held := held_in(rules, deal.hands[seat], deal.ranking):
            ranks[seat] = best_first.index(rules.combination(held[0], deal.ranking.trump_suit))
    if ranks.keys() <= {deal.leader}:
        return ()
    in_order = sorted(ranks, key=ranks.__getitem__)
    return tuple(Offer(seat, OfferKind.COMBINATION) for seat in in_order)


class LayCombination(Question):
    def answers(self, rules: Rules, deal: Deal) -> tuple[Move, ...]:
        held = held_in(rules, deal.hands[deal.turn], deal.ranking)
        return (
            *(Move(deal.turn, Verb.LAY, cards) for cards in held),
            *super().answers(rules, deal),
        )

    def refusal(self, rules: Rules, deal: Deal, move: Move) -> Refusal | None:
        if move.verb is not Verb.LAY:
            return super().refusal(rules, deal, move)
        held = held_in(rules, deal.hands[move.seat], deal.ranking)
        is_held = sorted(move.cards) in map(sorted, held)
        return None if is_held else Refusal(Reason.NOT_A_COMBINATION)
