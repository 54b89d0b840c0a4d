"""Where the unseen cards may lie. A layout is four hands as they were at the first lead."""

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer import signalling
from kozel_core.computer.master import habits
from kozel_core.computer.master.bits import (
    CARDS,
    DECK,
    NUMBER,
    SUIT,
    SUIT_MASKS,
    TRUMPS,
    Ints,
    compiled,
    count,
    mask_of,
)
from kozel_core.computer.master.compiled_novice import usual_card
from kozel_core.games.kozel24 import OPENING_CARD
from kozel_core.model.cards import Rank
from kozel_core.model.questions import OfferKind
from kozel_core.view import View

Odds = NDArray[np.float64]

QUEENS = mask_of(card for card in CARDS if card.rank is Rank.QUEEN)
DECLINED_ODDS = 0.25  # that a redeal or a swap was offered and not taken
RULED_OUT = 1e-9  # not 0, so that there is always something to draw from
# A card rated this many penalty points lower is played e times less often; and some of the
# time people play any card at all.
TEMPERATURE, STRAY_SHARE = 0.2, 0.06
# How much more often the usual card is played. The partner is as likely as not another Master.
USUAL_ODDS = np.array([1, 3.5, 1.5, 3.5])  # by seat


class Knowledge:
    """A view in numbers."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self._seat = view.seat
        made = [
            (self.relative(play.seat), NUMBER[play.cards[0]])
            for trick in view.all_tricks
            for play in trick.plays
        ]
        self.made = len(made)
        self.plays = np.array([*made, *[(0, 0)] * (24 - len(made))])
        self.played = np.array([sum(1 << c for s, c in made if s == seat) for seat in range(4)])

    def relative(self, seat: int) -> int:
        return (seat - self._seat) % 4

    def possible_layouts(self, how_many: int, random: np.random.Generator) -> Ints:
        """Drawn evenly from those that the cards seen do not rule out."""
        view, known, barred = self.view, self.played.copy(), np.zeros(4, np.int64)
        known[0] |= mask_of(view.hand)
        # Where any card is accepted, a card off suit proves nothing; `odds` weighs it instead.
        barred |= 0 if view.rules.street else self._voids()
        if view.blind:
            known[self.relative(view.opener)] |= mask_of([OPENING_CARD])
        if swap := view.swapping.own:
            theirs = swap.returned if view.seat == swap.taker and swap.returned else swap.given
            known[2] |= mask_of([theirs])
            barred[2] |= TRUMPS if view.seat == swap.taker else 0
        if OfferKind.REDEAL in (view.questions.own, *view.questions.declined):
            barred[2] |= QUEENS
        return _draw(known, barred, how_many, random)

    def odds(self, layouts: Ints) -> Odds:
        """How well each layout agrees with the offers and the signals."""
        view, odds = self.view, np.ones(len(layouts))
        for claim in signalling.claims(view):
            seat = self.relative(claim.seat)
            held = np.bitwise_count(layouts[:, seat] & ~self.played[seat] & mask_of(claim.cards))
            odds[(held < claim.least) | (held > claim.most)] *= signalling.BLUFF_ODDS
        for seat, voids in enumerate(self._voids()):
            odds[layouts[:, seat] & ~self.played[seat] & voids != 0] *= signalling.BLUFF_ODDS
        if not view.blind and not view.questions.is_open:
            for side in (0, 1):
                odds *= self._offer_odds(layouts[:, side::2], side)
        return odds

    def likelihoods(self, layouts: Ints) -> Odds:
        """How likely the others were to play as they did, in each layout."""
        first = 1 if self.view.blind else 0  # the opening A♦ was no choice
        weights = habits.trained_weights()
        return _likelihoods(
            weights,
            habits.new_scratch(),
            layouts,
            self.plays,
            first,
            self.made,
        )

    def _voids(self) -> Ints:
        voids = np.zeros(4, np.int64)
        for index, (seat, card) in enumerate(self.plays[: self.made]):
            led_suit = SUIT[self.plays[index - index % 4, 1]]
            if SUIT[card] != led_suit:
                voids[seat] |= SUIT_MASKS[led_suit]
        return voids

    def _offer_odds(self, hands: Ints, side: int) -> Odds:
        view, trumps = self.view, np.bitwise_count(hands & TRUMPS)
        fewer, more = trumps.min(axis=1), trumps.max(axis=1)
        queenless = (hands[:, 0] | hands[:, 1]) & QUEENS == 0
        would_know = side == 0 and self.relative(view.opener) in (0, 3)
        unoffered = would_know and OfferKind.REDEAL not in view.questions.declined
        odds = np.where(queenless, RULED_OUT if unoffered else DECLINED_ODDS, 1.0)
        if view.rules.sides[(self._seat + side) % 4] in view.swapping.sides:
            gave_it = (fewer == 0) & (more > 0) | (fewer == 1) & (more == 6)
            return odds * np.where(gave_it, 1, RULED_OUT)
        return odds * np.where((trumps == 1).any(axis=1), DECLINED_ODDS, 1)


def redrawn(layouts: Ints, odds: Odds, how_many: int, random: np.random.Generator) -> Ints:
    """So many layouts by their odds, evenly spaced so that the draw adds little noise."""
    marks = (np.arange(how_many) + random.random()) / how_many * odds.sum()
    rows: Ints = np.searchsorted(odds.cumsum(), marks).clip(max=len(layouts) - 1)
    return layouts[rows]


@compiled
def _draw(known: Ints, barred: Ints, how_many: int, random: np.random.Generator) -> Ints:
    unseen = DECK & ~(known[0] | known[1] | known[2] | known[3])
    cards = [card for card in range(24) if unseen >> card & 1]
    # ways[i, a, b]: how many ways there are to deal cards[i:] if seats 1 and 2 lack a and b.
    ways = np.zeros((len(cards) + 1, 7, 7))
    ways[len(cards), 0, 0] = 1
    for index in range(len(cards) - 1, -1, -1):
        for a in range(7):
            for b in range(7):
                one, two, three = _ways_by_seat(ways, barred, index, cards[index], a, b)
                ways[index, a, b] = one + two + three
    layouts = np.empty((how_many, 4), np.int64)
    for row in range(how_many):
        for seat in range(4):
            layouts[row, seat] = known[seat]
        a, b = 6 - count(known[1]), 6 - count(known[2])
        for index, card in enumerate(cards):
            one, two, three = _ways_by_seat(ways, barred, index, card, a, b)
            mark = random.random() * (one + two + three)
            seat = 1 + (mark >= one) + (mark >= one + two)
            layouts[row, seat] |= 1 << card
            a, b = a - (seat == 1), b - (seat == 2)
    return layouts


@compiled
def _ways_by_seat(
    ways: Odds, barred: Ints, index: int, card: int, a: int, b: int
) -> tuple[float, float, float]:
    return (
        ways[index + 1, a - 1, b] if a and not barred[1] >> card & 1 else 0.0,
        ways[index + 1, a, b - 1] if b and not barred[2] >> card & 1 else 0.0,
        ways[index + 1, a, b] if not barred[3] >> card & 1 else 0.0,
    )


@compiled
def _likelihoods(
    weights: habits.Weights,
    scratch: habits.Scratch,
    layouts: Ints,
    plays: Ints,
    first: int,
    made: int,
) -> Odds:
    likelihoods = np.ones(len(layouts))
    for row in range(len(layouts)):
        for index in range(first, made):
            seat, played = plays[index, 0], plays[index, 1]
            hand, moves = habits.choices(layouts[row], seat, plays, index)
            if seat == 0 or not moves & moves - 1 or not moves >> played & 1:
                continue
            best = habits.rate(weights, scratch, hand, seat, plays, index, moves)
            usual = usual_card(hand, seat, plays, index, moves)
            total = own = 0.0
            for card in range(24):
                if moves >> card & 1:
                    share = np.exp((scratch.ratings[card] - scratch.ratings[best]) / TEMPERATURE)
                    share *= USUAL_ODDS[seat] if card == usual else 1
                    total += share
                    own += share * (card == played)
            likelihoods[row] *= (1 - STRAY_SHARE) * own / total + STRAY_SHARE / count(moves)
    return likelihoods
