"""Solves a deal exactly with all cards open, where two sides hold all the cards that are left.

The search only ever asks "can we reach this outcome?", which prunes far more than asking for a
value would.
"""

from typing import Annotated

import numpy as np

from kozel_core.computer.fast.compiling import Floats, Ints, Record, count, first, inner
from kozel_core.computer.fast.game import LEADING, MOST_SEATS, Game
from kozel_core.computer.fast.stakes import AHEAD, LEVEL, Stakes
from kozel_core.computer.fast.state import CATCH, SWEEP, State, left_of, playable, points_of

MOST_CARDS_SOLVED = 24
_MOST_OUTCOMES = 16
_MEMORY_BITS = 13


class Solver(Record):
    side: int  # the side that the comments here call "us"
    # The possible outcomes, from the worst. Each needs some number of card points or of tricks.
    outcome_count: int
    values: Annotated[Floats, _MOST_OUTCOMES]
    needs: Annotated[Ints, _MOST_OUTCOMES]
    counts_tricks: Annotated[Ints, _MOST_OUTCOMES]
    catching: float
    being_caught: float

    hands: Annotated[Ints, MOST_SEATS]  # as at the start; `left` says which cards are still held
    ours: int
    outcome: int
    # Three flags about the outcome aimed at: 1 if it counts tricks, 2 if a catch by us reaches it,
    # and 4 if a catch by them does.
    goal: int
    keys: Annotated[Ints, 1 << _MEMORY_BITS]
    bounds: Annotated[Ints, 1 << _MEMORY_BITS]
    nodes: int


def solver_for(game: Game, stakes: Stakes, state: State, cards_left: int) -> Solver | None:
    """Return a solver for the side on turn, or None if the position cannot be solved in time."""
    is_plain = not (game.several or game.by_sums or game.swaps_last or game.claim_at)
    if game.side_count != 2 or not is_plain or state.in_stock or cards_left > MOST_CARDS_SOLVED:
        return None
    side, total = int(game.side[state.turn]), int(game.total_points)
    points = np.arange(total + 1)
    standing = LEVEL + np.sign(2 * points - total)
    by_points = (
        stakes.by_points[side, standing, points]
        - stakes.by_points[1 - side, AHEAD - standing, total - points]
    )
    outright = stakes.outright[:, :, side] - stakes.outright[:, :, 1 - side]
    sweep, swept = outright[SWEEP, side], outright[SWEEP, 1 - side]
    caught = outright[CATCH, [side, 1 - side]] if game.catcher else by_points[[-1, 0]]
    values = sorted({*by_points, sweep, swept, *caught})
    if len(values) > _MOST_OUTCOMES:
        return None
    solver = Solver.new()
    solver.side, solver.outcome_count, solver.values[: len(values)] = side, len(values), values
    solver.catching, solver.being_caught = caught
    tricks = int(game.deck).bit_count() // game.players
    for outcome, value in enumerate(values):
        need = int(np.searchsorted(by_points, value))
        if not need or need > total:
            solver.counts_tricks[outcome] = True
            need = int(swept < value) if not need else tricks + (sweep < value)
        solver.needs[outcome] = need
    solver.outcome = len(values) // 2
    return solver


@inner
def begin_layout(game: Game, solver: Solver, state: State) -> None:
    solver.ours = 0
    for seat in range(game.players):
        solver.hands[seat] = state.hands[seat] | state.table[seat]
        solver.ours |= solver.hands[seat] * (game.side[seat] == solver.side)
    solver.keys[:] = 0


@inner
def solve(game: Game, solver: Solver, state: State, move: int) -> float:
    """Return what the deal is worth to the side on turn after this move."""
    left = trick = 0
    for seat in range(game.players):
        left, trick = left | state.hands[seat], trick | state.table[seat]
    top = game.power[state.led, first(state.table[state.winner])] if state.placed else -1
    low, high = 0, solver.outcome_count - 1
    while low < high:
        # The last answer is the best guess at the next.
        aim = min(max(solver.outcome, low + 1), high)
        value, counts_tricks = solver.values[aim], solver.counts_tricks[aim]
        solver.goal = counts_tricks | (solver.catching >= value) << 1
        solver.goal |= (solver.being_caught >= value) << 2
        had = state.tricks[solver.side] if counts_tricks else state.points[solver.side]
        pool = (
            count(left | trick) // game.players if counts_tricks else points_of(game, left | trick)
        )
        position = (state.taken, state.turn, trick, state.led, top, state.winner)
        if _reaches(game, solver, solver.needs[aim] - had, pool, left, position, move):
            low = aim
        else:
            high = aim - 1
    solver.outcome = low
    return float(solver.values[low])


Position = tuple[int, int, int, int, int, int]
"""The tricks taken and the seat on turn, then the trick's cards, suit, top power and winner."""


