"""Ended matches, read back as what they add to anyone's figures."""

import logging
import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence

from bot.features.league import past
from bot.features.league.tally import EndedMatch, Starter
from bot.platform.ids import FORGOTTEN
from bot.platform.storage.database import Database
from bot.tables.storage import archive, codec, matches
from kozel_core import Ending
from kozel_core.games import GAMES

log = logging.getLogger(__name__)


async def ended_matches(
    database: Database, rows: Sequence[sqlite3.Row], month_of: Callable[[float], str]
) -> list[EndedMatch]:
    ids = [row["id"] for row in rows]
    starters = archive.by_match(await matches.starters(database, ids))
    deals = archive.by_match(await matches.finished_deals(database, ids))
    stand_ins = archive.by_match(await matches.stand_ins(database, ids))
    ended = []
    for row, own in zip(rows, ids, strict=True):
        try:
            month = month_of(row["ended_at"])
            ended.append(_ended(row, month, starters[own], deals[own], stand_ins[own]))
        except Exception as error:  # one damaged match must not stop every chat's standings
            log.error("match %d cannot be read and is not counted: %s", own, type(error).__name__)
    return ended


def _ended(
    match: sqlite3.Row,
    month: str,
    starters: list[sqlite3.Row],
    deals: list[sqlite3.Row],
    stand_ins: list[sqlite3.Row],
) -> EndedMatch:
    catcher, queen = GAMES[match["game"]].catch or (None, None)
    away = {(held["deal"], held["seat"]) for held in stand_ins}
    results = (codec.result_from(deal["number"], deal["result"]) for deal in deals)
    in_catches = Counter(
        (play.seat, play.cards[0])
        for result in results
        if result.ending is Ending.CATCH and result.last_trick
        for play in result.last_trick.plays
        if (result.number, play.seat) not in away
    )
    outcome = past.outcome(match, starters)
    return EndedMatch(
        match["chat_id"],
        match["game"],
        match["ended_at"],
        month,
        outcome is not None,
        outcome.titles if outcome else (),
        tuple(
            Starter(
                # The seat of someone who never came weighs as a newcomer's, and counts for nobody.
                row["player_id"] if row["played"] else FORGOTTEN,
                row["side"],
                bool(row["won"]),
                row["place"],
                row["chips"],
                in_catches[row["seat"], catcher] if catcher else 0,
                in_catches[row["seat"], queen] if queen else 0,
            )
            for row in starters
        ),
    )
