"""The Novice's move: the rules of thumb, unless they blunder or miss a certainty."""

from dataclasses import replace

from kozel_core.computer.blunders import blunder_in, without_blunders
from kozel_core.computer.certainties import better_than
from kozel_core.computer.novice import novice_move
from kozel_core.computer.situation import Situation
from kozel_core.model.actions import Move
from kozel_core.view import View


def usual_move(view: View) -> Move:
    """Choose by the rules of thumb, avoiding blunders and taking any certain gain."""
    move = novice_move(view)
    if blunder_in(view, move):
        move = _novice_move_among(view, view.fair_moves)
    return corrected_by_certainties(view, move)


def corrected_by_certainties(view: View, move: Move) -> Move:
    """Return the move, or another if that one is certainly better."""
    better = better_than(Situation(view), move)
    return _novice_move_among(view, better) if better else move


def _novice_move_among(view: View, moves: tuple[Move, ...]) -> Move:
    return novice_move(replace(view, moves=without_blunders(view, moves)))
