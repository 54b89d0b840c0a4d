"""Plays a deal out perfectly with all cards open.

The search only ever asks "can we reach this outcome?", which prunes far more than asking for
a value would. Hands are always as dealt; `left` says which cards are still held.
"""

import numpy as np

from kozel_core.computer.master.bits import (
    BEATERS,
    CATCHER,
    DECK,
    EGGS,
    LOST_2,
    LOST_4,
    POINTS,
    QUEEN,
    SUIT,
    SUIT_MASKS,
    SWEEP,
    WON_2,
    WON_4,
    Hands,
    Ints,
    compiled,
    is_catch,
    playable,
    strongest,
    taker,
    takings,
)

_POINTS_GOAL, _ALL_TRICKS_GOAL, _ONE_TRICK_GOAL = range(3)
_MEMORY_BITS = 13
_NO_CARD = -1
# Cards worth as much as the next stronger one: Q♥, Q♦, J♠, J♥, J♦. Q♣ is like no other.
_TWINS = 0b111011000


@compiled
def solve(
    layouts: Ints, plays: Ints, made: int, choices: int, spas: int, worst: int, best: int
) -> Ints:
    """For each layout and each card in `choices`, the outcome if seat 0 plays it next.

    Outcomes beyond `worst` and `best` are not told apart from those two, which saves time.
    """
    outcomes = np.zeros((len(layouts), 24), np.int64)
    memory = np.empty(1 << _MEMORY_BITS, np.int64)
    ours, theirs, our_tricks, their_tricks = takings(plays, made)
    start = made - made % 4
    left, trick = DECK, 0
    for index in range(made):
        left ^= 1 << plays[index, 1]
        trick |= (index >= start) << plays[index, 1]
    led, top, top_seat = 0, _NO_CARD, 0
    if trick:
        led = SUIT_MASKS[SUIT[plays[start, 1]]]
        top_seat, top = plays[taker(plays, start, made), 0], plays[taker(plays, start, made), 1]
    pool = 120 - ours - theirs
    needs = np.zeros(SWEEP + 1, np.int64)
    needs[LOST_2], needs[EGGS], needs[WON_2], needs[WON_4] = spas, 60, 61, 121 - spas

    outcome = EGGS  # the last answer is the best guess at the next
    for row in range(len(layouts)):
        hands = (layouts[row, 0], layouts[row, 1], layouts[row, 2], layouts[row, 3])
        memory[:] = 0
        for card in range(24):
            if not choices >> card & 1:
                continue
            low, high = worst, best
            while low < high:
                aim = min(max(outcome, low + 1), high)
                goal = _POINTS_GOAL
                if aim == SWEEP:
                    goal = _ALL_TRICKS_GOAL
                elif aim == LOST_4:
                    goal = _ONE_TRICK_GOAL
                if (aim == SWEEP and their_tricks) or (aim == LOST_4 and our_tricks):
                    reached = aim == LOST_4
                else:
                    need = needs[aim] - ours
                    reached = _reaches(
                        hands, memory, goal, need, pool, left, 0, trick, led, top, top_seat,
                        1 << card,
                    )  # fmt: skip
                low, high = (aim, high) if reached else (low, aim - 1)
            outcomes[row, card] = outcome = low
    return outcomes


