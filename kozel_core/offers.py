"""Private questions before a lead: who may answer what, and the redeal and the swap."""

from dataclasses import replace

from kozel_core.actions import Move, Verb
from kozel_core.deal import Deal, Offer, OfferKind, Swap
from kozel_core.errors import Reason, Refusal
from kozel_core.rules import Rules

_ANSWERS = {
    OfferKind.REDEAL: (Verb.REDEAL, Verb.PASS),
    OfferKind.SWAP: (Verb.GIVE, Verb.PASS),
    OfferKind.COMBINATION: (Verb.PASS,),
    OfferKind.CUT: (Verb.OFFER_CUT, Verb.SKIP_CUT),
}


def answers(rules: Rules, deal: Deal) -> tuple[Move, ...]:
    seat, kind = deal.offers[0].seat, deal.offers[0].kind
    hand = deal.hands[seat]
    if kind is OfferKind.RETURN:
        moves = (Move(seat, Verb.RETURN, (card,)) for card in hand)
        return tuple(move for move in moves if not _return_refusal(deal, move))
    held = rules.combinations_in(hand, deal.ranking) if kind is OfferKind.COMBINATION else ()
    return (
        *(Move(seat, Verb.LAY, cards) for cards in held),
        *(Move(seat, verb) for verb in _ANSWERS[kind]),
    )


def refusal(rules: Rules, deal: Deal, move: Move) -> Refusal | None:
    offer = deal.offers[0]
    if move.seat != offer.seat:
        # One answer for every move, or trying moves would tell who is asked and about what.
        return Refusal(Reason.OFFER_OPEN)
    if offer.kind is OfferKind.RETURN:
        return _return_refusal(deal, move)
    if offer.kind is OfferKind.COMBINATION and move.verb is Verb.LAY:
        held = rules.combinations_in(deal.hands[move.seat], deal.ranking)
        is_held = sorted(move.cards) in map(sorted, held)
        return None if is_held else Refusal(Reason.NOT_A_COMBINATION)
    if move.verb not in _ANSWERS[offer.kind] or move.cards:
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
            return replace(deal, offers=(), thrown_in_by=move.seat, over=True)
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
            swaps = (*deal.swaps[:-1], swap)
            return replace(deal, offers=later, hands=tuple(hands), slots=tuple(hands), swaps=swaps)
        case _:
            return replace(deal, offers=later, declined=(*deal.declined, deal.offers[0]))
