"""The Novice's move: the rules of thumb, kept from the blunders that they can make."""

from dataclasses import replace

from kozel_core.computer.blunders import blunder_in, sound_among
from kozel_core.computer.novice import novice_move
from kozel_core.model.actions import Move
from kozel_core.view import View


def usual_move(view: View) -> Move:
    move = novice_move(view)
    if not blunder_in(view, move):
        return move
    return novice_move(replace(view, moves=sound_among(view, view.fair_moves)))
