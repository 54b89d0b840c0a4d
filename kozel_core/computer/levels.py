"""How strongly the computer plays."""

from enum import StrEnum

from kozel_core.games.kozel24 import RANKING, Kozel24
from kozel_core.model.cards import Suit
from kozel_core.rules.base import Rules


class Level(StrEnum):
    """Stored as a table's option: add, never rename."""

    MASTER = "master"
    NOVICE = "novice"
    AMATEUR = "amateur"


def has_master(rules: Rules) -> bool:
    """Its solver and its network know one game, on one deck. Reviews need it too."""
    return isinstance(rules, Kozel24) and rules.ranking(Suit.CLUBS) == RANKING


def available(rules: Rules, wanted: Level) -> Level:
    return Level.AMATEUR if wanted is Level.MASTER and not has_master(rules) else wanted
