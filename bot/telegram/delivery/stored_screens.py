"""Which message shows each screen, and a digest of what it shows."""

from typing import NamedTuple

from bot.platform.storage.database import Database, Statement


class ScreenKey(NamedTuple):
    table_id: int  # or a cup's; 0 for a screen of neither
    kind: str
    number: int = 0
    user_id: int = 0


class Posted(NamedTuple):
    chat_id: int
    thread_id: int | None
    receiver_id: int | None
    message_id: int
    digest: str | None
    post_id: int | None
    occasion: int
    buried: bool


def save_screen(key: ScreenKey, posted: Posted) -> Statement:
    sql = "INSERT OR REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return Statement(sql, (*key, *posted))


def delete_screen(key: ScreenKey) -> Statement:
    sql = "DELETE FROM screens WHERE (table_id, kind, number, user_id) = (?, ?, ?, ?)"
    return Statement(sql, key)


async def tables_with_screens(database: Database) -> set[int]:
    return {own for (own,) in await database.read("SELECT DISTINCT table_id FROM screens")}


def posted_screens(database: Database, table_id: int) -> dict[ScreenKey, Posted]:
    rows = database.peek("SELECT * FROM screens WHERE table_id = ?", (table_id,))
    return {ScreenKey(table_id, *row[1:4]): Posted(*row[4:]) for row in rows}
