"""Claims: on their turn a player may say that they have `target` points, and the deal ends."""

from kozel_core.model.actions import Move, Verb
from kozel_core.model.deal import Deal
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.results import Ending
from kozel_core.rules.engine import Engine


class ClaimRules(Engine):
    """Adds claims to a game. List it before the trick engine among the game's bases."""

    def optional_moves(self, deal: Deal, seat: int) -> tuple[Move, ...]:
        return (Move(seat, Verb.CLAIM),) if seat == deal.turn and not deal.questions.open else ()

    def refusal(self, deal: Deal, move: Move) -> Refusal | None:
        if move == Move(move.seat, Verb.CLAIM) and not deal.questions.open:
            return None if self.optional_moves(deal, move.seat) else Refusal(Reason.NOT_YOUR_TURN)
        return super().refusal(deal, move)

    def judged(self, deal: Deal, claim: Move) -> tuple[Ending, int]:
        """Return how a claim ends the deal, and the side that made it."""
        side = self.sides[claim.seat]
        return Ending.CLAIM if self.points(deal)[side] >= self.target else Ending.FALSE_CLAIM, side
