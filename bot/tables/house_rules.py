"""«Правила двора»: the game and the options that a group or a company has made its own."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from bot.tables.denials import Denial, Denied
from bot.tables.options import completed, game_options, with_table_options


class Playing(Protocol):
    """A table or a tournament."""

    @property
    def game(self) -> str: ...

    @property
    def options(self) -> Mapping[str, str]: ...


class HouseRules(NamedTuple):
    name: str  # It is the users' text, and may be empty.
    game: str
    options: Mapping[str, str]  # The tempo and the level among them are never locked.
    is_locked: bool = False  # No table may change the game or its options.
    # The options of each game that they have been switched from, so that a switch loses nothing.
    set_aside: Mapping[str, Mapping[str, str]] = {}

    def are_followed_at(self, own: Playing) -> bool:
        return self.are_followed(own.game, own.options)

    def switched_to(self, game: str, options: Mapping[str, str] | None = None) -> "HouseRules":
        """Return them for that game: with these options, or those that it had, or the usual."""
        set_aside = {**self.set_aside, self.game: self.options}
        earlier = with_table_options(set_aside.pop(game, {}), self.options)
        return self._replace(
            game=game, options=completed(game, options or earlier), set_aside=set_aside
        )

    def are_followed(self, game: str, options: Mapping[str, str]) -> bool:
        return game == self.game and game_options(game, options) == game_options(game, self.options)

    def put_on(self, options: Mapping[str, str]) -> dict[str, str]:
        """Return these rules' options, with the tempo and the level that a table already has."""
        return with_table_options(self.options, options)


def usual_rules(game: str) -> HouseRules:
    """Return what stands for house rules where there are none."""
    return HouseRules("", game, completed(game, {}))


def check_unlocked(house: HouseRules | None) -> None:
    if house and house.is_locked:
        raise Denied(Denial.RULES_LOCKED)
