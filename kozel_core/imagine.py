"""A whole deal made up to fit one seat's view, for a computer player to play on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from kozel_core.cards import Card, Rank
from kozel_core.deal import Deal, Offer, OfferKind, SentSignal, Swap
from kozel_core.view import View


@dataclass(slots=True)
class _Place:
    """Somewhere that unseen cards may lie."""

    size: int
    known: list[Card] = field(default_factory=list)
    barred: set[Card] = field(default_factory=set)
    guessed: list[Card] = field(default_factory=list)


def imagine(view: View, random: Random) -> Deal:
    """A random deal that agrees with all that the view's seat knows."""
    rules, ranking = view.rules, view.ranking
    played = {card for trick in view.all_tricks for card in trick.cards}
    hands = [_Place(view.tricks_in_deal) for _ in range(rules.players)]
    for trick in view.all_tricks:
        for play in trick.plays:
            hands[play.seat].size -= 1
            if ranking.suit_of(play.cards[0]) != trick.suit:
                hands[play.seat].barred |= {
                    card for card in rules.deck if ranking.suit_of(card) == trick.suit
                }
    if view.blind and not played:
        hands[view.opener].known.append(Card.parse("Ad"))
    if swap := view.swap:
        hands[swap.giver].barred |= set(ranking.trumps)
        hands[swap.taker if swap.returned else swap.giver].known.append(swap.given)
        if swap.returned:
            hands[swap.giver].known.append(swap.returned)
            if ranking.is_trump(swap.returned):
                hands[swap.taker].barred |= set(rules.deck) - set(ranking.trumps)
    if view.seat is not None:
        hands[view.seat].known = list(view.hand)
        if OfferKind.REDEAL in (view.offer, *view.declined):
            for seat in rules.seats_of(rules.sides[view.seat]):
                hands[seat].barred |= {card for card in rules.deck if card.rank is Rank.QUEEN}
    for hand in hands:
        hand.known = [card for card in hand.known if card not in played]
    seen = played.union(*(hand.known for hand in hands))
    _scatter([card for card in rules.deck if card not in seen], hands, random)
    deal = Deal(
        view.number,
        view.dealer,
        rules.deck,
        ranking,
        view.opener,
        tuple(ranking.sort(hand.known + hand.guessed) for hand in hands),
        tricks=view.tricks,
        trick=view.trick,
        signals=tuple(SentSignal(s.seat, s.signal, s.plays_before) for s in view.signals),
    )
    return replace(
        deal,
        offers=_offers(view),
        swaps=_swaps(view, deal),
        declined=tuple(Offer(view.seat or 0, kind) for kind in view.declined),
    )


def _offers(view: View) -> tuple[Offer, ...]:
    if view.offer and view.seat is not None:
        return (Offer(view.seat, view.offer),)
    if view.swap and not view.swap.returned:
        return (Offer(view.swap.taker, OfferKind.RETURN),)
    if view.offer_open:
        return (Offer(view.rules.left_of(view.seat or 0), OfferKind.REDEAL),)
    return ()


def _swaps(view: View, deal: Deal) -> tuple[Swap, ...]:
    swaps = []
    for side in view.swapped_sides:
        giver, taker = view.rules.seats_of(side)
        if view.swap and view.seat in (giver, taker):
            swaps.append(view.swap)
        else:
            swaps.append(Swap(giver, taker, deal.ranking.trumps[-1], view.rules.deck[-1]))
    if view.swap and not view.swap.returned:
        swaps.append(view.swap)
    return tuple(swaps)


def _scatter(cards: Iterable[Card], places: Sequence[_Place], random: Random) -> None:
    """Put each card in a place that may hold it, the cards with the fewest such places first."""
    homes = {card: [place for place in places if card not in place.barred] for card in cards}

    def put(card: Card, tried: set[int]) -> bool:
        room = [p for p in homes[card] for _ in range(p.size - len(p.known) - len(p.guessed))]
        if room:
            random.choice(room).guessed.append(card)
            return True
        for place in homes[card]:
            if id(place) not in tried:
                tried.add(id(place))
                for other in random.sample(place.guessed, len(place.guessed)):
                    if put(other, tried):
                        place.guessed[place.guessed.index(other)] = card
                        return True
        return False

    for card in sorted(random.sample(list(homes), len(homes)), key=lambda card: len(homes[card])):
        if not put(card, set()):
            raise ValueError(f"no deal fits this view: nobody can hold {card}")
