"""What the database holds, read without the bot."""

import json
import sqlite3
from functools import lru_cache

from bot.tables.options import completed, rules_of
from bot.tables.storage.codec import result_from
from kozel_core import Ending, replay, rules_for
from tests.core.positions import history

_result = lru_cache(maxsize=4096)(result_from)


@lru_cache(maxsize=4096)
def replayed(record):
    number = int(record.split()[1])
    return replay(
        rules_for("kozel24"), record, history(*[Ending.POINTS] * number)[: number - 1]
    ).deal


@lru_cache(maxsize=4096)
def _match(game, options, players, record, results):
    rules = rules_of(game, completed(game, json.loads(options)), players)
    return replay(rules, record, [_result(n, text) for n, text in enumerate(results, 1) if text])


class Ledger:
    def __init__(self, path):
        self._path = path
        self._connection = None

    def rows(self, sql, *values):
        self._connection = self._connection or sqlite3.connect(self._path)
        return self._connection.execute(sql, values).fetchall()

    def close(self):
        if self._connection:
            self._connection.close()
        self._connection = None

    def records(self, match_id=None):
        sql = "SELECT record FROM deals WHERE ?1 IS NULL OR match_id = ?1 ORDER BY match_id, number"
        return [record for (record,) in self.rows(sql, match_id)]

    def match(self, match_id=None, number=1_000_000):
        """As it stands in that deal, or in its last. By default the newest match."""
        match_id = match_id or self.rows("SELECT max(id) FROM matches")[0][0]
        sql = "SELECT record, result FROM deals WHERE match_id = ? AND number <= ? ORDER BY number"
        deals = self.rows(sql, match_id, number)
        setups = self.rows(
            """SELECT game, options, (SELECT count(*) FROM match_players WHERE match_id = id)
               FROM matches WHERE id = ?""",
            match_id,
        )
        if not deals or not setups:  # /forget may erase it between the two
            return None
        return _match(*setups[0], deals[-1][0], tuple(result for _, result in deals))

    def actions(self):
        return [line for record in self.records() for line in record.splitlines()[3:]]

    def end_reasons(self):
        return [reason for (reason,) in self.rows("SELECT end_reason FROM matches ORDER BY id")]

    def seats_held(self, match_id, user_id):
        sql = "SELECT seat FROM match_players WHERE match_id = ? AND player_id = ?"
        seats = {seat for (seat,) in self.rows(sql, match_id, user_id)}
        for (state,) in self.rows("SELECT state FROM live_tables WHERE id = ?", match_id):
            seated = json.loads(state)["seats"]
            seats |= {n for n, seat in enumerate(seated) if seat and seat["player"] == user_id}
        return seats

    def starters(self):
        """Each match's people, by seat."""
        sql = "SELECT player_id FROM match_players WHERE match_id = ? ORDER BY seat"
        matches = self.rows("SELECT id FROM matches ORDER BY id")
        return [[player for (player,) in self.rows(sql, own)] for (own,) in matches]

    def game_state(self):
        """All that a refused request must leave as it was."""
        tables = ("live_tables", "live_cups", "deals", "matches", "match_players")
        return [self.rows(f"SELECT * FROM {table}") for table in tables]
