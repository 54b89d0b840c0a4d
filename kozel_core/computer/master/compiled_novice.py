"""The Novice's rules of thumb, compiled. Among cards that are about as good, people go by them.

The Master never plays by these: it only reads the others' cards with them. A test holds this
file to `novice/one_card.py`.
"""

import numpy as np

from kozel_core.computer.master.bits import (
    BEATERS,
    CATCHER,
    DECK,
    POINTS,
    QUEEN,
    SUIT,
    SUIT_MASKS,
    TRUMPS,
    Ints,
    compiled,
    count,
    strongest,
    taker,
)
from kozel_core.computer.signalling import FAT

_ACES = 0x111 << 12
_FAT_CARDS = sum(1 << card for card in range(24) if POINTS[card] >= FAT)
_STRENGTH = np.array([16 - card if card < 12 else 4 - card % 4 for card in range(24)])
# The card with the highest figure is picked.
_CHEAPEST = -100 * (POINTS // FAT) - _STRENGTH
_FATTEST = 1000 * (POINTS // FAT) - 20 * _STRENGTH * (SUIT == 0) + POINTS
_RICHEST = 100 * POINTS + _STRENGTH


@compiled
def usual_card(hand: int, seat: int, plays: Ints, made: int, moves: int) -> int:
    place, unseen, from_rivals, at_stake = made % 4, DECK ^ hand, 0, 0
    left_voids = right_voids = 0
    for index in range(made):
        who, card = (plays[index, 0] - seat) % 4, plays[index, 1]
        unseen ^= 1 << card
        suit = SUIT_MASKS[SUIT[plays[index - index % 4, 1]]]
        void = 0 if suit >> card & 1 else suit
        left_voids, right_voids = left_voids | void * (who == 1), right_voids | void * (who == 3)
        if index >= made - place:
            at_stake += POINTS[card]
            from_rivals |= (who % 2) << card
    rivals = (4 - place) // 2  # who have yet to play
    led = SUIT_MASKS[SUIT[plays[made - place, 1]]] if place else 0
    best = taker(plays, made - place, made) if place else 0
    holding = 0  # the cards that those rivals are unlikely to beat
    for card in range(24):
        if moves >> card & 1 or (place and card == plays[best, 1]):
            suit = led or SUIT_MASKS[SUIT[card]]
            left = rivals < 1 or _is_safe(card, suit, unseen, left_voids, rivals)
            right = rivals < 2 or _is_safe(card, suit, unseen, right_voids, rivals)
            holding |= (left and right) << card

    if moves & CATCHER and from_rivals & QUEEN:
        return strongest(CATCHER)
    if moves & QUEEN and unseen & CATCHER and rivals <= (count(hand & TRUMPS) <= 2):
        return strongest(QUEEN)
    if (unseen | from_rivals) & CATCHER and moves != QUEEN:
        moves &= ~QUEEN
    if unseen & QUEEN and moves != CATCHER:
        moves &= ~CATCHER

    if not place:
        if moves & holding & TRUMPS:
            return _pick(moves & holding & TRUMPS, _RICHEST)
        winners = moves & (holding | _ACES & ~(left_voids | right_voids))
        if winners:
            return _pick(winners, _FATTEST)
        if hand & CATCHER and unseen & QUEEN and moves & TRUMPS:
            return _pick(moves & TRUMPS, _CHEAPEST)
        return _pick(moves, _CHEAPEST)
    takers = moves & BEATERS[plays[best, 1]]
    if (plays[best, 0] - seat) % 2 == 0 and holding >> plays[best, 1] & 1:
        return _pick(moves, _FATTEST)
    if takers & holding:
        return _pick(takers & holding, _FATTEST)
    if takers & ~_FAT_CARDS and at_stake >= FAT:
        return strongest(takers & ~_FAT_CARDS)
    return _pick(moves, _CHEAPEST)


@compiled
def _is_safe(card: int, led: int, unseen: int, voids: int, rivals: int) -> bool:
    stronger, follows = BEATERS[card] & unseen, not voids & led
    may_trump = stronger & TRUMPS != 0 and not voids & TRUMPS
    runs_out = not follows or count(unseen & led) <= rivals
    return not (follows and stronger & led != 0) and not (may_trump and runs_out)


@compiled
def _pick(cards: int, figures: Ints) -> int:
    best = strongest(cards)
    for card in range(best + 1, 24):
        if cards >> card & 1 and figures[card] > figures[best]:
            best = card
    return best
