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
    UNRATED = 4  # All their matches were with computers.


class Position(NamedTuple):
    place: int
    caveat: Caveat
    standing: Standing


def positions(league: Sequence[Standing], active: Set[int]) -> list[Position]:
    """Return the league from the top. Players who are level on what is shown share a place."""

    def caveat(standing: Standing) -> Caveat:
        if not standing.matches:
            return Caveat.UNRATED
        few = Caveat.FEW_MATCHES if standing.matches < MATCHES_TO_RANK else Caveat.NONE
        return few if standing.player_id in active else few | Caveat.AWAY

    def merit(standing: Standing) -> int:
        return rating(standing.mu) if standing.matches else standing.friendly_wins

    places: dict[tuple[Caveat, int], int] = {}
    ordered = sorted(league, key=lambda s: (caveat(s), -merit(s), -s.mu, s.player_id))
    return [
        Position(places.setdefault((caveat(s), merit(s)), number), caveat(s), s)
        for number, s in enumerate(ordered, 1)
    ]


def champions(league: Sequence[Position]) -> list[Standing]:
    """Return those at the top, unless they are there without a win."""
    return [own.standing for own in league if own.place == 1 and own.standing.all_wins]


def goats(league: Sequence[Position]) -> list[Standing]:
    """Return who was a goat most often, or lost most if nobody was. Fewer wins break a tie."""

    def disgrace(standing: Standing) -> tuple[int, int, int]:
        return standing.all_goats, standing.all_matches - standing.all_wins, -standing.all_wins

    best = champions(league)
    losers = [s for _, _, s in league if s not in best and s.all_wins < s.all_matches]
    worst = max(map(disgrace, losers), default=None)
    return [standing for standing in losers if disgrace(standing) == worst]
