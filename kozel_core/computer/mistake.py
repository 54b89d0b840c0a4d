from typing import NamedTuple

from kozel_core.model.actions import Move


class Mistake(NamedTuple):
    """A card that was worse than another. The chances are of winning the match."""

    trick: int  # from 1
    played: Move
    better: Move
    chance: float
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance
