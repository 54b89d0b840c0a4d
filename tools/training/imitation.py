"""Makes examples that teach the Novice's move, which is worth 1 in them while the others are 0."""

from random import Random

from kozel_core import Match
from kozel_core.computer.fast.game import tables_of
from kozel_core.computer.fast.habits import Rater
from kozel_core.computer.fast.state import before_first_lead, list_moves, play
from kozel_core.computer.usual import usual_move
from kozel_core.view import view_of
from tools.training.examples import Examples, write_choice

STRAY_SHARE = 0.25  # this share of moves is random, to reach other players' positions too


def imitation(match: Match, random: Random, rater: Rater, examples: Examples, stored: int) -> int:
    """Play a deal out and store an example for each choice. Return the total stored so far."""
    rules, deal, tables = match.rules, match.deal, tables_of(match.view(None))
    game, state, (_, _, inputs, moves) = tables.game, before_first_lead(tables, deal), rater
    while not state.ending:
        view, row = view_of(rules, match.results, deal, deal.turn), stored % len(examples.worths)
        move = usual_move(view)
        list_moves(game, state, tables.mask(view.hand), moves)
        if moves.number > 1:
            taught = write_choice(game, state, moves, inputs, examples.features[row])
            examples.worths[row, :taught] = moves.cards[:taught] == tables.mask(move.cards)
            stored += 1
        move = random.choice(view.fair_moves) if random.random() < STRAY_SHARE else move
        deal = rules.after(deal, move)
        play(game, state, tables.mask(move.cards))
    return stored
