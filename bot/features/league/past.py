"""Matches read back from storage, long after their tables have gone."""

import json
import sqlite3
from collections.abc import Sequence
from itertools import count

from bot.features.league.figures import PastMatch, StandIn
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Database
from bot.platform.storage.erasure import FIRST_ALIAS
from bot.tables.people import Person
from bot.tables.storage import matches
from bot.tables.storage.archive import by_match, people, results_of, table_of
from kozel_core import Title, Verdict


def outcome(match: sqlite3.Row, starters: Sequence[sqlite3.Row]) -> Verdict | None:
    """Who lost, as it was stored. A match that was given up has an outcome, whatever its deals."""
    if {starter["place"] is None for starter in starters} != {False}:
        return None
    losers = sorted({starter["side"] for starter in starters if not starter["won"]})
    return Verdict(tuple(losers), tuple(map(Title, json.loads(match["titles"] or "[]"))))


async def past_matches(database: Database, rows: Sequence[sqlite3.Row]) -> list[PastMatch]:
    ids = [row["id"] for row in rows]
    starters = by_match(await matches.starters(database, ids))
    stand_ins = by_match(await matches.stand_ins(database, ids))
    deals = by_match(await matches.finished_deals(database, ids))
    named = await people(
        database, (held["player_id"] for own in ids for held in (*starters[own], *stand_ins[own]))
    )
    aliases = count(FIRST_ALIAS)

    def person(player_id: int) -> Person:
        # Nothing tells one forgotten person from another, so no two are taken for the same.
        return Person(next(aliases), "") if player_id == FORGOTTEN else named[player_id]

    past = []
    for row, own in zip(rows, ids, strict=True):
        taken = dict.fromkeys((held["seat"], held["player_id"]) for held in stand_ins[own])
        past.append(
            PastMatch(
                table_of(row, [person(starter["player_id"]) for starter in starters[own]]),
                results_of(deals[own]),
                row["ended_at"],
                outcome(row, starters[own]),
                played_out=row["end_reason"] == matches.PLAYED_OUT,
                resigned=row["end_reason"] == matches.RESIGNED,
                stand_ins=tuple(StandIn(seat, person(player_id)) for seat, player_id in taken),
                awarded_for=row["awarded_for"],
                never_came=tuple(held["seat"] for held in starters[own] if not held["played"]),
            )
        )
    return past
