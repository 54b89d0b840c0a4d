"""The reasons for which the rules refuse an action or a set-up."""

from dataclasses import dataclass
from enum import StrEnum

from kozel_core.model.cards import Card
from kozel_core.model.ranking import Lead


class Reason(StrEnum):
    DEAL_OVER = "deal-over"
    DEAL_NOT_OVER = "deal-not-over"
    MATCH_OVER = "match-over"
    NO_SUCH_SEAT = "no-such-seat"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_IN_HAND = "not-in-hand"
    ONE_CARD_ONLY = "one-card-only"
    MUST_FOLLOW = "must-follow"
    MUST_LEAD = "must-lead"
    OFFER_OPEN = "offer-open"
    ANSWER_OFFER = "answer-offer"
    NOT_OFFERED = "not-offered"
    MUST_RETURN = "must-return"
    MUST_RETURN_PLAIN = "must-return-plain"
    SIGNALS_OFF = "signals-off"
    BLIND_DEAL = "blind-deal"
    SIGNAL_LIMIT = "signal-limit"
    SIGNAL_REPEATED = "signal-repeated"
    MUST_TRUMP = "must-trump"
    MUST_LEAD_PLAIN = "must-lead-plain"
    MUST_LEAD_SUIT = "must-lead-suit"
    NO_CARDS = "no-cards"
    ONE_SUIT_ONLY = "one-suit-only"
    MUST_MATCH_COUNT = "must-match-count"
    NOT_A_COMBINATION = "not-a-combination"
    NOTHING_TO_CALL = "nothing-to-call"
    WAITING_FOR_CALLS = "waiting-for-calls"


class Obstacle(StrEnum):
    """Why a game cannot be set up with these players and options."""

    PLAYER_COUNT = "player-count"
    UNKNOWN_OPTION = "unknown-option"
    TEAMS_NEED_FOUR_OR_SIX = "teams-need-four-or-six"
    HALVES_NEED_FOUR = "halves-need-four"


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why an action is not allowed. It holds nothing that the acting seat may not know."""

    reason: Reason
    suit: Lead | None = None
    card: Card | None = None
    count: int | None = None  # how many cards are wanted


class Illegal(Exception):
    """Raised for a well-formed action that the rules refuse at this moment."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
