"""Loads the fonts, and finds out which characters they can draw."""

import re
import threading
import unicodedata
from enum import Enum
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from PIL import ImageFont

_FONTS = Path(__file__).parent / "fonts"
_IN_NO_FONT = "\uffff"
# Without text shaping, a joined emoji is drawn as its first part, and flags and skin tones not
# at all: their halves look like boxes.
_NEEDS_SHAPING = re.compile(
    "\u200d[\u2190-\u2bff\U0001f000-\U0001faff]|[\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]"
)
_RIGHT_TO_LEFT = ("R", "AL", "AN")


class Face(Enum):
    HAND = "Caveat-Bold.ttf"
    PRINT = "Rubik-Medium.ttf"
    EMOJI = "NotoEmoji-SemiBold.ttf"


def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # A FreeType face must not be used by two threads at once.
    return _font(face, size, threading.get_ident())


@lru_cache(maxsize=128)
def _font(face: Face, size: int, thread: int) -> ImageFont.FreeTypeFont:
    # The other layout engine needs a system library, so pictures would differ between hosts.
    return ImageFont.truetype(_FONTS / face.value, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """Put the text on one line, without what would come out as boxes or backwards.

    >>> drawable("𝓐𝓷𝓷𝓪  李 Nguyễn 👍🏽")
    'Anna Nguyen 👍'
    """
    composed = unicodedata.normalize("NFC", _NEEDS_SHAPING.sub("", text))
    return " ".join("".join(map(_nearest_drawable, composed)).split())


def drawable_name(name: str, nameless: str) -> str:
    left = drawable(name)
    return left if any(unicodedata.category(char)[0] in "LNS" for char in left) else nameless


def runs(text: str, face: Face) -> list[tuple[Face, str]]:
    """Split drawable text into stretches of one font each, using `face` wherever it will do."""

    def face_for(char: str) -> Face:
        return next(each for each in (face, *Face) if char == " " or _has(each, char))

    return [(each, "".join(chars)) for each, chars in groupby(text, face_for)]


def _nearest_drawable(char: str) -> str:
    if char.isspace():
        return " "
    if _can_draw(char):
        return char
    return "".join(filter(_can_draw, unicodedata.normalize("NFKD", char)))


def _can_draw(char: str) -> bool:
    # A mark that joined no letter, or a control character. Emoji newer than Python's tables
    # are "Cn", unassigned, and are left to the fonts.
    category = unicodedata.category(char)
    if category[0] in "MC" and category != "Cn":
        return False
    if unicodedata.bidirectional(char) in _RIGHT_TO_LEFT:
        return False
    return any(_has(face, char) for face in Face)


@lru_cache(maxsize=4096)
def _has(face: Face, char: str) -> bool:
    # Pillow does not give a font's character map, but every missing character looks the same.
    ink = _ink(face, char)
    return any(ink) and ink != _ink(face, _IN_NO_FONT)


def _ink(face: Face, char: str) -> bytes:
    return bytes(font(face, 16).getmask(char))
