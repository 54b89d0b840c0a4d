"""Private questions before a lead: which answers each takes, and what those answers do."""

from kozel_core.model.actions import Move, Verb
from kozel_core.model.deal import Deal
from kozel_core.model.questions import Questions
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.rules.base import Rules


class Question:
    """A question for `deal.turn`. Each mechanic that asks one subclasses this."""

    verbs: tuple[Verb, ...] = (Verb.PASS,)  # the answers that need no cards

    def answers(self, rules: Rules, deal: Deal) -> tuple[Move, ...]:
        return tuple(Move(deal.turn, verb) for verb in self.verbs)

    def refusal(self, rules: Rules, deal: Deal, move: Move) -> Refusal | None:
        return Refusal(Reason.ANSWER_OFFER) if move.verb not in self.verbs or move.cards else None

    def accepted(self, rules: Rules, deal: Deal, move: Move) -> Deal:
        """Return the deal after any answer other than a pass."""
        return withdrawn(deal)


def declined(deal: Deal) -> Deal:
    """Return the deal after the first open offer has been declined."""
    offer, *later = deal.questions.open
    return deal.changed(questions=Questions(tuple(later), (*deal.questions.declined, offer)))


def withdrawn(deal: Deal) -> Deal:
    """Return the deal with all its open offers withdrawn."""
    return deal.changed(questions=deal.questions.asking())
