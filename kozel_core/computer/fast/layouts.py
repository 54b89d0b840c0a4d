"""Draws layouts of the unseen cards, each as often as it explains what the viewer has seen.

A layout is changed a little at a time. The chance that a change is kept depends on how much
likelier it makes the others' plays (the Metropolis method). That works alike for voids, drawn cards
and face-down discards.
"""

from math import log
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer.fast.clues import FEWEST, NOW, ODDS, RULED_OUT
from kozel_core.computer.fast.compiling import Floats, Ints, Record, compiled, count, inner
from kozel_core.computer.fast.game import MOST_CARDS, MOST_SEATS, Game
from kozel_core.computer.fast.habits import Rater, rate
from kozel_core.computer.fast.history import (
    ARRIVAL,
    CARD,
    CARDS,
    DEPARTURE,
    HOLDER,
    IMPOSSIBLE,
    SEAT,
    STILL_HELD,
    STOCK,
    TRICK,
    WINNER,
    History,
)
from kozel_core.computer.fast.state import State, playable, points_of, rank_among, winner_after

# What a layout must explain: only the rules, or also signals and offers, or also the cards chosen.
RULES, CLUES, PLAYS = range(3)

_IMPOSSIBLE = log(IMPOSSIBLE)
_MEMORY_BITS = 14
_STEPS_A_WALK, _WALKS_TO_REPAIR, _TRIES_TO_REPAIR = 20, 100, 8
_LAYOUTS_TO_SETTLE = 8


class Sampler(Record):
    """The settings and the working memory for drawing layouts."""

    reads: int
    temperature: float  # a move that is rated this much lower is played e times less often
    stray_share: float  # the share of moves that people make at random
    worth_of_usual: float  # what is added to the rating of the move that rules of thumb pick
    steps_a_card: int  # changes tried between two layouts, for each unseen card

    slots: Annotated[Ints, MOST_CARDS, 4]
    # The cards that each seat got before each trick. The column `NOW` has those that it still
    # holds.
    arrived: Annotated[Ints, MOST_SEATS + 1, NOW + 1]
    departed: Annotated[Ints, STILL_HELD + 1]  # the cards of each play
    seat_odds: Annotated[Floats, MOST_SEATS + 1]  # these odds and the next two are logarithms
    tried_odds: Annotated[Floats, MOST_SEATS + 1]
    clue_odds: float

    # A cache for `_play_odds`, because the same hand comes up again and again.
    keys: Annotated[Ints, 1 << _MEMORY_BITS]
    remembered: Annotated[Floats, 1 << _MEMORY_BITS]
    rated: int


# The two raters predict a good player's moves and the Novice's.
Sources = tuple[Game, History, NDArray[Any], tuple[Rater, Rater]]


@compiled
def draw(sources: Sources, sampler: Sampler, layouts: NDArray[Any]) -> None:
    """Fill `layouts` with whole states of the present moment, by one walk from a new shuffle."""
    history = sources[1]
    for _ in range(_TRIES_TO_REPAIR):
        _shuffle(history, sampler)
        if _repair(sources, sampler):
            break
    steps = sampler.steps_a_card * history.dealt_unseen
    _walk(sources, sampler, sampler.reads, _LAYOUTS_TO_SETTLE * steps)
    for row in range(len(layouts)):
        _walk(sources, sampler, sampler.reads, steps)
        layouts[row] = sources[2][history.plays_made]
        _lay_out(sources[0], history, sampler, layouts[row])


@inner
def _shuffle(history: History, sampler: Sampler) -> None:
    sampler.arrived[:] = 0
    sampler.departed[:] = 0
    for slot in range(history.slot_count):
        for column in range(4):
            sampler.slots[slot, column] = history.slots[slot, column]
        _toggle(sampler, slot)
        if slot < history.unseen:
            _exchange(sampler, CARD, slot, np.random.randint(slot + 1))


@inner
def _repair(sources: Sources, sampler: Sampler) -> bool:
    """Change the layout until the rules allow it. Return whether that succeeded."""
    for _ in range(_WALKS_TO_REPAIR):
        _walk(sources, sampler, RULES, _STEPS_A_WALK)
        if sampler.clue_odds + sampler.seat_odds.sum() == 0:
            return True
    return False


