"""Matches read back from storage, long after their tables have gone."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.league.figures import PastMatch
from bot.storage import matches, members
from bot.storage.database import Database
from bot.tables import codec
from bot.tables.denials import Denial, Denied
from bot.tables.options import completed
from bot.tables.table import Person, Seat, Table
from bot.values import Place
from kozel_core import DealResult, replay


async def people(database: Database, ids: Iterable[int]) -> dict[int, Person]:
    """Computers and the forgotten have no name."""
    nameless = {own: Person(own, "") for own in ids}
    return nameless | {row["id"]: Person(*row) for row in await members.players(database, nameless)}


async def past_matches(database: Database, rows: Sequence[sqlite3.Row]) -> list[PastMatch]:
    ids = [row["id"] for row in rows]
    starters, deals = (
        await matches.starters(database, ids),
        await matches.finished_deals(database, ids),
    )
    named = await people(database, (starter["player_id"] for starter in starters))
    return [
        PastMatch(
            _table(row, [named[s["player_id"]] for s in starters if s["match_id"] == row["id"]]),
            _results(deal for deal in deals if deal["match_id"] == row["id"]),
            row["ended_at"],
        )
        for row in rows
    ]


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


def _table(match: sqlite3.Row, seated: Sequence[Person]) -> Table:
    return Table(
        id=match["id"],
        place=Place(match["chat_id"]),
        title="",
        opened_by=match["chat_id"],
        game=match["game"],
        options=completed(match["game"], json.loads(match["options"])),
        seats=tuple(Seat(person, number) for number, person in enumerate(seated)),
        idle_since=match["started_at"],
    )


def _results(deals: Iterable[sqlite3.Row]) -> tuple[DealResult, ...]:
    return tuple(codec.result_from(deal["number"], deal["result"]) for deal in deals)
