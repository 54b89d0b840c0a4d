"""Carries a chain of keys from one practice table to the person's next.

Practice is dealt at the first tap, with no lobby to show a seal in. This way, the last key that the
person was shown is the seal of their next deal.
"""

import json
from collections.abc import Iterator
from dataclasses import replace

from bot.platform.storage.database import Database, Statement
from bot.tables.keys import KeyChain
from bot.tables.service.committer import Batch
from bot.tables.shuffling import handed_on
from bot.tables.table import Table


async def spare_keys_of(database: Database, user_id: int) -> KeyChain | None:
    rows = await database.read("SELECT chain FROM spare_keys WHERE player_id = ?", (user_id,))
    return KeyChain(**json.loads(rows[0]["chain"])) if rows else None


async def with_spare_keys(database: Database, table: Table) -> Table:
    if not table.venue.is_practice:
        return table
    return replace(table, keys=await spare_keys_of(database, table.opened_by))


def keep_spare_keys(batch: Batch, _: float) -> Iterator[Statement]:
    """Store the keys of a practice table that has ended, until another takes them."""
    for change in batch.tables:
        before, table = change
        owner = table.place.chat_id
        if not table.venue.is_practice or table.exercise or not table.has_player(owner):
            continue
        if not before:
            yield Statement("DELETE FROM spare_keys WHERE player_id = ?", (owner,))
        if change.ends_play and (chain := handed_on(table)):
            sql = "INSERT OR REPLACE INTO spare_keys VALUES (?, ?)"
            yield Statement(sql, (owner, json.dumps(chain._asdict())))
