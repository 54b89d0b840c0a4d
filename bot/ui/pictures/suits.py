"""Describes the suit signs, each 100 tall around its origin."""

from bot.ui.pictures.shapes import symmetric

_RED, _BLACK = "#d0202e", "#1b1c22"

COLOURS = {"c": _BLACK, "s": _BLACK, "h": _RED, "d": _RED}
OUTLINES = {
    "c": symmetric(
        "M 0 -50 C 22 -50 30 -26 13 -9 C 32 -20 49 -7 49 10 C 49 35 17 42 4 17 Q 5 40 17 50 L 0 50"
    ),
    "s": symmetric("M 0 -50 C 14 -26 44 -12 44 13 C 44 36 15 40 4 21 Q 6 41 17 50 L 0 50"),
    "h": symmetric("M 0 -25 C 7 -56 47 -53 47 -20 C 47 6 14 24 0 50"),
    "d": symmetric("M 0 -52 Q 17 -23 40 0 Q 17 23 0 52"),
}
