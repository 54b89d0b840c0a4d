"""The rows that are kept about a person or a chat apart from play."""

import sqlite3

from bot.platform.storage.database import Database, Statement
from bot.tables.venue import Place

_BY_CHAT = (
    "matches",
    "standings",
    "meetings",
    "ratings",
    "summonses",
    "daily_members",
    "cup_winners",
    "evenings",
    "pairs",
    "months",
)


def save_player(user_id: int, name: str, surname: str) -> Statement:
    return Statement(
        """INSERT INTO players (id, name, surname) VALUES (?1, ?2, ?3)
           ON CONFLICT DO UPDATE SET name = ?2, surname = ?3""",
        (user_id, name, surname),
    )


def save_choice(chat_id: int, game: str, options: str, title: str) -> Statement:
    sql = "INSERT OR REPLACE INTO chats VALUES (?, ?, ?, ?)"
    return Statement(sql, (chat_id, game, options, title))


def move_chat(old_id: int, new_id: int) -> list[Statement]:
    owned = [("chats", "id"), ("languages", "id"), ("zones", "id"), ("house_rules", "id")]
    owned += [("players", "last_group"), *((table, "chat_id") for table in _BY_CHAT)]
    return [
        Statement(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", (new_id, old_id))
        for table, column in owned
    ]


async def chat(database: Database, chat_id: int) -> sqlite3.Row | None:
    """Return a chat's title, and its game and options, as they were at its last match."""
    rows = await database.read("SELECT * FROM chats WHERE id = ?", (chat_id,))
    return rows[0] if rows else None


async def last_place(database: Database, chat_id: int) -> Place:
    """Return the topic in which a group has last finished a match, or else the group itself."""
    sql = "SELECT thread_id, post_id FROM months WHERE chat_id = ? ORDER BY month DESC LIMIT 1"
    rows = await database.read(sql, (chat_id,))
    return Place(chat_id, *(rows[0] if rows else ()))
