"""How a deal and a match came out. Tuples of numbers are indexed by side."""

from dataclasses import dataclass
from enum import StrEnum

from kozel_core.deal import Trick


class Ending(StrEnum):
    POINTS = "points"  # fewer points, but enough to escape the heavier penalty
    NO_SPAS = "no-spas"
    EGGS = "eggs"
    SWEEP = "sweep"  # one side took every trick
    BLIND_SWEEP = "blind-sweep"
    CATCH = "catch"
    REDEAL = "redeal"


class Title(StrEnum):
    GOATS = "goats"  # козлы
    TAILED = "tailed"  # хвостатые
    WITH_EGGS = "with-eggs"  # с яйцами
    DRY = "dry"  # сухие
    BLIND = "blind"  # слепые


@dataclass(frozen=True, slots=True)
class DealResult:
    """All of it is public."""

    number: int
    dealer: int
    opener: int
    ending: Ending
    side: int | None  # the side that lost the deal or threw it in
    points: tuple[int, ...]  # in the tricks that were taken
    tricks: tuple[int, ...]
    written: tuple[int, ...]
    wiped: tuple[int, ...]
    doubled: bool
    record: tuple[int, ...]  # after this deal
    last_trick: Trick | None


@dataclass(frozen=True, slots=True)
class Verdict:
    losers: tuple[int, ...]  # sides; the others have won
    titles: tuple[Title, ...]  # what the losers are called
