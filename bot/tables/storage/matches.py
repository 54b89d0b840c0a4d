"""Matches and their deals."""

import json
import sqlite3
from collections.abc import Iterable

from bot.platform.storage.database import Database, Statement
from bot.tables.keys import KeyChain

PLAYED_OUT = "finished"
RESIGNED = "resigned"
# These say why a match was awarded.
FORFEIT, SCORE, ROUND = "forfeit", "score", "round"
# `counted` has this value once a match is in every total. An index is built for this very figure.
COUNTED = 3


def start_match(
    match_id: int, chat_id: int, game: str, options: str, at: float, venue: str
) -> Statement:
    return Statement(
        """INSERT INTO matches (id, chat_id, game, options, started_at, venue)
           VALUES (?, ?, ?, ?, ?, ?)""",
        (match_id, chat_id, game, options, at, venue),
    )


def mark_counted(match_id: int) -> Statement:
    return Statement("UPDATE matches SET counted = ? WHERE id = ?", (COUNTED, match_id))


def copy_earlier_deals(match_id: int, from_id: int, before: int) -> Statement:
    sql = """INSERT INTO deals SELECT ?, number, record, result FROM deals
             WHERE match_id = ? AND number < ?"""
    return Statement(sql, (match_id, from_id, before))


def add_starter(match_id: int, seat: int, side: int, player_id: int) -> Statement:
    sql = "INSERT INTO match_players (match_id, seat, side, player_id) VALUES (?, ?, ?, ?)"
    return Statement(sql, (match_id, seat, side, player_id))


def save_deal(match_id: int, number: int, record: str, result: str | None) -> Statement:
    sql = "INSERT OR REPLACE INTO deals VALUES (?, ?, ?, ?)"
    return Statement(sql, (match_id, number, record, result))


def save_shuffle(match_id: int, deal: int, keys: KeyChain) -> Statement:
    sql = "INSERT OR REPLACE INTO shuffles VALUES (?, ?, ?, ?, ?)"
    return Statement(sql, (match_id, deal, keys.key, keys.players_part, keys.is_late))


def note_if_stand_in(match_id: int, deal: int, seat: int, player_id: int) -> Statement:
    return Statement(
        """INSERT OR REPLACE INTO stand_ins SELECT match_id, ?, seat, ? FROM match_players
           WHERE match_id = ? AND seat = ? AND player_id != ?""",
        (deal, player_id, match_id, seat, player_id),
    )


def end_match(
    match_id: int, at: float, reason: str, titles: str | None, awarded_for: str | None
) -> Statement:
    sql = """UPDATE matches SET ended_at = ?, end_reason = ?, titles = ?, awarded_for = ?
             WHERE id = ?"""
    return Statement(sql, (at, reason, titles, awarded_for, match_id))


def save_outcome(match_id: int, side: int, *, won: bool, place: int, chips: int) -> Statement:
    sql = "UPDATE match_players SET won = ?, place = ?, chips = ? WHERE match_id = ? AND side = ?"
    return Statement(sql, (won, place, chips, match_id, side))


async def find(database: Database, match_id: int) -> sqlite3.Row | None:
    rows = await database.read("SELECT * FROM matches WHERE id = ?", (match_id,))
    return rows[0] if rows else None


async def uncounted(database: Database, most: int) -> list[sqlite3.Row]:
    """Return the matches that the league has yet to count, in the order in which they ended."""
    return await database.read(
        f"""SELECT * FROM matches WHERE ended_at IS NOT NULL AND counted < {COUNTED}
           ORDER BY ended_at LIMIT ?""",
        (most,),
    )


async def latest_in_chat(
    database: Database, chat_id: int, most: int, skipped: int = 0
) -> list[sqlite3.Row]:
    return await database.read(
        """SELECT * FROM matches WHERE chat_id = ? AND ended_at IS NOT NULL
           ORDER BY ended_at DESC LIMIT ? OFFSET ?""",
        (chat_id, most, skipped),
    )


async def latest_of_player(
    database: Database, player_id: int, most: int, skipped: int = 0
) -> list[sqlite3.Row]:
    """Return the latest matches that a person began or joined. Two limits avoid a full scan."""
    began, joined = (
        f"""SELECT * FROM (
                SELECT DISTINCT match_id FROM {table} CROSS JOIN matches ON id = match_id
                WHERE player_id = ?1 AND ended_at IS NOT NULL AND venue != 'exercise'
                ORDER BY match_id DESC LIMIT ?2)"""
        for table in ("match_players", "stand_ins")
    )
    sql = f"SELECT * FROM matches WHERE id IN ({began} UNION {joined}) ORDER BY id DESC"
    return await database.read(
        f"{sql} LIMIT ?3 OFFSET ?4", (player_id, most + skipped, most, skipped)
    )


async def starters(database: Database, ids: Iterable[int]) -> list[sqlite3.Row]:
    return await _of_matches(database, "match_players", ids, "ORDER BY match_id, seat")


async def stand_ins(database: Database, ids: Iterable[int]) -> list[sqlite3.Row]:
    return await _of_matches(database, "stand_ins", ids, "ORDER BY match_id, deal, seat")


async def finished_deals(database: Database, ids: Iterable[int]) -> list[sqlite3.Row]:
    rest = "AND result NOT NULL ORDER BY match_id, number"
    return await _of_matches(database, "deals", ids, rest)


async def all_deals(database: Database, ids: Iterable[int]) -> list[sqlite3.Row]:
    return await _of_matches(database, "deals", ids, "ORDER BY match_id, number")


async def _of_matches(
    database: Database, table: str, ids: Iterable[int], rest: str = ""
) -> list[sqlite3.Row]:
    sql = f"SELECT * FROM {table} WHERE match_id IN (SELECT value FROM json_each(?)) {rest}"
    return await database.read(sql, (json.dumps(list(ids)),))


async def has_played_in(database: Database, chat_id: int, player_id: int) -> bool:
    """Return whether this person has begun a match there that has ended."""
    sql = """SELECT 1 FROM matches CROSS JOIN match_players ON match_id = id
             WHERE chat_id = ? AND ended_at IS NOT NULL AND player_id = ? AND played
             ORDER BY ended_at DESC LIMIT 1"""
    return bool(await database.read(sql, (chat_id, player_id)))


async def has_sat_in(database: Database, match_id: int, player_id: int) -> bool:
    """Return whether this person has begun the match, or has ended one of its deals."""
    held = (*await starters(database, [match_id]), *await stand_ins(database, [match_id]))
    return any(own["player_id"] == player_id for own in held)


async def seated_in_deal(database: Database, match_id: int, number: int) -> dict[int, int]:
    """Return who ended that deal in each seat."""
    later = (own for own in await stand_ins(database, [match_id]) if own["deal"] == number)
    held = (*await starters(database, [match_id]), *later)
    return {own["seat"]: own["player_id"] for own in held}
