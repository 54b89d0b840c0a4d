"""Makes examples from deals in which copies of the network play each other.

At each choice, every legal move is tried and the deal is played out from there. The network is
later taught how the moves compared.
"""

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kozel_core import Match
from kozel_core.computer.fast.compiling import compiled
from kozel_core.computer.fast.game import Game, tables_of
from kozel_core.computer.fast.habits import Rater, play_out, rate
from kozel_core.computer.fast.stakes import Stakes, stakes_of, worth
from kozel_core.computer.fast.state import Moves, State, before_first_lead, list_moves, play
from tools.training.examples import Examples, write_choice

TEMPERATURE, STRAY_SHARE = 0.05, 0.04  # how far self-play strays from its best move


def self_play(match: Match, _: Random, rater: Rater, examples: Examples, stored: int) -> int:
    """Play a deal out and store an example for each choice. Return the total stored so far."""
    view = match.view(None)
    tables = tables_of(view)
    deal = tables.game, stakes_of(view), before_first_lead(tables, match.deal)
    return _play_deal(deal, rater, (State.many(1), Moves.new()), examples, stored)


@compiled
def _play_deal(
    deal: tuple[Game, Stakes, State],
    rater: Rater,
    spare: tuple[NDArray[Any], Moves],
    examples: Examples,
    stored: int,
) -> int:
    game, stakes, state = deal
    (_, layers, inputs, _), (copies, moves) = rater, spare
    tried = copies[0]
    while not state.ending:
        hand, row = state.hands[state.turn], stored % len(examples.worths)
        rate(game, state, hand, rater)
        list_moves(game, state, hand, moves)
        temperature = 100 if np.random.random() < STRAY_SHARE else TEMPERATURE
        chosen, highest = 0, -1e9
        for place in range(moves.number):
            drawn = layers.ratings[place] - temperature * np.log(np.random.exponential())
            if drawn > highest:
                chosen, highest = moves.cards[place], drawn
        if moves.number > 1:
            stored += 1
            for place in range(write_choice(game, state, moves, inputs, examples.features[row])):
                copies[0] = state  # copies the record into `tried`
                play(game, tried, moves.cards[place])
                play_out(game, tried, rater)
                examples.worths[row, place] = worth(game, stakes, tried, game.side[state.turn])
        play(game, state, chosen)
    return stored
