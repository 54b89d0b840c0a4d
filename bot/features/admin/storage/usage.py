"""Queries that tell operators who has been playing."""

from collections.abc import Iterable
from json import dumps

from bot.platform.storage.database import Database

_STARTERS = "matches CROSS JOIN match_players ON match_id = matches.id AND player_id > 0"


async def between(database: Database, began_at: float, ended_at: float) -> tuple[int, int]:
    """Return how many matches were begun in that time, and how many people played anything."""
    when = "WHERE started_at >= ?1 AND started_at < ?2"
    sql = f"""SELECT (SELECT count(*) FROM matches {when} AND venue != 'exercise'),
                     (SELECT count(DISTINCT player_id) FROM {_STARTERS} {when})"""
    (counts,) = await database.read(sql, (began_at, ended_at))
    return counts[0], counts[1]


async def busiest_groups(database: Database, since: float, most: int) -> list[tuple[int, int]]:
    sql = """SELECT chat_id, count(*) FROM matches INDEXED BY matches_by_start
             WHERE started_at >= ? AND venue = 'group' GROUP BY 1 ORDER BY 2 DESC LIMIT ?"""
    rows = await database.read(sql, (since, most))
    return [(row[0], row[1]) for row in rows]


async def busiest_people(database: Database, since: float, most: int) -> list[tuple[int, int]]:
    sql = """SELECT player_id, count(*)
             FROM matches INDEXED BY matches_by_start CROSS JOIN match_players
             WHERE started_at >= ? AND match_id = matches.id AND player_id > 0
             AND venue != 'exercise' GROUP BY 1 ORDER BY 2 DESC LIMIT ?"""
    rows = await database.read(sql, (since, most))
    return [(row[0], row[1]) for row in rows]


async def names(database: Database, ids: Iterable[int]) -> dict[int, str]:
    """Return the names of those among these people and groups that have played."""
    sql = """WITH wanted AS (SELECT value FROM json_each(?))
             SELECT id, trim(name || ' ' || surname) FROM players WHERE id IN wanted
             UNION ALL SELECT id, title FROM chats WHERE id < 0 AND id IN wanted"""
    rows = await database.read(sql, (dumps(list(ids)),))
    return {row[0]: row[1] for row in rows}
