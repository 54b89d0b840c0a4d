"""What a table opens with: a chat's house rules, or else what was last played there."""

import json
from collections.abc import Mapping
from functools import lru_cache

from bot.platform.storage.database import Database, Statement
from bot.tables.house_rules import HouseRules, check_unlocked
from bot.tables.options import DEFAULT_GAME, completed, with_table_options
from bot.tables.storage import members
from bot.tables.venue import is_company


def house_rules(database: Database, league_id: int) -> HouseRules | None:
    if league_id >= 0 and not is_company(league_id):
        return None
    sql = "SELECT name, game, options, is_locked, set_aside FROM house_rules WHERE id = ?"
    return next((house_rules_from(*row) for row in database.peek(sql, (league_id,))), None)


@lru_cache(maxsize=1024)  # so that a chat's tables share one value
def house_rules_from(
    name: str, game: str, options: str, is_locked: int = 0, set_aside: str = "{}"
) -> HouseRules:
    chosen = completed(game, json.loads(options))
    return HouseRules(name, game, chosen, bool(is_locked), json.loads(set_aside))


def save_house_rules(league_id: int, house: HouseRules | None) -> Statement:
    if not house:
        return Statement("DELETE FROM house_rules WHERE id = ?", (league_id,))
    row = league_id, house.name, house.game, json.dumps(house.options), house.is_locked
    sql = "INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?, ?, ?, ?)"
    return Statement(sql, (*row, json.dumps(house.set_aside)))


async def usual_choice(
    database: Database, league_id: int, game: str | None
) -> tuple[str, dict[str, str]]:
    """Return that game, or else the chat's usual one, with the options that it has there.

    What one table of a group has chosen does not bind the next, where others may sit. A company
    without house rules, and practice, go on as they last played.
    """
    if house := house_rules(database, league_id):
        game = game or house.game
        own = house.options if game == house.game else with_table_options({}, house.options)
        return game, completed(game, own)
    last = await members.chat(database, league_id)
    game = game or (last["game"] if last else DEFAULT_GAME)
    if not last or league_id < 0:
        return game, completed(game, {})
    sql = """SELECT options FROM matches WHERE chat_id = ? AND game = ? AND venue != 'exercise'
             ORDER BY id DESC LIMIT 1"""
    latest = await database.read(sql, (league_id, game))
    played: Mapping[str, str] = json.loads(latest[0]["options"]) if latest else {}
    return game, completed(game, with_table_options(played, json.loads(last["options"])))


async def allowed_choice(
    database: Database, league_id: int, game: str | None
) -> tuple[str, dict[str, str]]:
    """Return `usual_choice`, or raise `Denied` if locked house rules name another game."""
    if (house := house_rules(database, league_id)) and game and game != house.game:
        check_unlocked(house)
    return await usual_choice(database, league_id, game)
