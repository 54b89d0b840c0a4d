"""The games, by id."""

from collections.abc import Mapping
from types import MappingProxyType

from kozel_core.games.big import Big
from kozel_core.games.bura import Bura
from kozel_core.games.bura31 import Bura31
from kozel_core.games.burkozel import Burkozel
from kozel_core.games.jacks import Jacks
from kozel_core.games.kozel8 import Kozel8
from kozel_core.games.kozel24 import Kozel24
from kozel_core.games.kozel32 import Kozel32
from kozel_core.games.kozel36 import Kozel36
from kozel_core.games.turnup import Turnup
from kozel_core.model.errors import Malformed
from kozel_core.model.refusals import Obstacle
from kozel_core.rules import Rules

_IN_ORDER: tuple[type[Rules], ...] = (
    Kozel24,
    Kozel8,
    Kozel32,
    Turnup,
    Big,
    Jacks,
    Burkozel,
    Kozel36,
    Bura,
    Bura31,
)
GAMES: Mapping[str, type[Rules]] = MappingProxyType({game.id: game for game in _IN_ORDER})
COMMONEST = (Kozel24.id, Kozel8.id, Bura31.id)  # a list of games shows these first


def rules_for(
    game: str, options: Mapping[str, str] | None = None, *, players: int | None = None
) -> Rules:
    """Set a game up by its id, with defaults for whatever is left out, or raise `Malformed`.

    >>> dict(rules_for("burkozel", {"limit": "6"}).options)
    {'limit': '6', 'four_ends': 'on', 'closed': 'off'}
    """
    rules = _game(game)
    return rules(rules.player_counts[0] if players is None else players, options or {})


def obstacle_to(
    game: str, options: Mapping[str, str] | None = None, *, players: int | None = None
) -> Obstacle | None:
    """Return why `rules_for` would refuse these options and players, or None if it would not.

    >>> print(obstacle_to("jacks", {"dealing": "halves"}, players=3))
    halves-need-four
    """
    rules = _game(game)
    return rules.obstacle(rules.player_counts[0] if players is None else players, options or {})


def _game(game: str) -> type[Rules]:
    if game not in GAMES:
        raise Malformed(f"no game {game!r}")
    return GAMES[game]
