"""Bans, and the new ids of groups that have become supergroups."""

from bot.platform.storage.database import Database, Statement


def ban(own: int, at: float) -> list[Statement]:
    return [
        Statement("INSERT OR IGNORE INTO bans VALUES (?, ?)", (own, at)),
        Statement("DELETE FROM summonses WHERE ?1 IN (player_id, chat_id)", (own,)),
    ]


def upgrade(old_id: int, new_id: int) -> list[Statement]:
    return [
        Statement("INSERT OR REPLACE INTO upgrades VALUES (?, ?)", (old_id, new_id)),
        Statement("UPDATE OR REPLACE bans SET id = ?2 WHERE id = ?1", (old_id, new_id)),
    ]


async def banned(database: Database) -> list[int]:
    """Return the banned ids, the latest first."""
    return [own for (own,) in await database.read("SELECT id FROM bans ORDER BY banned_at DESC")]


async def last_group(database: Database, user_id: int) -> int | None:
    rows = await database.read("SELECT last_group FROM players WHERE id = ?", (user_id,))
    return rows[0][0] if rows else None
