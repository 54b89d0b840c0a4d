"""Eggs (яйца): after a level deal, the next one that writes anything may write double."""

from collections.abc import Sequence

from kozel_core.model.results import DealResult, Ending
from kozel_core.rules.setup import Option, Setup

EGGS_OPTION = Option("eggs_double", ("off", "on"))


def are_owed(setup: Setup, earlier: Sequence[DealResult]) -> bool:
    """Whether the deal after these writes double."""
    if setup.chosen(EGGS_OPTION) == "off":
        return False
    played = [result.ending for result in earlier if result.ending is not Ending.REDEAL]
    return played[-1:] == [Ending.EGGS]
