"""OpenSkill's Plackett-Luce model, applied so that a win always gains and a loss never does.

Given a whole table, the model rewards beating expectations: a loser in third place of four may gain
and a winner in second may drop. So skill moves only in duels, from each loser to each winner.
"""

from collections.abc import Sequence
from itertools import product
from math import comb
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.features.league.storage.rows import Entry, Standing

_MODEL = PlackettLuce()
FIRST_RATING = 1000
POINTS_A_MU = 40


class Side(NamedTuple):
    players: list[Standing]
    won: bool
    place: int


def newcomer(entry: Entry) -> Standing:
    return Standing(*entry, _MODEL.mu, _MODEL.sigma)


def rating(mu: float) -> int:
    """Return the rating that players see. It ignores uncertainty, so a loss never raises it."""
    return round(FIRST_RATING + POINTS_A_MU * (mu - _MODEL.mu))


def rate(sides: Sequence[Side]) -> None:
    ranks = _ranks(sides)
    shifts = _shifts(sides, ranks)
    for side, shifted, modelled in zip(sides, shifts, _modelled(sides, ranks), strict=True):
        for player, shift, after in zip(side.players, shifted, modelled, strict=True):
            shown = rating(player.mu)
            player.mu += shift if side.won else min(shift, 0)
            player.sigma = after.sigma
            if side.won and rating(player.mu) == shown:  # a favourite's gain was rounded away
                player.mu = _MODEL.mu + (shown + 1 - FIRST_RATING) / POINTS_A_MU


def _ranks(sides: Sequence[Side]) -> list[float]:
    """Rank the sides, winners first. Level sides share their mean rank, so others gain the same."""
    keys = [(not side.won, side.place) for side in sides]
    return [sum(other < key for other in keys) + (keys.count(key) + 1) / 2 for key in keys]


def _shifts(sides: Sequence[Side], ranks: Sequence[float]) -> list[list[float]]:
    """Return each player's change of skill. A duel weighs more if its sides finished far apart."""
    # If everybody has lost, the rest still pay for finishing behind the best.
    ahead = [n for n, side in enumerate(sides) if side.won or ranks[n] == min(ranks)]
    behind = [n for n in range(len(sides)) if n not in ahead]
    shifts = [[0.0] * len(side.players) for side in sides]
    for high, low in product(ahead, behind):
        # A sole winner's or a sole loser's weights add up to one duel, at a table of any size.
        weight = (ranks[low] - ranks[high]) / comb(len(sides), 2)
        for n, modelled in zip((high, low), _modelled([sides[high], sides[low]]), strict=True):
            for seat, player in enumerate(sides[n].players):
                shifts[n][seat] += weight * (modelled[seat].mu - player.mu)
    return shifts


def _modelled(
    sides: Sequence[Side], ranks: list[float] | None = None
) -> list[list[PlackettLuceRating]]:
    """Return the model's new ratings. With no ranks, the sides finished in the order given."""
    before = [[_MODEL.rating(player.mu, player.sigma) for player in side.players] for side in sides]
    return _MODEL.rate(before, ranks=ranks)
