"""Matches read back from storage, long after their tables have gone."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from bot.league.figures import PastMatch, StandIn
from bot.storage.database import Database
from bot.storage.erasure import FIRST_ALIAS
from bot.tables.denials import Denial, Denied
from bot.tables.options import completed
from bot.tables.people import FORGOTTEN, Person, Seat
from bot.tables.seats import Seats
from bot.tables.storage import codec, matches, members
from bot.tables.table import Table
from bot.tables.values import Timing
from bot.tables.venue import VENUES, Place
from kozel_core import DealResult, Title, Verdict, replay


async def people(database: Database, ids: Iterable[int]) -> dict[int, Person]:
    """Computers and the forgotten have no name."""
    nameless = {own: Person(own, "") for own in ids}
    return nameless | {row["id"]: Person(*row) for row in await members.players(database, nameless)}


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
                _table(row, [person(starter["player_id"]) for starter in starters[own]]),
                _results(deals[own]),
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


async def table_after_deal(database: Database, match_id: int, number: int, user_id: int) -> Table:
    """The table as it stood when that deal ended, for someone who played in the match."""
    row = await matches.find(database, match_id)
    starters = await matches.starters(database, [match_id])
    stand_ins = await matches.stand_ins(database, [match_id])
    if not row or all(held["player_id"] != user_id for held in (*starters, *stand_ins)):
        raise Denied(Denial.NOT_YOUR_MATCH)
    deals = await matches.finished_deals(database, [match_id])
    if not 1 <= number <= len(deals):
        raise Denied(Denial.DEAL_IN_PLAY)
    then = (*starters, *(held for held in stand_ins if held["deal"] == number))
    seated = {held["seat"]: held["player_id"] for held in then}
    named = await people(database, seated.values())
    table = _table(row, [named[own] for own in seated.values()])
    return replace(table, match=replay(table.rules, deals[number - 1]["record"], _results(deals)))


def by_match(rows: Iterable[sqlite3.Row]) -> dict[int, list[sqlite3.Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row["match_id"]].append(row)
    return grouped


def _table(match: sqlite3.Row, seated: Sequence[Person]) -> Table:
    return Table(
        id=match["id"],
        venue=VENUES[match["venue"]](Place(match["chat_id"])),
        opened_by=match["chat_id"],
        game=match["game"],
        options=completed(match["game"], json.loads(match["options"])),
        seats=Seats(Seat(person, number) for number, person in enumerate(seated)),
        timing=Timing(match["started_at"]),
    )


def _results(deals: Iterable[sqlite3.Row]) -> tuple[DealResult, ...]:
    return tuple(codec.result_from(deal["number"], deal["result"]) for deal in deals)
