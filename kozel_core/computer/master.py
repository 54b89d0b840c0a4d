"""The strongest level. It infers the others' cards from their play, and searches."""

from random import Random
from typing import NamedTuple

from kozel_core.computer.blunders import without_blunders
from kozel_core.computer.calls import sure_call
from kozel_core.computer.effort import Effort, Judged
from kozel_core.computer.usual import usual_move
from kozel_core.model.actions import Move
from kozel_core.view import View

FULL = Effort()
HURRIED = Effort(moves=8000, habit_share=0.4)

# In points of the record.
WORTH_OF_THE_USUAL = 0.02
GAIN_TO_RISK_A_BLUNDER = 0.3  # an apparent blunder must gain this much beyond the noise
ERROR_OF_A_RATING = 0.2  # how far the network's rating usually is from what a long search finds
ERRORS_OF_NOISE = 3
ERRORS_FOR_THE_USUAL = 0.5  # a bonus in standard errors, so the Novice's move wins near ties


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
    """Estimate the worth of each fair move. Those in `kept` are tried as often as the best is."""
    from kozel_core.computer.fast.search import Search  # imported late, because it imports numba

    moves, search, usual = view.fair_moves, Search(view, random, effort), usual_move(view)
    judged = search.judge(moves, kept, without_blunders(view, moves))
    ratings = dict(zip(moves, search.ratings(moves), strict=True))
    best = max(moves, key=lambda move: judged[move].worth)

    def appraised(move: Move) -> Judged:
        """Lean on the network's rating only as far as the search is unsure."""
        worth, error = judged[move]
        share = min(effort.habit_share, error**2 / (error**2 + ERROR_OF_A_RATING**2))
        for_the_usual = (WORTH_OF_THE_USUAL + ERRORS_FOR_THE_USUAL * error) * (move == usual)
        rating = ratings[move] - ratings[best]
        return Judged((1 - share) * worth + share * rating + for_the_usual, error)

    return {move: appraised(move) for move in moves}


def best_of(view: View, judged: dict[Move, Judged]) -> Move:
    """Return the move with the highest worth, but a blunder only if it is clearly the best."""
    best = max(judged, key=lambda move: judged[move].worth)
    sound = max(without_blunders(view, view.fair_moves), key=lambda move: judged[move].worth)
    noise = ERRORS_OF_NOISE * max(judged[best].error, judged[sound].error)
    return (
        best if judged[best].worth - judged[sound].worth > GAIN_TO_RISK_A_BLUNDER + noise else sound
    )
