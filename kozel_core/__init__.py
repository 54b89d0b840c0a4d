"""The rules of Kozel: immutable state, with no I/O, no clock and no wording.

The names listed here are the public interface. Submodules may change between releases.
"""

from kozel_core.actions import Action, Move, Signal, Verb, Wink, parse_action
from kozel_core.cards import Card, Rank, Suit, parse_cards
from kozel_core.errors import Illegal, Malformed, Reason, Refusal
from kozel_core.events import (
    Acted,
    DealEnded,
    Event,
    MatchEnded,
    SideSwapped,
    SwapSeen,
    TrickTaken,
    visible_to,
)
from kozel_core.games import rules_for
from kozel_core.match import Match
from kozel_core.record import replay, write_record
from kozel_core.results import DealResult, Ending, Title, Verdict
from kozel_core.view import View

__all__ = [
    "Acted",
    "Action",
    "Card",
    "DealEnded",
    "DealResult",
    "Ending",
    "Event",
    "Illegal",
    "Malformed",
    "Match",
    "MatchEnded",
    "Move",
    "Rank",
    "Reason",
    "Refusal",
    "SideSwapped",
    "Signal",
    "Suit",
    "SwapSeen",
    "Title",
    "TrickTaken",
    "Verb",
    "Verdict",
    "View",
    "Wink",
    "parse_action",
    "parse_cards",
    "replay",
    "rules_for",
    "visible_to",
    "write_record",
]
