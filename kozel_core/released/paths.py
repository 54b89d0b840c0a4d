"""The import paths that modules had before the core was given rooms."""

import sys
from importlib import import_module
from types import ModuleType

from kozel_core.model.cards import Cards, Suit
from kozel_core.rules.combinations import are_of_suit

# Each old module of `kozel_core`, and where its names are now.
_MOVED = {
    "actions": "model.actions",
    "cards": "model.cards",
    "combinations": "model.tricks rules.combinations",
    "deal": "model.deal model.tricks model.questions model.swaps model.signals",
    "dealing": "rules.dealing",
    "engine": "rules.engine",
    "errors": "model.errors model.refusals",
    "events": "model.events rules.announcing",
    "imagine": "computer.sampling.imagine",
    "one_card": "rules.one_card",
    "ranking": "model.ranking",
    "results": "model.results",
    "scoring": "rules.scoring",
    "several_cards": "rules.several_cards",
    "signals": "rules.signals",
    "street": "rules.street",
}


def install() -> None:
    for old, homes in _MOVED.items():
        module = sys.modules[f"kozel_core.{old}"] = ModuleType(f"kozel_core.{old}")
        for home in homes.split():
            names = vars(import_module(f"kozel_core.{home}"))
            vars(module).update({name: names[name] for name in names if not name.startswith("_")})
        setattr(sys.modules["kozel_core"], old, module)
    vars(sys.modules["kozel_core.combinations"])["are_four_of_suit"] = _are_four_of_suit


def _are_four_of_suit(cards: Cards, suit: Suit) -> bool:
    return are_of_suit(cards, 4, suit)
