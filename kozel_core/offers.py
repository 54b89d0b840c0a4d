"""Private questions before the first lead: the redeal and the single-trump swap."""

from collections.abc import Iterator
from dataclasses import replace

from kozel_core.actions import Move, Verb
from kozel_core.deal import Deal, Offer, OfferKind, Swap
from kozel_core.errors import Reason, Refusal
from kozel_core.rules import Rules


def candidates(deal: Deal, seat: int) -> Iterator[Move]:
    yield Move(seat, Verb.REDEAL)
    yield Move(seat, Verb.GIVE)
    yield Move(seat, Verb.PASS)
    for card in deal.hands[seat]:
        yield Move(seat, Verb.RETURN, (card,))


def refusal(deal: Deal, move: Move) -> Refusal | None:
    offer = deal.offers[0]
    if move.seat != offer.seat:
        # One answer for every move, or trying moves would tell who is asked and about what.
        return Refusal(Reason.OFFER_OPEN)
    if offer.kind is OfferKind.RETURN:
        return _return_refusal(deal, move)
    accept = Verb.REDEAL if offer.kind is OfferKind.REDEAL else Verb.GIVE
    if move.verb not in (accept, Verb.PASS) or move.cards:
        return Refusal(Reason.ANSWER_OFFER)
    return None


def _return_refusal(deal: Deal, move: Move) -> Refusal | None:
    if move.verb is not Verb.RETURN or len(move.cards) != 1:
        return Refusal(Reason.MUST_RETURN)
    (card,) = move.cards
    hand = deal.hands[move.seat]
    if card not in hand:
        return Refusal(Reason.NOT_IN_HAND, card=card)
    if deal.ranking.is_trump(card) and not all(map(deal.ranking.is_trump, hand)):
        return Refusal(Reason.MUST_RETURN_PLAIN)
    return None


def after(rules: Rules, deal: Deal, move: Move) -> Deal:
    later = deal.offers[1:]
    match move.verb:
        case Verb.REDEAL:
            return replace(deal, offers=(), thrown_in_by=move.seat)
        case Verb.GIVE:
            (partner,) = set(rules.seats_of(rules.sides[move.seat])) - {move.seat}
            (trump,) = filter(deal.ranking.is_trump, deal.hands[move.seat])
            # One swap a side: the partner's own offer lapses.
            later = tuple(offer for offer in later if offer.seat != partner)
            return replace(
                deal,
                offers=(Offer(partner, OfferKind.RETURN), *later),
                swaps=(*deal.swaps, Swap(move.seat, partner, trump)),
            )
        case Verb.RETURN:
            swap = replace(deal.swaps[-1], returned=move.cards[0])
            hands = list(deal.hands)
            for seat in (swap.giver, swap.taker):
                hands[seat] = deal.ranking.sort(set(hands[seat]) ^ {swap.given, move.cards[0]})
            return replace(deal, offers=later, hands=tuple(hands), swaps=(*deal.swaps[:-1], swap))
        case _:
            return replace(deal, offers=later, declined=(*deal.declined, deal.offers[0]))
