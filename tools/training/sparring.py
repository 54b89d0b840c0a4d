"""Plays two networks against each other without search, which measures a gain in seconds."""

from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer.fast.compiling import compiled
from kozel_core.computer.fast.habits import Raters, play_out
from kozel_core.computer.fast.stakes import worth
from kozel_core.computer.fast.state import State
from kozel_core.rules import Rules
from tools.arena.duel import Tally
from tools.training.dealing import Table, deal, some_table

PAIRS_A_TABLE = 500


def spar(rules: Rules, raters: Raters, pairs: int, random: Random, *, signals: bool) -> Tally:
    """Return the first rater's margins over the second, in pairs of deals like the arena's."""
    margins = np.zeros(pairs)
    for start in range(0, pairs, PAIRS_A_TABLE):
        some = margins[start : start + PAIRS_A_TABLE]
        _play_pairs(some_table(rules, random, signals), raters, State.many(3), some)
    return Tally(margins.tolist())


@compiled
def _play_pairs(table: Table, raters: Raters, states: NDArray[Any], margins: NDArray[Any]) -> None:
    (game, stakes, dealer), one, other = table, states[1], states[2]
    for pair in range(len(margins)):
        states[1] = states[0]
        while not deal(game, dealer, one):
            states[1] = states[0]
        states[2], side, ours = one, pair % game.side_count, 0
        for seat in range(game.players):
            ours |= int(game.side[seat] == side) << seat
        play_out(game, one, raters, ~ours)
        play_out(game, other, raters, ours)
        margins[pair] = (worth(game, stakes, one, side) - worth(game, stakes, other, side)) / 2
