"""Reads ended matches back from storage, for /history and for the standings."""

import json
import logging
import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import tzinfo
from itertools import count
from operator import itemgetter

from bot.features.league.figures import PastMatch, StandIn
from bot.features.league.periods import month_at
from bot.features.league.tally import EndedMatch, Starter
from bot.platform.ids import FIRST_ALIAS, FORGOTTEN
from bot.platform.storage.database import Database
from bot.tables.people import Person
from bot.tables.storage import codec, matches
from bot.tables.storage.archive import by_match, people, results_of, table_of
from bot.tables.table import Table
from bot.tables.venue import PUBLIC_ID
from kozel_core import Ending, Title, Verdict, replay, rules_for

log = logging.getLogger(__name__)


def _outcome(match: sqlite3.Row, starters: Sequence[sqlite3.Row]) -> Verdict | None:
    """Return the stored verdict, if any. A match that was given up has one, whatever its deals."""
    if {starter["place"] is None for starter in starters} != {False}:
        return None
    losers = sorted({starter["side"] for starter in starters if not starter["won"]})
    by_side = {starter["side"]: starter for starter in sorted(starters, key=itemgetter("side"))}
    places, chips = (tuple(own[key] for own in by_side.values()) for key in ("place", "chips"))
    titles = tuple(map(Title, json.loads(match["titles"] or "[]")))
    return Verdict(tuple(losers), titles, places, chips if any(chips) else ())


async def past_matches(database: Database, rows: Sequence[sqlite3.Row]) -> list[PastMatch]:
    ids = [row["id"] for row in rows]
    starters = by_match(await matches.starters(database, ids))
    stand_ins = by_match(await matches.stand_ins(database, ids))
    deals = by_match(await matches.finished_deals(database, ids))
    seats_held = (held for own in ids for held in (*starters[own], *stand_ins[own]))
    named = await people(database, (held["player_id"] for held in seats_held))
    aliases = count(FIRST_ALIAS)

    def person(player_id: int, match: sqlite3.Row) -> Person:
        # Nothing tells one forgotten person from another, so no two are taken for the same.
        own = Person(next(aliases), "") if player_id == FORGOTTEN else named[player_id]
        return own.for_strangers(own.id) if match["chat_id"] == PUBLIC_ID else own

    past = []
    for row, own in zip(rows, ids, strict=True):
        taken = dict.fromkeys((held["seat"], held["player_id"]) for held in stand_ins[own])
        past.append(
            PastMatch(
                table_of(row, [person(starter["player_id"], row) for starter in starters[own]]),
                results_of(deals[own]),
                row["ended_at"],
                _outcome(row, starters[own]),
                played_out=row["end_reason"] == matches.PLAYED_OUT,
                resigned=row["end_reason"] == matches.RESIGNED,
                stand_ins=tuple(StandIn(seat, person(player_id, row)) for seat, player_id in taken),
                awarded_for=row["awarded_for"],
                never_came=tuple(held["seat"] for held in starters[own] if not held["played"]),
            )
        )
    return past


async def ended_matches(
    database: Database, rows: Sequence[sqlite3.Row], zone_of: Callable[[int], tzinfo]
) -> list[EndedMatch]:
    """Return what each match adds to its players' figures, leaving out any that is damaged."""
    ids = [row["id"] for row in rows]
    starters = by_match(await matches.starters(database, ids))
    deals = by_match(await matches.finished_deals(database, ids))
    stand_ins = by_match(await matches.stand_ins(database, ids))
    ended = []
    for row, own in zip(rows, ids, strict=True):
        try:
            month = month_at(row["ended_at"], zone_of(row["chat_id"]))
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
    catcher, queen = rules_for(match["game"]).catch or (None, None)
    away = {(held["deal"], held["seat"]) for held in stand_ins}
    results = (codec.result_from(deal["number"], deal["result"]) for deal in deals)
    in_catches = Counter(
        (play.seat, play.cards[0])
        for result in results
        if result.ending is Ending.CATCH and result.last_trick
        for play in result.last_trick.plays
        if (result.number, play.seat) not in away
    )
    outcome = _outcome(match, starters)
    figures = tuple(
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
    )
    chat_id, game, ended_at = match["chat_id"], match["game"], match["ended_at"]
    titles = outcome.titles if outcome else ()
    has_outcome, is_half_counted = outcome is not None, match["counted"] == 1
    return EndedMatch(chat_id, game, ended_at, month, has_outcome, titles, figures, is_half_counted)


async def with_its_deals(database: Database, past: PastMatch) -> Table:
    """Return a past match's table as it stood after the last deal that was finished."""
    record = (await matches.finished_deals(database, [past.table.id]))[-1]["record"]
    return replace(past.table, match=replay(past.table.rules, record, past.results))
