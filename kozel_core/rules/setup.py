"""Who plays, on which sides, and with which options."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType
from typing import ClassVar, cast

from kozel_core.model.errors import Malformed
from kozel_core.model.refusals import Obstacle


class Aspect(StrEnum):
    """The part of a game that an option changes. A lobby shows the options in these groups."""

    MAIN = "main"  # the few that most tables change
    DEALING = "dealing"  # all that comes before the first lead
    PLAY = "play"
    SCORING = "scoring"


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    values: tuple[str, ...]  # the default comes first
    aspect: Aspect = Aspect.MAIN
    needs_partners: bool = False  # it makes no difference where each plays alone


@dataclass(frozen=True)
class Setup:
    """A game's number of players and its options. Options that are left out take their defaults."""

    players: int
    options: Mapping[str, str] = field(default_factory=dict, hash=False)

    id: ClassVar[str]
    player_counts: ClassVar[tuple[int, ...]]  # the default comes first
    known_options: ClassVar[tuple[Option, ...]]

    def __post_init__(self) -> None:
        if obstacle := self.obstacle(self.players, self.options):
            raise Malformed(f"{obstacle}: {self.id} for {self.players} with {dict(self.options)}")
        object.__setattr__(self, "options", MappingProxyType(self._completed(self.options)))

    def __reduce__(self) -> tuple[type["Setup"], tuple[int, dict[str, str]]]:
        # Views are pickled for the computer players' processes, and a mapping proxy cannot be.
        return type(self), (self.players, dict(self.options))

    @classmethod
    def obstacle(cls, players: int, options: Mapping[str, str]) -> Obstacle | None:
        """Return why the game cannot be set up with these players and options, if it cannot."""
        if players not in cls.player_counts:
            return Obstacle.PLAYER_COUNT
        known = {option.name: option.values for option in cls.known_options}
        if any(value not in known.get(name, ()) for name, value in options.items()):
            return Obstacle.UNKNOWN_OPTION
        return cls.clash(players, cls._completed(options))

    @classmethod
    def clash(cls, players: int, options: Mapping[str, str]) -> Obstacle | None:
        """Return why a player count and options that are each valid do not go together, if so."""
        return None

    @classmethod
    def _completed(cls, options: Mapping[str, str]) -> dict[str, str]:
        return {known.name: options.get(known.name, known.values[0]) for known in cls.known_options}

    def chosen(self, option: Option) -> str:
        """Return an option's value, or its default if this game does not offer the option."""
        return self.options.get(option.name, option.values[0])

    @property
    def options_that_matter(self) -> list[Option]:
        """Return the options that can make a difference with these sides, in order of aspect."""
        has_partners = self.side_count < self.players
        found = (own for own in self.known_options if has_partners or not own.needs_partners)
        return sorted(found, key=lambda own: list(Aspect).index(own.aspect))

    @property
    def unusual_options(self) -> dict[str, str]:
        """Return those of them that are not at their defaults, with their values."""
        chosen = ((own, self.options[own.name]) for own in self.options_that_matter)
        return {own.name: value for own, value in chosen if value != own.values[0]}

    @property
    def side_count(self) -> int:
        return self.players

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """Return each seat's side. Teams sit alternately."""
        return tuple(seat % self.side_count for seat in range(self.players))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def right_of(self, seat: int) -> int:
        return (seat - 1) % self.players

    def clockwise_from(self, seat: int) -> list[int]:
        return [(seat + step) % self.players for step in range(self.players)]

    def seats_of(self, side: int) -> list[int]:
        return [seat for seat, its_side in enumerate(self.sides) if its_side == side]


def number_in(option: Option) -> int:
    """Make a property that gives the option's chosen value as a number.

    It is typed as `int`, so that a game can write `target = number_in(LIMIT)`.
    """
    return cast(int, property(lambda setup: int(setup.chosen(option))))
