from collections.abc import Sequence
from typing import NamedTuple

from kozel_core.computer.blunders import Blunder
from kozel_core.computer.reasons import Advice
from kozel_core.model.actions import Move

MOST_TOLD = 3


class Mistake(NamedTuple):
    """A play that was worse than another, by what its player knew."""

    trick: int  # from 1
    played: Move
    advice: Advice
    cost: float  # in points of the record, on average
    blunder: Blunder | None = None

    @property
    def better(self) -> Move:
        return self.advice.move


def worth_telling(mistakes: Sequence[Mistake], reader: int | None) -> list[Mistake]:
    """The reader's own come before anyone else's. They stay in the order of play."""
    worst = sorted(mistakes, key=lambda mistake: (mistake.played.seat != reader, -mistake.cost))
    return sorted(worst[:MOST_TOLD], key=mistakes.index)