@inner
def _walk(sources: Sources, sampler: Sampler, reads: int, steps: int) -> None:
    """Try `steps` random changes to the layout, and undo each one that is not kept."""
    game, history = sources[0], sources[1]
    sampler.clue_odds = _clue_odds(game, history, sampler, reads)
    for seat in range(game.players):
        sampler.seat_odds[seat] = _seat_odds(sources, sampler, reads, seat)
    for _ in range(steps if history.dealt_unseen else 0):
        column, one = CARD, np.random.randint(history.dealt_unseen)
        two = three = np.random.randint(history.unseen)
        kind = np.random.random()
        if kind < 0.2:  # three hands with three voids may allow no exchange between two
            three = np.random.randint(history.unseen)
        elif kind < 0.45 and game.refill:
            column, one = ARRIVAL, np.random.randint(history.slot_count)
            two = three = _slot_of_same_holder(history, sampler, one)
        _exchange(sampler, column, two, three)
        _exchange(sampler, column, one, two)
        seats = 1 << sampler.slots[one, HOLDER] | 1 << sampler.slots[two, HOLDER]
        if not _is_kept(sources, sampler, reads, seats | 1 << sampler.slots[three, HOLDER]):
            _exchange(sampler, column, one, two)
            _exchange(sampler, column, two, three)


@inner
def _is_kept(sources: Sources, sampler: Sampler, reads: int, seats: int) -> bool:
    """Decide whether to keep a change to the hands of `seats`, and if so store its odds."""
    game, history = sources[0], sources[1]
    clue_odds = _clue_odds(game, history, sampler, reads)
    margin = np.random.exponential() + clue_odds - sampler.clue_odds
    for seat in range(game.players):
        margin -= sampler.seat_odds[seat] * (seats >> seat & 1)
    for seat in range(game.players):
        if seats >> seat & 1 and margin >= 0:  # a seat's odds can only lower the margin
            sampler.tried_odds[seat] = _seat_odds(sources, sampler, reads, seat)
            margin += sampler.tried_odds[seat]
    if margin < 0:
        return False
    sampler.clue_odds = clue_odds
    for seat in range(game.players):
        if seats >> seat & 1:
            sampler.seat_odds[seat] = sampler.tried_odds[seat]
    return True


@inner
def _slot_of_same_holder(history: History, sampler: Sampler, slot: int) -> int:
    """Pick a random slot of the same holder, which may be this slot itself."""
    while True:
        other = np.random.randint(history.slot_count)
        if sampler.slots[other, HOLDER] == sampler.slots[slot, HOLDER]:
            return other


@inner
def _toggle(sampler: Sampler, slot: int) -> None:
    """Add a slot's card to the masks of arrived and departed cards, or take it out again."""
    holder, card = sampler.slots[slot, HOLDER], 1 << sampler.slots[slot, CARD]
    sampler.arrived[holder, sampler.slots[slot, ARRIVAL]] ^= card
    sampler.arrived[holder, NOW] ^= card * (sampler.slots[slot, DEPARTURE] == STILL_HELD)
    sampler.departed[sampler.slots[slot, DEPARTURE]] ^= card


@inner
def _exchange(sampler: Sampler, column: int, one: int, other: int) -> None:
    _toggle(sampler, one)
    _toggle(sampler, other)
    slots = sampler.slots
    slots[one, column], slots[other, column] = slots[other, column], slots[one, column]
    _toggle(sampler, one)
    _toggle(sampler, other)


@inner
def _clue_odds(game: Game, history: History, sampler: Sampler, reads: int) -> float:
    """Return the logarithm of how well the layout fits the clues."""
    total = 0.0
    for row in range(history.clue_count):
        together, fewest = 0, ODDS
        for seat in range(game.players):
            if history.clues[row, 0] >> seat & 1:
                held = count(sampler.arrived[seat, history.clues[row, 2]] & history.clues[row, 1])
                together, fewest = together + held, min(fewest, held)
        held = fewest if history.clues[row, 3] == FEWEST else together
        odds = history.clue_odds[row, min(held, ODDS - 1)]
        if odds < (1 if reads > RULES else 2 * RULED_OUT):
            total += np.log(odds)
    return total


