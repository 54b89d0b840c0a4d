"""What fits on a phone of 360 by 640 pixels."""

import re
import unicodedata
from functools import lru_cache

from bot.ui.wording.markup import plain

PHONE_WIDTH = 35  # in letters, of a line and of a row of buttons
# In pixels. The chat's height is what Telegram's bars and a message's margins leave of the screen.
CHAT_HEIGHT, LINE_HEIGHT, ROW_HEIGHT = 490, 19, 48
NO_BREAK = "\u00a0"
_EMOJI_STYLE = "\ufe0f"  # makes the sign before it as wide as an emoji
_SPACE_OUTSIDE_TAGS = re.compile(r" (?![^<]*>)")


@lru_cache(maxsize=1024)
def fits(markup: str, *, among: int = 1) -> bool:
    """Return whether the text fits across a phone, on a line that so many share."""
    return sum(map(_width, plain(markup))) <= PHONE_WIDTH // among


def is_in_sight(markup: str, rows: int) -> bool:
    """Return whether a message with so many rows of buttons can be seen whole, unscrolled."""
    lines = sum(map(_lines_in, markup.split("\n")))
    return lines * LINE_HEIGHT + rows * ROW_HEIGHT <= CHAT_HEIGHT


@lru_cache(maxsize=4096)
def _lines_in(paragraph: str) -> int:
    lines, used = 1, -1
    for word in plain(paragraph).split(" "):
        width = sum(map(_width, word))
        used += 1 + width
        if used > PHONE_WIDTH:
            lines, used = lines + 1, width
    return lines


@lru_cache(maxsize=1024)
def unbroken(markup: str) -> str:
    return _SPACE_OUTSIDE_TAGS.sub(NO_BREAK, markup)


@lru_cache(maxsize=1024)
def _width(char: str) -> int:
    if unicodedata.category(char)[0] in "MC":
        return int(char == _EMOJI_STYLE)
    return 2 if unicodedata.east_asian_width(char) == "W" else 1
