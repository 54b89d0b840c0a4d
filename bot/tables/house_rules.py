"""«Правила двора»: the game and the options that a group or a company has made its own."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.tables.denials import Denial, Denied
from bot.tables.options import game_options, with_table_options


class HouseRules(NamedTuple):
    name: str  # It is the users' text, and may be empty.
    game: str
    options: Mapping[str, str]  # The tempo and the level among them are never locked.
    is_locked: bool = False  # No table may change the game or its options.

    def are_followed(self, game: str, options: Mapping[str, str]) -> bool:
        return game == self.game and game_options(game, options) == game_options(game, self.options)

    def put_on(self, options: Mapping[str, str]) -> dict[str, str]:
        """Return these rules' options, with the tempo and the level that a table already has."""
        return with_table_options(self.options, options)


def check_unlocked(house: HouseRules | None) -> None:
    if house and house.is_locked:
        raise Denied(Denial.RULES_LOCKED)