@compiled
def _reaches(
    hands: Hands,
    memory: Ints,
    goal: int,
    need: int,  # points, out of the `pool` that is not yet taken
    pool: int,
    left: int,
    seat: int,
    trick: int,
    led: int,
    top: int,  # the card that takes the trick so far
    top_seat: int,
    moves: int,
) -> bool:
    """Whether we reach the goal if `seat` picks its best of `moves`, and all play on perfectly."""
    our_turn, ours = seat % 2 == 0, hands[0] | hands[2]
    following = (seat + 1) % 4
    is_last = trick & hands[following] != 0
    while moves:
        card = _most_promising(hands, left, seat, trick, led, top, top_seat, moves)
        moves ^= 1 << card
        rest, now = left ^ 1 << card, trick | 1 << card
        takes = top == _NO_CARD or BEATERS[top] >> card & 1 == 1
        winner = seat if takes else top_seat
        if is_catch(now, ours):
            reached = ours & CATCHER != 0 if goal == _POINTS_GOAL else goal == _ONE_TRICK_GOAL
        elif not is_last:
            suit = led or SUIT_MASKS[SUIT[card]]
            replies = _distinct(playable(hands[following] & rest, suit), rest | now)
            reached = _reaches(
                hands, memory, goal, need, pool, rest, following, now, suit,
                card if takes else top, winner, replies,
            )  # fmt: skip
        else:
            points, we_take = _points(now), winner % 2 == 0
            then_pool = pool - points
            # Only a catch can settle a need outside these bounds, so they stand for all such.
            then_need = min(max(need - points * we_take, 0), then_pool + 1)
            if goal != _POINTS_GOAL:
                then_need = 1
            known = _known(memory, goal, then_need, then_pool, rest, winner, ours, we_take)
            if known >= 0:
                reached = known == 1
            else:
                leads = _distinct(hands[winner] & rest, rest)
                reached = _reaches(
                    hands, memory, goal, then_need, then_pool, rest, winner, trick & 0, led & 0,
                    top | _NO_CARD, winner, leads,
                )  # fmt: skip
                _remember(memory, goal, then_need, rest, winner, reached)
        if reached == our_turn:
            return our_turn
    return not our_turn


@compiled
def _known(
    memory: Ints, goal: int, need: int, pool: int, left: int, leader: int, ours: int, we_took: bool
) -> int:
    """Between tricks: 1 if the goal is sure, 0 if it is lost, -1 if that needs a search."""
    if goal == _POINTS_GOAL:
        catch_ahead = is_catch(left, ours)
        if need == 0 and not (catch_ahead and ours & QUEEN):
            return 1
        if need > pool and not (catch_ahead and ours & CATCHER):
            return 0
    elif we_took == (goal == _ONE_TRICK_GOAL) or not left:
        return int(we_took)
    key = _key(goal, left, leader)
    entry = memory[_place(key)]
    if entry >> 16 == key:
        if need < entry >> 8 & 0xFF:
            return 1
        if need >= entry & 0xFF:
            return 0
    return -1


@compiled
def _remember(memory: Ints, goal: int, need: int, left: int, leader: int, reached: bool) -> None:
    """An entry packs its key, the least need not known to be met, and the least known to fail."""
    key = _key(goal, left, leader)
    entry = memory[_place(key)]
    met, failed = (entry >> 8 & 0xFF, entry & 0xFF) if entry >> 16 == key else (0, 0xFF)
    met, failed = (need + 1, failed) if reached else (met, need)
    memory[_place(key)] = key << 16 | met << 8 | failed


@compiled
def _key(goal: int, left: int, leader: int) -> int:
    return left << 4 | leader << 2 | goal


@compiled
def _place(key: int) -> int:
    return (key * 0x9E3779B1 & 0xFFFFFFFF) >> (32 - _MEMORY_BITS)


@compiled
def _points(cards: int) -> int:
    points = 0
    while cards:
        points += POINTS[strongest(cards)]
        cards &= cards - 1
    return points


@compiled
def _distinct(moves: int, in_play: int) -> int:
    """Without the cards that do just what a stronger one among them does."""
    shadow = moves << 1 & _TWINS
    for _ in range(2):  # it reaches across cards that are gone
        shadow |= (shadow & ~in_play) << 1 & _TWINS
    return moves & ~shadow


@compiled
def _most_promising(
    hands: Hands, left: int, seat: int, trick: int, led: int, top: int, top_seat: int, moves: int
) -> int:
    """Points onto a trick that the side will likely take, else the cheapest card."""
    if not moves & moves - 1:
        return strongest(moves)
    best, best_score = 0, -1000
    while moves:
        card = strongest(moves)
        moves &= moves - 1
        suit = led or SUIT_MASKS[SUIT[card]]
        takes = top == _NO_CARD or BEATERS[top] >> card & 1 == 1
        high, high_seat = (card, seat) if takes else (top, top_seat)
        later = (seat + 1) % 4
        while later != seat and not trick & hands[later]:
            beaters = playable(hands[later] & left, suit) & BEATERS[high]
            if beaters:
                high, high_seat = strongest(beaters), later
            later = (later + 1) % 4
        spared = min(card, 12)
        if (high_seat - seat) % 2 == 0:
            score = 100 + 2 * POINTS[card] + (spared if trick else -spared)
        else:
            score = spared - 2 * POINTS[card]
        if score > best_score:
            best, best_score = card, score
    return best
