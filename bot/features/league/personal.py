"""Counts what belongs to no league: a person's luck, and their matches against computers."""

import json
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Database, Statement
from bot.tables.options import completed
from bot.tables.storage import matches
from bot.tables.storage.archive import by_match, rules_of_match
from kozel_core.computer.levels import Level
from kozel_core.luck import Count, Luck, luck_of
from kozel_core.record import deck_in

log = logging.getLogger(__name__)

_ADD_LUCK = """
    INSERT INTO luck VALUES (?1, 1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET
    deals = deals + 1, trumps = trumps + ?2, trumps_expected = trumps_expected + ?3,
    trumps_variance = trumps_variance + ?4, points = points + ?5,
    points_expected = points_expected + ?6, points_variance = points_variance + ?7"""
_ADD_MATCH = """
    INSERT INTO level_records VALUES (?1, ?2, 1, ?3)
    ON CONFLICT DO UPDATE SET matches = matches + 1, wins = wins + ?3"""

Rows = Sequence[sqlite3.Row]


class LevelRecord(NamedTuple):
    level: str
    matches: int
    wins: int


class Personal(NamedTuple):
    deals: int
    luck: Luck
    against_levels: list[LevelRecord]


async def personal_figures(database: Database, user_id: int) -> Personal:
    sql = "SELECT level, matches, wins FROM level_records WHERE player_id = ?"
    levels = [LevelRecord(*row) for row in await database.read(sql, (user_id,))]
    levels.sort(key=lambda own: (own.level != Level.MASTER, own.level == Level.NOVICE))
    for row in await database.read("SELECT * FROM luck WHERE player_id = ?", (user_id,)):
        return Personal(row["deals"], Luck(Count(*row[2:5]), Count(*row[5:])), levels)
    return Personal(0, Luck(Count(), Count()), levels)


async def count_personal(database: Database, rows: Rows) -> list[Statement]:
    """Return what these ended matches add, leaving out any that is damaged."""
    ids = [row["id"] for row in rows]
    starters = by_match(await matches.starters(database, ids))
    stand_ins = by_match(await matches.stand_ins(database, ids))
    # A deal that was given up counts too, or those who give up on bad cards would look lucky.
    deals = by_match(await matches.all_deals(database, ids))
    statements = []
    for row, own in zip(rows, ids, strict=True):
        try:
            statements += [*_luck(row, starters[own], stand_ins[own], deals[own])]
            statements += [*_against_levels(row, starters[own])]
        except Exception as error:  # One damaged match must not stop everyone's figures.
            log.error("match %d cannot be read for its luck: %s", own, type(error).__name__)
    return statements


def _luck(match: sqlite3.Row, starters: Rows, stand_ins: Rows, deals: Rows) -> Iterator[Statement]:
    began = {own["seat"]: own["player_id"] if own["played"] else FORGOTTEN for own in starters}
    later = {(own["deal"], own["seat"]): own["player_id"] for own in stand_ins}
    for deal in deals:
        rules, number = rules_of_match(match, len(starters)), deal["number"]
        dealer, deck = deck_in(deal["record"])
        for seat, starter in began.items():
            if (user_id := later.get((number, seat), starter)) > FORGOTTEN:
                trumps, points = luck_of(rules, number, dealer, deck, seat)
                yield Statement(_ADD_LUCK, (user_id, *trumps, *points))


def _against_levels(match: sqlite3.Row, starters: Rows) -> Iterator[Statement]:
    people = [own for own in starters if own["player_id"] >= FORGOTTEN]
    if len({own["side"] for own in people}) != 1:
        return
    level = match["level"] or completed(match["game"], json.loads(match["options"]))["level"]
    for own in people:
        if own["player_id"] > FORGOTTEN and own["played"] and own["won"] is not None:
            yield Statement(_ADD_MATCH, (own["player_id"], level, own["won"]))
