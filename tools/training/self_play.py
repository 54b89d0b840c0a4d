"""Makes examples from deals in which copies of the network play each other, and some Novices.

At each choice, the best-rated move and some of its rivals are tried, and the deal is played out
from there. The network is later taught how the moves compared. A move that is rated far behind is
seldom tried, so that time and weights go to the choices that are close.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer.fast.compiling import compiled, inner
from kozel_core.computer.fast.habits import Rater, Raters, play_out, rate
from kozel_core.computer.fast.stakes import worth
from kozel_core.computer.fast.state import Moves, State, play
from tools.training.dealing import Table, deal
from tools.training.examples import Examples, write_choice

TEMPERATURE, STRAY_SHARE = 0.03, 0.03  # how far self-play strays from its best move
# A move that is rated this far behind is tried e times less often, but never less than the share.
GAP_TO_DOUBT, LEAST_TRIED_SHARE = 0.3, 0.12

# The spare states: one left empty, the deal, a trial, and the deal's end if nobody strays.
_EMPTY, _DEAL, _TRIAL, _END = range(4)


def self_play(
    table: Table, raters: Raters, novices: float, examples: Examples, stored: int, enough: int
) -> int:
    """Play deals until `enough` examples have been stored, and return how many have.

    The second rater plays each seat with the chance `novices`, and nothing is learnt from it.
    """
    spare = State.many(4), Moves.new()
    return _play_deals(table, raters, novices, spare, examples, stored, enough)


@compiled
def _play_deals(
    table: Table,
    raters: Raters,
    novice_share: float,
    spare: tuple[NDArray[Any], Moves],
    examples: Examples,
    stored: int,
    enough: int,
) -> int:
    (game, stakes, dealer), (states, moves), learner = table, spare, raters[0]
    state, trial = states[_DEAL], states[_TRIAL]
    while stored < enough:
        states[_DEAL], novices = states[_EMPTY], 0
        if not deal(game, dealer, state):
            continue
        for seat in range(game.players):
            novices |= int(np.random.random() < novice_share) << seat
        states[_END] = state
        play_out(game, states[_END], raters, novices)
        while not state.ending:
            is_novice, side = novices >> state.turn & 1, game.side[state.turn]
            best = rate(game, state, state.hands[state.turn], raters[is_novice])
            chosen = raters[is_novice][3].cards[best]
            if not is_novice and _pick_trials(learner, best, moves):
                row, chosen = stored % len(examples.worths), moves.cards[moves.number]
                taught = write_choice(game, state, moves, learner[2], examples.features[row])
                examples.worths[row, 0] = worth(game, stakes, states[_END], side)
                for place in range(1, taught):
                    states[_TRIAL] = state
                    play(game, trial, moves.cards[place])
                    play_out(game, trial, raters, novices)
                    examples.worths[row, place] = worth(game, stakes, trial, side)
                    if moves.cards[place] == chosen:
                        states[_END] = trial
                stored += 1
            play(game, state, chosen)
    return stored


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
