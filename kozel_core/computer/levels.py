"""How strongly the computer plays."""

from enum import StrEnum

from kozel_core.games.kozel24 import Kozel24
from kozel_core.rules import Rules


class Level(StrEnum):
    """Stored as a table's option: add, never rename."""

    MASTER = "master"
    NOVICE = "novice"
    AMATEUR = "amateur"


def has_master(rules: Rules) -> bool:
    """Reviews need the Master too."""
    return isinstance(rules, Kozel24)


def available(rules: Rules, wanted: Level) -> Level:
    return Level.AMATEUR if wanted is Level.MASTER and not has_master(rules) else wanted
