"""What each way of ending a deal does to our chance of winning the match."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from kozel_core.computer.master.bits import EGGS, SWEEP, SWEPT
from kozel_core.games.kozel24 import LIMIT, Kozel24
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
    times = 2 if view.rules.eggs_are_owed(view.results) else 1
    after = _after_each(_chances(), view.record[side], view.record[1 - side], times)
    if view.blind:
        after[SWEPT], after[SWEEP] = 0, 1
    return after


@cache
def _chances() -> Chances:
    """By our record and theirs. A wipe can lead back to a record, so this iterates."""
    chances = {(ours, theirs): 0.5 for ours in range(0, LIMIT, 2) for theirs in range(0, LIMIT, 2)}
    for _ in range(60):
        chances = {record: SHARES @ _after_each(chances, *record, 1) for record in chances}
    return chances


def _after_each(chances: Chances, ours: int, theirs: int, times: int) -> NDArray[np.float64]:
    after = []
    for outcome, written in enumerate(WRITTEN * times):
        we = 0 if outcome == SWEEP else ours - written * (outcome < EGGS)
        they = 0 if outcome == SWEPT else theirs + written * (outcome > EGGS)
        after.append(0.0 if we >= LIMIT else 1.0 if they >= LIMIT else chances[we, they])
    return np.array(after)
