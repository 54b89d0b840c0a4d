"""What is kept about a person or a chat apart from play: names, languages, lessons, summonses."""

import json
import sqlite3
from collections.abc import Iterable

from bot.platform.storage.database import Database, Statement

_BY_CHAT = ("matches", "standings", "meetings", "ratings", "summonses", "cup_winners", "evenings")


def save_player(user_id: int, name: str, surname: str) -> Statement:
    return Statement(
        """INSERT INTO players (id, name, surname) VALUES (?1, ?2, ?3)
           ON CONFLICT DO UPDATE SET name = ?2, surname = ?3""",
        (user_id, name, surname),
    )


def rename_player(user_id: int, name: str, surname: str) -> Statement:
    return Statement(
        "UPDATE players SET name = ?2, surname = ?3 WHERE id = ?1", (user_id, name, surname)
    )


def save_app_language(user_id: int, language: str | None) -> Statement:
    """Nothing is kept of someone who has never sat down."""
    return Statement("UPDATE players SET app_language = ? WHERE id = ?", (language, user_id))


def save_last_group(user_id: int, group_id: int) -> Statement:
    return Statement("UPDATE players SET last_group = ? WHERE id = ?", (group_id, user_id))


def rename_chat(chat_id: int, title: str) -> Statement:
    return Statement("UPDATE chats SET title = ? WHERE id = ?", (title, chat_id))


def save_choice(chat_id: int, game: str, options: str, title: str) -> Statement:
    return Statement(
        "INSERT OR REPLACE INTO chats VALUES (?, ?, ?, ?)", (chat_id, game, options, title)
    )


def save_language(owner_id: int, language: str) -> Statement:
    return Statement("INSERT OR REPLACE INTO languages VALUES (?, ?)", (owner_id, language))


def move_chat(old_id: int, new_id: int) -> list[Statement]:
    owned = [("chats", "id"), ("languages", "id"), ("players", "last_group")]
    owned += [(table, "chat_id") for table in _BY_CHAT]
    return [
        Statement(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", (new_id, old_id))
        for table, column in owned
    ]


async def players(database: Database, ids: Iterable[int]) -> list[sqlite3.Row]:
    return await database.read(
        "SELECT id, name, surname FROM players WHERE id IN (SELECT value FROM json_each(?))",
        (json.dumps(list(ids)),),
    )


def name_of(database: Database, user_id: int) -> tuple[str, str] | None:
    rows = database.peek("SELECT name, surname FROM players WHERE id = ?", (user_id,))
    return (rows[0][0], rows[0][1]) if rows else None


async def app_languages(database: Database) -> dict[int, str]:
    rows = await database.read("SELECT id, app_language FROM players WHERE app_language NOT NULL")
    return {row["id"]: row["app_language"] for row in rows}


async def chat(database: Database, chat_id: int) -> sqlite3.Row | None:
    """As of its last match: its title, and the game and options that it chose."""
    rows = await database.read("SELECT * FROM chats WHERE id = ?", (chat_id,))
    return rows[0] if rows else None


async def languages(database: Database) -> dict[int, str]:
    return {row["id"]: row["language"] for row in await database.read("SELECT * FROM languages")}
