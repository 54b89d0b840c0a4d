"""Measures text, and fits it into the room that it has."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.ui.pictures.glyphs import Face, drawable, font, runs

LINE_HEIGHT = {Face.HAND: 0.92, Face.PRINT: 1.2}
_EMOJI_SCALE = {Face.HAND: 0.68, Face.PRINT: 0.85}
_HALF_CAPITAL = {Face.HAND: 0.3, Face.PRINT: 0.35}
_MEASURED_AT = 100


class Style(NamedTuple):
    face: Face
    size: float
    colour: str

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


def width(text: str, style: Style) -> float:
    return _measured(text, style.face) * style.size / _MEASURED_AT


def fit(text: str, style: Style, room: float, lines: int = 1) -> tuple[list[str], Style]:
    """Wrap the text, then shrink it to two thirds at most, then cut it short."""
    words = drawable(text).split()
    for share in (1, 0.92, 0.84, 0.76, 0.67):
        smaller = style.sized(style.size * share)
        wrapped = _wrap(words, smaller, room)
        if len(wrapped) <= lines and all(width(line, smaller) <= room for line in wrapped):
            return wrapped, smaller
    wrapped[lines - 1 :] = [" ".join(wrapped[lines - 1 :])]
    return [_cut(line, smaller, room) for line in wrapped if line], smaller


@lru_cache(maxsize=128)  # figures, titles and names come again and again
def stencil(line: str, style: Style) -> Image.Image:
    """Draw a line of drawable text as a mask, with the middle of its capitals in the centre."""
    pieces = _pieces(line, style)
    # Handwriting leans out of its own width.
    x = overhang = style.size / 3
    length = sum(each.getlength(run) for each, run in pieces)
    mask = Image.new("L", (round(length + 2 * overhang), round(style.size * 1.6)))
    baseline = mask.height / 2 + style.size * _HALF_CAPITAL[style.face]
    for each, run in pieces:
        ImageDraw.Draw(mask).text((x, baseline), run, 255, each, anchor="ls")
        x += each.getlength(run)
    return mask


@lru_cache(maxsize=1024)
def _measured(text: str, face: Face) -> float:
    return sum(each.getlength(run) for each, run in _pieces(text, Style(face, _MEASURED_AT, "")))


def _pieces(text: str, style: Style) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    scale = {Face.EMOJI: _EMOJI_SCALE[style.face]}
    return [
        (font(face, round(style.size * scale.get(face, 1))), run)
        for face, run in runs(text, style.face)
    ]


def _wrap(words: list[str], style: Style, room: float) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if width(f"{lines[-1]} {word}", style) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut(line: str, style: Style, room: float) -> str:
    if width(line, style) <= room:
        return line
    kept = 0
    while width(line[: kept + 1] + "…", style) <= room:
        kept += 1
    return line[:kept].rstrip(" ,") + "…"
