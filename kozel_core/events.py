"""What an action brought about. Pass events through `visible_to` before anyone sees them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from kozel_core import signals
from kozel_core.actions import Action, Move, Verb, Wink
from kozel_core.deal import Deal, Swap, Trick
from kozel_core.results import DealResult, Verdict
from kozel_core.rules import Rules


@dataclass(frozen=True, slots=True)
class Event:
    audience: frozenset[int] | None = field(default=None, kw_only=True)  # None: everyone


@dataclass(frozen=True, slots=True)
class Acted(Event):
    action: Action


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


def events_of(rules: Rules, action: Action, before: Deal, after: Deal) -> Iterator[Event]:
    match action:
        case Wink():
            yield Acted(action, audience=signals.audience(rules, action.seat))
        case Move(verb=Verb.PLAY):
            yield Acted(action)
        case _:
            yield Acted(action, audience=frozenset({action.seat}))
    if after.swaps != before.swaps:
        swap = after.swaps[-1]
        yield SwapSeen(swap, audience=frozenset({swap.giver, swap.taker}))
        if swap.returned:
            yield SideSwapped(rules.sides[swap.giver])
    if len(after.tricks) > len(before.tricks):
        yield TrickTaken(after.tricks[-1])
