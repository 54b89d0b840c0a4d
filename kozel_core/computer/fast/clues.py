"""Clues: what is known or has been signalled about how many of certain cards a seat holds."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kozel_core.computer import signalling, silence
from kozel_core.computer.fast.game import MOST_TRICKS, Tables
from kozel_core.computer.sampling.inference import first_holders_of_shown
from kozel_core.model.cards import Card, Rank
from kozel_core.model.deal import Deal
from kozel_core.model.pack import Showing
from kozel_core.model.questions import Offer, OfferKind
from kozel_core.view import View

MOST_CLUES, ODDS = 48, 17
# Which of a seat's cards a clue is about. A number between these two means the cards that were
# drawn before that trick.
AS_DEALT, NOW = 0, MOST_TRICKS
TOGETHER, FEWEST = range(2)  # several seats' counts are added up, or the least is taken
RULED_OUT = 1e-6  # the odds are multiplied by this for each card too many or too few
DECLINED_ODDS = 0.25  # the odds that a player declines a redeal or a swap


class Clue(NamedTuple):
    """How likely each count of `cards` is in the hands of `seats`. Both are bit masks."""

    seats: int
    cards: int
    when: int
    counted: int
    odds: list[float]  # indexed by the number of those cards that are held


def clues_in(view: View, tables: Tables, last_draw: int) -> Iterator[Clue]:
    """Yield the clues in a view: shown cards, swaps, offers and signals."""

    def exactly(seat: int, cards: Iterable[Card], number: int, when: int = AS_DEALT) -> Clue:
        return Clue(1 << seat, tables.mask(cards), when, TOGETHER, _only(number))

    assert view.seat is not None
    rules, pack, swap = view.rules, view.pack, view.swapping.own
    others = rules.clockwise_from(view.seat)[1:]
    if pack.shown and rules.dealing.show is Showing.INSIDE_STOCK:
        yield from (exactly(seat, [pack.shown], 0) for seat in others)
    elif pack.shown and rules.dealing.show.is_dealt:
        if view.seat not in (holders := first_holders_of_shown(view)):
            seats = sum(1 << seat for seat in holders)
            yield Clue(seats, tables.mask([pack.shown]), AS_DEALT, TOGETHER, _only(1))
    elif pack.shown and pack.shown_to is not None and pack.shown_to in others:
        yield exactly(pack.shown_to, [pack.shown], 1, last_draw)
    if view.opening_card and view.opener in others:
        yield exactly(view.opener, [view.opening_card], 1)
    if swap and view.swapping.last_card_by is None:
        if view.seat == swap.taker:
            theirs = swap.returned or swap.given
            yield exactly(swap.giver, [theirs], 1)
            yield exactly(swap.giver, set(view.ranking.trumps) - {theirs}, 0)
        elif swap.returned:
            yield exactly(swap.taker, [swap.given], 1)
            if view.ranking.is_trump(swap.returned):
                yield exactly(swap.taker, view.ranking.plain_cards, 0)
    yield from _from_offers(view, tables)
    yield from _from_claims(signalling.claims(view), signalling.BLUFF_ODDS, tables)
    yield from _from_claims(signalling.likely_voids(view), signalling.OTHER_REASON_ODDS, tables)
    yield from _from_claims(silence.unspoken_claims(view), silence.OMISSION_ODDS, tables)


def _from_claims(claims: list[signalling.Claim], if_false: float, tables: Tables) -> Iterator[Clue]:
    for seat, cards, least, most in claims:
        odds = [1 if least <= held <= most else if_false for held in range(ODDS)]
        yield Clue(1 << seat, tables.mask(cards), NOW, TOGETHER, odds)


def _from_offers(view: View, tables: Tables) -> Iterator[Clue]:
    """Yield the clues from redeals and swaps that were taken, or evidently were not."""
    assert view.seat is not None
    rules, trumps, offers = view.rules, int(tables.game.suit_cards[0]), on_offer(view, tables)
    offered = {offer.kind for offer in offers}
    queens = tables.mask(card for card in tables.cards if card.rank is Rank.QUEEN)
    for side in range(rules.side_count if offered else 0):
        others = [seat for seat in rules.seats_of(side) if seat != view.seat]
        seats, is_ours = sum(1 << seat for seat in others), side == rules.sides[view.seat]
        if is_ours and OfferKind.REDEAL in (view.questions.own, *view.questions.declined):
            yield Clue(seats, queens, AS_DEALT, TOGETHER, _only(0))
        elif view.questions.is_open:
            continue
        elif OfferKind.REDEAL in offered and not (is_ours and _own_cards(view, tables) & queens):
            would_know = Offer(view.seat, OfferKind.REDEAL) in offers
            odds = RULED_OUT if is_ours and would_know else DECLINED_ODDS
            yield Clue(seats, queens, AS_DEALT, TOGETHER, _unless(0, odds))
        if side not in view.swapping.sides and OfferKind.SWAP in offered:
            odds_of_one = _unless(1, DECLINED_ODDS)
            yield from (Clue(1 << seat, trumps, AS_DEALT, TOGETHER, odds_of_one) for seat in others)
        elif side in view.swapping.sides and not is_ours:
            givers = [seat for seat in others if not _played_by(seat, view, tables) & trumps]
            if givers:  # there are none if the taker held only trumps and had to return one
                yield Clue(sum(1 << seat for seat in givers), trumps, AS_DEALT, FEWEST, _only(0))
            yield Clue(seats, trumps, AS_DEALT, TOGETHER, _unless(0, RULED_OUT))


def on_offer(view: View, tables: Tables) -> tuple[Offer, ...]:
    """Return the offers that this deal may have, by asking about hands of one low trump."""
    rules = view.rules
    if rules.several_cards:
        return ()
    deal: Deal = tables.deal.changed(hands=(view.ranking.trumps[-1:],) * rules.players)
    return rules.offers_before_lead(deal)


def _played_by(seat: int | None, view: View, tables: Tables) -> int:
    plays = (play for trick in view.all_tricks for play in trick.plays)
    return tables.mask(card for play in plays if play.seat == seat for card in play.cards)


def _own_cards(view: View, tables: Tables) -> int:
    return tables.mask(view.hand) | _played_by(view.seat, view, tables)


def _only(number: int) -> list[float]:
    return [RULED_OUT ** min(abs(held - number), 6) for held in range(ODDS)]


def _unless(number: int, odds: float) -> list[float]:
    return [odds if held == number else 1 for held in range(ODDS)]
