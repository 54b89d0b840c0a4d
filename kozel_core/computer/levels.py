"""The levels at which the computer plays, and the games that each can play."""

from enum import StrEnum
from typing import NamedTuple

from kozel_core.model.actions import Move
from kozel_core.rules import OneCardRules, Rules, SeveralCardRules

MOST_SEATS, MOST_CARDS, MOST_POINTS, MOST_HELD_OF_SEVERAL = 8, 48, 255, 5


class Level(StrEnum):
    """A computer player's strength. Tables store these values, so never rename one."""

    MASTER = "master"
    NOVICE = "novice"
    AMATEUR = "amateur"


class Hint(NamedTuple):
    """A move that is suggested to a person, and the level that chose it."""

    move: Move
    level: Level


def has_master(rules: Rules) -> bool:
    """Return whether the compiled engine can play a game.

    It plays any game that is built on one of the two trick engines and fits its fixed array sizes.
    """
    points = sum(rules.card_points.values()) + max(rules.head_start)
    if rules.players > MOST_SEATS or len(rules.deck) > MOST_CARDS or points > MOST_POINTS:
        return False
    if isinstance(rules, SeveralCardRules):
        return rules.hand_size <= MOST_HELD_OF_SEVERAL
    return isinstance(rules, OneCardRules)


def available(rules: Rules, wanted: Level) -> Level:
    """Return the wanted level, or the Novice if the compiled engine cannot play this game."""
    return wanted if has_master(rules) else Level.NOVICE
