"""The three levels of computer player, behind one interface."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from kozel_core.computer.amateur import MOVES_IMAGINED, amateur_move
from kozel_core.computer.levels import Level, available
from kozel_core.computer.master import FULL, HURRIED, Master
from kozel_core.computer.usual import usual_move
from kozel_core.model.actions import Move
from kozel_core.rules.base import Rules
from kozel_core.view import View


class Player(Protocol):
    def choose(self, view: View) -> Move:
        """Choose a move for the view's seat, whose turn it must be."""


class Novice:
    def choose(self, view: View) -> Move:
        return usual_move(view)


@dataclass(frozen=True)
class Amateur:
    random: Random
    moves_imagined: int = MOVES_IMAGINED

    def choose(self, view: View) -> Move:
        return amateur_move(view, self.random, self.moves_imagined)


def player_for(level: Level, rules: Rules, random: Random, *, hurried: bool = False) -> Player:
    """Return a player of this level, or a Novice if that level cannot play the game.

    A hurried Master imagines far fewer moves.
    """
    match available(rules, level):
        case Level.NOVICE:
            return Novice()
        case Level.AMATEUR:
            return Amateur(random)
        case Level.MASTER:
            return Master(random, HURRIED if hurried else FULL)
