"""Makes the forecaster's examples: a deal between two tricks, and what it led to for each side."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer.fast.compiling import compiled, count, inner
from kozel_core.computer.fast.habits import Rater, Raters, rate
from kozel_core.computer.fast.stakes import worth
from kozel_core.computer.fast.state import State, play
from tools.training.dealing import Table, deal, some_novices
from tools.training.examples import Examples, append_features
from tools.training.forecast import describe_deal, forecast

STRAY_SHARE = 0.1  # of the early moves, so that deals which have gone wrong are learnt too
SHARE_OF_THE_NEXT_FORECAST = 0.5  # in an example's worth; the rest is the next example's worth


def outcomes(
    table: Table, raters: Raters, forecaster: Rater, examples: Examples, stored: int, enough: int
) -> int:
    """Play deals until `enough` examples have been stored, and return how many have."""
    return _play_deals(table, raters, forecaster, State.many(2), examples, stored, enough)


@compiled
def _play_deals(
    table: Table,
    raters: Raters,
    forecaster: Rater,
    states: NDArray[Any],
    examples: Examples,
    stored: int,
    enough: int,
) -> int:
    (game, _, dealer), state = table, states[1]
    while stored < enough:
        states[1], before = states[0], stored
        if not deal(game, dealer, state):
            continue
        novices, cards = some_novices(game, dealer), count(game.deck)
        early_moves = np.random.randint(-cards // 2, cards)
        while not state.ending:
            rater, taken = raters[novices >> state.turn & 1], state.taken
            chosen = rate(game, state, state.hands[state.turn], rater)
            if early_moves == 1 or (early_moves > 1 and np.random.random() < STRAY_SHARE):
                # What came before a random move is not learnt, since nobody would expect one.
                chosen, stored = np.random.randint(rater[3].number), before
            early_moves -= 1
            play(game, state, rater[3].cards[chosen])
            if state.taken > taken and not state.ending:
                _write_deal(table, state, forecaster, examples, stored % len(examples.worths))
                stored += 1
        _work_back(table, state, examples, before, stored)
    return stored


@inner
def _write_deal(
    table: Table, state: State, forecaster: Rater, examples: Examples, row: int
) -> None:
    """Write a row in which the sides take the place of moves, and their forecasts of worths."""
    (game, stakes, _), (_, layers, inputs, _), features = table, forecaster, examples.features[row]
    forecast(game, stakes, state, forecaster)
    features[0], inputs.number = game.side_count, 0
    end = append_features(features, 1, inputs)
    for side in range(game.side_count):
        describe_deal(game, state, side, inputs)
        end = append_features(features, end, inputs)
        examples.worths[row, side] = layers.ratings[side]


@inner
def _work_back(table: Table, end: State, examples: Examples, start: int, stop: int) -> None:
    """Replace each forecast of a finished deal by a mix of the later ones and the result."""
    game, stakes, _ = table
    for side in range(game.side_count):
        later = worth(game, stakes, end, side)
        for number in range(stop - 1, start - 1, -1):
            row = number % len(examples.worths)
            own, examples.worths[row, side] = examples.worths[row, side], later
            later += SHARE_OF_THE_NEXT_FORECAST * (own - later)
