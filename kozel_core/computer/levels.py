"""How strongly the computer plays."""

from enum import StrEnum

from kozel_core.rules import OneCardRules, Rules, SeveralCardRules

MOST_SEATS, MOST_HELD_OF_SEVERAL = 8, 5


class Level(StrEnum):
    """Stored as a table's option: add, never rename."""

    MASTER = "master"
    NOVICE = "novice"
    AMATEUR = "amateur"


def has_master(rules: Rules) -> bool:
    """Whether the compiled engine can play it, as it can any game on the two trick engines."""
    if isinstance(rules, SeveralCardRules):
        return rules.players <= MOST_SEATS and rules.hand_size <= MOST_HELD_OF_SEVERAL
    return isinstance(rules, OneCardRules) and rules.players <= MOST_SEATS


def available(rules: Rules, wanted: Level) -> Level:
    return wanted if has_master(rules) else Level.NOVICE
