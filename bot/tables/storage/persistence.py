"""What a change to a table writes, and how a table is read back."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from dataclasses import replace

from bot.platform.storage.database import Database, Outage, Statement
from bot.tables import stakes
from bot.tables.people import Person, newly_named
from bot.tables.storage import archive, codec, matches, members, usual
from bot.tables.storage import table_rows as stored
from bot.tables.table import Change, Closure, Table
from kozel_core import replay, write_record
from kozel_core.computer.levels import Level

log = logging.getLogger(__name__)


def statements(before: Table | None, after: Table, now: float) -> Iterator[Statement]:
    for person in newly_named(before, after):
        yield members.save_player(*person)
    if not before or replace(before, match=after.match) != after:
        yield stored.save_table(codec.table_row(after))
    if not (match := after.match):
        return
    if not before or not before.match:
        options = json.dumps(after.options)
        venue = after.venue
        yield matches.start_match(after.id, venue.league_id, after.game, options, now, venue.kind)
        if after.exercise:  # It adds nothing to any total.
            yield matches.mark_counted(after.id)
        else:
            yield members.save_choice(venue.league_id, after.game, options, venue.title)
        for number, player_id in enumerate(after.stakes.began_with):
            yield matches.add_starter(after.id, number, match.rules.sides[number], player_id)
    if not before or before.match is not match:
        result = codec.result_json(match.result) if match.result else None
        yield matches.save_deal(after.id, match.deal.number, write_record(match), result)
        if result:
            yield from _stand_ins(after)
    if (keys := after.keys) and keys.deals and (not before or before.keys != keys):
        yield matches.save_shuffle(after.id, match.deal.number, keys)
    if Change(before, after).ends_play:
        yield from _ending(after, now)


def _stand_ins(table: Table) -> Iterator[Statement]:
    deal, _ = table.decision
    for number in range(len(table.seats)):
        yield matches.note_if_stand_in(table.id, deal, number, table.seats.at(number).person.id)


def _ending(table: Table, now: float) -> Iterator[Statement]:
    assert table.match
    if not table.match.result:
        yield from _stand_ins(table)
    verdict = stakes.verdict_of(table)
    finished = matches.PLAYED_OUT if table.stakes.resigned is None else matches.RESIGNED
    reason = finished if table.is_finished else str(table.closed)
    titles = json.dumps(verdict.titles) if verdict else None
    awarded_for = matches.FORFEIT if stakes.forfeited(table) else matches.SCORE
    is_awarded = stakes.ruling_of(table) and table.stakes.resigned is None
    if table.fixture and table.fixture.round and not table.match.verdict:
        is_at_length = table.closed is Closure.DECIDED and table.stakes.resigned is None
        if is_at_length and not stakes.forfeited(table):
            awarded_for, is_awarded = matches.ROUND, True
    yield matches.end_match(table.id, now, reason, titles, awarded_for if is_awarded else None)
    was_stood_in_for = 2 * len(table.history.stand_in_deals) > table.match.deal.number
    level = Level.NOVICE if was_stood_in_for else table.level
    yield Statement("UPDATE matches SET level = ? WHERE id = ?", (level, table.id))
    for number in range(len(table.seats)):
        if table.seats.at(number).never_sat:
            sql = "UPDATE match_players SET played = 0 WHERE match_id = ? AND seat = ?"
            yield Statement(sql, (table.id, number))
    if verdict:
        for side, place in enumerate(verdict.places):
            chips = verdict.chips[side] if verdict.chips else 0
            won = side not in verdict.losers
            yield matches.save_outcome(table.id, side, won=won, place=place, chips=chips)


def load_table(database: Database, table_id: int, now: float) -> Table | None:
    """Read a table, or raise `Outage`. A damaged table is skipped, and its rows are kept."""
    try:
        (row,) = database.peek("SELECT * FROM live_tables WHERE id = ?", (table_id,))
        people = people_in(database, row["state"])
        sql = "SELECT player_id FROM match_players WHERE match_id = ? ORDER BY seat"
        # Each id is taken from its person, since a second copy would take memory at every table.
        starters = tuple(codec.named(own, people).id for (own,) in database.peek(sql, (table_id,)))
        table = codec.table_from(stored.TableRow(*row), people, now)
        deals = database.peek("SELECT * FROM deals WHERE match_id = ? ORDER BY number", (table_id,))
        table = with_house_rules(database, table)
        return _with_match(table.with_stakes(began_with=starters), deals)
    except Outage:
        raise
    except Exception as error:
        # Only the type is logged, because the text could quote a hand.
        log.error("table %d cannot be read and is skipped: %s", table_id, type(error).__name__)
        return None


def with_house_rules(database: Database, table: Table) -> Table:
    """Give a table the house rules of its chat. They are stored once, and not with each table."""
    house = usual.house_rules(database, table.venue.league_id)
    return table if house == table.house_rules else replace(table, house_rules=house)


def people_in(database: Database, state: str) -> dict[int, Person]:
    """Return the people who are named in the stored state of a table or a tournament."""
    sql = """SELECT id, name, surname FROM players WHERE id IN (
                 SELECT atom FROM json_tree(iif(json_valid(?1), ?1, '{}')) WHERE key = 'player')"""
    return {row["id"]: Person(*row) for row in database.peek(sql, (state,))}


def _with_match(table: Table, deals: list[sqlite3.Row]) -> Table:
    players = table.rules.players
    is_full = len(table.seats) == table.seats.taken == players
    if len(table.seats) < players or (deals and not is_full):
        raise ValueError("the seats do not fit the game")
    if not deals:
        return table
    results = archive.results_of(deal for deal in deals if deal["result"])
    return replace(table, match=replay(table.rules, deals[-1]["record"], results))
