"""A table's options: its game's, and those that every table has."""

from collections.abc import Mapping
from functools import lru_cache

from bot.tables.denials import Denial
from kozel_core import Obstacle, RecordKind, obstacle_to, rules_for
from kozel_core.computer.levels import Level
from kozel_core.games import GAMES
from kozel_core.rules import Option, Rules

DEFAULT_GAME = "kozel24"
SECONDS_A_MOVE = {"normal": 120, "fast": 30, "hour": 3600, "day": 24 * 3600}
SLOW_TEMPOS = ("hour", "day")  # at which nobody sits watching the table
TEMPO = Option("tempo", tuple(SECONDS_A_MOVE))
LEVEL = Option("level", tuple(level.value for level in Level))
TABLE_OPTIONS = (TEMPO, LEVEL)


def options_of(game: str) -> tuple[Option, ...]:
    return (*GAMES[game].known_options, *TABLE_OPTIONS)


def completed(game: str, chosen: Mapping[str, str]) -> dict[str, str]:
    """Return every option of the game, as chosen if that value is valid and else its default."""
    valid = {o.name: chosen[o.name] for o in options_of(game) if chosen.get(o.name) in o.values}
    return {option.name: option.values[0] for option in options_of(game)} | valid


def with_table_options(chosen: Mapping[str, str], kept: Mapping[str, str]) -> dict[str, str]:
    """Return the chosen options with the tempo and the level that the table already had."""
    return {**chosen, **{o.name: kept[o.name] for o in TABLE_OPTIONS if o.name in kept}}


def game_options(game: str, options: Mapping[str, str]) -> dict[str, str]:
    """Return the options that are rules of the game, without those that every table has."""
    return {option.name: options[option.name] for option in GAMES[game].known_options}


def is_offered(game: str, name: str, value: str) -> bool:
    return any(option.name == name and value in option.values for option in options_of(game))


def option_values(options: Mapping[str, str]) -> dict[str, str | int]:
    """Turn digits into numbers, because the catalogue selects a wording only by a real number."""
    return {name: int(value) if value.isdigit() else value for name, value in options.items()}


def rules_of(game: str, options: Mapping[str, str], seated: int = 0) -> Rules:
    """Return the rules for the smallest table that so many fit at, or else for the largest."""
    return _rules(game, tuple((o.name, options[o.name]) for o in GAMES[game].known_options), seated)


def usual_table_rules(game: str, options: Mapping[str, str]) -> Rules:
    """Return the rules for the game's usual number of players, or for the nearest to it."""
    return rules_of(game, options, GAMES[game].player_counts[0])


def seat_counts(game: str, options: Mapping[str, str]) -> list[int]:
    """Return the numbers of players that these options allow, in rising order."""
    own = game_options(game, options)
    return sorted(n for n in GAMES[game].player_counts if not obstacle_to(game, own, players=n))


def has_several_deals(rules: Rules) -> bool:
    return rules.record_kind is not RecordKind.NONE or rules.sets_to_win > 1


def what_forbids(game: str, options: Mapping[str, str], seated: int) -> Denial | None:
    """Return why a match cannot start with so many players, or None if it can."""
    if seated < seat_counts(game, options)[0]:
        return Denial.SEATS_EMPTY
    rules = rules_of(game, options, seated)
    obstacle = obstacle_to(game, rules.options, players=seated)
    if obstacle is Obstacle.PLAYER_COUNT:
        return Denial.SEATS_EMPTY if seated < rules.players else Denial.TOO_MANY_PLAYERS
    return Denial(obstacle.value) if obstacle else None


@lru_cache(maxsize=1024)
def _rules(game: str, options: tuple[tuple[str, str], ...], seated: int) -> Rules:
    chosen = dict(options)
    counts = seat_counts(game, chosen)
    return rules_for(game, chosen, players=next((n for n in counts if n >= seated), counts[-1]))
