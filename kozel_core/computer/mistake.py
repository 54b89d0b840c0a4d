"""The mistakes that a review finds, and which of them a reader is told about."""

from collections.abc import Sequence
from typing import NamedTuple

from kozel_core.computer.blunders import Blunder
from kozel_core.computer.reasons import Advice
from kozel_core.model.actions import Move

MOST_TOLD = 3


class Mistake(NamedTuple):
    """A play that was worse than another, judging by what its player knew."""

    trick: int  # counted from 1
    played: Move
    advice: Advice
    cost: float  # in points of the record, on average
    blunder: Blunder | None = None

    @property
    def better(self) -> Move:
        return self.advice.move


def worth_telling(mistakes: Sequence[Mistake], reader: int | None) -> list[Mistake]:
    """Pick the costliest few mistakes, preferring the reader's own, in the order of play."""
    worst = sorted(mistakes, key=lambda mistake: (mistake.played.seat != reader, -mistake.cost))
    return sorted(worst[:MOST_TOLD], key=mistakes.index)
