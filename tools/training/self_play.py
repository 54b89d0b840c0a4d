"""Makes examples from deals in which copies of the network play each other, and some Novices.

At each choice, the best-rated move and some of its rivals are tried, and scored by the forecaster.
The network is later taught how the moves compared. A move that is rated far behind is seldom tried,
so that time and weights go to the choices that are close.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer.fast.compiling import compiled, inner
from kozel_core.computer.fast.habits import Rater, Raters, rate
from kozel_core.computer.fast.state import Moves, State, play
from tools.training.dealing import Table, deal, some_novices
from tools.training.examples import Examples, write_choice
from tools.training.forecast import forecast

TEMPERATURE, STRAY_SHARE = 0.03, 0.03  # how far self-play strays from its best move
# A move that is rated this far behind is tried e times less often, but never less than the share.
GAP_TO_DOUBT, LEAST_TRIED_SHARE = 0.3, 0.12
SHARES_OF_FORECASTS = (0.6, 0.4)  # in a move's score: after its own trick, and after the next

_EMPTY, _DEAL, _TRIAL = range(3)  # the spare states


def self_play(
    table: Table, raters: Raters, forecaster: Rater, examples: Examples, stored: int, enough: int
) -> int:
    """Play deals until `enough` examples have been stored, and return how many have.

    The second rater plays for the Novices, and nothing is learnt from it.
    """
    spare = State.many(3), Moves.new()
    return _play_deals(table, raters, forecaster, spare, examples, stored, enough)


@compiled
def _play_deals(
    table: Table,
    raters: Raters,
    forecaster: Rater,
    spare: tuple[NDArray[Any], Moves],
    examples: Examples,
    stored: int,
    enough: int,
) -> int:
    (game, _, dealer), (states, moves), learner = table, spare, raters[0]
    state = states[_DEAL]
    while stored < enough:
        states[_DEAL] = states[_EMPTY]
        if not deal(game, dealer, state):
            continue
        novices = some_novices(game, dealer)
        while not state.ending:
            is_novice = novices >> state.turn & 1
            best = rate(game, state, state.hands[state.turn], raters[is_novice])
            chosen = raters[is_novice][3].cards[best]
            if not is_novice and _pick_trials(learner, best, moves):
                row, chosen = stored % len(examples.worths), moves.cards[moves.number]
                taught = write_choice(game, state, moves, learner[2], examples.features[row])
                for place in range(taught):
                    states[_TRIAL] = state
                    score = _score(
                        table, states[_TRIAL], moves.cards[place], raters, novices, forecaster
                    )
                    examples.worths[row, place] = score
                stored += 1
            play(game, state, chosen)
    return stored


@inner
def _score(
    table: Table, state: State, move: int, raters: Raters, novices: int, forecaster: Rater
) -> float:
    """Make a move, play on, and return what the forecasts say that it is worth to its side."""
    (game, stakes, _), score = table, 0.0
    side, taken = game.side[state.turn], state.taken
    play(game, state, move)
    for share in SHARES_OF_FORECASTS:
        while not state.ending and state.taken == taken:
            rater = raters[novices >> state.turn & 1]
            play(game, state, rater[3].cards[rate(game, state, state.hands[state.turn], rater)])
        forecast(game, stakes, state, forecaster)
        score, taken = score + share * forecaster[1].ratings[side], state.taken
    return score


@inner
def _pick_trials(rater: Rater, best: int, trials: Moves) -> bool:
    """List the moves to try, and return whether there are several.

    The best-rated move comes first. The move to go on with is among the first two, and is repeated
    just past the end of the list.
    """
    ratings, moves = rater[1].ratings, rater[3]
    temperature = 100 if np.random.random() < STRAY_SHARE else TEMPERATURE
    chosen, highest = 0, -1e9
    for place in range(moves.number):
        drawn = ratings[place] - temperature * np.log(np.random.exponential())
        if drawn > highest:
            chosen, highest = place, drawn
    trials.cards[0], trials.cards[1] = moves.cards[best], moves.cards[chosen]
    trials.number = 1 + int(chosen != best)
    for place in range(moves.number):
        chance = max(np.exp((ratings[place] - ratings[best]) / GAP_TO_DOUBT), LEAST_TRIED_SHARE)
        if place != best and place != chosen and np.random.random() < chance:
            trials.cards[trials.number] = moves.cards[place]
            trials.number += 1
    trials.cards[trials.number] = moves.cards[chosen]
    return trials.number > 1
