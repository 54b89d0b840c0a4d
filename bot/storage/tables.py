"""Live tables, and the players and chats that they refer to."""

import json
import sqlite3
from collections.abc import Iterable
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


def save_table(row: TableRow) -> Statement:
    return Statement("INSERT OR REPLACE INTO live_tables VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def delete_table(table_id: int) -> Statement:
    return Statement("DELETE FROM live_tables WHERE id = ?", (table_id,))


def save_player(user_id: int, name: str, surname: str) -> Statement:
    return Statement("INSERT OR REPLACE INTO players VALUES (?, ?, ?)", (user_id, name, surname))


def save_choice(chat_id: int, game: str, options: str) -> Statement:
    return Statement("INSERT OR REPLACE INTO chats VALUES (?, ?, ?)", (chat_id, game, options))


def move_chat(old_id: int, new_id: int) -> list[Statement]:
    return [
        Statement("UPDATE OR IGNORE chats SET id = ? WHERE id = ?", (new_id, old_id)),
        Statement("UPDATE matches SET chat_id = ? WHERE chat_id = ?", (new_id, old_id)),
    ]


async def live_tables(database: Database) -> list[TableRow]:
    return [TableRow(*row) for row in await database.read("SELECT * FROM live_tables ORDER BY id")]


async def seated_players(database: Database) -> list[sqlite3.Row]:
    return await database.read(
        """SELECT * FROM players WHERE id IN (
               SELECT node.atom
               FROM live_tables, json_tree(iif(json_valid(state), state, '{}')) AS node
               WHERE node.key = 'player')"""
    )


async def players(database: Database, ids: Iterable[int]) -> list[sqlite3.Row]:
    return await database.read(
        "SELECT id, name, surname FROM players WHERE id IN (SELECT value FROM json_each(?))",
        (json.dumps(list(ids)),),
    )


async def last_choice(database: Database, chat_id: int) -> sqlite3.Row | None:
    rows = await database.read("SELECT game, options FROM chats WHERE id = ?", (chat_id,))
    return rows[0] if rows else None


async def highest_table_id(database: Database) -> int:
    (row,) = await database.read(
        """SELECT max(coalesce((SELECT max(id) FROM live_tables), 0),
                      coalesce((SELECT max(id) FROM matches), 0))"""
    )
    return int(row[0])
