"""Variants of the Master that show where its strength comes from, and what is left to gain."""

from dataclasses import replace
from random import Random

from kozel_core import Match, Move, View
from kozel_core.computer.calls import sure_call
from kozel_core.computer.effort import Effort
from kozel_core.computer.fast.search import Search
from kozel_core.computer.master import Master
from kozel_core.computer.novice import novice_move
from kozel_core.model.questions import OfferKind


def network_move(view: View, random: Random) -> Move:
    """Choose the move that the network rates highest, exactly as the Master's play-outs do."""
    if sure_call(view) or view.questions.own not in (None, OfferKind.COMBINATION):
        return novice_move(view)
    ratings = Search(view, random, Effort(solved_share=0)).ratings(view.fair_moves)
    return view.fair_moves[ratings.index(max(ratings))]


def seeing_partners_move(match: Match, random: Random, effort: Effort) -> Move:
    """Choose as the Master would if its partners' hands lay open to it alone."""
    view, rules = match.view(match.turn), match.rules
    assert view.seat is not None
    partners = set(rules.seats_of(rules.sides[view.seat])) - {view.seat}
    shown = tuple((seat, match.deal.hands[seat]) for seat in sorted(partners))
    return Master(random, effort).choose(replace(view, open_hands=(*view.open_hands, *shown)))
