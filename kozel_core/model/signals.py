"""Signals that have been sent."""

from dataclasses import dataclass

from kozel_core.model.actions import Signal
from kozel_core.model.ranking import Lead


@dataclass(frozen=True, slots=True)
class SentSignal:
    seat: int
    signal: Signal
    plays_before: int  # how many plays the deal had seen by then


@dataclass(frozen=True, slots=True)
class SeenSignal:
    seat: int
    signal: Signal
    suit: Lead | None  # the led suit that it speaks of
    plays_before: int
