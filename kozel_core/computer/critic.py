"""Judges the plays of a deal. Each is judged by what its player knew, not by hindsight."""

from collections.abc import Sequence
from random import Random

from kozel_core.computer.blunders import blunder_in
from kozel_core.computer.calls import sure_call
from kozel_core.computer.effort import Effort
from kozel_core.computer.master import FULL, HURRIED, appraise, best_of
from kozel_core.computer.mistake import Assessment, Mistake, Slip
from kozel_core.computer.reasons import advice_for
from kozel_core.computer.situation import Situation
from kozel_core.model.actions import Move, Verb
from kozel_core.view import View

Choice = tuple[View, Move]

LEAST_COST = 0.2  # in points of the record
# The search cannot measure this, because in its play-outs everyone claims as soon as they can.
COST_OF_NOT_CLAIMING = 0.5
ERRORS_OF_NOISE = 2
SHARE_AS_GOOD = 0.25  # A move that costs this share of a mistake still mends it.


def worth_judging(choices: Sequence[Choice]) -> list[Choice]:
    """Leave out the revokes, which are gambles, and all but a seat's first chance to claim."""
    kept, could_claim = [], set()
    for view, played in choices:
        # A move's cards may come in any order.
        is_fair = any({*own.cards} == {*played.cards} for own in view.fair_moves)
        if not (claim := _claim_in(view)) and is_fair:
            kept.append((view, played))
        elif claim and view.seat not in could_claim:
            could_claim.add(view.seat)
            kept.append((view, played))
    return kept


def assess(choice: Choice, random: Random) -> Assessment:
    """Judge one of the choices that `worth_judging` has kept."""
    view, played = choice
    if claim := _claim_in(view):
        advice, cost = advice_for(view, claim), COST_OF_NOT_CLAIMING
        mistake = Mistake(len(view.tricks) + 1, played, advice, cost, None, Slip.NO_CLAIM)
        return Assessment(played.seat, cost, cost, mistake)
    # A quick look overstates the worst costs, so whatever it suspects is judged again.
    quick = _judge(choice, random, HURRIED, errors=-1)
    return _judge(choice, random, FULL, ERRORS_OF_NOISE) if quick.mistake else quick


def _claim_in(view: View) -> Move | None:
    return call if (call := sure_call(view)) and call.verb is Verb.CLAIM else None


def _judge(choice: Choice, random: Random, effort: Effort, errors: float) -> Assessment:
    """Judge a choice. It is a mistake if it is a blunder or costs at least `LEAST_COST`.

    The cost must reach that bound after `errors` standard errors are taken off it.
    """
    view, played = choice
    listed = next(own for own in view.fair_moves if {*own.cards} == {*played.cards})
    judged = appraise(view, random, effort, listed)
    better, blunder = best_of(view, judged), blunder_in(view, listed)
    costs = {move: judged[better].worth - own.worth for move, own in judged.items()}
    cost = costs[listed]
    assessment = Assessment(played.seat, max(cost, 0), max(costs.values()))
    # A blunder is plain to see, so it is named even where it cost nothing.
    is_named = cost >= 0 if blunder else cost - errors * judged[listed].error >= LEAST_COST
    if better == listed or not is_named:
        return assessment
    close = (move for move, own in costs.items() if own <= cost * SHARE_AS_GOOD)
    as_good = tuple(m for m in close if m not in (listed, better) and not blunder_in(view, m))
    advice, slip = advice_for(view, better), _slip(view, listed, better)
    mistake = Mistake(len(view.tricks) + 1, played, advice, cost, blunder, slip, as_good)
    return assessment._replace(mistake=mistake)


def _slip(view: View, played: Move, better: Move) -> Slip:
    if not view.trick:
        return Slip.LEAD
    holder_after = Situation(view).holder_after
    if holder_after(played) == view.seat:
        return Slip.TAKER if holder_after(better) == view.seat else Slip.TOOK
    return Slip.LEFT if holder_after(better) == view.seat else Slip.DISCARD
