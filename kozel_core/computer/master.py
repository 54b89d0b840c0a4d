"""The strongest level: it reads the others' play, and searches."""

from random import Random
from typing import NamedTuple

from kozel_core.computer.blunders import sound_among
from kozel_core.computer.calls import sure_call
from kozel_core.computer.effort import Effort, Judged
from kozel_core.computer.usual import usual_move
from kozel_core.model.actions import Move
from kozel_core.view import View

FULL = Effort()
HURRIED = Effort(moves=8000, habit_share=0.4)

# In points of the record.
WORTH_OF_THE_USUAL = 0.02
WORTH_A_CURSE = 0.3  # what seems a blunder must gain this much, beyond the search's noise
ERRORS_OF_NOISE = 3
ERRORS_FOR_THE_USUAL = 0.5  # it is played where the search cannot tell it from the best


class Master(NamedTuple):
    random: Random
    effort: Effort = FULL

    def choose(self, view: View) -> Move:
        if call := sure_call(view):
            return call
        if len(view.fair_moves) == 1:
            return view.fair_moves[0]
        return best_of(view, appraise(view, self.random, self.effort))


def appraise(view: View, random: Random, effort: Effort, *kept: Move) -> dict[Move, Judged]:
    """Each fair move. Those in `kept` are tried as often as the best is."""
    from kozel_core.computer.fast.search import Search  # only now, since it brings numba

    moves, search, usual = view.fair_moves, Search(view, random, effort), usual_move(view)
    judged, share = search.judge(moves, kept), effort.habit_share
    for_the_usual = WORTH_OF_THE_USUAL + ERRORS_FOR_THE_USUAL * judged[usual].error
    return {
        move: Judged(
            (1 - share) * judged[move].worth + share * rating + for_the_usual * (move == usual),
            judged[move].error,
        )
        for move, rating in zip(moves, search.ratings(moves), strict=True)
    }


def best_of(view: View, judged: dict[Move, Judged]) -> Move:
    best = max(judged, key=lambda move: judged[move].worth)
    sound = max(sound_among(view, view.fair_moves), key=lambda move: judged[move].worth)
    noise = ERRORS_OF_NOISE * max(judged[best].error, judged[sound].error)
    return best if judged[best].worth - judged[sound].worth > WORTH_A_CURSE + noise else sound
