"""What /forget erases."""

from bot.storage.database import Statement
from bot.tables.people import FORGOTTEN
from bot.tables.venue import Practice

FIRST_ALIAS = 2**62  # of the forgotten; far above any id that Telegram gives

_BY_PLAYER = ("standings", "meetings", "ratings", "summonses", "cup_winners", "courses")


def forget(user_id: int) -> list[Statement]:
    """Matches with others stay, with nobody named in this seat. Practice matches go altogether."""
    own = f"chat_id = ?1 AND venue = '{Practice.kind}'"
    practice = f"match_id IN (SELECT id FROM matches WHERE {own})"
    acquainted = "player_id IN (SELECT other_id FROM meetings WHERE player_id = ?1)"
    return [
        Statement(sql, (user_id,))
        for sql in (
            *(f"DELETE FROM {t} WHERE {practice}" for t in ("deals", "match_players", "stand_ins")),
            f"DELETE FROM matches WHERE {own}",
            *(
                f"UPDATE {table} SET player_id = {FORGOTTEN} WHERE player_id = ?1"
                for table in ("match_players", "stand_ins")
            ),
            # The next free alias, so that two forgotten partners do not add up to one.
            f"""UPDATE meetings SET other_id = (
                    SELECT max({FIRST_ALIAS}, max(other_id) + 1) FROM meetings WHERE {acquainted})
                WHERE other_id = ?1 AND {acquainted}""",
            *(f"DELETE FROM {table} WHERE player_id = ?1" for table in _BY_PLAYER),
            *(f"DELETE FROM {table} WHERE id = ?1" for table in ("players", "chats", "languages")),
        )
    ]