@inner
def _seat_odds(sources: Sources, sampler: Sampler, reads: int, seat: int) -> float:
    """Return the logarithm of how likely a seat's plays are with its cards in this layout."""
    game, history, states, _ = sources
    if seat == history.viewer:
        return 0.0
    hand, tricks_drawn, total, broken = 0, 0, 0.0, 0
    for index in range(history.plays_made):
        if history.plays[index, SEAT] != seat:
            continue
        while tricks_drawn <= history.plays[index, TRICK]:
            hand, tricks_drawn = hand | sampler.arrived[seat, tricks_drawn], tricks_drawn + 1
        state, cards = states[index], sampler.departed[index]
        if cards & ~hand:  # played before they were drawn
            return total + _IMPOSSIBLE * MOST_CARDS
        allowed = hand if game.several else playable(game, hand, state.taken, seat, state.led)
        if cards & ~allowed and not state.placed and history.revoke_odds > IMPOSSIBLE:
            broken += 1  # even street rules accept no such lead
        elif cards & ~allowed:
            total += np.log(history.revoke_odds) * (1 + count(allowed) / 4)
        elif not history.plays[index, CARDS] and winner_after(game, state, cards) == seat:
            broken += 1  # it would not have lain face down
        elif reads == PLAYS:
            total += _play_odds(sources, sampler, index, hand)
        broken += rank_among(game.winning_hands, hand)
        hand ^= cards
    broken += rank_among(game.winning_hands, sampler.arrived[seat, NOW])
    if reads == RULES and history.revoke_odds > IMPOSSIBLE:
        total = 0.0
    return total + broken * _IMPOSSIBLE


@inner
def _play_odds(sources: Sources, sampler: Sampler, index: int, hand: int) -> float:
    """Return the logarithm of the chance that this hand would make the play at `index`."""
    game, _, states, (good, usual) = sources
    cards = sampler.departed[index]
    key = (hand * 0x2545F4914F6CDD1D ^ cards) * 0x5851F42D4C957F2D + index
    place = (key * 0x2545F4914F6CDD1D >> 64 - _MEMORY_BITS) & (1 << _MEMORY_BITS) - 1
    if sampler.keys[place] != key:
        ratings, usualness, moves = good[1].ratings, usual[1].ratings, good[3]
        best = ratings[rate(game, states[index], hand, good)]
        rate(game, states[index], hand, usual)
        own = total = 0.0
        for move in range(moves.number):
            rating = ratings[move] + sampler.worth_of_usual * (usualness[move] - usualness[0])
            share = np.exp((rating - best) / sampler.temperature)
            own, total = own + share * (moves.cards[move] == cards), total + share
        chance = (1 - sampler.stray_share) * own / total + sampler.stray_share / moves.number
        sampler.keys[place], sampler.remembered[place] = key, min(np.log(chance), 0)
        sampler.rated += 2
    return float(sampler.remembered[place])


@inner
def _lay_out(game: Game, history: History, sampler: Sampler, state: State) -> None:
    """Write the layout's hands, face-down cards and shuffled stock into a state."""
    for seat in range(game.players):
        state.hands[seat] |= sampler.arrived[seat, NOW]
    for index in range(history.plays_made):
        seat, cards = history.plays[index, SEAT], sampler.departed[index]
        if history.plays[index, CARDS]:
            continue
        state.played[seat] |= cards
        if history.plays[index, TRICK] == state.taken:
            state.table[seat] = cards
            state.at_stake += points_of(game, cards)
        else:
            side = game.side[history.plays[index, WINNER]]
            state.piles[side] |= cards
            state.points[side] += points_of(game, cards)
    bottom = size = int(history.bottom_card >= 0)
    state.stock[0] = history.bottom_card
    for slot in range(history.unseen):
        if sampler.slots[slot, HOLDER] == STOCK:
            place = np.random.randint(bottom, size + 1)
            state.stock[size] = state.stock[place]
            state.stock[place], size = sampler.slots[slot, CARD], size + 1
