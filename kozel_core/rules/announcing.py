"""Works out which events an action causes, and who may know of each."""

from collections.abc import Iterator

from kozel_core.model.actions import Action, Move, Verb, Wink
from kozel_core.model.deal import Deal
from kozel_core.model.events import (
    Acted,
    Discarded,
    DiscardsSeen,
    Event,
    SideSwapped,
    SwapSeen,
    TrickTaken,
)
from kozel_core.rules import cut, signals
from kozel_core.rules.base import Rules

_PUBLIC_VERBS = (Verb.PLAY, Verb.LAY, Verb.CALL_CUT, Verb.CALL_REVOKE, Verb.CLAIM, Verb.SCORE)


def events_of(rules: Rules, action: Action, before: Deal, after: Deal) -> Iterator[Event]:
    match action:
        case Wink():
            yield Acted(action, audience=signals.audience(rules, action.seat))
        case Move(verb=Verb.PLAY) if after.all_tricks[-1].plays[-1].face_down:
            yield Acted(action, audience=frozenset({action.seat}))
            yield Discarded(action.seat, len(action.cards))
        case Move(verb=Verb.OFFER_CUT | Verb.SKIP_CUT):
            yield Acted(action, audience=cut.witnesses(rules, action.seat))
        case Move() if action.verb in _PUBLIC_VERBS:
            yield Acted(action)
        case _:
            yield Acted(action, audience=frozenset({action.seat}))
    if after.swapping != before.swapping:
        swap = after.swapping.swaps[-1]
        yield SwapSeen(swap, audience=frozenset({swap.giver, swap.taker}))
        if swap.returned:
            yield SideSwapped(rules.sides[swap.giver])
    if len(after.tricks) > len(before.tricks):
        trick = after.tricks[-1]
        yield TrickTaken(trick.seen_by(None))
        discards = tuple(play for play in trick.plays if play.face_down)
        if discards and rules.taker_sees_discards:
            yield DiscardsSeen(discards, audience=frozenset({trick.winner}))
