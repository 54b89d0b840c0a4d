"""Who has won a cup."""

import sqlite3

from bot.platform.storage.database import Database, Statement


def add_winner(player_id: int, cup_id: int, chat_id: int, game: str, at: float) -> Statement:
    sql = "INSERT OR IGNORE INTO cup_winners VALUES (?, ?, ?, ?, ?)"
    return Statement(sql, (player_id, cup_id, chat_id, game, at))


async def won_by(database: Database, player_id: int, chat_id: int | None) -> int:
    """Return how many cups a player has won in that chat, or anywhere if it is None."""
    sql = "SELECT count(*) FROM cup_winners WHERE player_id = ?1 AND (?2 IS NULL OR chat_id = ?2)"
    return int((await database.read(sql, (player_id, chat_id)))[0][0])


async def winners_since(database: Database, chat_id: int, moment: float) -> list[sqlite3.Row]:
    sql = "SELECT cup_id, player_id FROM cup_winners WHERE chat_id = ? AND won_at >= ?"
    return await database.read(f"{sql} ORDER BY cup_id", (chat_id, moment))
