"""The basic groups that something is stored about. Any of them may become a supergroup."""

from bot.platform.storage.database import Database

SUPERGROUPS_BELOW = -(10**12)


def is_basic_group(chat_id: int) -> bool:
    return SUPERGROUPS_BELOW < chat_id < 0


def has_played(database: Database, chat_id: int) -> bool:
    """Return whether a match has been begun in this chat, or in the group that it succeeds."""
    return bool(database.peek("SELECT 1 FROM chats WHERE id = ?", (chat_id,)))


async def basic_groups(database: Database) -> dict[int, str]:
    """Return their titles by id. The title is empty if no match has been begun there."""
    rows = await database.read(
        """SELECT id, max(title) FROM (
               SELECT id, title FROM chats WHERE id BETWEEN ?1 AND -1
               UNION ALL SELECT id, '' FROM languages WHERE id BETWEEN ?1 AND -1
               UNION ALL SELECT id, '' FROM house_rules WHERE id BETWEEN ?1 AND -1
               UNION ALL SELECT id, '' FROM bans WHERE id BETWEEN ?1 AND -1
               UNION ALL SELECT chat_id, '' FROM summonses WHERE chat_id BETWEEN ?1 AND -1)
           GROUP BY id""",
        (SUPERGROUPS_BELOW,),
    )
    return {row[0]: row[1] for row in rows}
