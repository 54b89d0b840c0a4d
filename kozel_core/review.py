"""Takes a finished deal apart into the choices that were made in it."""

from kozel_core.computer.calls import sure_call
from kozel_core.match import Match, dealt
from kozel_core.model.actions import Move, Verb
from kozel_core.model.refusals import Illegal, Reason, Refusal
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
