"""Finds the plays that cost most. Each is judged from its player's view, so not by hindsight."""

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
COST_OF_NOT_CLAIMING = 0.5  # the search has no word on it: in a play-out, whoever can claim does
ERRORS_OF_NOISE = 2


def costliest(choices: Sequence[Choice], random: Random) -> list[Mistake]:
    """In the order of play."""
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
    # The worst of many noisy estimates is too bad, so suspects are judged afresh.
    for number in sorted(suspects, key=suspects.__getitem__)[-MOST_SUSPECTS:]:
        found[number] = _judge(choices[number], random, FULL, ERRORS_OF_NOISE)
    return [mistake for number in sorted(found) if (mistake := found[number])]


def _judge(choice: Choice, random: Random, effort: Effort, errors: float) -> Mistake | None:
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
