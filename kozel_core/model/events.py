"""What an action brought about. Pass events through `visible_to` before anyone sees them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kozel_core.model.actions import Action
from kozel_core.model.results import DealResult, Verdict
from kozel_core.model.swaps import Swap
from kozel_core.model.tricks import Play, Trick


@dataclass(frozen=True, slots=True)
class Event:
    audience: frozenset[int] | None = field(default=None, kw_only=True)  # None: everyone


@dataclass(frozen=True, slots=True)
class Acted(Event):
    action: Action


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """All that the table learns of cards put face down."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class DiscardsSeen(Event):
    plays: tuple[Play, ...]


@dataclass(frozen=True, slots=True)
class SwapSeen(Event):
    swap: Swap


@dataclass(frozen=True, slots=True)
class SideSwapped(Event):
    side: int


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    trick: Trick


@dataclass(frozen=True, slots=True)
class DealEnded(Event):
    result: DealResult


@dataclass(frozen=True, slots=True)
class MatchEnded(Event):
    verdict: Verdict


def visible_to(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events that a seat, or a spectator (None), may know of."""
    return tuple(event for event in events if event.audience is None or seat in event.audience)
