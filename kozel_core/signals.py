"""Signals between partners: when they may be sent, who sees them, and what suit they mean."""

from kozel_core.actions import Signal, Wink
from kozel_core.deal import Deal, SentSignal
from kozel_core.errors import Reason, Refusal
from kozel_core.ranking import Lead
from kozel_core.rules import Option, Rules

SIGNALS_OPTION = Option("signals", ("partner", "open", "off"))
SIGNALS_PER_TRICK = 2

# Where clubs are always trumps, ♣️ asks for trumps, and there is a queen to catch.
CLUB_TRUMPS_PALETTE = tuple(signal for signal in Signal if signal is not Signal.LEAD_CLUBS)
LEAD_A_SUIT = (Signal.LEAD_SPADES, Signal.LEAD_HEARTS, Signal.LEAD_DIAMONDS, Signal.LEAD_CLUBS)

_ABOUT_LED_SUIT = (Signal.MORE, Signal.NO_MORE)


def palette(rules: Rules) -> tuple[Signal, ...]:
    return () if rules.options.get("signals") == "off" else rules.palette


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
    if rules.options["signals"] == "open":
        return frozenset(range(rules.players))
    return frozenset(rules.seats_of(rules.sides[sender]))


def suit_meant(deal: Deal, sent: SentSignal) -> Lead | None:
    """The suit of the latest lead when the signal was sent; before any, of the first to come."""
    if sent.signal not in _ABOUT_LED_SUIT or not deal.all_tricks:
        return None
    return deal.all_tricks[max(sent.plays_before - 1, 0) // len(deal.hands)].suit


def _sent(deal: Deal, wink: Wink) -> SentSignal:
    return SentSignal(wink.seat, wink.signal, deal.plays_made)
