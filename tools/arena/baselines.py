"""Players that exist only to be measured against. They need a game that can be solved."""

from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kozel_core import Match, Move, View
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast.layouts import RULES
from kozel_core.computer.fast.search import Search, solve_each
from kozel_core.computer.novice import novice_move
from kozel_core.model.questions import SeenQuestions
from kozel_core.model.swaps import SeenSwapping


def plain_search(view: View, random: Random) -> Search:
    """Return a search that draws its layouts evenly among those that fit the cards played."""
    unaware = replace(view, swapping=SeenSwapping(), questions=SeenQuestions(), signals=())
    search = Search(view if view.questions.own else unaware, random, Effort(steps_a_card=6))
    search.sampler.reads = RULES
    search.history.clue_count *= bool(view.pack.shown)
    return search


def baseline_move(view: View, random: Random, layouts: int = 20) -> Move:
    """Choose the card that does best on average in layouts that are solved with open cards."""
    if view.questions.own:
        return novice_move(view)
    search = plain_search(view, random)
    return _best_on_average(view, search, search.layouts(layouts))


def all_seeing_move(match: Match, random: Random) -> Move:
    """Choose the best card by solving the true layout."""
    view = match.view(match.turn)
    if view.questions.own:
        return novice_move(view)
    search = plain_search(view, random)
    layouts = search.layouts(1)
    hands = [search.tables.mask(hand) for hand in match.deal.hands]
    layouts["hands"][0, : len(hands)] = hands
    return _best_on_average(view, search, layouts)


def _best_on_average(view: View, search: Search, layouts: NDArray[Any]) -> Move:
    """Solve each move in each layout and return the best. The rules of thumb break ties."""
    if not search.solver:
        raise ValueError(f"{view.rules.id} cannot be solved from its first lead")
    moves = np.array([search.tables.mask(move.cards) for move in view.moves])
    worths = np.zeros((len(layouts), len(moves)))
    solve_each(search.tables.game, search.solver, layouts, moves, worths)
    totals = worths.sum(axis=0)
    tied = tuple(move for move, own in zip(view.moves, totals, strict=True) if own == max(totals))
    return novice_move(replace(view, moves=tied))
