"""When the bot was not working, and when it last was."""

from bot.platform.storage.database import Database, Statement


def add_outage(began_at: float, ended_at: float) -> Statement:
    return Statement("INSERT OR REPLACE INTO outages VALUES (?, ?)", (began_at, ended_at))


def keep_outages_between(first: float, last: float) -> Statement:
    return Statement("DELETE FROM outages WHERE ended_at NOT BETWEEN ? AND ?", (first, last))


def save_last_working(moment: float) -> Statement:
    return Statement("INSERT OR REPLACE INTO last_working VALUES (1, ?)", (moment,))


async def outages(database: Database) -> list[tuple[float, float]]:
    rows = await database.read("SELECT began_at, ended_at FROM outages ORDER BY began_at")
    return [(began_at, ended_at) for began_at, ended_at in rows]


async def last_working(database: Database) -> float | None:
    rows = await database.read("SELECT at FROM last_working")
    return float(rows[0][0]) if rows else None
