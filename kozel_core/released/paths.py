"""The import paths that modules had before the core was given rooms."""

import sys
from importlib import import_module
from types import ModuleType

from kozel_core.computer.mistake import Mistake
from kozel_core.games.kozel24 import Kozel24
from kozel_core.released.members import HAND_WITH_STOCK
from kozel_core.rules.combinations import are_of_suit

# Each old module of `kozel_core`, and where its names are now.
_MOVED = {
    "actions": "model.actions",
    "cards": "model.cards",
    "combinations": "model.tricks rules.combinations",
    "computer.manners": "computer.calls",
    "computer.master.critic": "computer.critic",
    "computer.master.player": "computer.master",
    "computer.slip": "computer.mistake",
    "computer.winks": "computer.signalling",
    "deal": "model.deal model.tricks model.questions model.swaps model.signals",
    "dealing": "rules.dealing",
    "engine": "rules.engine",
    "errors": "model.errors model.refusals",
    "events": "model.events rules.announcing",
    "imagine": "computer.sampling.imagine",
    "inference": "computer.sampling.inference",
    "one_card": "rules.one_card",
    "ranking": "model.ranking",
    "results": "model.results",
    "scatter": "computer.sampling.scatter",
    "scoring": "rules.scoring",
    "several_cards": "rules.several_cards",
    "signals": "rules.signals",
    "street": "rules.street",
}
_GONE: dict[str, object] = {
    "combinations.are_four_of_suit": lambda cards, suit: are_of_suit(cards, 4, suit),
    "computer.amateur.gain": lambda rules, result, side: rules.utility(result, side),
    "computer.slip.Slip": Mistake,
    "games.kozel24.LIMIT": Kozel24.target,
    "rules.HAND_WITH_STOCK": HAND_WITH_STOCK,
}


def install() -> None:
    for old, homes in _MOVED.items():
        module = sys.modules[f"kozel_core.{old}"] = ModuleType(f"kozel_core.{old}")
        for home in homes.split():
            names = vars(import_module(f"kozel_core.{home}"))
            vars(module).update({name: names[name] for name in names if not name.startswith("_")})
        package, _, name = module.__name__.rpartition(".")
        setattr(sys.modules[package], name, module)
    for old, value in _GONE.items():
        home, _, name = old.rpartition(".")
        setattr(import_module(f"kozel_core.{home}"), name, value)
