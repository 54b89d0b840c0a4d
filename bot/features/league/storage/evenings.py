"""The matches that a chat or a company has played at one sitting."""

import sqlite3
from typing import NamedTuple

from bot.platform.storage.database import Database, Statement
from bot.tables.venue import Place


class EveningRow(NamedTuple):
    id: int
    place: Place  # of its latest match
    is_over: bool


def add_match(match_id: int, place: Place) -> list[Statement]:
    """Add a match to the evening that is going on in its chat, or to a new one."""
    opening = """INSERT INTO evenings (id, chat_id, thread_id, post_id) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (chat_id) WHERE NOT is_over
                 DO UPDATE SET thread_id = ?3, post_id = ?4"""
    adding = """UPDATE matches SET evening_id = (
                    SELECT id FROM evenings WHERE chat_id = ? AND NOT is_over) WHERE id = ?"""
    return [Statement(opening, (match_id, *place)), Statement(adding, (place.chat_id, match_id))]


async def all_evenings(database: Database) -> list[EveningRow]:
    return [_row(row) for row in await database.read("SELECT * FROM evenings")]


async def going_on(database: Database, chat_id: int) -> EveningRow | None:
    sql = "SELECT * FROM evenings WHERE chat_id = ? AND NOT is_over"
    return next(map(_row, await database.read(sql, (chat_id,))), None)


async def matches_of(database: Database, evening_id: int) -> list[sqlite3.Row]:
    sql = "SELECT * FROM matches WHERE evening_id = ? ORDER BY ended_at"
    return await database.read(sql, (evening_id,))


def _row(row: sqlite3.Row) -> EveningRow:
    place = Place(row["chat_id"], row["thread_id"], row["post_id"])
    return EveningRow(row["id"], place, bool(row["is_over"]))
