"""Finished deals, read back from storage long after their table has gone."""

import json
from dataclasses import replace

from bot.storage import matches
from bot.storage import tables as stored
from bot.storage.database import Database
from bot.tables import codec
from bot.tables.denials import Denial, Denied
from bot.tables.options import completed
from bot.tables.table import Person, Seat, Table
from bot.values import Place
from kozel_core import replay


async def table_after_deal(database: Database, match_id: int, number: int, user_id: int) -> Table:
    """The table as it stood when that deal ended, for someone who played in the match."""
    match = await matches.find(database, match_id)
    deals = await matches.deals_of(database, match_id)
    starters = await matches.starters(database, match_id)
    seatings = [json.loads(deal["seated"]) if deal["seated"] else starters for deal in deals]
    if not match or not any(user_id in seated for seated in (starters, *seatings)):
        raise Denied(Denial.NOT_YOUR_MATCH)
    if not 1 <= number <= len(deals) or not deals[number - 1]["result"]:
        raise Denied(Denial.DEAL_IN_PLAY)
    seated = seatings[number - 1]
    people = {row["id"]: Person(*row) for row in await stored.players(database, seated)}
    table = Table(
        id=match_id,
        place=Place(match["chat_id"]),
        title="",
        opened_by=user_id,
        game=match["game"],
        options=completed(match["game"], json.loads(match["options"])),
        seats=tuple(Seat(people.get(own, Person(own, "")), n) for n, own in enumerate(seated)),
        idle_since=match["started_at"],
    )
    results = [codec.result_from(deal["number"], deal["result"]) for deal in deals[:number]]
    return replace(table, match=replay(table.rules, deals[number - 1]["record"], results))
