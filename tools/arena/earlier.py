"""Loads the Master of another checkout, so that it can be played against today's.

That checkout's whole `kozel_core` is copied under a new name. It follows the match by replaying the
deal's record, so the two versions need to share only that format and the results of earlier deals.
"""

import atexit
import pickle
import shutil
import sys
import tempfile
from functools import cache, lru_cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any, cast

from kozel_core import DealResult, Match, Move, Wink, parse_action, write_record
from kozel_core.rules import Rules
from tools.arena.duel import Player

CORE = "kozel_core"


def master_of(checkout: Path, settings: dict[str, Any], *, winks: bool) -> Player:
    """Return the Master of a checkout, which also sends its signals as it did there."""
    core = _copied(checkout.resolve())
    master = import_module(f"{core}.computer.master")
    honest_winks = import_module(f"{core}.computer.signalling").honest_winks
    effort = master.FULL._replace(**settings)

    def view(match: Match, seat: int | None) -> Any:
        return _replayed(core, match.rules, write_record(match), match.results).view(seat)

    def move(match: Match, random: Random) -> Move:
        chosen = master.Master(random, effort).choose(view(match, match.turn))
        return cast(Move, parse_action(str(chosen)))

    def signals(match: Match, seat: int) -> list[Wink]:
        return [cast(Wink, parse_action(str(wink))) for wink in honest_winks(view(match, seat))]

    return Player(move, winks, signals)


@cache
def _copied(checkout: Path) -> str:
    """Make a checkout's core importable, and return its new name."""
    if not (checkout / CORE / "computer" / "master.py").is_file():
        raise ValueError(f"there is no Master in {checkout}")
    folder = Path(tempfile.mkdtemp(prefix="core_"))
    atexit.register(shutil.rmtree, folder)
    copy = folder / folder.name
    shutil.copytree(checkout / CORE, copy, ignore=shutil.ignore_patterns("__pycache__"))
    for file in copy.rglob("*.py"):
        file.write_text(file.read_text("utf-8").replace(CORE, copy.name), "utf-8")
    sys.path.append(str(folder))
    return copy.name


@lru_cache(maxsize=2)
def _replayed(core: str, rules: Rules, record: str, results: tuple[DealResult, ...]) -> Any:
    """Return the match as the other core has it."""

    class IntoOtherCore(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            return super().find_class(module.replace(CORE, core), name)

    own_results = IntoOtherCore(BytesIO(pickle.dumps(results))).load()
    return import_module(core).replay(_own_rules(core, rules), record, own_results)


@cache
def _own_rules(core: str, rules: Rules) -> Any:
    """Return the other core's rules. Options at their defaults are left out: it may lack them."""
    return import_module(core).rules_for(rules.id, rules.unusual_options, players=rules.players)
