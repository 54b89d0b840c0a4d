"""Why a page is not shown what it has asked for."""

from collections.abc import Iterable
from enum import StrEnum

from bot.ui.wording.markup import plain
from bot.ui.wording.texts import Texts
from bot.web.wire import Farewell


class Why(StrEnum):
    UNSIGNED = "unsigned"
    EXPIRED = "expired"
    NO_TABLE = "no-table"  # or one that is not theirs to see: they cannot tell which
    UNSEATED = "unseated"
    BANNED = "banned"
    MALFORMED = "malformed"
    UNSURE = "unsure"  # Telegram has not said whether they are in its chat
    TOO_FAST = "too-fast"
    TOO_MANY = "too-many"
    FULL = "full"  # of people who have signed in


_PASSING = (Why.UNSURE, Why.TOO_FAST, Why.TOO_MANY, Why.FULL)
TABLELESS = (Why.NO_TABLE, Why.UNSEATED)  # These send the page home, and the rest close it.


class TurnedAway(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


def farewell(why: Why, catalogues: Iterable[Texts]) -> Farewell:
    lines = [plain(texts(f"farewell-{why}")) for texts in catalogues]
    return Farewell(type="farewell", lines=lines, retry=why in _PASSING)
