"""How strongly the computer plays."""

from enum import StrEnum
from typing import NamedTuple

from kozel_core.model.actions import Move
from kozel_core.rules import OneCardRules, Rules, SeveralCardRules

MOST_SEATS, MOST_CARDS, MOST_POINTS, MOST_HELD_OF_SEVERAL = 8, 48, 255, 5


class Level(StrEnum):
    """Stored as a table's option: add, never rename."""

    MASTER = "master"
    NOVICE = "novice"
    AMATEUR = "amateur"


class Hint(NamedTuple):
    """A move that is suggested to a person, and the level that chose it."""

    move: Move
    level: Level


def has_master(rules: Rules) -> bool:
    """Whether the compiled engine can play it: a game on either trick engine, if not too big."""
    points = sum(rules.card_points.values()) + max(rules.head_start)
    if rules.players > MOST_SEATS or len(rules.deck) > MOST_CARDS or points > MOST_POINTS:
        return False
    if isinstance(rules, SeveralCardRules):
        return rules.hand_size <= MOST_HELD_OF_SEVERAL
    return isinstance(rules, OneCardRules)


def available(rules: Rules, wanted: Level) -> Level:
    return wanted if has_master(rules) else Level.NOVICE
