"""The 24 cards as numbers and sets of them as bit masks, for compiled code.

Trumps are 0 to 11 and each plain suit takes four numbers, always from the strongest card.
Seats are counted from the one who is thinking, so the even ones are "us".
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from kozel_core.games import kozel24
from kozel_core.model.cards import Card, Suit

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Hands = tuple[int, int, int, int]
Function = TypeVar("Function", bound=Callable[..., Any])

CARDS = (
    *kozel24.RANKING.trumps,
    *(
        Card(rank, suit)
        for suit in (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)
        for rank in kozel24.RANKING.plain
    ),
)
NUMBER = {card: number for number, card in enumerate(CARDS)}
DECK = (1 << len(CARDS)) - 1
TRUMPS = 0xFFF
SUIT_MASKS = np.array([TRUMPS, 0xF << 12, 0xF << 16, 0xF << 20])
SUIT = np.array([0] * 12 + [1] * 4 + [2] * 4 + [3] * 4)
POINTS = np.array([card.points for card in CARDS])
BEATERS = np.array(
    [sum(1 << NUMBER[c] for c in CARDS if kozel24.RANKING.beats(c, card)) for card in CARDS]
)
CATCHER, QUEEN = 1 << NUMBER[kozel24.CATCHER], 1 << NUMBER[kozel24.QUEEN]

# How a deal can end for us, from the worst. Being caught counts as LOST_4, catching as WON_4.
SWEPT, LOST_4, LOST_2, EGGS, WON_2, WON_4, SWEEP = range(7)


def compiled(function: Function) -> Function:
    # No disk cache: numba's crashes on recursive functions.
    return cast(Function, numba.njit(fastmath=True, error_model="numpy")(function))


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


@compiled
def strongest(cards: int) -> int:
    return int(trailing_zeros(cards))


@compiled
def count(cards: int) -> int:
    total = 0
    while cards:
        cards &= cards - 1
        total += 1
    return total


@compiled
def playable(hand: int, led_suit: int) -> int:
    """`led_suit` is that suit's mask, or 0 for the leader."""
    return (hand & led_suit) or hand


@compiled
def is_catch(trick: int, ours: int) -> bool:
    """`ours` holds every card that our side was dealt."""
    both = CATCHER | QUEEN
    return trick & both == both and ours & both != both and ours & both != 0


@compiled
def taker(plays: Ints, start: int, end: int) -> int:
    """The index of the play that leads among `plays[start:end]`. A play is (seat, card)."""
    best = start
    for index in range(start + 1, end):
        if BEATERS[plays[best, 1]] >> plays[index, 1] & 1:
            best = index
    return best


@compiled
def takings(plays: Ints, made: int) -> tuple[int, int, int, int]:
    """Our points, theirs, our tricks and theirs, in the tricks finished by `made` plays."""
    ours = theirs = our_tricks = 0
    for start in range(0, made - 3, 4):
        points = 0
        for index in range(start, start + 4):
            points += POINTS[plays[index, 1]]
        if plays[taker(plays, start, start + 4), 0] % 2:
            theirs += points
        else:
            ours += points
            our_tricks += 1
    return ours, theirs, our_tricks, made // 4 - our_tricks
