"""Players that exist only to be measured against."""

from dataclasses import replace
from random import Random

import numpy as np

from kozel_core import Match, Move, View
from kozel_core.computer.master.bits import LOST_4, NUMBER, WON_4, Ints, mask_of
from kozel_core.computer.master.layouts import Knowledge
from kozel_core.computer.master.solver import solve
from kozel_core.computer.master.stakes import WRITTEN
from kozel_core.computer.novice import novice_move
from kozel_core.model.questions import SeenQuestions
from kozel_core.model.swaps import SeenSwapping


def baseline_move(view: View, random: Random, layouts: int = 20) -> Move:
    """Solves layouts drawn evenly among those that fit the voids, for this deal's points."""
    if view.questions.own:
        return novice_move(view)
    knowledge = Knowledge(
        replace(view, swapping=SeenSwapping(view.swapping.sides), questions=SeenQuestions())
    )
    drawn = knowledge.possible_layouts(layouts, np.random.default_rng(random.getrandbits(64)))
    return _best_on_average(view, knowledge, drawn)


def all_seeing_move(match: Match, random: Random) -> Move:
    view = match.view(match.turn)
    if view.questions.own:
        return novice_move(view)
    knowledge = Knowledge(view)
    hands = [
        mask_of(match.deal.hands[seat]) for seat in match.rules.clockwise_from(match.deal.turn)
    ]
    return _best_on_average(view, knowledge, np.array([hands]) | knowledge.played)


def _best_on_average(view: View, knowledge: Knowledge, layouts: Ints) -> Move:
    choices, spas = mask_of(move.cards[0] for move in view.moves), view.rules.threshold
    outcomes = solve(layouts, knowledge.plays, knowledge.made, choices, spas, LOST_4, WON_4)
    totals = WRITTEN[outcomes].sum(axis=0)
    worth = {move: totals[NUMBER[move.cards[0]]] for move in view.moves}
    tied = tuple(move for move in view.moves if worth[move] == max(worth.values()))
    return novice_move(replace(view, moves=tied))
