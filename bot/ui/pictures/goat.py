"""Describes a goat's head that chews a card. It reaches about 100 each way from its origin."""

from bot.ui.pictures.pen import BLUE, PAPER, RED
from bot.ui.pictures.shapes import Place, Point, Shape, oval, pair, path, rounded_box, symmetric
from bot.ui.pictures.suits import OUTLINES

_SHADE = "#dfe3f3"


def _inked(points: list[Point], fill: str | None = None, thickness: float = 2.8) -> Shape:
    return Shape(points, fill, BLUE, thickness)


_HORN = "M 8 -46 C 10 -85 35 -112 66 -104 C 82 -100 92 -86 90 -68 C 80 -86 66 -91 55 -85 "
_RIDGES = (
    "M 11 -61 Q 22 -61 31 -52",
    "M 16 -76 Q 28 -75 37 -65",
    "M 27 -91 Q 38 -88 45 -77",
    "M 42 -102 Q 51 -96 54 -85",
    "M 62 -105 Q 67 -97 65 -88",
)
_CHEWED = Place(40, 66, degrees=-68)

GOAT = (
    *pair(_inked(path(_HORN + "C 40 -77 32 -60 29 -38 Z"), _SHADE)),
    *(side for ridge in _RIDGES for side in pair(_inked(path(ridge), thickness=1.8))),
    *pair(_inked(path("M 32 -34 C 55 -44 85 -32 98 -6 C 72 2 48 -6 35 -18 Z"), PAPER)),
    *pair(_inked(path("M 44 -26 Q 66 -29 83 -12 Q 60 -12 44 -26"), _SHADE, 1.6)),
    # The beard.
    _inked(
        path(
            "M -15 60 C -20 78 -13 90 -15 101 L -6 91 Q -5 107 4 118 Q 4 104 8 93 L 13 100 "
            "C 17 86 18 76 15 60 Z"
        ),
        _SHADE,
    ),
    _inked(path("M -6 73 Q -8 79 -7 84"), thickness=1.6),
    _inked(path("M 3 74 Q 1 85 2 94"), thickness=1.6),
    # The face, and the card in its mouth.
    _inked(
        symmetric("M 0 -50 C 22 -52 37 -42 39 -20 C 41 0 27 20 25 40 C 27 60 14 69 0 69"), PAPER
    ),
    _inked([_CHEWED.of(point) for point in rounded_box(17, 26, 4)], "#ffffff", 2.2),
    Shape([_CHEWED.within(0, 4, 0.2, 90).of(point) for point in OUTLINES["h"]], RED),
    Shape(symmetric("M 0 30 L 23 30 L 24 42 Q 23 56 12 57 Q 4 57 0 52"), PAPER),
    *pair(_inked(path("M 0 44 L 0 51 Q 5 58 14 56 Q 26 53 25 38"))),
    _inked(symmetric("M 0 36 Q 6 32 11 34 Q 8 41 0 45"), BLUE, 1.6),
    *pair(_inked(path("M 10 2 Q 9 16 12 26"), thickness=1.5)),
    # The eyes: heavy lids and a goat's flat pupils.
    *pair(_inked(oval(21, -12, 11, 10), "#ffffff", 2.2)),
    *pair(_inked(path("M 10 -15 C 13 -26 30 -25 32 -12 Z"), _SHADE, 2.2)),
    *pair(_inked(path("M 17 -9.5 L 24 -9"), thickness=5)),
    # The forelock.
    Shape(path("M -15 -50 Q 0 -60 15 -50 L 8 -44 L -8 -44 Z"), PAPER),
    _inked(
        path(
            "M -15 -50 Q 0 -61 15 -50 Q 17 -42 13 -35 L 8 -42 Q 6 -32 -2 -27 L -3 -40 L -13 -34 "
            "Q -11 -42 -15 -50"
        ),
        PAPER,
        2.2,
    ),
)
