"""Turns a screen, which the chat would send as a message, into a block of the page."""

import re
from html.parser import HTMLParser

from bot.ui.gaps import Gap
from bot.ui.screens import Screen
from bot.web.drawing.controls import control
from bot.web.wire import Block, Paragraph, Span

# A name never matches, since its slash has been parted from the letter after it.
_ABOUT_TYPING = re.compile(r" ?[^.!?\n]*(?<![\w/:])/[a-z]+\b[^.!?\n]*[.!?]?")
_STYLES = ("b", "i", "s", "code")


def without_typing(text: str) -> str:
    """Leave out each sentence that tells the reader to type a command, as the page has no chat."""
    return _ABOUT_TYPING.sub("", text) if "/" in text else text


def as_a_notice(text: str) -> str:
    """Word a toast for the page. One that is all about typing is kept, as it must say something."""
    return without_typing(text).strip() or text


def block(screen: Screen, picture: str = "") -> Block:
    kept = ([own for own in row if not isinstance(own.command, Gap)] for row in screen.keyboard)
    rows = [[control(choice) for choice in row] for row in kept if row]
    return Block(paragraphs=paragraphs_of(screen.html), rows=rows, picture=picture)


def paragraphs_of(markup: str) -> list[Paragraph]:
    parser = _Parser()
    parser.feed(markup)
    parser.close()
    for spans in (own["spans"] for own in parser.paragraphs):
        while spans and not spans[0]["text"].strip():
            del spans[0]
        while spans and not spans[-1]["text"].strip():
            del spans[-1]
        if spans:
            spans[0]["text"] = spans[0]["text"].lstrip("\n")
            spans[-1]["text"] = spans[-1]["text"].rstrip("\n")
    return [own for own in parser.paragraphs if own["spans"]]


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs = [Paragraph(spans=[], folded=False)]
        self._open: dict[str, dict[str, str | None]] = {}  # tags, with their attributes

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open[tag] = dict(attrs)
        if tag == "blockquote":
            self.paragraphs.append(Paragraph(spans=[], folded="expandable" in self._open[tag]))

    def handle_endtag(self, tag: str) -> None:
        self._open.pop(tag, None)
        if tag == "blockquote":
            self.paragraphs.append(Paragraph(spans=[], folded=False))

    def handle_data(self, data: str) -> None:
        text = without_typing(data)
        styles = [tag for tag in _STYLES if tag in self._open] + ["code"] * ("pre" in self._open)
        for number, piece in enumerate(
            [text] if "blockquote" in self._open else text.split("\n\n")
        ):
            if number:
                self.paragraphs.append(Paragraph(spans=[], folded=False))
            span = Span(text=piece, styles=styles)
            if moment := self._open.get("tg-time", {}).get("unix"):
                span["moment"] = int(moment)
            self.paragraphs[-1]["spans"].append(span)
