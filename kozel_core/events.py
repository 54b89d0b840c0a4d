"""What an action brought about. Pass events through `visible_to` before anyone sees them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from kozel_core import signals
from kozel_core.actions import Action, Move, Verb, Wink
from kozel_core.deal import Deal, Play, Swap, Trick
from kozel_core.results import DealResult, Verdict
from kozel_core.rules import Rules

_PUBLIC_VERBS = (Verb.PLAY, Verb.LAY, Verb.CALL_CUT, Verb.CALL_REVOKE, Verb.CLAIM, Verb.SCORE)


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


def events_of(rules: Rules, action: Action, before: Deal, after: Deal) -> Iterator[Event]:
    match action:
        case Wink():
            yield Acted(action, audience=signals.audience(rules, action.seat))
        case Move(verb=Verb.PLAY) if after.all_tricks[-1].plays[-1].face_down:
            yield Acted(action, audience=frozenset({action.seat}))
            yield Discarded(action.seat, len(action.cards))
        case Move(verb=Verb.OFFER_CUT | Verb.SKIP_CUT):
            yield Acted(action, audience=rules.at_the_cut(action.seat))
        case Move() if action.verb in _PUBLIC_VERBS:
            yield Acted(action)
        case _:
            yield Acted(action, audience=frozenset({action.seat}))
    if after.swaps != before.swaps:
        swap = after.swaps[-1]
        yield SwapSeen(swap, audience=frozenset({swap.giver, swap.taker}))
        if swap.returned:
            yield SideSwapped(rules.sides[swap.giver])
    if len(after.tricks) > len(before.tricks):
        trick = after.tricks[-1]
        yield TrickTaken(trick.seen_by(None))
        discards = tuple(play for play in trick.plays if play.face_down)
        if discards and rules.taker_sees_discards:
            yield DiscardsSeen(discards, audience=frozenset({trick.winner}))
