"""The events that actions cause. Pass them through `visible_to` before anyone sees them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kozel_core.model.actions import Action
from kozel_core.model.results import DealResult, Verdict
from kozel_core.model.swaps import Swap
from kozel_core.model.tricks import Play, Trick


@dataclass(frozen=True, slots=True)
class Event:
    audience: frozenset[int] | None = field(default=None, kw_only=True)  # None means everyone


@dataclass(frozen=True, slots=True)
class Acted(Event):
    action: Action


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """A seat has put cards face down. The others learn only how many."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class DiscardsSeen(Event):
    """The taker of a trick has seen the cards that lay face down in it."""

    plays: tuple[Play, ...]


@dataclass(frozen=True, slots=True)
class SwapSeen(Event):
    """The two partners in a swap have seen a card that changes hands."""

    swap: Swap


@dataclass(frozen=True, slots=True)
class SideSwapped(Event):
    """A side has completed a swap. Everyone learns this, but not the cards."""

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
    """Return the events that a seat may know of. The seat None is a spectator."""
    return tuple(event for event in events if event.audience is None or seat in event.audience)
