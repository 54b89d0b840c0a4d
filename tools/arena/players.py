"""The arena's players, by name.

`name+signals` lets a player send signals, `name:setting=value,…` tunes it, and `master@FOLDER` is
the Master of another checkout. They combine in that order.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from kozel_core import Move, View
from kozel_core.computer.effort import Effort
from kozel_core.computer.master import FULL, Master
from kozel_core.computer.players import Amateur, Novice
from tools.arena.duel import Player
from tools.arena.earlier import master_of

NAMES = (
    *("random", "novice", "amateur", "master", "baseline", "all-seeing", "ismcts"),
    *("network", "tireless", "knows-network", "sees-partner"),
)

EFFORTS = {
    "master": FULL,
    "tireless": FULL._replace(moves=30 * FULL.moves, layouts=30 * FULL.layouts),
    # This one has an exact model of the others if they are all `network`.
    "knows-network": FULL._replace(
        temperature=0.01, stray_share=0.01, worth_of_usual=0, solved_share=0
    ),
}


def player_named(text: str, pace: Callable[[], float] | None = None) -> Player:
    """Build the player that a command-line name describes.

    `pace` gives ISMCTS its seconds for a move, unless the setting `seconds` does.
    """
    text, _, checkout = text.partition("@")
    text, _, written = text.partition(":")
    name, signals, _ = text.partition("+signals")
    pairs, winks = (setting.split("=") for setting in written.split(",") if setting), bool(signals)
    settings: dict[str, Any] = {
        key: (float if "." in value else int)(value) for key, value in pairs
    }
    if checkout:
        if name != "master":
            raise ValueError("only the Master can be taken from another checkout")
        return master_of(Path(checkout), settings, winks=winks)
    if name == "all-seeing":
        from tools.arena.baselines import all_seeing_move

        return Player(all_seeing_move)
    if name == "sees-partner":
        from tools.arena.probes import seeing_partners_move

        return Player(partial(seeing_partners_move, effort=Effort(**settings)), winks)
    move = _by_view(name, settings, pace)
    return Player(lambda match, random: move(match.view(match.turn), random), winks)


def _by_view(
    name: str, settings: dict[str, Any], pace: Callable[[], float] | None
) -> Callable[[View, Random], Move]:
    if name in EFFORTS:
        effort = EFFORTS[name]._replace(**settings)
        return lambda view, random: Master(random, effort).choose(view)
    # The compiled players are imported only if asked for.
    match name:
        case "random":
            return lambda view, random: random.choice(view.fair_moves)
        case "novice":
            return lambda view, _: Novice().choose(view)
        case "amateur":
            return lambda view, random: Amateur(random, **settings).choose(view)
        case "network":
            from tools.arena.probes import network_move

            return network_move
        case "baseline":
            from tools.arena.baselines import baseline_move

            return partial(baseline_move, **settings)
        case "ismcts":
            from tools.arena.ismcts import ismcts_move

            if "seconds" in settings or not pace:
                return partial(ismcts_move, **settings)
            return lambda view, random: ismcts_move(view, random, pace(), **settings)
    raise ValueError(f"no player {name!r}; there are {', '.join(NAMES)}")
