"""OpenSkill's Plackett-Luce model, which rates teams and more than two sides."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.values import Entry, Standing

_MODEL = PlackettLuce()
FIRST_RATING = 1000
POINTS_A_MU = 40


def newcomer(entry: Entry) -> Standing:
    return Standing(*entry, _MODEL.mu, _MODEL.sigma)


def rating(mu: float) -> int:
    """The skill alone, with no discount for doubt: a loss must never raise what players see."""
    return round(FIRST_RATING + POINTS_A_MU * (mu - _MODEL.mu))


def rate(sides: Sequence[Sequence[Standing]], places: Sequence[int]) -> None:
    before = [[_MODEL.rating(standing.mu, standing.sigma) for standing in side] for side in sides]
    for side, ratings in zip(sides, _MODEL.rate(before, ranks=list(places)), strict=True):
        for standing, after in zip(side, ratings, strict=True):
            standing.mu, standing.sigma = after.mu, after.sigma
