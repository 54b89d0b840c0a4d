"""What fits across a phone. Text wraps at spaces, but a label that is too wide is cut off."""

import re
import unicodedata
from collections.abc import Iterable

from bot.telegram.messages import Button
from bot.wording.markup import plain

PHONE_WIDTH = 35  # in letters, of a line and of a row of buttons
NO_BREAK = "\u00a0"

_EMOJI_STYLE = "\ufe0f"  # makes the sign before it as wide as an emoji
_SPACE_OUTSIDE_TAGS = re.compile(r" (?![^<]*>)")


def fits(markup: str, *, among: int = 1) -> bool:
    """Whether it fits its share of the width."""
    return sum(map(_width, plain(markup))) <= PHONE_WIDTH // among


def unbroken(markup: str) -> str:
    return _SPACE_OUTSIDE_TAGS.sub(NO_BREAK, markup)


def in_pairs(buttons: Iterable[Button]) -> list[list[Button]]:
    """Two to a row, in order. A label too wide for that gets a row of its own."""
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and len(rows[-1]) == 1 and all(fits(b.text, among=2) for b in (*rows[-1], button)):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def packed(buttons: Iterable[Button]) -> list[list[Button]]:
    """In as few rows as they go: the wide ones last."""
    return in_pairs(sorted(buttons, key=lambda button: not fits(button.text, among=2)))


def _width(char: str) -> int:
    if unicodedata.category(char)[0] in "MC":
        return int(char == _EMOJI_STYLE)
    return 2 if unicodedata.east_asian_width(char) == "W" else 1
