"""What each way of ending a deal does to our chance of winning the match."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer.master.bits import EGGS, SWEEP, SWEPT, Ints
from kozel_core.games.kozel24 import Kozel24
from kozel_core.rules import eggs
from kozel_core.view import View

# By outcome, from SWEPT to SWEEP. The shares are rough: with those that the network has in
# self-play, no chance would move by as much as 0.03.
WRITTEN = np.array([-4, -4, -2, 0, 2, 4, 4])
SHARES = np.array([0.06, 0.16, 0.27, 0.02, 0.27, 0.16, 0.06])

Chances = dict[tuple[int, int], float]


def stakes(view: View) -> NDArray[np.float64]:
    """The chance after each outcome, between equal sides."""
    assert view.seat is not None
    assert isinstance(view.rules, Kozel24)
    side = view.rules.sides[view.seat]
    rules, (ours, theirs) = view.rules, (view.record[side], view.record[1 - side])
    written = _written(rules.swept) * (2 if eggs.are_owed(rules, view.results) else 1)
    after = _after_each(_chances(rules.target, rules.swept), ours, theirs, written)
    if view.blind:
        after[SWEPT], after[SWEEP] = 0, 1
    return after


def _written(swept: int) -> Ints:
    return np.array([-swept, *WRITTEN[1:-1], swept])


@cache
def _chances(limit: int, swept: int) -> Chances:
    """By our record and theirs. A wipe can lead back to a record, so this iterates."""
    chances = dict.fromkeys(product(range(0, limit, 2), range(0, limit, 2)), 0.5)
    written = _written(swept)
    for _ in range(60):
        chances = {record: SHARES @ _after_each(chances, *record, written) for record in chances}
    return chances


def _after_each(chances: Chances, ours: int, theirs: int, written: Ints) -> NDArray[np.float64]:
    after = []
    for outcome, amount in enumerate(written):
        we = 0 if outcome == SWEEP else ours - amount * (outcome < EGGS)
        they = 0 if outcome == SWEPT else theirs + amount * (outcome > EGGS)
        # A record that has no chance listed has reached the limit.
        after.append(chances.get((we, they), float(outcome > EGGS)))
    return np.array(after)
