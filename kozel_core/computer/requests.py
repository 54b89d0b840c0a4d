"""What a partner has asked for by signals, and is still waiting for."""

from collections.abc import Sequence
from math import ceil

from kozel_core.computer.signalling import ASKS_FOR, FAT, failed_to_follow, tells_of_hands
from kozel_core.model.actions import Signal
from kozel_core.model.cards import Card
from kozel_core.model.ranking import TRUMPS, Lead
from kozel_core.model.signals import SeenSignal
from kozel_core.model.tricks import Trick
from kozel_core.view import View


def asked_for(view: View) -> set[Card]:
    """Return the cards in hand that would do what a partner has asked for."""
    if view.trick:
        is_asked = any(_is_a_partners(view, s) and _asks_for_points(view, s) for s in view.signals)
        return {card for card in view.hand if is_asked and view.rules.card_points[card] >= FAT}
    suits = {_suit_meant(view, seen) for seen in requested_leads(view)}
    return {card for card in view.hand if view.ranking.suit_of(card) in suits}


def requested_leads(view: View) -> list[SeenSignal]:
    """Return the partners' requests for a lead that still stand, between two tricks."""
    signals = () if view.trick else view.signals
    return [seen for seen in signals if asks_for_a_lead(view, seen) and _stands(view, seen)]


def asks_for_a_lead(view: View, seen: SeenSignal) -> bool:
    """Return whether a signal is a partner's request for a lead, standing or not."""
    return seen.signal in ASKS_FOR and _is_a_partners(view, seen)


def _is_a_partners(view: View, seen: SeenSignal) -> bool:
    sides = view.rules.sides
    return view.seat is not None and seen.seat != view.seat and sides[seen.seat] == sides[view.seat]


def _asks_for_points(view: View, seen: SeenSignal) -> bool:
    assert view.trick
    if seen.signal is not Signal.MY_TRICK or seen.plays_before // view.rules.players < len(
        view.tricks
    ):
        return False
    has_played = any(play.seat == seen.seat for play in view.trick.plays)
    return view.trick.winner == seen.seat or not has_played


def _suit_meant(view: View, seen: SeenSignal) -> Lead:
    return TRUMPS if ASKS_FOR[seen.signal] == view.trump_suit else ASKS_FOR[seen.signal]


def _stands(view: View, seen: SeenSignal) -> bool:
    """Return whether a request is unanswered.

    One for a plain suit also lapses when another seat leads it, or its sender runs out of trumps.
    """
    since = view.tricks[ceil(seen.plays_before / view.rules.players) :]
    if any(trick.plays[0].seat == view.seat for trick in since):
        return False
    suit = _suit_meant(view, seen)
    if suit == TRUMPS:
        return True
    return all(trick.suit != suit for trick in since) and not _has_run_out(view, seen, since)


def _has_run_out(view: View, seen: SeenSignal, since: Sequence[Trick]) -> bool:
    """Return whether a signal's sender has since shown or said that they have no trumps left."""
    if not tells_of_hands(view.rules):
        return False
    has_said = any(
        (later.seat, later.signal, later.suit) == (seen.seat, Signal.NO_MORE, TRUMPS)
        for later in view.signals
        if later.plays_before > seen.plays_before
    )
    return has_said or failed_to_follow(view, seen.seat, TRUMPS, since)
