"""Matches and people read back from storage, long after their tables have gone."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Database
from bot.tables.options import completed, rules_of
from bot.tables.people import Person, Seat
from bot.tables.seats import Seats
from bot.tables.storage import codec, matches
from bot.tables.table import Table, Timing
from bot.tables.venue import VENUES, Place
from kozel_core import DealResult
from kozel_core.rules import Rules


async def people(database: Database, ids: Iterable[int]) -> dict[int, Person]:
    """Return the people with these ids. Computers and the forgotten have no name."""
    nameless = {own: Person(own, "") for own in ids}
    sql = "SELECT id, name, surname FROM players WHERE id IN (SELECT value FROM json_each(?))"
    rows = await database.read(sql, (json.dumps(list(nameless)),))
    return nameless | {row["id"]: Person(*row) for row in rows}


def by_match(rows: Iterable[sqlite3.Row]) -> dict[int, list[sqlite3.Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row["match_id"]].append(row)
    return grouped


def table_of(match: sqlite3.Row, seated: Sequence[Person]) -> Table:
    return Table(
        id=match["id"],
        venue=VENUES[match["venue"]](Place(match["chat_id"])),
        opened_by=match["chat_id"],
        game=match["game"],
        options=completed(match["game"], json.loads(match["options"])),
        seats=Seats(Seat(person, number) for number, person in enumerate(seated)),
        timing=Timing(match["started_at"]),
    )


def rules_of_match(match: sqlite3.Row, players: int) -> Rules:
    return rules_of(match["game"], completed(match["game"], json.loads(match["options"])), players)


def results_of(deals: Iterable[sqlite3.Row]) -> tuple[DealResult, ...]:
    return tuple(codec.result_from(deal["number"], deal["result"]) for deal in deals)


async def last_gathering(database: Database, company_id: int) -> list[Person]:
    """Return those who began the company's latest match, seat by seat."""
    latest = [row["id"] for row in await matches.latest_in_chat(database, company_id, 1)]
    ids = [starter["player_id"] for starter in await matches.starters(database, latest)]
    named = await people(database, ids)
    return [named[own] for own in ids if own != FORGOTTEN]
