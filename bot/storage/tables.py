"""Live tables."""

import sqlite3
from typing import NamedTuple

from bot.storage.database import Database, Statement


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
    return Statement(
        "INSERT OR REPLACE INTO live_tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row
    )


def delete_table(table_id: int) -> Statement:
    return Statement("DELETE FROM live_tables WHERE id = ?", (table_id,))


async def live_tables(database: Database) -> list[TableRow]:
    return [TableRow(*row) for row in await database.read("SELECT * FROM live_tables ORDER BY id")]


async def named_players(database: Database) -> list[sqlite3.Row]:
    """At every live table and in every live cup."""
    return await database.read(
        """SELECT id, name, surname FROM players WHERE id IN (
               SELECT node.atom
               FROM (SELECT state FROM live_tables UNION ALL SELECT state FROM live_cups),
                    json_tree(iif(json_valid(state), state, '{}')) AS node
               WHERE node.key = 'player')"""
    )


async def highest_id(database: Database) -> int:
    (row,) = await database.read(
        """SELECT max(coalesce((SELECT max(id) FROM live_tables), 0),
                      coalesce((SELECT max(id) FROM live_cups), 0),
                      coalesce((SELECT max(id) FROM matches), 0))"""
    )
    return int(row[0])
