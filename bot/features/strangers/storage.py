"""What people have chosen about public tables, and how they have behaved there."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from bot.platform.storage.database import Database, Statement

# Whether the player of a line in the public league is shown to others.
IS_LISTED = """player_id NOT IN (SELECT id FROM bans) AND EXISTS (
    SELECT 1 FROM strangers WHERE strangers.player_id = league.player_id AND is_listed)"""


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


async def uncalled_since(database: Database, game: str, moment: float, most: int) -> list[int]:
    """Return who wants a call to that game and has had none since, the longest waiting first."""
    sql = """SELECT player_id FROM strangers WHERE call_game = ? AND called_at <= ?
             ORDER BY called_at LIMIT ?"""
    return [own for (own,) in await database.read(sql, (game, moment, most))]


def mark_of(user_id: int) -> int:
    """Return what is stored for someone who is avoided. Unlike their id, it outlives /forget."""
    return int.from_bytes(blake2b(str(user_id).encode(), digest_size=7).digest())


def avoid(user_id: int, other_id: int) -> Statement:
    return Statement("INSERT OR IGNORE INTO avoided VALUES (?, ?)", (user_id, mark_of(other_id)))


@dataclass(frozen=True)
class KeptApart:
    avoided_marks: frozenset[int]
    avoiding_ids: frozenset[int]

    def __contains__(self, user_id: int) -> bool:
        if user_id in self.avoiding_ids:
            return True
        return bool(self.avoided_marks) and mark_of(user_id) in self.avoided_marks


def kept_apart_from(database: Database, ids: Sequence[int]) -> KeptApart:
    """Return everyone whom any of these people avoids, or who avoids any of them."""

    def column(wanted: str, given: str, values: Iterable[int]) -> frozenset[int]:
        sql = f"SELECT {wanted} FROM avoided WHERE {given} IN (SELECT value FROM json_each(?))"
        return frozenset(own for (own,) in database.peek(sql, (json.dumps(list(values)),)))

    return KeptApart(
        column("mark", "player_id", ids), column("player_id", "mark", map(mark_of, ids))
    )


def walkouts_since(database: Database, user_id: int, moment: float) -> list[float]:
    sql = "SELECT left_at FROM walkouts WHERE player_id = ? AND left_at > ? ORDER BY left_at"
    return [left_at for (left_at,) in database.peek(sql, (user_id, moment))]
