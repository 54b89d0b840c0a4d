"""The network's inputs: a list of numbered features, each of which is either there or not."""

from math import prod
from typing import Annotated

from kozel_core.computer.fast.compiling import Ints, Record, inner
from kozel_core.computer.fast.game import SUITS

Group = tuple[int, int, int, int, int]

MOST_FEATURES = 160


class Numbering:
    """Hands out the numbers of features. Trained weights depend on the order of asking."""

    def __init__(self, first: int) -> None:
        self.end = first

    def reserve(self, a: int, b: int = 1, c: int = 1, d: int = 1) -> Group:
        """Reserve a feature for each combination of up to four counts, each below its bound."""
        start, self.end = self.end, self.end + prod((a, b, c, d))
        return start, a, b, c, d


class Inputs(Record):
    """The features of one position or one move, which are the network's inputs."""

    features: Annotated[Ints, MOST_FEATURES]
    number: int
    with_story: int  # whether the network has learnt the features of `story`

    # What the partner has signalled.
    partner_holds: int
    partner_lacks: int
    partner_has_more: int  # the cards of the suits in question

    # What `describe_position` has worked out, for `describe_move`.
    hand: int
    unseen: int
    rivals_after: int
    partners_after: int
    voids: Annotated[Ints, SUITS]  # a bit each for the partner, the left and the right
    led_by: Annotated[Ints, SUITS]  # a bit each for oneself, a partner and a rival
    catcher_at: int
    queen_at: int
    ours: int
    theirs: int


@inner
def add_feature(inputs: Inputs, group: Group, counts: tuple[int, int, int, int]) -> None:
    """Add a group's feature for these counts. A count that is too big is cut to fit its bound."""
    start, a, b, c, d = group
    place = (min(counts[0], a - 1) * b + min(counts[1], b - 1)) * c + min(counts[2], c - 1)
    inputs.features[inputs.number] = start + place * d + min(counts[3], d - 1)
    inputs.number += 1
