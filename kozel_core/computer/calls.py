"""Calls and claims. A computer makes one only when it is sure."""

from kozel_core.model.actions import Move, Verb
from kozel_core.view import View


def sure_call(view: View) -> Move | None:
    """Return a call or a claim that the view proves true, if there is one."""
    return next((move for move in view.moves if move.optional and _is_true(view, move)), None)


def _is_true(view: View, call: Move) -> bool:
    rules, side = view.rules, view.rules.sides[call.seat]
    if call.verb is Verb.CALL_CUT:
        return view.street.cut_offered is False
    if call.verb is Verb.CLAIM:
        taken = sum(trick.points for trick in view.tricks if rules.sides[trick.winner] == side)
        return rules.head_start[side] + taken >= rules.target
    renounced = set()
    for trick in view.all_tricks:
        for play in trick.plays:
            suit = view.ranking.suit_of(play.cards[0])
            if (play.seat, suit) in renounced and rules.sides[play.seat] != side:
                return True
            if suit != trick.suit:
                renounced.add((play.seat, trick.suit))
    return False
