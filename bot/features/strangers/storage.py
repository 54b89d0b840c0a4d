"""What people have chosen about public tables, and how they have behaved there."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from bot.platform.storage.database import Database, Statement


class Choices(NamedTuple):
    is_listed: bool
    call_game: str | None
    avoids: int  # It counts the people whom they refuse to be seated with.


def choices_of(database: Database, user_id: int) -> Choices:
    sql = """SELECT is_listed, call_game, (SELECT count(*) FROM avoided WHERE player_id = ?1)
             FROM (SELECT 1) LEFT JOIN strangers ON player_id = ?1"""
    ((is_listed, call_game, avoids),) = database.peek(sql, (user_id,))
    return Choices(bool(is_listed), call_game, avoids)


def set_listed(user_id: int, *, on: bool) -> Statement:
    sql = """INSERT INTO strangers (player_id, is_listed) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET is_listed = ?2"""
    return Statement(sql, (user_id, on))


def set_call_game(user_id: int, game: str | None) -> Statement:
    sql = """INSERT INTO strangers (player_id, call_game) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET call_game = ?2"""
    return Statement(sql, (user_id, game))


async def listed(database: Database) -> set[int]:
    return {
        own for (own,) in await database.read("SELECT player_id FROM strangers WHERE is_listed")
    }


async def uncalled_since(database: Database, game: str, moment: float, most: int) -> list[int]:
    """Return who wants a call to that game and has had none since, the longest waiting first."""
    sql = """SELECT player_id FROM strangers WHERE call_game = ? AND called_at <= ?
             ORDER BY called_at LIMIT ?"""
    return [own for (own,) in await database.read(sql, (game, moment, most))]


def kept_apart_from(database: Database, ids: Iterable[int]) -> set[int]:
    """Return everyone whom any of these people avoids, or who avoids any of them."""
    sql = """SELECT other_id FROM avoided WHERE player_id IN (SELECT value FROM json_each(?1))
             UNION
             SELECT player_id FROM avoided WHERE other_id IN (SELECT value FROM json_each(?1))"""
    return {own for (own,) in database.peek(sql, (json.dumps(list(ids)),))}


def walkouts_since(database: Database, user_id: int, moment: float) -> list[float]:
    sql = "SELECT left_at FROM walkouts WHERE player_id = ? AND left_at > ? ORDER BY left_at"
    return [left_at for (left_at,) in database.peek(sql, (user_id, moment))]
