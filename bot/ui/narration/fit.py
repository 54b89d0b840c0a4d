"""What fits across a phone."""

import re
import unicodedata
from functools import lru_cache

from bot.ui.wording.markup import plain

PHONE_WIDTH = 35  # in letters, of a line and of a row of buttons
NO_BREAK = "\u00a0"
_EMOJI_STYLE = "\ufe0f"  # makes the sign before it as wide as an emoji
_SPACE_OUTSIDE_TAGS = re.compile(r" (?![^<]*>)")


@lru_cache(maxsize=1024)
def fits(markup: str, *, among: int = 1) -> bool:
    """Return whether the text fits across a phone, on a line that so many share."""
    return sum(map(_width, plain(markup))) <= PHONE_WIDTH // among


@lru_cache(maxsize=1024)
def unbroken(markup: str) -> str:
    return _SPACE_OUTSIDE_TAGS.sub(NO_BREAK, markup)


def _width(char: str) -> int:
    if unicodedata.category(char)[0] in "MC":
        return int(char == _EMOJI_STYLE)
    return 2 if unicodedata.east_asian_width(char) == "W" else 1
