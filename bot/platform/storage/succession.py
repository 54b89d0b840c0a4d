"""Tells whether one database is a later state of another, so that it may take the other's place.

It judges by what the two hold in the tables that every format has, so it works for a copy from any
release. The queries run on the earlier database, with the other attached as `later`.
"""

import sqlite3

_LAST_RECEIPT = """
    SELECT earlier.receipt = kept.receipt, earlier.id <= (SELECT max(id) FROM later.receipts)
    FROM main.receipts AS earlier LEFT JOIN later.receipts AS kept USING (id)
    ORDER BY earlier.id DESC LIMIT 1"""

# /forget erases all of a person's practice matches at once. Nothing else removes a match.
_LOST_MATCH = """
    SELECT 1 FROM main.matches AS earlier LEFT JOIN later.matches AS kept USING (id, started_at)
    WHERE CASE
        WHEN kept.id NOT NULL THEN earlier.ended_at NOT NULL AND kept.ended_at IS NULL
        WHEN earlier.chat_id NOT IN (SELECT id FROM main.players) THEN TRUE
        ELSE EXISTS (
            SELECT 1 FROM main.matches AS own JOIN later.matches USING (id, started_at)
            WHERE own.chat_id = earlier.chat_id)
    END"""

_LOST_MOVE = """
    SELECT 1 FROM main.matches AS match
    JOIN later.matches USING (id)
    CROSS JOIN main.deals AS earlier ON earlier.match_id = match.id
    LEFT JOIN later.deals AS kept USING (match_id, number)
    WHERE match.ended_at IS NULL
        AND substr(kept.record, 1, length(earlier.record)) IS NOT earlier.record"""

_SHARED_MATCH = "SELECT 1 FROM main.matches JOIN later.matches USING (id, started_at)"
_MISSING_PLAYER = "SELECT id FROM main.players EXCEPT SELECT id FROM later.players"


def is_succeeded(pair: sqlite3.Connection) -> bool:
    """Tell whether the later database has all that the earlier has, less what /forget erased."""

    def exists(sql: str) -> bool:
        return bool(pair.execute(f"SELECT EXISTS ({sql})").fetchone()[0])

    def version(name: str) -> int:
        return int(pair.execute(f"PRAGMA {name}.user_version").fetchone()[0])

    if version("later") < version("main"):
        return False
    # Receipts are numbered in order, so a database with another history has another one, or none
    # yet, under the same number. `is_same` is None if that number is missing: old ones are dropped.
    is_same, has_come_as_far = pair.execute(_LAST_RECEIPT).fetchone() or (None, True)
    if is_same == 0 or not has_come_as_far or exists(_LOST_MATCH) or exists(_LOST_MOVE):
        return False
    # Without a sign of a common past, those who are missing cannot be taken for forgotten.
    return bool(is_same) or exists(_SHARED_MATCH) or not exists(_MISSING_PLAYER)
