"""Eggs (яйца): after a drawn deal, an option doubles the next penalty."""

from collections.abc import Sequence

from kozel_core.model.results import DealResult, Ending
from kozel_core.rules.setup import Aspect, Option, Setup

EGGS_OPTION = Option("eggs_double", ("off", "on"), Aspect.SCORING)


def are_owed(setup: Setup, earlier: Sequence[DealResult]) -> bool:
    """Return whether the penalty in the deal that follows these results is doubled."""
    if setup.chosen(EGGS_OPTION) == "off":
        return False
    played = [result.ending for result in earlier if result.ending is not Ending.REDEAL]
    return played[-1:] == [Ending.EGGS]
