"""Members that `Rules` had before dealing became data and each mechanic got its own file."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from kozel_core.games.kozel24 import Kozel24
from kozel_core.model.pack import Dealing, Refill
from kozel_core.rules import catch, combinations, cut, eggs
from kozel_core.rules.base import Rules
from kozel_core.rules.one_card import OneCardRules

HAND_WITH_STOCK = 4


class _ReadFromDealing:
    def __init__(self, read: Callable[[Dealing], object]) -> None:
        self._read = read

    def __get__(self, rules: Rules | None, game: type[Rules]) -> object:
        if rules:
            return self._read(rules.dealing)
        try:
            return self._read(game(game.player_counts[0]).dealing)
        except (AttributeError, TypeError):  # a base, which cannot be set up
            return self


_OF_DEALING = {
    "has_stock": _ReadFromDealing(lambda dealing: dealing.refill is not Refill.NONE),
    "in_halves": _ReadFromDealing(lambda dealing: dealing.refill is Refill.SECOND_HALF),
    "showing": _ReadFromDealing(lambda dealing: dealing.show),
}
_ADDED: dict[type, dict[str, object]] = {
    Rules: {
        **_OF_DEALING,
        "at_the_cut": lambda self, dealer: cut.witnesses(self, dealer),
        "combinations_in": lambda self, hand, ranking: combinations.held_in(self, hand, ranking),
    },
    OneCardRules: {
        "caught_side": lambda self, trick: catch.caught_side(self.catch, self.sides, trick)
    },
    Kozel24: {"eggs_are_owed": lambda self, earlier: eggs.are_owed(self, earlier)},
}


def install() -> None:
    for cls, members in _ADDED.items():
        for name, member in members.items():
            setattr(cls, name, member)
    Rules.__init_subclass__ = classmethod(_read_old_dealing)  # type: ignore[assignment]


def _read_old_dealing(game: Any, /, **_: object) -> None:
    """A game that says how it is dealt in the old words gets a `dealing` made of them."""

    def dealing(rules: Any) -> Dealing:
        # The old members that this game does not set are read from its parent's dealing.
        rules.__dict__["dealing"] = inherited = super(game, rules).dealing
        if not rules.has_stock:
            return Dealing(show=rules.showing)
        refill = Refill.SECOND_HALF if rules.in_halves else Refill.DRAW
        return Dealing(inherited.hand or HAND_WITH_STOCK, refill, rules.showing)

    defined = {name for base in game.__mro__[: game.__mro__.index(Rules)] for name in vars(base)}
    if "dealing" not in vars(game) and not defined.isdisjoint(_OF_DEALING):
        game.dealing = cached_property(dealing)
        game.dealing.__set_name__(game, "dealing")
