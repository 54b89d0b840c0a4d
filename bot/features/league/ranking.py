"""Orders a league by rating. Players with few matches, or long away, go below the others."""

from collections.abc import Sequence
from enum import IntFlag
from typing import NamedTuple

from bot.features.league.rating import POINTS_A_MU
from bot.features.league.storage.rows import Standing
from bot.features.league.storage.standings import standing_in
from bot.platform.storage.database import Database

MATCHES_TO_RANK = 5  # The index of ranked players has this number too.
DAYS_UNTIL_AWAY = 60


class Caveat(IntFlag):
    """Why a player is below the ranked ones. The greater it is, the further down."""

    NONE = 0
    FEW_MATCHES = 1
    AWAY = 2
    UNRATED = 4  # All their matches were with computers.


# SQLite does the ordering, since the public league may hold thousands. `merit` is the rating
# as `rating` rounds it. `ranked` repeats the condition of its index, so that the index is used.
_LEAGUE = f"""
    WITH league AS NOT MATERIALIZED (
        SELECT *, iif(matches, round(mu * {POINTS_A_MU}), friendly_wins) AS merit, iif(
            matches,
            (matches < {MATCHES_TO_RANK}) * {Caveat.FEW_MATCHES} + (rated_at < ?4) * {Caveat.AWAY},
            {Caveat.UNRATED}) AS caveat
        FROM standings WHERE chat_id = ?1 AND game = ?2 AND period = ?3 AND matches + friendlies),
    ranked AS NOT MATERIALIZED (
        SELECT * FROM league WHERE matches >= {MATCHES_TO_RANK} AND rated_at >= ?4)"""
# The others are looked at only if too few of the ranked meet the condition.
_CHOSEN = """,
    best AS (
        SELECT * FROM ranked AS league WHERE ({condition}) ORDER BY mu DESC, player_id LIMIT ?5),
    others AS (
        SELECT * FROM league WHERE caveat AND ({condition})
        ORDER BY caveat, merit DESC, mu DESC, player_id LIMIT ?5 - (SELECT count(*) FROM best))
    SELECT *, {place} AS place FROM (SELECT * FROM best UNION ALL SELECT * FROM others) AS own
    ORDER BY place, mu DESC, player_id"""
_AMONG_THOSE_SHOWN = "rank() OVER (ORDER BY caveat, -merit)"
_AMONG_ALL = """1 + iif(
    own.caveat,
    (SELECT count(*) FROM league WHERE caveat < own.caveat + (merit > own.merit)),
    (SELECT count(*) FROM ranked WHERE mu > own.mu AND merit > own.merit))"""


class Position(NamedTuple):
    place: int
    caveat: Caveat
    standing: Standing


async def positions(
    database: Database,
    league: tuple[int, str, str],
    now: float,
    *,
    among: str = "",
    most: int = -1,
) -> list[Position]:
    """Return a chat's league for a game and a period, from the top.

    `among` is a condition in SQL on a row named `league`. It leaves out lines, while the others
    keep their places.
    Players who are level on what is shown share a place. Only in the league of all time does it
    matter who has since stopped playing.
    """
    _, _, period = league
    since = 0 if period else now - DAYS_UNTIL_AWAY * 24 * 3600
    place = _AMONG_ALL if among else _AMONG_THOSE_SHOWN
    sql = _LEAGUE + _CHOSEN.format(condition=among or "TRUE", place=place)
    rows = await database.read(sql, (*league, since, most))
    return [Position(row["place"], Caveat(row["caveat"]), standing_in(row)) for row in rows]


async def own_line(
    database: Database, league: tuple[int, str, str], now: float, user_id: int
) -> list[Position]:
    """Return a person's line, or none if they are not in the league."""
    return await positions(database, league, now, among=f"player_id = {user_id:d}")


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
    return sorted(shown + await own_line(database, league, now, user_id), key=lambda own: own.place)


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
