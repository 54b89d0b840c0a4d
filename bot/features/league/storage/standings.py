"""Running totals for each chat and game. No query here grows with the number of matches."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter
from typing import Any, NamedTuple

from bot.features.league.periods import ALL_TIME
from bot.features.league.storage.rows import Entry, Pair, Standing
from bot.platform.storage.database import Database, Statement


class Meeting(NamedTuple):
    other_id: int
    together: int
    won_together: int
    against: int
    lost_to: int


_COLUMNS = [field.name for field in fields(Standing) if field.name != "titles"]
_SAVE = f"""INSERT OR REPLACE INTO standings ({", ".join(_COLUMNS)}, titles)
            VALUES ({"?, " * len(_COLUMNS)} ?)"""
_numbers = attrgetter(*_COLUMNS)


def save_standing(standing: Standing) -> Statement:
    return Statement(_SAVE, (*_numbers(standing), json.dumps(standing.titles)))


def add_pair(entry: Entry, other_id: int, *, won: bool) -> Statement:
    sql = """INSERT INTO pairs VALUES (?, ?, ?, ?, ?, 1, ?)
             ON CONFLICT DO UPDATE SET matches = matches + 1, wins = wins + excluded.wins"""
    return Statement(sql, (entry.chat_id, entry.period, entry.game, entry.player_id, other_id, won))


def add_meeting(entry: Entry, meeting: Meeting) -> Statement:
    sql = """INSERT INTO meetings VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
             together = together + excluded.together,
             won_together = won_together + excluded.won_together,
             against = against + excluded.against,
             lost_to = lost_to + excluded.lost_to"""
    return Statement(sql, (entry.chat_id, entry.game, entry.player_id, *meeting))


def add_rating(s: Standing) -> Statement:
    sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)"
    return Statement(sql, (s.chat_id, s.game, s.player_id, s.matches, s.played_at, s.mu))


async def of_entries(database: Database, entries: Iterable[Entry]) -> list[Standing]:
    # As a join, it finds each row by its whole key. With IN, SQLite would read the whole chat's.
    sql = """SELECT standings.* FROM json_each(?) CROSS JOIN standings
             ON chat_id = json_extract(value, '$[0]') AND game = json_extract(value, '$[1]')
             AND period = json_extract(value, '$[2]') AND player_id = json_extract(value, '$[3]')"""
    rows = await database.read(sql, (json.dumps([*dict.fromkeys(entries)]),))
    return [standing_in(row) for row in rows]


async def of_player(database: Database, player_id: int, period: str = ALL_TIME) -> list[Standing]:
    """Return a player's standings in every chat and game, the latest first."""
    sql = "SELECT * FROM standings WHERE player_id = ? AND period = ? ORDER BY played_at DESC"
    return [standing_in(row) for row in await database.read(sql, (player_id, period))]


async def games_in(database: Database, chat_id: int, period: str) -> list[str]:
    """Return the games that count in a chat: the latest first, or in a period the most played."""
    order = "sum(matches + friendlies) DESC, game" if period else "max(played_at) DESC"
    sql = f"""SELECT game FROM standings WHERE chat_id = ? AND period = ? AND matches + friendlies
              GROUP BY game ORDER BY {order}"""
    return [game for (game,) in await database.read(sql, (chat_id, period))]


async def played_among(database: Database, chat_id: int, games: Iterable[str]) -> list[str]:
    """Return those of these games that count in a chat. It reads one row for each at most."""
    sql = """SELECT value FROM json_each(?) WHERE EXISTS (
                 SELECT 1 FROM standings
                 WHERE chat_id = ? AND period = ? AND game = value AND matches + friendlies)
             ORDER BY key"""
    return [game for (game,) in await database.read(sql, (json.dumps([*games]), chat_id, ALL_TIME))]


async def periods_of(database: Database, chat_id: int, game: str) -> list[str]:
    """Return the years and the months in which a game counts in a chat, the earliest first."""
    sql = """SELECT DISTINCT period FROM standings
             WHERE chat_id = ? AND period != '' AND game = ? AND matches + friendlies
             ORDER BY period"""
    return [period for (period,) in await database.read(sql, (chat_id, game))]


async def best_pairs(
    database: Database, chat_id: int, game: str, period: str, most: int
) -> list[Pair]:
    """Return the pairs with the most wins. Of two with as many, the one that lost less is first."""
    sql = """SELECT player_id, other_id, matches, wins FROM pairs
             WHERE chat_id = ? AND period = ? AND game = ?
             ORDER BY wins DESC, matches, player_id, other_id LIMIT ?"""
    return [Pair(*row) for row in await database.read(sql, (chat_id, period, game, most))]


async def meetings(database: Database, entry: Entry) -> list[Meeting]:
    sql = """SELECT other_id, together, won_together, against, lost_to FROM meetings
             WHERE player_id = ? AND chat_id = ? AND game = ?"""
    rows = await database.read(sql, (entry.player_id, entry.chat_id, entry.game))
    return [Meeting(*row) for row in rows]


async def ratings(database: Database, entry: Entry, latest: int) -> list[tuple[float, float]]:
    """Return the time of each of the latest matches and the skill after it, the oldest first."""
    sql = """SELECT played_at, mu FROM ratings WHERE player_id = ? AND chat_id = ? AND game = ?
             ORDER BY number DESC LIMIT ?"""
    rows = await database.read(sql, (entry.player_id, entry.chat_id, entry.game, latest))
    return [(played_at, mu) for played_at, mu in reversed(rows)]


def standing_in(row: sqlite3.Row) -> Standing:
    named: dict[str, Any] = {name: row[name] for name in _COLUMNS}
    return Standing(**named, titles=Counter(json.loads(row["titles"])))
