"""Which updates and page commands have been dealt with. A receipt is committed with its move."""

import json
from dataclasses import dataclass
from typing import Any

from bot.platform.storage.database import Database, Statement

# Far more than can be committed and still unconfirmed: Telegram hands over 100 at a time.
RECEIPTS_KEPT = 10_000
# The page's are counted apart, or its moves could push out those of updates that are yet to be
# confirmed.
PAGE_PREFIX = "page:"
_LATEST = "FROM receipts WHERE (receipt GLOB ?) = ? ORDER BY id DESC"


@dataclass(slots=True)
class Receipt:
    text: str
    stored: bool = False


def save_receipt(receipt: Receipt) -> Statement:
    return Statement("INSERT INTO receipts (receipt) VALUES (?)", (receipt.text,))


def drop_old_receipts(*, of_page: bool = False) -> Statement:
    sql = f"DELETE FROM receipts WHERE id IN (SELECT id {_LATEST} LIMIT -1 OFFSET ?)"
    return Statement(sql, (f"{PAGE_PREFIX}*", of_page, RECEIPTS_KEPT))


async def latest_receipts(database: Database, *, of_page: bool = False) -> list[str]:
    """Return the receipts that are kept, the oldest first."""
    values = f"{PAGE_PREFIX}*", of_page, RECEIPTS_KEPT
    rows = await database.read(f"SELECT receipt {_LATEST} LIMIT ?", values)
    return [row[0] for row in reversed(rows)]


def park(receipt: str, update: dict[str, Any]) -> Statement:
    sql = "INSERT OR IGNORE INTO parked_updates (receipt, body) VALUES (?, ?)"
    return Statement(sql, (receipt, json.dumps(update)))


async def parked_updates(database: Database) -> list[dict[str, Any]]:
    """Return the updates that were put aside, the oldest first."""
    rows = await database.read("SELECT body FROM parked_updates WHERE json_valid(body) ORDER BY id")
    return [json.loads(body) for (body,) in rows]
