"""Announcements that have been confirmed, and how far each has got."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.platform.storage.database import Database, Statement
from bot.tables.venue import Place


class Announcement(NamedTuple):
    id: int
    author_id: int
    text: str


def save(announcement: Announcement, places: Iterable[Place]) -> list[Statement]:
    addressing = "INSERT INTO addressees VALUES (?, ?, ?, ?, NULL)"
    return [
        Statement("INSERT INTO announcements VALUES (?, ?, ?)", announcement),
        *(Statement(addressing, (announcement.id, *place)) for place in places),
    ]


def tried(announcement_id: int, chat_id: int, *, reached: bool) -> Statement:
    sql = "UPDATE addressees SET reached = ? WHERE announcement_id = ? AND chat_id = ?"
    return Statement(sql, (reached, announcement_id, chat_id))


def delete(announcement_id: int) -> Statement:
    return Statement("DELETE FROM announcements WHERE id = ?", (announcement_id,))


async def unfinished(database: Database) -> list[Announcement]:
    rows = await database.read("SELECT * FROM announcements ORDER BY id")
    return [Announcement(*row) for row in rows]


async def addressees(database: Database, announcement_id: int) -> dict[Place, bool | None]:
    """Return whether each place has been reached, with None for those not yet tried."""
    sql = "SELECT chat_id, thread_id, post_id, reached FROM addressees WHERE announcement_id = ?"
    rows = await database.read(sql, (announcement_id,))
    return {Place(*row[:3]): None if row[3] is None else bool(row[3]) for row in rows}
