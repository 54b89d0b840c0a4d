"""Matches and their deals."""

import sqlite3

from bot.storage.database import Database, Statement


def start_match(match_id: int, chat_id: int, game: str, options: str, at: float) -> Statement:
    return Statement(
        "INSERT INTO matches (id, chat_id, game, options, started_at) VALUES (?, ?, ?, ?, ?)",
        (match_id, chat_id, game, options, at),
    )


def add_starter(match_id: int, seat: int, side: int, player_id: int) -> Statement:
    return Statement(
        "INSERT INTO match_players (match_id, seat, side, player_id) VALUES (?, ?, ?, ?)",
        (match_id, seat, side, player_id),
    )


def save_deal(
    match_id: int, number: int, record: str, result: str | None, seated: str
) -> Statement:
    return Statement(
        "INSERT OR REPLACE INTO deals VALUES (?, ?, ?, ?, ?)",
        (match_id, number, record, result, seated),
    )


def end_match(match_id: int, at: float, reason: str, titles: str | None) -> Statement:
    return Statement(
        "UPDATE matches SET ended_at = ?, end_reason = ?, titles = ? WHERE id = ?",
        (at, reason, titles, match_id),
    )


def save_outcome(match_id: int, side: int, *, won: bool) -> Statement:
    return Statement(
        "UPDATE match_players SET won = ? WHERE match_id = ? AND side = ?", (won, match_id, side)
    )


async def live_deals(database: Database) -> list[sqlite3.Row]:
    """Every deal of every live table, in order."""
    return await database.read(
        """SELECT * FROM deals WHERE match_id IN (SELECT id FROM live_tables)
           ORDER BY match_id, number"""
    )


async def find(database: Database, match_id: int) -> sqlite3.Row | None:
    rows = await database.read("SELECT * FROM matches WHERE id = ?", (match_id,))
    return rows[0] if rows else None


async def deals_of(database: Database, match_id: int) -> list[sqlite3.Row]:
    return await database.read(
        "SELECT * FROM deals WHERE match_id = ? ORDER BY number", (match_id,)
    )


async def starters(database: Database, match_id: int) -> list[int]:
    """Who began in each seat."""
    sql = "SELECT player_id FROM match_players WHERE match_id = ? ORDER BY seat"
    return [player_id for (player_id,) in await database.read(sql, (match_id,))]


async def last_options(database: Database, chat_id: int, game: str) -> str | None:
    rows = await database.read(
        "SELECT options FROM matches WHERE chat_id = ? AND game = ? ORDER BY id DESC LIMIT 1",
        (chat_id, game),
    )
    return str(rows[0][0]) if rows else None
