"""The parts of a finished deal that is being reviewed."""

from typing import TypedDict

from bot.web.wire.screens import Control
from bot.web.wire.table import SeatShown, TrickShown


class Moment(TypedDict):
    hands: list[list[str]]
    trick: TrickShown | None
    caption: str


class Replay(TypedDict):
    """Holds a finished deal, move by move."""

    title: str
    outcome: str
    seats: list[SeatShown]
    viewer: int
    trumps: list[str]
    moments: list[Moment]
    again: Control | None  # It plays the whole deal again.


class Remark(TypedDict):
    moment: int
    text: str
    advice: str
    better: list[str]  # These cards should have been played.
    again: Control | None  # It seats the reader at their own mistake.


class Judgement(TypedDict):
    """Says how well the deal of a `Replay` was played. It may take a while to come."""

    verdict: list[str]
    remarks: list[Remark]
