from typing import NamedTuple

from kozel_core.computer.blunders import Blunder
from kozel_core.computer.reasons import Advice
from kozel_core.model.actions import Move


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
