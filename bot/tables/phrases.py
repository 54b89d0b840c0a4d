"""The few things that can be said at a table."""

from enum import StrEnum
from typing import NamedTuple

AFTER_THE_DEAL = -1


class Phrase(StrEnum):
    """These values stand in buttons and in storage: add, never rename. None may hint at a card."""

    BEAUTIFUL = "beautiful"
    GOAT = "goat"
    LUCKY = "lucky"
    OOPS = "oops"
    HURRY = "hurry"
    THANKS = "thanks"


class Remark(NamedTuple):
    seat: int
    phrase: Phrase
    deal: int
    tricks: int  # So many had been taken. It is AFTER_THE_DEAL if the remark is held until then.
    said_at: float
