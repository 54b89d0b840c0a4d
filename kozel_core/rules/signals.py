"""Signals between partners: when they may be sent, who sees them, and what suit they mean."""

from collections.abc import Sequence

from kozel_core.model.actions import Signal, Wink
from kozel_core.model.deal import Deal
from kozel_core.model.ranking import Lead
from kozel_core.model.refusals import Reason, Refusal
from kozel_core.model.results import DealResult, Ending
from kozel_core.model.signals import SeenSignal, SentSignal
from kozel_core.rules.base import Rules
from kozel_core.rules.setup import Aspect, Option

SIGNALS_OPTION = Option("signals", ("partner", "open", "off"), Aspect.PLAY, needs_partners=True)
SIGNALS_PER_TRICK = 2

# The signals of games in which clubs are always trumps, so that asking for clubs is not needed.
CLUB_TRUMPS_PALETTE = tuple(signal for signal in Signal if signal is not Signal.LEAD_CLUBS)
# Where the trump suit changes, the sign of clubs asks for clubs.
CHANGING_TRUMPS_PALETTE = tuple(signal for signal in Signal if signal is not Signal.LEAD_TRUMPS)
LEAD_A_SUIT = (Signal.LEAD_SPADES, Signal.LEAD_HEARTS, Signal.LEAD_DIAMONDS, Signal.LEAD_CLUBS)

ABOUT_LED_SUIT = (Signal.MORE, Signal.NO_MORE)


def palette(rules: Rules) -> tuple[Signal, ...]:
    """Return the signals that may be sent at this table, or none if they are switched off."""
    return () if rules.options.get("signals") == "off" else rules.palette


def is_blind(rules: Rules, number: int, earlier: Sequence[DealResult]) -> bool:
    """Return whether this is the blind deal: the first, which partners play without signals.

    A deal that was thrown in for a weak hand does not count, since nobody played it.
    """
    never_played = sum(result.ending is Ending.WEAK_HAND for result in earlier)
    return rules.has_blind_deal and number - never_played == 1


def refusal(rules: Rules, deal: Deal, wink: Wink) -> Refusal | None:
    if wink.signal not in palette(rules):
        return Refusal(Reason.SIGNALS_OFF)
    if deal.blind:
        return Refusal(Reason.BLIND_DEAL)
    trick_began = len(deal.tricks) * rules.players
    sent = [s for s in deal.signals if s.seat == wink.seat and s.plays_before >= trick_began]
    if len(sent) >= SIGNALS_PER_TRICK:
        return Refusal(Reason.SIGNAL_LIMIT)
    # A double tap must not use up the trick's second signal.
    for earlier in sent:
        if earlier.signal is wink.signal and suit_meant(deal, earlier) == suit_meant(
            deal, _sent(deal, wink)
        ):
            return Refusal(Reason.SIGNAL_REPEATED)
    return None


def after(deal: Deal, wink: Wink) -> Deal:
    return deal.changed(signals=(*deal.signals, _sent(deal, wink)))


def audience(rules: Rules, sender: int) -> frozenset[int]:
    """Return the seats that see this sender's signals."""
    if rules.options["signals"] == "open":
        return frozenset(range(rules.players))
    return frozenset(rules.seats_of(rules.sides[sender]))


def seen_by(rules: Rules, deal: Deal, seat: int | None) -> tuple[SeenSignal, ...]:
    return tuple(
        SeenSignal(sent.seat, sent.signal, suit_meant(deal, sent), sent.plays_before)
        for sent in deal.signals
        if seat in audience(rules, sent.seat)
    )


def suit_meant(deal: Deal, sent: SentSignal) -> Lead | None:
    """Return the suit that a "more" or "no more" signal is about, or None for other signals.

    It is the suit of the latest lead when the signal was sent. A signal that was sent before any
    lead is about the first one.
    """
    if sent.signal not in ABOUT_LED_SUIT or not deal.all_tricks:
        return None
    return deal.all_tricks[max(sent.plays_before - 1, 0) // len(deal.hands)].suit


def _sent(deal: Deal, wink: Wink) -> SentSignal:
    return SentSignal(wink.seat, wink.signal, deal.plays_made)