@inner
def _reaches(
    game: Game, solver: Solver, need: int, pool: int, left: int, position: Position, moves: int
) -> bool:
    """Return whether we get `need` of the `pool` points or tricks that are left.

    The seat on turn chooses among `moves`, and both sides play their best.
    """
    taken, seat, trick, led, top, top_seat = position
    our_turn, following = bool(game.side[seat] == solver.side), left_of(game, seat)
    solver.nodes += 1
    while moves:
        card = _most_promising(game, solver, left, position, moves)
        moves ^= 1 << card
        rest, now = left ^ 1 << card, trick | 1 << card
        suit = led if trick else game.suit[card] if taken else game.first_suit[card]
        power = game.power[suit, card]
        winner = seat if power > top else top_seat
        if _is_catch(game, solver, now):
            reached = _catch_reaches(game, solver)
        elif not trick & solver.hands[following]:
            replies = playable(game, solver.hands[following] & rest, taken, following, suit)
            then = (taken, following, now, suit, max(power, top), winner)
            reached = _reaches(
                game, solver, need, pool, rest, then, _distinct(game, replies, rest | now)
            )
        else:
            gain = 1 if solver.goal & 1 else points_of(game, now)
            then_pool, then_need = pool - gain, need - gain * (game.side[winner] == solver.side)
            # Only a catch can settle a need outside these bounds, so they stand for all such.
            then_need = min(max(then_need, 0), then_pool + 1)
            key = (rest * MOST_SEATS + winner) * 8 + solver.goal
            known = _known(game, solver, key, then_need, then_pool, rest)
            reached = known == 1
            if known < 0:
                leads = playable(game, solver.hands[winner] & rest, taken + 1, winner, LEADING)
                # A plain 0 would get a literal type, which numba cannot pass in a recursive call.
                none = trick & 0
                then = (taken + 1, winner, none, none + LEADING, none - 1, winner)
                leads = _distinct(game, leads, rest)
                reached = _reaches(game, solver, then_need, then_pool, rest, then, leads)
                _remember(solver, key, then_need, reached)
        if reached == our_turn:
            return our_turn
    return not our_turn


@inner
def _is_catch(game: Game, solver: Solver, cards: int) -> bool:
    both = game.catcher | game.queen
    return cards & both == both and solver.ours & both != both and solver.ours & both != 0


@inner
def _catch_reaches(game: Game, solver: Solver) -> bool:
    return solver.goal & (2 if solver.ours & game.catcher else 4) != 0


@inner
def _known(game: Game, solver: Solver, key: int, need: int, pool: int, left: int) -> int:
    """Return 1 if the goal is certain, 0 if it is lost, and -1 if it takes a search to tell.

    It is called only between tricks.
    """
    if need == 0 or need > pool:
        is_met = need == 0
        if not _is_catch(game, solver, left) or _catch_reaches(game, solver) == is_met:
            return int(is_met)
    place = _place(key)
    if solver.keys[place] == key:
        if need < solver.bounds[place] >> 8:
            return 1
        if need >= solver.bounds[place] & 0xFF:
            return 0
    return -1


@inner
def _remember(solver: Solver, key: int, need: int, reached: bool) -> None:
    """Cache whether `need` can be reached from a position.

    An entry packs two bounds: the least need not known to be met, and the least known to fail.
    """
    place = _place(key)
    bounds = solver.bounds[place] if solver.keys[place] == key else 0xFF
    solver.keys[place] = key
    solver.bounds[place] = need + 1 << 8 | bounds & 0xFF if reached else bounds & ~0xFF | need


@inner
def _place(key: int) -> int:
    return (key * 0x2545F4914F6CDD1D >> 64 - _MEMORY_BITS) & (1 << _MEMORY_BITS) - 1


@inner
def _distinct(game: Game, moves: int, in_play: int) -> int:
    """Return the moves without any card that is equivalent to a stronger one among them."""
    redundant = moves << 1 & game.equivalent
    for _ in range(2):  # cards are also equivalent if those between them are gone
        redundant |= (redundant & ~in_play) << 1 & game.equivalent
    return int(moves & ~redundant)


@inner
def _most_promising(game: Game, solver: Solver, left: int, position: Position, moves: int) -> int:
    """Pick the card to search first.

    That is a card with points if the side is likely to take the trick, and otherwise the cheapest.
    """
    if not moves & moves - 1:
        return first(moves)
    _, seat, trick, led, top, top_seat = position
    best, best_score, trumps = 0, -1000, count(game.suit_cards[0])
    while moves:
        card, moves = first(moves), moves & moves - 1
        suit = led if trick else game.suit[card]
        high = max(game.power[suit, card], top)
        high_seat, later = seat if high > top else top_seat, left_of(game, seat)
        while later != seat and not trick & solver.hands[later]:
            hand = solver.hands[later] & left
            power = game.power[suit, first(hand & game.suit_cards[suit] or hand)]
            if power > high:
                high, high_seat = power, later
            later = left_of(game, later)
        spared = min(card, trumps)
        if game.side[high_seat] == game.side[seat]:
            score = 100 + 2 * game.points[card] + (spared if trick else -spared)
        else:
            score = spared - 2 * game.points[card]
        if score > best_score:
            best, best_score = card, score
    return best
