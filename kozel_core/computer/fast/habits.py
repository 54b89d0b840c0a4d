"""A small neural network that predicts the moves of a good player who sees only their own hand.

It rates each move against the other legal ones, in points of the record. `tools/training` taught it
by self-play. A game that has no weights of its own uses those taught on all games.

With the weights called `usual`, it rates the Novice's move 1 higher than the others.
"""

from functools import cache
from importlib.resources import files
from typing import IO, Annotated

import numpy as np

from kozel_core.computer.fast.compiling import Floats, Ints, Record, compiled, inner
from kozel_core.computer.fast.features import PLAIN_FEATURES
from kozel_core.computer.fast.game import Game
from kozel_core.computer.fast.inputs import Inputs
from kozel_core.computer.fast.state import MOST_MOVES, Moves, State, list_moves, play
from kozel_core.computer.fast.story import FEATURES, move_features, position_features
from kozel_core.computer.fast.vectors import add_rows, add_scaled_rows

WIDE, NARROW = 128, 32
ANY_GAME, USUAL = "any", "usual"


class Weights(Record):
    first: Annotated[Floats, FEATURES, WIDE]
    second: Annotated[Floats, WIDE, NARROW]
    bias: Annotated[Floats, NARROW]
    third: Annotated[Floats, NARROW]


class Layers(Record):
    position: Annotated[Floats, WIDE]
    wide: Annotated[Floats, WIDE]
    narrow: Annotated[Floats, NARROW]
    firing: Annotated[Ints, WIDE]
    ratings: Annotated[Floats, MOST_MOVES]


Rater = tuple[Weights, Layers, Inputs, Moves]
"""The network's weights and its working memory, so that rating a move allocates nothing."""

Raters = tuple[Rater, Rater]


def new_rater(weights: Weights) -> Rater:
    inputs = Inputs.new()
    inputs.with_story = bool(weights.first[PLAIN_FEATURES:, 0].any())
    return weights, Layers.new(), inputs, Moves.new()


@cache
def weights_for(game: str) -> Weights:
    """Read a game's weights from the package, or those for any game if it has none."""
    path = files(__package__) / "weights" / f"{game}.npz"
    if not path.is_file() and game != ANY_GAME:
        return weights_for(ANY_GAME)
    with path.open("rb") as file:
        return read_weights(file)


def read_weights(file: IO[bytes]) -> Weights:
    """Read weights from a file. Features that it has no rows for get weights of 0."""
    weights = Weights.new()
    with np.load(file) as saved:
        for name in saved:
            numbers = saved[name]
            # Rows that are never written to take no memory.
            (used,) = numbers.reshape(len(numbers), -1).any(axis=1).nonzero()
            getattr(weights, name)[used] = numbers[used]
    return weights


@compiled
def rate(game: Game, state: State, hand: int, rater: Rater) -> int:
    """List this hand's moves, rate them if there is a choice, and return the best one's index."""
    weights, layers, inputs, moves = rater
    list_moves(game, state, hand, moves)
    layers.ratings[0], best = 0, 0
    if moves.number > 1:
        position_features(game, state, hand, inputs)
        feed_position(weights, layers, inputs)
        for place in range(moves.number):
            move_features(game, state, moves.cards[place], inputs)
            layers.ratings[place] = rate_move(weights, layers, inputs)
            best = place if layers.ratings[place] > layers.ratings[best] else best
    return best


@inner
def play_out(game: Game, state: State, raters: Raters, others: int) -> int:
    """Play the best-rated move for every seat until the deal ends. Return the number of moves.

    The seats in the bit mask `others` go by the second rater, and the rest by the first.
    """
    made = 0
    while not state.ending:
        rater = raters[others >> state.turn & 1]
        best = rate(game, state, state.hands[state.turn], rater)
        play(game, state, rater[3].cards[best])
        made += 1
    return made


@inner
def feed_position(weights: Weights, layers: Layers, inputs: Inputs) -> None:
    """Add up the first layer for a position's features, once for all of its moves."""
    add_rows(layers.position, weights.first[0], weights.first, inputs.features, inputs.number)


@inner
def rate_move(weights: Weights, layers: Layers, inputs: Inputs) -> float:
    """Run the network on a move's features, and return its rating."""
    add_rows(layers.wide, layers.position, weights.first, inputs.features, inputs.number)
    firing = 0  # active units are listed without a branch, which would be mispredicted
    for unit in range(WIDE):
        layers.firing[firing] = unit
        firing += layers.wide[unit] > 0
    add_scaled_rows(layers.narrow, weights.bias, weights.second, layers.firing, firing, layers.wide)
    rating = np.float32(0)
    for unit in range(NARROW):
        rating += max(layers.narrow[unit], np.float32(0)) * weights.third[unit]
    return float(rating)
