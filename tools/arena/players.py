"""The arena's players, by name.

`name+signals` lets a player send signals, and `name:setting=value,…` tunes it.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from kozel_core import Move, View
from kozel_core.computer.effort import Effort
from kozel_core.computer.master import Master
from kozel_core.computer.players import Amateur, Novice
from tools.arena.duel import Player

NAMES = ("random", "novice", "amateur", "master", "baseline", "all-seeing", "ismcts")


def player_named(text: str, pace: Callable[[], float] | None = None) -> Player:
    """Build the player that a command-line name describes.

    `pace` gives ISMCTS its seconds for a move, unless the setting `seconds` does.
    """
    text, _, written = text.partition(":")
    name, winks, _ = text.partition("+signals")
    pairs = (setting.split("=") for setting in written.split(",") if setting)
    settings = {key: float(value) if "." in value else int(value) for key, value in pairs}
    if name == "all-seeing":
        from tools.arena.baselines import all_seeing_move

        return Player(all_seeing_move)
    move = _by_view(name, settings, pace)
    return Player(lambda match, random: move(match.view(match.turn), random), bool(winks))


def _by_view(
    name: str, settings: dict[str, Any], pace: Callable[[], float] | None
) -> Callable[[View, Random], Move]:
    # The compiled players are imported only if asked for.
    match name:
        case "random":
            return lambda view, random: random.choice(view.fair_moves)
        case "novice":
            return lambda view, _: Novice().choose(view)
        case "amateur":
            return lambda view, random: Amateur(random, **settings).choose(view)
        case "master":
            return lambda view, random: Master(random, Effort(**settings)).choose(view)
        case "baseline":
            from tools.arena.baselines import baseline_move

            return partial(baseline_move, **settings)
        case "ismcts":
            from tools.arena.ismcts import ismcts_move

            if "seconds" in settings or not pace:
                return partial(ismcts_move, **settings)
            return lambda view, random: ismcts_move(view, random, pace(), **settings)
    raise ValueError(f"no player {name!r}; there are {', '.join(NAMES)}")
