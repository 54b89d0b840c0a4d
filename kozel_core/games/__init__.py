"""The games, by id."""

from collections.abc import Mapping
from types import MappingProxyType

from kozel_core.errors import Malformed
from kozel_core.games.kozel24 import Kozel24
from kozel_core.rules import Rules

GAMES: Mapping[str, type[Rules]] = MappingProxyType({game.id: game for game in (Kozel24,)})


def rules_for(
    game: str, options: Mapping[str, str] | None = None, *, players: int | None = None
) -> Rules:
    """
    >>> dict(rules_for("kozel24", {"spas": "31"}).options)
    {'spas': '31', 'eggs_double': 'off', 'signals': 'partner'}
    """
    if game not in GAMES:
        raise Malformed(f"no game {game!r}")
    rules = GAMES[game]
    return rules(rules.player_counts[0] if players is None else players, options or {})
