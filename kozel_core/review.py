"""A finished deal, taken apart into the choices that were made in it."""

from kozel_core.match import Match, dealt
from kozel_core.model.actions import Move, Verb
from kozel_core.model.refusals import Illegal, Reason, Refusal
from kozel_core.view import View


def choices_in(match: Match) -> list[tuple[View, Move]]:
    """Each card that could have been another, with all that its player knew at the time."""
    if not match.result:
        raise Illegal(Refusal(Reason.DEAL_NOT_OVER))
    then = dealt(match.rules, match.results[:-1], match.deal.dealer, match.deal.deck)
    choices = []
    for action in match.deal.actions:
        if isinstance(action, Move) and action.verb is Verb.PLAY:
            choices.append((then.view(action.seat), action))
        then, _ = then.apply(action)
    return [(view, move) for view, move in choices if len(view.fair_moves) > 1]
