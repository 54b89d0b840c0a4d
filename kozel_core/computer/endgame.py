"""Compares moves in the last two tricks by playing them out in each layout of the unseen cards."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from random import Random

from kozel_core.computer.sampling.imagine import imagine
from kozel_core.computer.sampling.scatter import Place
from kozel_core.computer.situation import Situation
from kozel_core.model.actions import Move, Verb
from kozel_core.model.cards import Cards
from kozel_core.model.deal import Deal
from kozel_core.model.results import DealResult
from kozel_core.view import View

# With these there are at most 90 layouts for four players.
MOST_HELD, MOST_UNSEEN = 2, 6


def has_begun(view: View) -> bool:
    """Return whether the stock is empty and the seat has at most two cards left."""
    return not view.pack.stock and len(view.hand) <= MOST_HELD


def can_be_played_out(now: Situation) -> bool:
    """Return whether few cards are unseen, and all of them are in the others' hands."""
    if not has_begun(now.view):
        return False
    return len(now.unseen) == sum(place.size for _, place in now.hidden_hands) <= MOST_UNSEEN


def is_certainly_better(now: Situation, move: Move, other: Move) -> bool:
    """Return whether `move` is the better of the two, however the unseen cards lie.

    That is so if it wins the deal in every layout and `other` does not. It is also so if `other`
    loses in every layout, and `move` saves the deal in some and scores no less in any.
    """
    view, layouts = now.view, list(_layouts(now))

    @cache
    def score(play: Move, layout: int) -> float:
        result = _result(view, view.rules.after(layouts[layout], play))
        return view.rules.utility(result, now.side)

    # Each test stops at the first layout that settles it, and few positions need them all.
    numbers = range(len(layouts))
    if all(score(other, n) > 0 for n in numbers):
        return False
    if all(score(move, n) > 0 for n in numbers):
        return True
    return any(score(move, n) >= 0 for n in numbers) and all(
        score(other, n) < 0 and score(other, n) <= score(move, n) for n in numbers
    )


def _layouts(now: Situation) -> Iterator[Deal]:
    deal = imagine(now.view, Random(0))
    hidden = {seat for seat, _ in now.hidden_hands}
    known = [() if seat in hidden else hand for seat, hand in enumerate(deal.hands)]
    for hands in _filled(known, now.hidden_hands, now.ranking.sort(now.unseen)):
        held = tuple(map(now.ranking.sort, hands))
        yield deal.changed(hands=held, slots=held)


def _filled(
    hands: list[Cards], places: list[tuple[int, Place]], cards: Cards
) -> Iterator[list[Cards]]:
    """Yield each way to share the cards out among the places, which belong to seats."""
    if not places:
        yield hands
        return
    (seat, place), *later = places
    for chosen in combinations([card for card in cards if card not in place.barred], place.size):
        grown = [*hands[:seat], hands[seat] + chosen, *hands[seat + 1 :]]
        yield from _filled(grown, later, tuple(card for card in cards if card not in chosen))


def _result(view: View, deal: Deal) -> DealResult:
    """Return how the deal ends if each side plays its best with all cards open."""
    rules = view.rules
    if deal.over:
        return rules.score(deal, view.results)
    side = rules.sides[deal.turn]
    results = [_result(view, rules.after(deal, move)) for move in _honest_moves(view, deal)]
    if len(results) == 1:
        return results[0]
    return max(results, key=lambda result: rules.utility(result, side))


def _honest_moves(view: View, deal: Deal) -> tuple[Move, ...]:
    """Return a claim that would be true, or else the moves that are not a revoke."""
    rules, claim = view.rules, Move(deal.turn, Verb.CLAIM)
    may_claim = claim in rules.optional_moves(deal, deal.turn)
    if may_claim and rules.points(deal)[rules.sides[deal.turn]] >= rules.target:
        return (claim,)
    moves = rules.awaited_moves(deal)
    if not (rules.street and deal.trick):
        return moves
    suit = deal.ranking.cards_of(deal.trick.suit)
    return tuple(move for move in moves if not suit.isdisjoint(move.cards)) or moves
