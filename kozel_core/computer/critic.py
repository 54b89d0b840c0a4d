"""Finds the costliest plays of a deal. Each is judged by what its player knew, not by hindsight."""

from collections.abc import Sequence
from random import Random

from kozel_core.computer.blunders import blunder_in
from kozel_core.computer.calls import sure_call
from kozel_core.computer.effort import Effort
from kozel_core.computer.master import FULL, HURRIED, appraise, best_of
from kozel_core.computer.mistake import Mistake
from kozel_core.computer.reasons import advice_for
from kozel_core.model.actions import Move, Verb
from kozel_core.view import View

Choice = tuple[View, Move]

MOST_SUSPECTS = 8
LEAST_COST = 0.2  # in points of the record
# The search cannot measure this, because in its play-outs everyone claims as soon as they can.
COST_OF_NOT_CLAIMING = 0.5
ERRORS_OF_NOISE = 2


def costliest(choices: Sequence[Choice], random: Random) -> list[Mistake]:
    """Return the mistakes among a deal's choices, in the order of play."""
    found: dict[int, Mistake | None] = {}
    suspects, could_claim = {}, set()
    for number, (view, played) in enumerate(choices):
        if (call := sure_call(view)) and call.verb is Verb.CLAIM:
            if view.seat not in could_claim:
                advice = advice_for(view, call)
                found[number] = Mistake(len(view.tricks) + 1, played, advice, COST_OF_NOT_CLAIMING)
            could_claim.add(view.seat)
        elif suspect := _judge((view, played), random, HURRIED, errors=-1):
            suspects[number] = bool(suspect.blunder), suspect.cost
    # The worst of many noisy estimates overstates the cost, so the suspects are judged again.
    for number in sorted(suspects, key=suspects.__getitem__)[-MOST_SUSPECTS:]:
        found[number] = _judge(choices[number], random, FULL, ERRORS_OF_NOISE)
    return [mistake for number in sorted(found) if (mistake := found[number])]


def _judge(choice: Choice, random: Random, effort: Effort, errors: float) -> Mistake | None:
    """Return a choice as a mistake if it is a blunder or costs at least `LEAST_COST`.

    The cost must reach that bound after `errors` standard errors are taken off it.
    """
    view, played = choice
    # A move's cards may come in any order.
    listed = next((own for own in view.fair_moves if {*own.cards} == {*played.cards}), None)
    if not listed:  # a revoke is a gamble rather than a mistake
        return None
    judged = appraise(view, random, effort, listed)
    better, blunder = best_of(view, judged), blunder_in(view, listed)
    cost = judged[better].worth - judged[listed].worth
    # A blunder is plain to see, so it is named even where it cost nothing.
    is_named = cost >= 0 if blunder else cost - errors * judged[listed].error >= LEAST_COST
    if better == listed or not is_named:
        return None
    return Mistake(len(view.tricks) + 1, played, advice_for(view, better), cost, blunder)
