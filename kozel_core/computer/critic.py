"""Finds the plays that cost most. Each is judged from its player's view, so not by hindsight."""

from collections.abc import Sequence
from random import Random

from kozel_core.computer.blunders import blunder_in
from kozel_core.computer.effort import Effort
from kozel_core.computer.master import FULL, HURRIED, appraise, best_of
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.reasons import advice_for
from kozel_core.model.actions import Move
from kozel_core.view import View

MOST_SUSPECTS = 8
LEAST_COST = 0.2  # in points of the record
LEAST_COST_OF_A_BLUNDER = 0.05  # it is plain to see, so it is named even where it cost little
ERRORS_OF_NOISE = 2


def costliest(choices: Sequence[tuple[View, Move]], random: Random) -> list[Mistake]:
    """In the order of play."""
    # A revoke is a gamble rather than a mistake.
    fair = [(view, move) for view, move in choices if _as_listed(view, move)]
    # The worst of many noisy estimates is too bad, so suspects are judged afresh.
    costs = [_judge(choice, random, HURRIED, errors=-1) for choice in fair]
    worst = sorted((mistake.cost, n) for n, mistake in enumerate(costs) if mistake)
    suspects = sorted(n for _, n in worst[-MOST_SUSPECTS:])
    return [own for n in suspects if (own := _judge(fair[n], random, FULL, ERRORS_OF_NOISE))]


def _as_listed(view: View, move: Move) -> Move | None:
    """A move's cards may come in any order."""
    return next((own for own in view.fair_moves if {*own.cards} == {*move.cards}), None)


def _judge(
    choice: tuple[View, Move], random: Random, effort: Effort, errors: float
) -> Mistake | None:
    view, played = choice
    listed = _as_listed(view, played)
    assert listed
    judged = appraise(view, random, effort, listed)
    better, blunder = best_of(view, judged), blunder_in(view, listed)
    cost = judged[better].worth - judged[listed].worth
    least = LEAST_COST_OF_A_BLUNDER if blunder else LEAST_COST
    if better == listed or cost - errors * judged[listed].error < least:
        return None
    return Mistake(len(view.tricks) + 1, played, advice_for(view, better), cost, blunder)
