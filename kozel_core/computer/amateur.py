"""The middle level: the rules of thumb, unless a short look ahead shows something better."""

from random import Random

from kozel_core.computer.blunders import without_blunders
from kozel_core.computer.effort import Effort
from kozel_core.computer.usual import corrected_by_certainties, usual_move
from kozel_core.model.actions import Move
from kozel_core.view import View

MOVES_IMAGINED = 700  # a lower bound, since the search always finishes a batch of 32 layouts
ERRORS_TO_DEPART = 1.0  # standard errors by which another move must beat the Novice's


def amateur_move(view: View, random: Random, moves_imagined: int = MOVES_IMAGINED) -> Move:
    """Choose the Novice's move, unless a short search finds one that is clearly better."""
    from kozel_core.computer.fast.search import Search  # imported late, because it imports numba

    usual, moves = usual_move(view), without_blunders(view, view.fair_moves)
    if usual not in moves or len(moves) == 1:
        return usual
    effort = Effort(moves=moves_imagined, reads_plays=False, solved_share=0)
    judged = Search(view, random, effort).judge(moves, [usual])
    if -judged[usual].worth <= ERRORS_TO_DEPART * judged[usual].error:
        return usual
    return corrected_by_certainties(view, max(moves, key=lambda move: judged[move].worth))
