"""How hard a level thinks, and what its thinking gives."""

from typing import NamedTuple


class Effort(NamedTuple):
    """Counts rather than seconds, so that a seed fixes the choice."""

    moves: int = 60_000  # imagined
    layouts: int = 1600
    steps_a_card: int = 2  # from one layout to the next
    reads_plays: bool = True  # or only voids, offers and signals
    temperature: float = 0.25
    stray_share: float = 0.06
    worth_of_usual: float = 0.25
    solved_share: float = 0.5
    habit_share: float = 0.2  # of the network's own rating of a move


class Judged(NamedTuple):
    """In points of the record, against the best move."""

    worth: float
    error: float
