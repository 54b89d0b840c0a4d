"""Finds the groups and the companies in which a person plays."""

import json

from bot.tables.service.service import TableService
from bot.tables.table import Table
from bot.tables.tournament import Tournament
from bot.tables.venue import is_company

MOST_CHATS = 50
_PLAYED_IN = """
    SELECT chat_id FROM (
        SELECT chat_id, played_at FROM standings WHERE player_id = ?1
        AND period = '' AND chat_id < 0
        UNION ALL SELECT company_id, played_at FROM company_members WHERE player_id = ?1
        UNION ALL SELECT last_group, 0 FROM players WHERE id = ?1 AND last_group)
    GROUP BY chat_id ORDER BY max(played_at) DESC LIMIT ?2"""


def chats_of(service: TableService, user_id: int) -> list[int]:
    """List those where they are playing, and then the latest. They may have left a group since."""
    live = (own.place.chat_id for own in _live(service, user_id))
    past = (own for (own,) in service.database.peek(_PLAYED_IN, (user_id, MOST_CHATS)))
    return [own for own in dict.fromkeys((*live, *past)) if own < 0 or is_company(own)]


def titles_of(service: TableService, user_id: int, chats: list[int]) -> dict[int, str]:
    sql = "SELECT id, title FROM chats WHERE id IN (SELECT value FROM json_each(?))"
    stored = {row["id"]: row["title"] for row in service.database.peek(sql, (json.dumps(chats),))}
    return {own.place.chat_id: own.venue.title for own in _live(service, user_id)} | stored


def _live(service: TableService, user_id: int) -> list[Table | Tournament]:
    return [*service.tables.of_player(user_id), *service.tournaments.knowing(user_id)]
