"""Draws shapes and text with smooth edges."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from math import ceil, floor
from typing import Literal

from PIL import Image, ImageDraw

from bot.ui.pictures import lettering
from bot.ui.pictures.lettering import Style
from bot.ui.pictures.shapes import Place, Point, Shape

LONGEST_SIDE = 1280  # Telegram scales a larger photo down to this
# Pillow draws lines and polygons with jagged edges, so each is drawn larger and then reduced.
_OVERSAMPLING = 2
_ALIGNMENT = {"left": 0.5, "centre": 0, "right": -0.5}


class Canvas:
    def __init__(self, width: float, height: float, background: str) -> None:
        self.width, self.height = width, height
        self._scale = min(1, LONGEST_SIDE / max(width, height))
        size = round(width * self._scale), round(height * self._scale)
        self._image = Image.new("RGB", size, background)

    def fill(self, points: Sequence[Point], colour: str) -> None:
        with self._smoothly(points, 0, colour) as (draw, corners):
            draw.polygon(corners, 255)

    def line(self, points: Sequence[Point], colour: str, thickness: float) -> None:
        pixels = max(1, round(thickness * self._scale * _OVERSAMPLING))
        with self._smoothly(points, thickness, colour) as (draw, joints):
            draw.line(joints, 255, pixels)
            for joint in joints if pixels > 3 else ():
                draw.circle(joint, (pixels - 1) / 2, 255)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        with self._smoothly([(x, y)], radius, colour) as (draw, (centre,)):
            draw.circle(centre, radius * self._scale * _OVERSAMPLING, 255)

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
        """Write text within `room`, centred on the height of `at`. Return the width it took."""
        fitted, style = lettering.fit(text, style, room, lines)
        widths = [lettering.width(line, style) for line in fitted]
        pitch = style.size * lettering.LINE_HEIGHT[style.face]
        for number, line in enumerate(fitted):
            offset = widths[number] * _ALIGNMENT[align], (number - (len(fitted) - 1) / 2) * pitch
            ((x, y),) = self._scaled([Place(*at, degrees=degrees).of(offset)])
            mask = lettering.stencil(line, style.sized(style.size * self._scale))
            if degrees:
                mask = mask.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
            corner = round(x - mask.width / 2), round(y - mask.height / 2)
            self._image.paste(style.colour, corner, mask)
        return max(widths, default=0)

    def png(self) -> bytes:
        # A palette makes the file a third of the size. Choosing one takes memory for each pixel.
        width, height = self._image.size
        sample = self._image.resize((width // 2, height // 2), Image.Resampling.NEAREST)
        palette = sample.quantize(96, Image.Quantize.FASTOCTREE)
        image = self._image.quantize(palette=palette, dither=Image.Dither.NONE)
        file = BytesIO()
        image.save(file, "PNG", compress_level=5)
        return file.getvalue()

    @contextmanager
    def _smoothly(
        self, points: Sequence[Point], reach: float, colour: str
    ) -> Iterator[tuple[ImageDraw.ImageDraw, list[Point]]]:
        """Yield an enlarged mask around the points, and their places on it. Then paint it on."""
        scaled, margin = self._scaled(points), reach * self._scale + 1
        across, down = zip(*scaled, strict=True)
        left, top = floor(min(across) - margin), floor(min(down) - margin)
        width, height = ceil(max(across) + margin) - left, ceil(max(down) + margin) - top
        mask = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        places = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in scaled]
        yield ImageDraw.Draw(mask), places
        self._image.paste(colour, (left, top), mask.reduce(_OVERSAMPLING))

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]
