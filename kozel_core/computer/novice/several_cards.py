"""The rules of thumb for several-card games.

Lead as many plain cards as go together, beat a trick if it is worth the cards spent, and keep the
trumps.
"""

from collections.abc import Sequence

from kozel_core.computer.requests import asked_for
from kozel_core.computer.signalling import FAT
from kozel_core.model.actions import Move
from kozel_core.view import View

POINTS_A_TRUMP = 4  # what a trick must be worth for each trump spent on it


def several_cards_move(view: View, moves: Sequence[Move]) -> Move:
    ranking, sides, trick, asked = view.ranking, view.rules.sides, view.trick, asked_for(view)

    def points(move: Move) -> int:
        return sum(view.rules.card_points[card] for card in move.cards)

    def trumps(move: Move) -> int:
        return sum(map(ranking.is_trump, move.cards))

    def cost(move: Move) -> int:
        return points(move) + 2 * POINTS_A_TRUMP * trumps(move)

    if not trick:
        moves = [move for move in moves if asked.issuperset(move.cards)] or moves
        # Each further card makes a lead much harder to beat, so points may ride on it.
        return max(moves, key=lambda move: FAT * len(move.cards) - cost(move) / len(move.cards))
    if sides[trick.winner] == sides[moves[0].seat] and (
        asked or len(trick.plays) == view.rules.players - 1
    ):
        return max(moves, key=lambda move: points(move) - FAT * trumps(move))

    def gain(move: Move) -> int:
        return trick.points + points(move) - POINTS_A_TRUMP * trumps(move)

    best = next(play.cards for play in trick.plays if play.seat == trick.winner)
    takers = [move for move in moves if ranking.beats_all(move.cards, best) and gain(move) >= 0]
    return max(takers, key=gain) if takers else min(moves, key=cost)
