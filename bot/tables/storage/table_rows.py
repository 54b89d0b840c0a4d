"""The rows in which live tables are stored."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.platform.storage.database import Database, Statement


class TableRow(NamedTuple):
    id: int
    chat_id: int
    thread_id: int | None
    title: str
    game: str
    options: str
    state: str
    idle_since: float
    post_id: int | None
    venue: str


def save_table(row: TableRow) -> Statement:
    sql = "INSERT OR REPLACE INTO live_tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return Statement(sql, row)


async def whereabouts(database: Database) -> Iterator[tuple[int, int, str, set[int]]]:
    """Return each table's id, chat, invitation key and people, without decoding the table."""
    rows = await database.read(
        """SELECT id, chat_id, json_extract(own, '$.key'), json_extract(own, '$.opened_by'), (
                    SELECT group_concat(person, ' ') FROM (
                        SELECT json_extract(value, '$.player') AS person
                            FROM json_each(own, '$.seats') WHERE type = 'object'
                        UNION ALL SELECT json_extract(value, '$.player')
                            FROM json_each(own, '$.queue') WHERE type = 'object'
                        UNION ALL SELECT player_id FROM match_players WHERE match_id = live.id
                    ) WHERE typeof(person) = 'integer' AND person > 0)
           FROM (SELECT *, iif(json_valid(state), state, '{}') AS own FROM live_tables) AS live"""
    )
    return (
        (own, chat_id, key or "", {opener, *map(int, (people or "").split())} - {0, None})
        for own, chat_id, key, opener, people in rows
    )


async def highest_id(database: Database) -> int:
    (row,) = await database.read(
        """SELECT max(coalesce((SELECT max(id) FROM live_tables), 0),
                      coalesce((SELECT max(id) FROM live_cups), 0),
                      coalesce((SELECT max(id) FROM live_tournaments), 0),
                      coalesce((SELECT max(id) FROM matches), 0))"""
    )
    return int(row[0])
