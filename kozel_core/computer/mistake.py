"""The mistakes that a review finds, and which of them a reader is told about."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from kozel_core.computer.blunders import Blunder
from kozel_core.computer.reasons import Advice
from kozel_core.model.actions import Move

MOST_TOLD = 3


class Slip(StrEnum):
    """A kind of mistake that is no blunder. People's totals store these, so never rename one."""

    LEAD = "lead"
    TOOK = "took"  # The trick was better left.
    LEFT = "left"  # It was better taken.
    TAKER = "taker"  # Another card would have taken it better.
    DISCARD = "discard"
    NO_CLAIM = "no-claim"


class Mistake(NamedTuple):
    """A play that was worse than another, judging by what its player knew."""

    trick: int  # counted from 1
    played: Move
    advice: Advice
    cost: float  # in points of the record, on average
    blunder: Blunder | None = None
    slip: Slip = Slip.DISCARD
    as_good: tuple[Move, ...] = ()  # These would have done about as well as the advised move.

    @property
    def better(self) -> Move:
        return self.advice.move

    @property
    def kind(self) -> Blunder | Slip:
        return self.blunder or self.slip


class Assessment(NamedTuple):
    """How well one choice was made. Both figures are in points of the record."""

    seat: int
    lost: float  # The move was so much worse than the best one.
    at_stake: float  # The worst move would have been so much worse.
    mistake: Mistake | None = None


def mistakes_in(assessments: Iterable[Assessment]) -> list[Mistake]:
    return [own.mistake for own in assessments if own.mistake]


def accuracy(lost: float, at_stake: float) -> int | None:
    """Return the percentage of what was at stake that was kept, or None if nothing was."""
    return round(100 * (1 - lost / at_stake)) if at_stake else None


def worth_telling(mistakes: Sequence[Mistake], reader: int | None) -> list[Mistake]:
    """Pick the costliest few mistakes, preferring the reader's own, in the order of play."""
    worst = sorted(mistakes, key=lambda mistake: (mistake.played.seat != reader, -mistake.cost))
    return sorted(worst[:MOST_TOLD], key=mistakes.index)
