"""Orders a league by rating. Players with few matches, or long away, go below the others."""

import json
from collections.abc import Collection, Sequence
from enum import IntFlag
from typing import NamedTuple

from bot.features.league.rating import POINTS_A_MU
from bot.features.league.storage.rows import Standing
from bot.features.league.storage.standings import standing_in
from bot.platform.storage.database import Database

MATCHES_TO_RANK = 5
DAYS_UNTIL_AWAY = 60


class Caveat(IntFlag):
    """Why a player is below the ranked ones. The greater it is, the further down."""

    NONE = 0
    FEW_MATCHES = 1
    AWAY = 2
    UNRATED = 4  # All their matches were with computers.


# SQLite does the ordering, since the public league may hold thousands. `merit` is the rating
# as `rating` rounds it.
_POSITIONS = f"""
    WITH league AS NOT MATERIALIZED (
        SELECT *, iif(matches, round(mu * {POINTS_A_MU}), friendly_wins) AS merit, iif(
            matches,
            (matches < {MATCHES_TO_RANK}) * {Caveat.FEW_MATCHES} + (rated_at < ?4) * {Caveat.AWAY},
            {Caveat.UNRATED}) AS caveat
        FROM standings WHERE chat_id = ?1 AND game = ?2 AND period = ?3 AND matches + friendlies)
    SELECT *, {{place}} AS place FROM (
        SELECT * FROM league WHERE {{chosen}}
        ORDER BY caveat, merit DESC, mu DESC, player_id LIMIT ?6) AS own
    ORDER BY place, mu DESC, player_id"""
_FROM_THE_TOP = _POSITIONS.format(
    chosen="?5 IS NULL", place="rank() OVER (ORDER BY caveat, -merit)"
)
_AMONG = _POSITIONS.format(
    chosen="player_id IN (SELECT value FROM json_each(?5))",
    place="1 + (SELECT count(*) FROM league WHERE (caveat, -merit) < (own.caveat, -own.merit))",
)


class Position(NamedTuple):
    place: int
    caveat: Caveat
    standing: Standing


async def positions(
    database: Database,
    league: tuple[int, str, str],
    now: float,
    *,
    among: Collection[int] | None = None,
    most: int = -1,
) -> list[Position]:
    """Return a chat's league for a game and a period, from the top, or only some of its lines.

    Players who are level on what is shown share a place. Only in the league of all time does it
    matter who has since stopped playing.
    """
    _, _, period = league
    since = 0 if period else now - DAYS_UNTIL_AWAY * 24 * 3600
    sql, ids = (_FROM_THE_TOP, None) if among is None else (_AMONG, json.dumps(list(among)))
    rows = await database.read(sql, (*league, since, ids, most))
    return [Position(row["place"], Caveat(row["caveat"]), standing_in(row)) for row in rows]


async def with_own_line(
    database: Database,
    league: tuple[int, str, str],
    now: float,
    shown: list[Position],
    user_id: int,
) -> list[Position]:
    """Add a person's line to those that are shown, unless it is among them."""
    if any(own.standing.player_id == user_id for own in shown):
        return shown
    own_line = await positions(database, league, now, among=[user_id])
    return sorted(shown + own_line, key=lambda own: own.place)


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
