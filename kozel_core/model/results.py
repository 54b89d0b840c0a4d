"""How a deal and a match came out. Tuples of numbers are indexed by side."""

from dataclasses import dataclass, field
from enum import StrEnum

from kozel_core.model.tricks import Play, Trick


class Ending(StrEnum):
    # `DealResult.side` lost the deal or threw it in.
    POINTS = "points"  # fewer points, but enough to escape the heavier penalty
    NO_SPAS = "no-spas"
    SWEEP = "sweep"  # one side took every trick
    BLIND_SWEEP = "blind-sweep"
    CATCH = "catch"
    REDEAL = "redeal"
    WEAK_HAND = "weak-hand"
    SKIPPED_CUT = "skipped-cut"
    REVOKE = "revoke"
    FALSE_CUT_CALL = "false-cut-call"
    FALSE_REVOKE_CALL = "false-revoke-call"
    FALSE_CLAIM = "false-claim"

    # `DealResult.side` won the deal.
    MOST_POINTS = "most-points"
    OVER_90 = "over-90"
    ALL_TRICKS = "all-tricks"

    # `DealResult.side` won the match, or in a rubber, the deal.
    WON_ON_POINTS = "won-on-points"
    CLAIM = "claim"
    BURA = "bura"

    # No side is named.
    EGGS = "eggs"
    EVEN = "even"  # both pairs took the same points, and both score
    NO_SCORE = "no-score"  # a tie for the most points, or nobody with enough
    THRESHOLDS = "thresholds"  # each side scored by its own points
    PENALTIES = "penalties"  # each side but the best got a penalty by its own points
    CARRIED = "carried"  # the points were added to the totals, and nobody has won yet
    VOID = "void"  # nobody won, and the next deal starts afresh


class RecordKind(StrEnum):
    """What the record counts."""

    PENALTIES = "penalties"  # reaching the target loses
    SCORE = "score"  # reaching it wins a set
    CARD_POINTS = "card-points"  # carried from deal to deal; reaching it wins
    NONE = "none"  # each deal is won outright, and the target is in card points


class Title(StrEnum):
    GOATS = "goats"  # козлы
    TAILED = "tailed"  # хвостатые
    WITH_EGGS = "with-eggs"  # с яйцами
    DRY = "dry"  # сухие
    BLIND = "blind"  # слепые


@dataclass(frozen=True, slots=True)
class DealResult:
    """How one deal came out. Everyone may see all of it."""

    number: int
    dealer: int
    opener: int
    ending: Ending
    side: int | None  # the side that the ending speaks of
    points: tuple[int, ...]  # the card points in the tricks that were taken
    tricks: tuple[int, ...]
    written: tuple[int, ...]  # what this deal adds to the record
    wiped: tuple[int, ...]  # what it takes off the record
    doubled: bool
    record: tuple[int, ...]  # as it stands after this deal
    last_trick: Trick | None
    by: int | None = None  # the seat that called, claimed, or held the hand that ended the deal
    evidence: Play | None = None  # that hand, or the card that revoked
    discards: tuple[Play, ...] = ()  # all that lay face down, in playing order
    sets: tuple[int, ...] = ()  # how many are won after this deal, in a game that has sets
    set_won_by: int | None = None  # if a side has just won a set, the next record starts empty


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a match came out."""

    losers: tuple[int, ...]  # the sides that lost; all the others have won
    titles: tuple[Title, ...]  # what the losers are called
    # Each side's place, from 1. Level sides share one. Places are left out of comparisons, so a
    # verdict that is read from storage without them equals the original.
    places: tuple[int, ...] = field(default=(), compare=False)
    chips: tuple[int, ...] = ()  # each side's winnings less its stake, if there is a bank
