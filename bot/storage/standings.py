"""Wins and losses in matches that began without computers and were played to the end."""

from bot.storage.database import Database
from bot.values import Standing

_TOTALS = """
    SELECT players.id, name, surname, sum(won) AS wins, sum(NOT won) AS losses
    FROM matches
    JOIN match_players ON match_id = matches.id
    JOIN players ON players.id = player_id
    WHERE won IS NOT NULL AND {condition}
        AND NOT EXISTS (SELECT 1 FROM match_players WHERE match_id = matches.id AND player_id < 0)
    GROUP BY players.id
    ORDER BY wins DESC, losses, name, players.id"""


async def of_chat(database: Database, chat_id: int) -> list[Standing]:
    rows = await database.read(_TOTALS.format(condition="chat_id = ?"), (chat_id,))
    return [Standing(*row) for row in rows]


async def of_player(database: Database, player_id: int) -> Standing | None:
    """In all chats together."""
    rows = await database.read(_TOTALS.format(condition="player_id = ?"), (player_id,))
    return Standing(*rows[0]) if rows else None
