"""Telegram's HTML: what it shows, how long that is, and where it can be cut."""

import html
import re
from collections.abc import Iterable
from functools import lru_cache

SHORT_LENGTH = 1024  # An ephemeral edit or a caption may be this long.

_TAG = re.compile(r"<(/?)(\w+)[^>]*>")


@lru_cache(maxsize=1024)
def plain(markup: str) -> str:
    """Strip the markup, for buttons and toasts, which take none."""
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def plain_lines(lines: Iterable[str]) -> list[str]:
    """Strip the markup from each line, and leave out the empty ones."""
    return [plain(line) for line in lines if line]


def length(markup: str) -> int:
    """Return the length of the visible text, as Telegram counts it."""
    return len(plain(markup).encode("utf-16-le")) // 2


def is_short(markup: str) -> bool:
    """Say whether it fits `SHORT_LENGTH`. It is first measured with its tags, which is quicker."""
    return len(markup.encode("utf-16-le")) // 2 <= SHORT_LENGTH or length(markup) <= SHORT_LENGTH


def pages(markup: str) -> list[str]:
    """Cut it into pieces of at most `SHORT_LENGTH`, between paragraphs or else between lines."""
    if is_short(markup):
        return [markup]
    ends = [end.start() for end in re.finditer("\n", markup)]
    ends = [end for end in ends if length(markup[:end]) <= SHORT_LENGTH]
    if not ends:
        return [markup]
    paragraph_ends = [end for end in ends if markup.startswith(("\n\n", "\n<blockquote"), end)]
    end = (paragraph_ends or ends)[-1]
    unclosed: list[re.Match[str]] = []
    for tag in _TAG.finditer(markup, 0, end):
        unclosed = unclosed[:-1] if tag[1] else [*unclosed, tag]
    first = markup[:end].rstrip() + "".join(f"</{tag[2]}>" for tag in reversed(unclosed))
    return [first, *pages("".join(tag[0] for tag in unclosed) + markup[end:].lstrip())]


def cut_to(text: str, limit: int) -> str:
    """Cut plain text to a length, counted as Telegram counts it."""
    return text.encode("utf-16-le")[: limit * 2].decode("utf-16-le", "ignore")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
