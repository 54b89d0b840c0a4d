"""Which updates have been dealt with. A receipt is committed together with its move."""

import json
from dataclasses import dataclass
from typing import Any

from bot.storage.database import Database, Statement

# Far more than can be committed and still unconfirmed: Telegram hands over 100 at a time.
RECEIPTS_KEPT = 10_000


@dataclass(slots=True)
class Receipt:
    text: str
    stored: bool = False


def save_receipt(receipt: Receipt) -> Statement:
    return Statement("INSERT INTO receipts (receipt) VALUES (?)", (receipt.text,))


def drop_old_receipts() -> Statement:
    sql = "DELETE FROM receipts WHERE id <= (SELECT max(id) FROM receipts) - ?"
    return Statement(sql, (RECEIPTS_KEPT,))


async def latest_receipts(database: Database) -> list[str]:
    """Oldest first."""
    sql = "SELECT receipt FROM receipts ORDER BY id DESC LIMIT ?"
    return [row[0] for row in reversed(await database.read(sql, (RECEIPTS_KEPT,)))]


def park(receipt: str, update: dict[str, Any]) -> Statement:
    sql = "INSERT OR IGNORE INTO parked_updates (receipt, body) VALUES (?, ?)"
    return Statement(sql, (receipt, json.dumps(update)))


def unpark(receipt: str) -> Statement:
    return Statement("DELETE FROM parked_updates WHERE receipt = ?", (receipt,))


async def parked_updates(database: Database) -> list[dict[str, Any]]:
    """Oldest first."""
    rows = await database.read("SELECT body FROM parked_updates WHERE json_valid(body) ORDER BY id")
    return [json.loads(body) for (body,) in rows]
