"""How a good player who sees only their own hand tends to play: a small neural network.

It rates each card in penalty points against the other legal ones. `tools/train_habits.py`
taught it by self-play, and its weights lie beside this file.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from kozel_core.computer.master.bits import (
    BEATERS,
    CATCHER,
    DECK,
    EGGS,
    LOST_2,
    LOST_4,
    POINTS,
    SUIT,
    SUIT_MASKS,
    SWEEP,
    SWEPT,
    WON_2,
    WON_4,
    Floats,
    Ints,
    compiled,
    count,
    is_catch,
    playable,
    strongest,
    taker,
    takings,
)

# What a player sees is a list of features. Each group starts at one of these numbers.
(
    _HELD,
    _HELD_TAKER,
    _HELD_TOP,
    _GONE,  # by whom, and the card
    _IN_TRICK,  # by whom, and the card
    _LED,
    _TAKING,
    _VOID,  # who, and in what
    _MOMENT,  # the trick and the place in it
    _TAKING_SEAT,
    _NO_TRICKS,
    _SCORE,  # each side's points in fours: as they stand, and with this trick
    _SUIT_HELD,
    _SUIT_UNSEEN,
    FEATURES,
) = np.cumsum([0, 24, 24, 24, 96, 96, 24, 24, 16, 24, 4, 2, 4 * 31, 4 * 7, 4 * 13]).tolist()
MOST_FEATURES = 80
WIDTHS = (256, 128)


class Weights(NamedTuple):
    first: Floats
    second: Floats  # the last row is the bias
    cards: Floats  # a row a card


class Scratch(NamedTuple):
    """Working memory, so that nothing is allocated for each card."""

    features: Ints
    first: Floats
    second: Floats
    ratings: Floats


@cache
def trained_weights() -> Weights:
    with (files(__package__) / "habits.npz").open("rb") as file, np.load(file) as saved:
        return Weights(*(saved[name].astype(np.float32) for name in Weights._fields))


def new_scratch() -> Scratch:
    return Scratch(np.zeros(WIDTHS[0], np.int64), *(np.zeros(n, np.float32) for n in (*WIDTHS, 24)))


@compiled
def describe(hand: int, seat: int, plays: Ints, made: int, features: Ints) -> int:
    """List what a seat sees after `made` plays, and return the list's length."""
    start, unseen, voids, at_stake, n = made - made % 4, DECK ^ hand, 0, 0, 0
    for index in range(made):
        who, card = (plays[index, 0] - seat) % 4, plays[index, 1]
        led_suit = SUIT[plays[index - index % 4, 1]]
        unseen ^= 1 << card
        at_stake += POINTS[card] * (index >= start)
        n = _note(features, n, (_GONE if index < start else _IN_TRICK) + 24 * who + card)
        if index % 4 == 0:
            n = _note(features, n, _LED + card)
        elif SUIT[card] != led_suit and not voids >> (4 * who + led_suit) & 1:
            voids |= 1 << (4 * who + led_suit)
            n = _note(features, n, _VOID + 4 * who + led_suit)
    takers = 0
    if made > start:
        best = taker(plays, start, made)
        takers = BEATERS[plays[best, 1]]
        n = _note(features, n, _TAKING + plays[best, 1])
        n = _note(features, n, _TAKING_SEAT + (plays[best, 0] - seat) % 4)
    cards = hand
    while cards:
        card = strongest(cards)
        cards &= cards - 1
        n = _note(features, n, _HELD + card)
        if takers >> card & 1:
            n = _note(features, n, _HELD_TAKER + card)
        if not BEATERS[card] & unseen & SUIT_MASKS[SUIT[card]]:
            n = _note(features, n, _HELD_TOP + card)
    for suit in range(4):
        n = _note(features, n, _SUIT_HELD + 7 * suit + count(hand & SUIT_MASKS[suit]))
        n = _note(features, n, _SUIT_UNSEEN + 13 * suit + count(unseen & SUIT_MASKS[suit]))
    taken = takings(plays, made)
    for rival in range(2):
        side = (seat + rival) % 2
        n = _note(features, n, _SCORE + 62 * rival + (taken[side] + 2) // 4)
        n = _note(features, n, _SCORE + 62 * rival + 31 + (taken[side] + at_stake + 2) // 4)
        if not taken[2 + side]:
            n = _note(features, n, _NO_TRICKS + rival)
    return _note(features, n, _MOMENT + made)


@compiled
def _note(features: Ints, n: int, feature: int) -> int:
    features[n] = feature
    return n + 1


@compiled
def rate(
    weights: Weights, scratch: Scratch, hand: int, seat: int, plays: Ints, made: int, moves: int
) -> int:
    """Fill `scratch.ratings` for the cards in `moves`, and return the best of them."""
    features, first, second, ratings = scratch
    first[:] = 0
    for index in range(describe(hand, seat, plays, made, features)):
        add_row(first, weights.first, features[index], 1)
    second[:] = 0
    add_row(second, weights.second, len(first), 1)
    firing = 0  # listed first and without a branch, which the processor could not predict
    for unit in range(len(first)):
        features[firing] = unit
        firing += first[unit] > 0
    for index in range(firing):
        add_row(second, weights.second, features[index], first[features[index]])
    best = strongest(moves)
    while moves:
        card = strongest(moves)
        moves &= moves - 1
        rating = np.float32(0)
        for unit in range(len(second)):
            rating += max(second[unit], np.float32(0)) * weights.cards[card, unit]
        ratings[card] = rating
        if rating > ratings[best]:
            best = card
    return best


@compiled
def add_row(sums: Floats, rows: Floats, row: int, factor: float) -> None:
    for unit in range(len(sums)):
        sums[unit] += np.float32(factor) * rows[row, unit]


@compiled
def choices(hands: Ints, seat: int, plays: Ints, made: int) -> tuple[int, int]:
    """What a seat still holds after `made` plays, and what of it may be played."""
    hand = hands[seat]
    for index in range(made):
        hand &= ~(1 << plays[index, 1])
    return hand, playable(hand, SUIT_MASKS[SUIT[plays[made - made % 4, 1]]] if made % 4 else 0)


@compiled
def next_seat(plays: Ints, made: int) -> int:
    return int((plays[made - 1, 0] + 1) % 4 if made % 4 else plays[taker(plays, made - 4, made), 0])


@compiled
def has_caught(hands: Ints, plays: Ints, made: int) -> bool:
    trick = 0
    for index in range((made - 1) // 4 * 4, made):
        trick |= 1 << plays[index, 1]
    return is_catch(trick, hands[0] | hands[2])


@compiled
def play_out(
    weights: Weights, scratch: Scratch, hands: Ints, plays: Ints, made: int, spas: int
) -> tuple[int, int]:
    """Everyone plays on by habit, overwriting `plays` past `made`. Our outcome and points."""
    while not has_caught(hands, plays, made):
        if made == 24:
            ours, theirs, our_tricks, their_tricks = takings(plays, made)
            if ours > theirs:
                return SWEEP if not their_tricks else WON_4 if theirs < spas else WON_2, ours
            if ours < theirs:
                return SWEPT if not our_tricks else LOST_4 if ours < spas else LOST_2, ours
            return EGGS, ours
        seat = next_seat(plays, made)
        hand, moves = choices(hands, seat, plays, made)
        card = strongest(moves)
        if moves & moves - 1:
            card = rate(weights, scratch, hand, seat, plays, made, moves)
        plays[made, 0], plays[made, 1] = seat, card
        made += 1
    return (WON_4, 120) if (hands[0] | hands[2]) & CATCHER else (LOST_4, 0)
