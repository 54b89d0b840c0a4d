"""Takes a finished deal apart into the choices that were made in it."""

from kozel_core.computer.calls import sure_call
from kozel_core.computer.effort import WORTH_OF_A_CARRIED_POINT
from kozel_core.match import Match, dealt
from kozel_core.model.actions import Move, Verb
from kozel_core.model.refusals import Illegal, Reason, Refusal
from kozel_core.model.results import RecordKind
from kozel_core.rules.base import lead_of
from kozel_core.view import View


def choices_in(match: Match) -> list[tuple[View, Move]]:
    """List the plays of a finished deal that were real choices, each with its player's view.

    A play was a choice if its player could have played other cards or made a true claim.
    """
    if not match.result:
        raise Illegal(Refusal(Reason.DEAL_NOT_OVER))
    then = dealt(match.rules, match.results[:-1], match.deal.dealer, match.deal.deck)
    choices = []
    for action in match.deal.actions:
        if isinstance(action, Move) and action.verb is Verb.PLAY:
            choices.append((then.view(action.seat), action))
        then, _ = then.apply(action)
    return [(view, move) for view, move in choices if len(view.fair_moves) > 1 or _may_claim(view)]


def _may_claim(view: View) -> bool:
    call = sure_call(view)
    return call is not None and call.verb is Verb.CLAIM


def gain_in(match: Match, side: int) -> float:
    """Return what a finished deal has gained a side, in the units in which plays are judged."""
    assert match.result
    carries_points = match.rules.record_kind is RecordKind.CARD_POINTS
    carried = WORTH_OF_A_CARRIED_POINT * lead_of(side, match.result.written) * carries_points
    return match.rules.utility(match.result, side) + carried


def as_it_stood(match: Match, actions: int) -> Match:
    """Return the match as it stood after so many of its present deal's actions."""
    deal = match.deal
    then = dealt(match.rules, match.results[: deal.number - 1], deal.dealer, deal.deck)
    for action in deal.actions[:actions]:
        then, _ = then.apply(action)
    return then
