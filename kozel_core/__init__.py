"""The rules of Kozel: immutable state, with no I/O, no clock and no wording.

The names listed here are the public interface. Submodules may change between releases.
"""

from kozel_core import released
from kozel_core.games import obstacle_to, rules_for
from kozel_core.match import Match
from kozel_core.model.actions import Action, Move, Signal, Verb, Wink, parse_action
from kozel_core.model.cards import Card, Rank, Suit, parse_cards
from kozel_core.model.errors import Malformed
from kozel_core.model.events import (
    Acted,
    DealEnded,
    Discarded,
    DiscardsSeen,
    Event,
    MatchEnded,
    SideSwapped,
    SwapSeen,
    TrickTaken,
    visible_to,
)
from kozel_core.model.refusals import Illegal, Obstacle, Reason, Refusal
from kozel_core.model.results import DealResult, Ending, RecordKind, Title, Verdict
from kozel_core.model.tricks import Combination
from kozel_core.record import replay, write_record
from kozel_core.view import View

__all__ = [
    "Acted",
    "Action",
    "Card",
    "Combination",
    "DealEnded",
    "DealResult",
    "Discarded",
    "DiscardsSeen",
    "Ending",
    "Event",
    "Illegal",
    "Malformed",
    "Match",
    "MatchEnded",
    "Move",
    "Obstacle",
    "Rank",
    "Reason",
    "RecordKind",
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
    "obstacle_to",
    "parse_action",
    "parse_cards",
    "replay",
    "rules_for",
    "visible_to",
    "write_record",
]

released.install()
