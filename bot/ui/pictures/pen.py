"""Draws marks that look made by hand: never quite straight, yet the same every time."""

import math
from random import Random

from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.lettering import Style
from bot.ui.pictures.shapes import Place, Point, path

PAPER = "#fdfbf2"
BLUE = "#1f3590"
RED = "#cc2630"
PENCIL = "#6d7385"


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._random = Random(0)

    def figure(self, text: str, x: float, y: float, style: Style, room: float) -> float:
        """Write a number or a short word, and return its width."""
        at = x + self._shake(4), y + self._shake(1)
        return self._canvas.text(text, at, style, room, degrees=self._shake(3))

    def rule(self, start: Point, end: Point, colour: str = BLUE, thickness: float = 3) -> None:
        (x0, y0), (x1, y1) = start, end
        sway = min(6, math.dist(start, end) / 25)
        through = " ".join(
            f"{x0 + (x1 - x0) * t + self._shake(sway)} {y0 + (y1 - y0) * t + self._shake(sway)}"
            for t in (0.3, 0.7)
        )
        self._canvas.line(path(f"M {x0} {y0} C {through} {x1} {y1}"), colour, thickness)

    def ring(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        """Draw a loop whose end runs past its start."""
        place, start = Place(x, y, degrees=-8), -2.2 + self._shake(0.3)
        points = []
        for step in range(56):
            angle, reach = start + step * math.tau / 48, 0.88 + step * 0.003
            points.append((across * reach * math.cos(angle), down * reach * math.sin(angle)))
        self._canvas.line([place.of(point) for point in points], colour, 4)

    def _shake(self, most: float) -> float:
        return self._random.uniform(-most, most)
