"""Finds the plays that cost most. Each is judged from its player's view, so not by hindsight."""

from collections.abc import Sequence
from random import Random

from kozel_core.computer.master.player import FULL, HURRIED, Effort, chances_after
from kozel_core.computer.mistake import Mistake
from kozel_core.model.actions import Move
from kozel_core.view import View

MISTAKES_SHOWN = 2
SUSPECTS = 4
LEAST_COST = 0.02  # of the chance to win the match; less is within the search's own noise


def costliest(choices: Sequence[tuple[View, Move]], random: Random) -> list[Mistake]:
    """In the order of play."""
    # The worst of many noisy estimates is too bad, so suspects are judged afresh.
    suspects = sorted(choices, key=lambda choice: -_judge(choice, random, HURRIED).cost)
    mistakes = [_judge(choice, random, FULL) for choice in suspects[:SUSPECTS]]
    worst = sorted(mistakes, key=lambda mistake: -mistake.cost)[:MISTAKES_SHOWN]
    return sorted(
        (mistake for mistake in worst if mistake.cost >= LEAST_COST),
        key=lambda mistake: mistake.trick,
    )


def _judge(choice: tuple[View, Move], random: Random, effort: Effort) -> Mistake:
    view, played = choice
    chances = {
        move: min(max(chance, 0), 1) for move, chance in chances_after(view, random, effort).items()
    }
    best = max(chances, key=chances.__getitem__)
    # A card that the Master never weighs is a revoke, which is a gamble rather than a mistake.
    return Mistake(
        len(view.tricks) + 1, played, best, chances.get(played, chances[best]), chances[best]
    )
