"""Builds outlines as lists of points, from a short notation."""

import math
import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]

_CURVE_STEPS = 8


class Shape(NamedTuple):
    """A shape with no fill is drawn only as a line."""

    points: list[Point]
    fill: str | None = None
    line: str | None = None
    thickness: float = 1


class Place(NamedTuple):
    """Says where a drawing's origin goes, how much it is enlarged and how far turned clockwise."""

    x: float
    y: float
    scale: float = 1
    degrees: float = 0

    def of(self, point: Point) -> Point:
        x, y = point[0] * self.scale, point[1] * self.scale
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def within(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> "Place":
        return Place(*self.of((x, y)), self.scale * scale, self.degrees + degrees)


def path(source: str) -> list[Point]:
    """Parse one stroke in SVG's notation: absolute M, L, Q, C and Z, with a letter every step.

    >>> path("M 0 0 L 4 0 L 4 3 Z")
    [(0.0, 0.0), (4.0, 0.0), (4.0, 3.0), (0.0, 0.0)]
    """
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQCZ])([^A-Z]*)", source):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "QC":
            controls = [points[-1], *given]
            points += [_bezier(controls, (n + 1) / _CURVE_STEPS) for n in range(_CURVE_STEPS)]
        else:
            points += points[:1] if command == "Z" else given
    return points


def mirrored(points: Iterable[Point]) -> list[Point]:
    return [(-x, y) for x, y in points]


def symmetric(right_half: str) -> list[Point]:
    half = path(right_half)
    return half + mirrored(reversed(half))


def pair(shape: Shape) -> tuple[Shape, Shape]:
    return shape, shape._replace(points=mirrored(shape.points))


def oval(x: float, y: float, across: float, down: float | None = None) -> list[Point]:
    """Return an oval by its centre and radii, or a circle if only one radius is given."""
    angles = (math.radians(degrees) for degrees in range(0, 361, 15))
    return [(x + across * math.cos(a), y + (down or across) * math.sin(a)) for a in angles]


def rounded_box(across: float, down: float, radius: float) -> list[Point]:
    """Return a box that is centred on the origin, and reaches `across` and `down` from it."""
    x, y = across - radius, down - radius
    return symmetric(
        f"M 0 {-down} L {x} {-down} Q {across} {-down} {across} {-y} "
        f"L {across} {y} Q {across} {down} {x} {down} L 0 {down}"
    )


def _bezier(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [
            (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for (x0, y0), (x1, y1) in pairwise(controls)
        ]
    return controls[0]
