"""A table's options: its game's, and those that every table has."""

from collections.abc import Mapping
from functools import lru_cache

from kozel_core import rules_for
from kozel_core.computer.levels import Level
from kozel_core.games import GAMES
from kozel_core.rules import Option, Rules

DEFAULT_GAME = "kozel24"
SECONDS_A_MOVE = {"normal": 120, "fast": 30, "day": 24 * 3600}
TEMPO = Option("tempo", tuple(SECONDS_A_MOVE))
LEVEL = Option("level", tuple(level.value for level in Level))
TABLE_OPTIONS = (TEMPO, LEVEL)


def options_of(game: str) -> tuple[Option, ...]:
    return (*GAMES[game].known_options, *TABLE_OPTIONS)


def completed(game: str, chosen: Mapping[str, str]) -> dict[str, str]:
    """Every option of the game: as chosen where that is a value it has, else its default."""
    return {
        option.name: chosen[option.name]
        if chosen.get(option.name) in option.values
        else option.values[0]
        for option in options_of(game)
    }


def rules_of(game: str, options: Mapping[str, str]) -> Rules:
    return _rules(game, tuple((o.name, options[o.name]) for o in GAMES[game].known_options))


@lru_cache(maxsize=256)
def _rules(game: str, options: tuple[tuple[str, str], ...]) -> Rules:
    return rules_for(game, dict(options))
