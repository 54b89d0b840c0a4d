"""Describes the upper half of each court figure, on a card 100 by 140 around its origin."""

from bot.ui.pictures.shapes import Point, Shape, oval, pair, path, symmetric

_OUTLINE = "#2a2530"
_SKIN = "#fbdcbd"
_GOLD = "#f2bb3c"
_WHITE = "#ffffff"
_STEEL = "#d5dbe3"
_SCARLET = "#d0202e"
_ROBES = {"c": "#23805a", "s": "#2f55a4", "h": _SCARLET, "d": "#e06a24"}


def court(rank: str, suit: str) -> list[Shape]:
    return {"K": _king, "Q": _queen, "J": _jack}[rank](_ROBES[suit])


def _king(robe: str) -> list[Shape]:
    return [
        _part(path("M 30 -14 L 30 -50 L 33 -58 L 36 -50 L 36 -14 Z"), _STEEL),
        _part(path("M 26 -24 L 40 -24 L 40 -20 L 26 -20 Z"), _GOLD),
        *_body(robe),
        *pair(_part(path("M 9 -21 L 21 -18 L 14 0 L 5 0 Z"), _WHITE)),
        *pair(Shape(oval(14, -13, 1, 1.7), _OUTLINE)),
        *pair(Shape(oval(11, -5, 1, 1.7), _OUTLINE)),
        _part(symmetric("M 0 -48 L 12 -48 C 17 -40 14 -33 18 -27 Q 14 -21 0 -24"), _STEEL),
        *_face(),
        _part(symmetric("M 0 -31 Q 7 -31 11 -35 C 13 -22 6 -14 0 -10"), _WHITE),
        *pair(_part(path("M 0 -32 Q 5 -33 9 -27 Q 3 -26 0 -30 Z"), _STEEL)),
        _part(symmetric("M 0 -64 L 5 -54 L 9 -61 L 11 -53 L 17 -59 L 13 -45 L 0 -45"), _GOLD),
        Shape(oval(0, -50, 2.2), _SCARLET),
        *pair(Shape(oval(8, -49, 1.5), robe)),
    ]


def _queen(robe: str) -> list[Shape]:
    petals = ((33, -41), (37.5, -37.5), (36, -32), (30, -32), (28.5, -37.5))
    return [
        Shape(path("M 30 -10 Q 34 -22 33 -34"), line=_ROBES["c"], thickness=1.8),
        *(_part(oval(x, y, 3.4), _SCARLET) for x, y in petals),
        _part(oval(33, -36, 2.4), _GOLD),
        _part(symmetric("M 0 -53 C 19 -53 15 -35 20 -27 Q 24 -17 12 -15 L 0 -15"), "#a85a28"),
        *_body(robe),
        _part(symmetric("M 0 -27 L 4 -27 Q 4 -20 14 -19 Q 11 -7 0 -6"), _SKIN),
        *(_part(oval(x, -13 - x * x / 13, 1.6), _WHITE) for x in (-7, 7, -3.7, 3.7, 0)),
        *_face(),
        *pair(_part(path("M 0 -48 Q 4 -41 12 -38 Q 15 -51 0 -51 Z"), "#a85a28")),
        *pair(Shape(oval(6.3, -32, 2.2, 1.6), "#f5a79c")),
        Shape(symmetric("M 0 -29.4 Q 1.5 -30.6 3.4 -29 Q 2 -26.6 0 -26.8"), _SCARLET),
        _part(symmetric("M 0 -61 L 4 -55 L 11 -59 L 9 -49 Q 4 -51 0 -51"), _GOLD),
        _part(oval(0, -62, 1.9), _WHITE),
        *pair(_part(oval(11, -60, 1.7), _WHITE)),
    ]


def _jack(robe: str) -> list[Shape]:
    return [
        Shape(path("M 32 -8 L 32 -52"), line="#7a4a22", thickness=2.2),
        _part(path("M 32 -63 L 34.5 -54 L 32 -50 L 29.5 -54 Z"), _STEEL),
        _part(path("M 32 -47 L 39 -51 Q 44 -43 39 -35 L 32 -40 Z"), _STEEL),
        *_body(robe),
        _part(symmetric("M 0 -48 L 12 -48 Q 17 -36 15 -29 Q 10 -26 0 -29"), _GOLD),
        _part(symmetric("M 0 -25 L 7 -25 L 16 -18 L 7 -12 L 0 -19"), _WHITE),
        *_face(),
        Shape(path("M -3 -28.6 Q 0 -27 3 -28.6"), line=_SCARLET),
        _part(path("M 3 -53 C 6 -64 16 -66 24 -62 C 18 -60 16 -52 3 -53"), _WHITE),
        _part(path("M -12 -44 C -24 -52 -8 -60 4 -57 C 18 -56 20 -49 12 -45 Z"), robe),
        _part(path("M -12 -46 Q 0 -50 12 -47 L 12 -44 Q 0 -47 -12 -43 Z"), _GOLD),
    ]


def _body(robe: str) -> list[Shape]:
    return [
        _part(symmetric("M 0 -21 L 10 -21 C 26 -18 38 -14 39 0 L 0 0"), robe),
        *pair(Shape(path("M 27 -14 Q 23 -8 24 -1"), line=_GOLD, thickness=2.2)),
        _part(symmetric("M 0 -20 L 4 -20 L 4 0 L 0 0"), _GOLD),
    ]


def _face() -> list[Shape]:
    return [
        _part(oval(0, -36.5, 11, 13), _SKIN),
        *pair(Shape(oval(4.6, -37.5, 1.3, 1.5), _OUTLINE)),
        Shape(path("M 0.3 -36 L 1.3 -32.6 L -0.6 -32.4"), line="#b5805c", thickness=0.8),
    ]


def _part(points: list[Point], fill: str) -> Shape:
    return Shape(points, fill, _OUTLINE, 0.8)
