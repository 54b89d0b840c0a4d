"""What each person has been taught, and the finished deals that a review is made from."""

import json
from collections.abc import Iterator
from dataclasses import replace

from bot.platform.storage.database import Database, Statement
from bot.tables.course import Course
from bot.tables.denials import AnyDenial, Denied
from bot.tables.service.committer import Batch
from bot.tables.storage import archive, matches
from bot.tables.storage.archive import results_of, table_of
from bot.tables.table import Table
from bot.tables.venue import ExerciseRoom
from kozel_core import replay


async def with_course(database: Database, table: Table) -> Table:
    """Give a practice table that is being opened its pupil's course."""
    sql = "SELECT taught, is_off FROM courses WHERE player_id = ?"
    if table.venue.is_practice and (rows := await database.read(sql, (table.opened_by,))):
        taught, is_off = rows[0]
        return replace(table, course=Course(tuple(json.loads(taught)), bool(is_off)))
    return table


def save_courses(batch: Batch, _: float) -> Iterator[Statement]:
    for before, table in batch.tables:
        if before and before.course != table.course:
            for _number, seat in table.seats.players():
                values = seat.person.id, json.dumps(table.course.taught), table.course.is_off
                yield Statement("INSERT OR REPLACE INTO courses VALUES (?, ?, ?)", values)


class CoachDenial(AnyDenial):
    NO_HINTS = "no-hints"
    NO_DAILY_HINTS = "no-daily-hints"
    MATCH_IN_PLAY = "match-in-play"
    NOT_YOUR_DEAL = "not-your-deal"
    NOT_YOUR_MATCH = "not-your-match"
    DEAL_IN_PLAY = "deal-in-play"


async def check_may_review_match(database: Database, match_id: int, user_id: int) -> None:
    row = await matches.find(database, match_id)
    if (
        not row
        or row["venue"] == ExerciseRoom.kind
        or not await matches.has_sat_in(database, match_id, user_id)
    ):
        raise Denied(CoachDenial.NOT_YOUR_MATCH)
    if not row["ended_at"]:
        raise Denied(CoachDenial.MATCH_IN_PLAY)


async def own_deal(
    database: Database, match_id: int, number: int, user_id: int, *, is_seated: bool = False
) -> Table:
    """Return the table as it stood when that deal ended, to someone who played in the match."""
    if not is_seated and not await matches.has_sat_in(database, match_id, user_id):
        raise Denied(CoachDenial.NOT_YOUR_MATCH)
    return await table_after_deal(database, match_id, number)


async def table_after_deal(database: Database, match_id: int, number: int) -> Table:
    """Return the table as it stood when that deal ended."""
    if not (row := await matches.find(database, match_id)):
        raise Denied(CoachDenial.NOT_YOUR_MATCH)
    deals = await matches.finished_deals(database, [match_id])
    if not 1 <= number <= len(deals):
        raise Denied(CoachDenial.DEAL_IN_PLAY)
    seated = await matches.seated_in_deal(database, match_id, number)
    named = await archive.people(database, seated.values())
    table = table_of(row, [named[own] for own in seated.values()])
    return replace(table, match=replay(table.rules, deals[number - 1]["record"], results_of(deals)))
