"""A surface to draw on, with smooth edges."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Literal

from PIL import Image, ImageDraw

from bot.pictures import lettering
from bot.pictures.lettering import Style
from bot.pictures.shapes import Place, Point, Shape

LONGEST_SIDE = 1280  # Telegram scales a larger photo down to this
# Pillow draws lines and polygons with jagged edges, so all is drawn larger and then reduced.
_OVERSAMPLING = 2
_ALIGNMENT = {"left": 0.5, "centre": 0, "right": -0.5}


class Canvas:
    def __init__(self, width: float, height: float, background: str) -> None:
        self.width, self.height = width, height
        shrink = min(1, LONGEST_SIDE / max(width, height))
        self._scale = shrink * _OVERSAMPLING
        size = round(width * shrink) * _OVERSAMPLING, round(height * shrink) * _OVERSAMPLING
        self._image = Image.new("RGB", size, background)
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon(self._scaled(points), colour)

    def line(self, points: Sequence[Point], colour: str, thickness: float) -> None:
        scaled, pixels = self._scaled(points), max(1, round(thickness * self._scale))
        self._draw.line(scaled, colour, pixels)
        if pixels > 3:
            for joint in scaled:
                self._draw.circle(joint, (pixels - 1) / 2, colour)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.circle((x * self._scale, y * self._scale), radius * self._scale, colour)

    def drawing(self, shapes: Iterable[Shape], place: Place) -> None:
        for shape in shapes:
            points = [place.of(point) for point in shape.points]
            if shape.fill:
                self.fill(points, shape.fill)
            if shape.line:
                self.line(points, shape.line, shape.thickness * place.scale)

    def text(
        self,
        text: str,
        at: Point,
        style: Style,
        room: float,
        *,
        align: Literal["left", "centre", "right"] = "centre",
        lines: int = 1,
        degrees: float = 0,
    ) -> float:
        """Write any text, no wider than `room` and centred on the height of `at`.

        Returns the width that it took.
        """
        fitted, style = lettering.fit(text, style, room, lines)
        widths = [lettering.width(line, style) for line in fitted]
        pitch = style.size * lettering.LINE_HEIGHT[style.face]
        for number, line in enumerate(fitted):
            offset = widths[number] * _ALIGNMENT[align], (number - (len(fitted) - 1) / 2) * pitch
            ((x, y),) = self._scaled([Place(*at, degrees=degrees).of(offset)])
            mask = lettering.stencil(line, style.sized(style.size * self._scale))
            if degrees:
                mask = mask.rotate(-degrees, Image.Resampling.BILINEAR, expand=True)
            corner = round(x - mask.width / 2), round(y - mask.height / 2)
            self._image.paste(style.colour, corner, mask)
        return max(widths, default=0)

    def png(self) -> bytes:
        # A palette makes the file a third of the size.
        image = self._image.reduce(_OVERSAMPLING).quantize(128, Image.Quantize.FASTOCTREE)
        file = BytesIO()
        image.save(file, "PNG")
        return file.getvalue()

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]
