"""Stores the Master's verdicts, the matches that await them, and each person's accuracy."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Database, Statement
from bot.tables.table import Table
from kozel_core.computer.mistake import Assessment, mistakes_in

MOST_WAITING = 1000  # Older matches than these are judged only if someone asks.

_STORED = TypeAdapter(list[Assessment])


class JudgedDeal(NamedTuple):
    table: Table  # as the deal ended
    assessments: list[Assessment]


def by_player(judged: Sequence[JudgedDeal]) -> dict[tuple[int, int], list[Assessment]]:
    """Group a match's choices by the seat, and by whoever ended each deal in it."""
    grouped = defaultdict(list)
    for table, assessments in judged:
        for own in assessments:
            grouped[own.seat, table.seats.at(own.seat).person.id].append(own)
    return grouped


def save_deal(table: Table, assessments: list[Assessment]) -> Statement:
    """Store the verdicts on a table's last deal, unless /forget has erased it meanwhile."""
    sql = "INSERT OR REPLACE INTO assessments SELECT id, ?2, ?3 FROM matches WHERE id = ?1"
    return Statement(sql, (table.id, table.decision[0], _STORED.dump_json(assessments).decode()))


async def of_deal(database: Database, table: Table) -> list[Assessment] | None:
    sql = "SELECT choices FROM assessments WHERE match_id = ? AND deal = ?"
    for (text,) in await database.read(sql, (table.id, table.decision[0])):
        with suppress(ValidationError):
            return _STORED.validate_json(text)
    return None


async def are_all_stored(database: Database, match_id: int) -> bool:
    sql = """SELECT 1 FROM deals WHERE match_id = ?1 AND result NOT NULL
             AND number NOT IN (SELECT deal FROM assessments WHERE match_id = ?1)"""
    return not await database.read(sql, (match_id,))


def add_to_waiting(match_id: int) -> Iterator[Statement]:
    yield Statement("INSERT OR IGNORE INTO unjudged VALUES (?)", (match_id,))
    sql = """DELETE FROM unjudged WHERE match_id <= (
                 SELECT match_id FROM unjudged ORDER BY match_id DESC LIMIT 1 OFFSET ?)"""
    yield Statement(sql, (MOST_WAITING,))


async def latest_waiting(database: Database) -> int:
    """Return the id of the latest match that awaits its verdicts, or 0."""
    return int((await database.read("SELECT coalesce(max(match_id), 0) FROM unjudged"))[0][0])


def done_with(match_id: int, judged: Sequence[JudgedDeal]) -> Iterator[Statement]:
    """Store the accuracy of those who have not been forgotten, and end the match's wait."""
    sql = "INSERT OR REPLACE INTO accuracy SELECT id, ?2, ?3, ?4, ?5 FROM players WHERE id = ?1"
    for (_, user_id), own in by_player(judged).items():
        if user_id > FORGOTTEN:
            kinds = json.dumps(Counter(mistake.kind for mistake in mistakes_in(own)))
            sums = sum(choice.lost for choice in own), sum(choice.at_stake for choice in own)
            yield Statement(sql, (user_id, match_id, *sums, kinds))
    yield Statement("DELETE FROM unjudged WHERE match_id = ?", (match_id,))


async def latest_accuracy(database: Database, user_id: int, most: int) -> list[sqlite3.Row]:
    sql = "SELECT * FROM accuracy WHERE player_id = ? AND at_stake ORDER BY match_id DESC LIMIT ?"
    return await database.read(sql, (user_id, most))
