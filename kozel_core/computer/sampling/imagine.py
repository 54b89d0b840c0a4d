"""Makes up a whole deal that fits one seat's view, for a computer player to play on."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from kozel_core.computer.sampling.inference import Bars, Inference
from kozel_core.computer.sampling.scatter import Place, repair, scatter
from kozel_core.model.cards import Cards
from kozel_core.model.deal import Deal
from kozel_core.model.pack import Pack
from kozel_core.model.questions import Offer, OfferKind, Questions
from kozel_core.model.ranking import TRUMPS
from kozel_core.model.signals import SentSignal
from kozel_core.model.swaps import Swap, Swapping
from kozel_core.model.tricks import Play, Trick
from kozel_core.rules import cut
from kozel_core.view import View


class _Guess(NamedTuple):
    """How a swap that the seat did not see may have gone, and what one hand lacks if so."""

    giver: int
    taker: int
    seat: int
    lacks: Bars


def imagine(view: View, random: Random) -> Deal:
    """Return a random deal that agrees with what the view's seat knows.

    It can be played on and viewed, but its `deck` and `actions` mean nothing, so it has no record.
    Nothing is inferred from signals, or from which offers the others did or did not get.
    """
    public = public_part(view)
    dealer_chose = cut.may_be_skipped(view.rules, view.number) and not _is_undealt(view)
    if dealer_chose and view.street.cut_offered is None:
        public = public.changed(street=view.street._replace(cut_offered=random.random() < 0.5))
    for guesses in product(*(_guesses(view, side, random) for side in _unseen_swaps(view))):
        known = Inference(view, public, {guess.seat: guess.lacks for guess in guesses})
        if scatter(known.unseen, known.places, random):
            break
    else:
        raise ValueError("no deal fits this view")
    repair(known.places, known.conditions, random)

    hands = tuple(
        known.open_hands[seat]
        if seat in known.open_hands
        else view.ranking.sort(_cards_in(known.hands[seat]))
        for seat in range(view.rules.players)
    )
    tricks = [_filled(view, number, trick, known) for number, trick in enumerate(view.all_tricks)]
    for place in known.stock:
        random.shuffle(place.cards)
    deal = public.changed(
        hands=hands,
        slots=tuple(view.slots if seat == view.seat else hand for seat, hand in enumerate(hands)),
        pack=public.pack._replace(stock=_cards_in(known.stock)),
        tricks=tuple(tricks[: len(view.tricks)]),
        trick=tricks[-1] if view.trick else None,
    )
    deal = deal.changed(swapping=deal.swapping._replace(swaps=tuple(_swaps(view, deal, guesses))))
    asked = _offers(view, deal, random) if view.questions.is_open else ()
    return deal.changed(questions=deal.questions.asking(*asked))


def public_part(view: View) -> Deal:
    """Build a deal that holds the view's facts but has no hands, tricks or stock."""
    declined = tuple(Offer(view.seat or 0, kind) for kind in view.questions.declined)
    return Deal(
        number=view.number,
        dealer=view.dealer,
        deck=view.rules.deck,
        ranking=view.ranking,
        blind=view.blind,
        opener=view.opener,
        hands=(),
        given_lead=view.leader,
        over=view.result is not None,
        pack=Pack((), view.pack.shown, view.pack.shown_to),
        questions=Questions((), declined),
        swapping=Swapping((), view.swapping.last_card_by),
        street=view.street,
        signals=tuple(SentSignal(s.seat, s.signal, s.plays_before) for s in view.signals),
    )


def _is_undealt(view: View) -> bool:
    return view.pack.stock == len(view.rules.deck)


def _cards_in(places: Sequence[Place]) -> Cards:
    return tuple(card for place in places for card in place.cards)


def _filled(view: View, number: int, trick: Trick, known: Inference) -> Trick:
    """Return the trick with imagined cards in its face-down plays."""
    if all(play.cards for play in trick.plays):
        return trick
    plays = tuple(
        play
        if play.cards
        else Play(
            play.seat, view.ranking.sort(known.discards[number, play.seat].cards), play.face_down
        )
        for play in trick.plays
    )
    points = sum(view.rules.card_points[card] for play in plays for card in play.cards)
    return Trick(plays, trick.suit, trick.winner, points)


def _unseen_swaps(view: View) -> list[int]:
    own = view.rules.sides[view.swapping.own.giver] if view.swapping.own else None
    return [side for side in view.swapping.sides if side != own]


def _guesses(view: View, side: int, random: Random) -> list[_Guess]:
    """List the ways in which a side's unseen swap may have gone, the likelier first.

    Usually the giver has no trump left. Otherwise the taker had no plain card to return.
    """
    one, other = random.sample(view.rules.seats_of(side), 2)
    pairs = [(one, other), (other, one)]
    if (leader := view.swapping.last_card_by) is not None:
        return [_Guess(giver, taker, giver, Bars()) for giver, taker in pairs if giver == leader]
    guesses = [
        *(_Guess(giver, taker, giver, view.ranking.cards_of(TRUMPS)) for giver, taker in pairs),
        *(_Guess(giver, taker, taker, view.ranking.plain_cards) for giver, taker in pairs),
    ]
    return [g for g in guesses if g.lacks.isdisjoint(_played_by(g.seat, view.all_tricks))]


def _played_by(seat: int, tricks: Sequence[Trick]) -> Cards:
    return tuple(c for t in tricks for play in t.plays if play.seat == seat for c in play.cards)


def _swaps(view: View, deal: Deal, guesses: Sequence[_Guess]) -> Iterator[Swap]:
    def received(seat: int) -> Cards:
        return deal.ranking.sort((*deal.hands[seat], *_played_by(seat, deal.all_tricks)))

    sides = view.rules.sides
    by_side = {
        sides[giver]: Swap(giver, taker, received(taker)[0], received(giver)[-1])
        for giver, taker, _, _ in guesses
    }
    if view.swapping.own:
        by_side[sides[view.swapping.own.giver]] = view.swapping.own
    yield from (by_side.pop(side) for side in view.swapping.sides)
    yield from by_side.values()  # the seat's own, if no card has been returned yet


def _offers(view: View, deal: Deal, random: Random) -> tuple[Offer, ...]:
    """Return the open offer, followed by those that the imagined hands would get after it."""
    rules, swap = view.rules, view.swapping.own
    if _is_undealt(view):
        return (Offer(view.dealer, OfferKind.CUT),)
    due = [
        offer
        for offer in rules.offers_before_lead(deal)
        if rules.sides[offer.seat] not in view.swapping.sides
    ]
    if swap and not swap.returned:
        later = _after(Offer(swap.giver, OfferKind.SWAP), due)
        return (Offer(swap.taker, OfferKind.RETURN), *(o for o in later if o.seat != swap.taker))
    if view.questions.own and view.seat is not None:
        own = Offer(view.seat, view.questions.own)
        return (own, *_after(own, due))
    if others := tuple(offer for offer in due if offer.seat != view.seat):
        return others
    # No imagined hand would be asked, so somebody gets a question that can only be passed.
    seat = random.choice([seat for seat in range(rules.players) if seat != view.seat])
    return (Offer(seat, OfferKind.COMBINATION),)


def _after(offer: Offer, due: list[Offer]) -> list[Offer]:
    return due[due.index(offer) + 1 :] if offer in due else []
