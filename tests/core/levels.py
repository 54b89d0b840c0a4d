"""The three computer levels, with efforts that are small enough for tests."""

from random import Random

import pytest

from kozel_core.computer.amateur import amateur_move
from kozel_core.computer.master import HURRIED, Master
from kozel_core.computer.usual import usual_move

LEVELS = {
    "novice": lambda view, random: usual_move(view),
    "amateur": lambda view, random: amateur_move(view, random, 200),
    "master": lambda view, random: Master(random, HURRIED).choose(view),
}
every_level = pytest.mark.parametrize("choose", LEVELS.values(), ids=LEVELS)


def choice(choose, position, seed=0):
    return str(choose(position.view(position.turn), Random(seed)))[2:]
