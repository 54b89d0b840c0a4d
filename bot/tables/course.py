"""What a person has been taught in practice. It goes with them from table to table."""

from enum import StrEnum
from typing import NamedTuple


class Topic(StrEnum):
    """These values are stored: add, never rename."""

    AIM = "aim"
    TRUMPS = "trumps"
    PARTNER = "partner"
    BLIND = "blind"
    OPENING = "opening"  # of a first deal that is not blind
    HOUSE = "house"  # how this table's rules differ from the usual ones
    CATCH = "catch"
    QUEEN_AT_RISK = "queen-at-risk"  # a warning, given every time
    SHOWN = "shown"
    BANK = "bank"
    STOCK = "stock"
    FACE_DOWN = "face-down"
    CLAIM = "claim"
    CLAIM_NOW = "claim-now"
    STREET = "street"
    SIGNALS = "signals"
    SIGNAL_SEEN = "signal-seen"
    SWAPPED = "swapped"
    SMEAR = "smear"
    HINT = "hint"

    # These explain an offer.
    REDEAL = "redeal"
    SWAP = "swap"
    RETURN = "return"
    COMBINATION = "combination"
    CUT = "cut"

    # These explain what may be played.
    FOLLOW = "follow"
    FOLLOW_TRUMPS = "follow-trumps"
    DISGUISED = "disguised"
    VOID = "void"
    MUST_TRUMP = "must-trump"
    FIRST_SUIT = "first-suit"
    LEAD_PLAIN = "lead-plain"
    ANY_CARD = "any-card"
    LEAD_SEVERAL = "lead-several"
    ANSWER_SEVERAL = "answer-several"

    # These explain why the last trick went where it did.
    HIGHEST = "highest"
    TRUMPED = "trumped"
    HIGHEST_TRUMP = "highest-trump"
    MOST_POINTS = "most-points"
    UNBEATEN = "unbeaten"
    BEAT_ALL = "beat-all"

    # These are taught after a deal.
    RECORD = "record"
    SPAS = "spas"
    EGGS = "eggs"
    SWEEP = "sweep"
    WIPE = "wipe"
    THROWN_IN = "thrown-in"
    BURA = "bura"
    REVIEW = "review"


class Course(NamedTuple):
    taught: tuple[str, ...] = ()  # Each is a topic, with "/" and its form if games differ in it.
    is_off: bool = False
    after_deals: tuple[tuple[int, Topic], ...] = ()  # what this table's summaries have explained

    @property
    def for_next_table(self) -> "Course":
        return Course(self.taught, self.is_off)
