"""A short search that knows no game: imagine the unseen cards, and try each move on them."""

from random import Random

from kozel_core.computer import signalling
from kozel_core.computer.novice import novice_move
from kozel_core.computer.sampling.imagine import imagine
from kozel_core.model.actions import Move
from kozel_core.model.deal import Deal
from kozel_core.rules.base import lead_of
from kozel_core.view import View, view_of

MOVES_IMAGINED = 700  # a count rather than seconds, so that a seed fixes the choice
MOST_LAYOUTS = 30
MOVES_AHEAD = 24
# In points of the record.
WORTH_OF_A_CARD_POINT = 0.03
WORTH_OF_THE_RULE_OF_THUMB = 0.15  # a few layouts are a noisy reason to depart from it
TRIES_TO_FIT_SIGNALS = 12


def amateur_move(view: View, random: Random, moves_imagined: int = MOVES_IMAGINED) -> Move:
    usual = novice_move(view)
    if usual.optional:
        return usual
    totals = dict.fromkeys(view.fair_moves, 0.0)
    claims, spent = signalling.claims(view), 0
    for layouts in range(1, MOST_LAYOUTS + 1):
        if len(totals) == 1 or spent >= moves_imagined:
            break
        deal = _fitting(view, claims, random)
        for move in totals:
            worth, moves = _play_on(view, deal, move)
            totals[move] += worth + WORTH_OF_THE_RULE_OF_THUMB * (move == usual)
            spent += moves
        # As the effort is spent, what remains of it goes to the moves still in the running.
        keep = 2 + int((len(view.fair_moves) - 1) * max(0, 1 - 1.5 * spent / moves_imagined))
        if layouts > 2:
            totals = dict(sorted(totals.items(), key=lambda item: -item[1])[:keep])
    return max(totals, key=totals.__getitem__)


def _fitting(view: View, claims: list[signalling.Claim], random: Random) -> Deal:
    """A deal in which the signals are true, or failing that the one with the fewest bluffs."""
    tried: list[tuple[int, Deal]] = []
    for _ in range(TRIES_TO_FIT_SIGNALS):
        deal = imagine(view, random)
        bluffs = sum(not claim.fits(deal.hands[claim.seat]) for claim in claims)
        if not bluffs:
            return deal
        tried.append((bluffs, deal))
    return min(tried, key=lambda attempt: attempt[0])[1]


def _play_on(view: View, deal: Deal, move: Move) -> tuple[float, int]:
    """What the move comes to if novices play on from it, and how many moves that took."""
    rules, side, moves = view.rules, view.rules.sides[move.seat], 1
    deal = rules.after(deal, move)
    while not (result := rules.result(deal, view.results)) and (moves < MOVES_AHEAD or deal.trick):
        deal = rules.after(deal, novice_move(view_of(rules, view.results, deal, deal.turn)))
        moves += 1
    worth = WORTH_OF_A_CARD_POINT * lead_of(side, rules.points(deal)) / 2
    return (worth + rules.utility(result, side) if result else worth), moves
