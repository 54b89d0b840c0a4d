"""The settings of a search, and the result that it gives for each move."""

from typing import NamedTuple


class Effort(NamedTuple):
    """How much a search does. The limits are counts, not seconds, so a seed fixes its choice."""

    moves: int = 60_000  # the most moves to imagine
    layouts: int = 1600  # the most layouts of the unseen cards to draw
    steps_a_card: int = 2  # changes tried between two layouts, for each unseen card
    reads_plays: bool = True  # if False, it infers only from voids, offers and signals
    # The next three describe how the others are assumed to play: see `fast.layouts.Sampler`.
    temperature: float = 0.25
    stray_share: float = 0.06
    worth_of_usual: float = 0.25
    solved_share: float = 0.5  # the weight of the solver's value against the play-out's
    habit_share: float = 0.2  # the most weight of the network's own rating against the search's


class Judged(NamedTuple):
    """A move's worth relative to the best move, and its standard error, in points of the record."""

    worth: float
    error: float


WORTH_OF_A_CARRIED_POINT = 0.04  # in points of the record, where card points are carried over
