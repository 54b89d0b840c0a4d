"""Orders a league by rating. Players with few matches, or long away, go below the others."""

from collections.abc import Sequence, Set
from enum import IntFlag
from typing import NamedTuple

from bot.features.league.rating import rating
from bot.features.league.storage.rows import Standing

MATCHES_TO_RANK = 5
DAYS_UNTIL_AWAY = 60


class Caveat(IntFlag):
    """Why a player is below the ranked ones. The greater it is, the further down."""

    NONE = 0
    FEW_MATCHES = 1
    AWAY = 2


class Position(NamedTuple):
    place: int
    caveat: Caveat
    standing: Standing


def positions(league: Sequence[Standing], active: Set[int]) -> list[Position]:
    """Return the league from the top. Players who are level on what is shown share a place."""

    def caveat(standing: Standing) -> Caveat:
        few = Caveat.FEW_MATCHES if standing.matches < MATCHES_TO_RANK else Caveat.NONE
        return few if standing.player_id in active else few | Caveat.AWAY

    places: dict[tuple[Caveat, int], int] = {}
    ordered = sorted(league, key=lambda s: (caveat(s), -s.mu, s.player_id))
    return [
        Position(places.setdefault((caveat(s), rating(s.mu)), number), caveat(s), s)
        for number, s in enumerate(ordered, 1)
    ]
