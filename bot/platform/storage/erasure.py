"""Defines what /forget erases, from the database and from copies of it."""

import sqlite3
from collections.abc import Iterable

from bot.platform.ids import FIRST_ALIAS, FORGOTTEN

_BY_PLAYER = (
    "standings",
    "meetings",
    "ratings",
    "summonses",
    "cup_winners",
    "courses",
    "pairs",
    "company_members",
    "strangers",
    "walkouts",
    "avoided",
    "spare_keys",
    "luck",
    "level_records",
    "accuracy",
    "daily_attempts",
    "daily_members",
    "daily_reminders",
)
_BY_MATCH = ("deals", "match_players", "stand_ins", "shuffles", "assessments", "unjudged")
_PRACTICE = "match_id IN (SELECT id FROM matches WHERE chat_id = ?1)"
_ACQUAINTED = "player_id IN (SELECT other_id FROM meetings WHERE player_id = ?1)"

# Each takes the person's id, which is also that of the chat in which they practise.
FORGETTING = (
    *(f"DELETE FROM {table} WHERE {_PRACTICE}" for table in _BY_MATCH),
    "DELETE FROM matches WHERE chat_id = ?1",
    *(
        f"UPDATE {table} SET player_id = {FORGOTTEN} WHERE player_id = ?1"
        for table in ("match_players", "stand_ins")
    ),
    # The next free alias, so that two forgotten partners do not add up to one.
    f"""UPDATE meetings SET other_id = (
            SELECT max({FIRST_ALIAS}, max(other_id) + 1) FROM meetings WHERE {_ACQUAINTED})
        WHERE other_id = ?1 AND {_ACQUAINTED}""",
    *(f"DELETE FROM {table} WHERE player_id = ?1" for table in _BY_PLAYER),
    "DELETE FROM pairs WHERE other_id = ?1",
    *(f"DELETE FROM {table} WHERE id = ?1" for table in ("players", "chats", "languages", "zones")),
)

# The running bot clears these by itself. In a copy, nothing would.
_LEFT_IN_A_COPY = (
    "DELETE FROM screens WHERE chat_id = ?1",
    "DELETE FROM live_tables WHERE chat_id = ?1",
    "DELETE FROM parked_updates WHERE instr(body, ?1)",
)


def forgotten_since(pair: sqlite3.Connection) -> list[int]:
    """List who is in the copy, and has left no trace in the database attached as `later`."""
    sql = """SELECT id FROM main.players WHERE id NOT IN (SELECT id FROM later.players)
             AND NOT EXISTS (SELECT 1 FROM later.match_players WHERE player_id = players.id)"""
    return [user_id for (user_id,) in pair.execute(sql)]


def named_only_in_the_copy(pair: sqlite3.Connection) -> list[int]:
    """List who has a name in the copy that the database attached as `later` does not have."""
    sql = """SELECT id, name, surname FROM main.players WHERE name != ''
             EXCEPT SELECT id, name, surname FROM later.players"""
    return [user_id for (user_id, _, _) in pair.execute(sql)]


def forget_in(copy: sqlite3.Connection, ids: Iterable[int]) -> None:
    """Erase these people from a copy of any format, as /forget would have."""
    for user_id in ids:
        for sql in (*FORGETTING, *_LEFT_IN_A_COPY):
            run_if_it_has_the_table(copy, sql, user_id)


def remove_names_in(copy: sqlite3.Connection, ids: Iterable[int]) -> None:
    """Leave these people's records without names. The bot learns a name again from its owner."""
    copy.executemany("UPDATE players SET name = '', surname = '' WHERE id = ?", zip(ids))
    run_if_it_has_the_table(copy, "DELETE FROM parked_updates WHERE TRUE")


def run_if_it_has_the_table(copy: sqlite3.Connection, sql: str, *values: int) -> None:
    try:
        copy.execute(sql, values)
    except sqlite3.OperationalError as error:
        if not str(error).startswith("no such table"):
            raise
