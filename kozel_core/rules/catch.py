"""The catch (поймать даму): the top trump meets the other side's queen, and the deal ends."""

from collections.abc import Sequence
from typing import NamedTuple

from kozel_core.model.cards import Card
from kozel_core.model.tricks import Trick
from kozel_core.rules.setup import Option

CATCH_OPTION = Option("catch", ("on", "off"))


class Catch(NamedTuple):
    catcher: Card
    queen: Card


def caught_side(catch: Catch | None, sides: Sequence[int], trick: Trick | None) -> int | None:
    """Return the side whose queen has just been caught in this trick, if any."""
    if not trick or not catch or trick.plays[-1].cards[0] not in catch:
        return None
    played_by = {play.cards[0]: sides[play.seat] for play in trick.plays}
    catcher, queen = map(played_by.get, catch)
    return queen if catcher not in (None, queen) else None
