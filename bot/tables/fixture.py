"""The terms of a match that a tournament has arranged."""

from collections.abc import Sequence
from typing import NamedTuple

from kozel_core import DealResult, Ending

_REDEALS = Ending.REDEAL, Ending.WEAK_HAND


class Fixture(NamedTuple):
    """A table's part in a tournament, which has fixed its players and its length."""

    tournament_id: int
    # In a bracket, 1 is the final, 2 and 3 lead to it, and so on. Otherwise tables count from 1.
    node: int
    deals: int  # The leader wins after so many. With 0, a whole match is played.
    winner: int | None = None  # the side that goes on
    going_on: tuple[int, ...] | None = None  # These people go on, or win if it is the final.
    round: int = 0  # Rounds count from 1 in a tournament that knocks nobody out.

    @property
    def is_knockout(self) -> bool:
        return not self.round

    @property
    def matches_in_round(self) -> int:
        return 1 << (self.node.bit_length() - 1)

    @property
    def number_in_round(self) -> int:
        return self.node - self.matches_in_round + 1 if self.is_knockout else self.node

    def deals_left(self, results: Sequence[DealResult]) -> int | None:
        """Return how many of the set deals remain, or less than zero. A redeal does not count."""
        played = sum(result.ending not in _REDEALS for result in results)
        return self.deals - played if self.deals else None
