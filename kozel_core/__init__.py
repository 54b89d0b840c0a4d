"""The rules of the Kozel family of card games, and computer players for them.

All state is immutable, and there is no clock and no wording here. `docs/library.md` lists the
names that later releases keep, and the files that the package reads.
"""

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
