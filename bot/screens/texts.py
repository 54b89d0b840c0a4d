"""The catalogue of wording. Everything in it, and everything passed to it, is Telegram HTML."""

import html
import re
from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

LOCALES = Path(__file__).parents[2] / "locales"
LANGUAGES = ("ru", "en")  # the default comes first
MESSAGE_LENGTH = 4096
SHORT_LENGTH = 1024  # of an ephemeral edit, and of a caption


@cache
def _bundle(language: str) -> FluentBundle:
    # Fluent's isolation marks are off: `names` deals with direction where it is needed.
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((LOCALES / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


class Texts:
    def __init__(self, language: str = LANGUAGES[0], zone: tzinfo = UTC) -> None:
        self.language = language
        self._zone = zone
        self._bundle = _bundle(language)
        # Fluent is slow, and a table asks for the same few lines after every card.
        self._format = lru_cache(maxsize=20_000)(self._formatted)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._format(key, **values)

    def date(self, moment: float) -> str:
        return datetime.fromtimestamp(moment, self._zone).strftime(self("date-format"))

    def _formatted(self, key: str, /, **values: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:  # Fluent returns them, and would show the player a placeholder
            raise errors[0]
        return str(text)


def plain(markup: str) -> str:
    """For buttons and toasts, which take no markup."""
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def length(markup: str) -> int:
    """As Telegram counts it."""
    return len(plain(markup).encode("utf-16-le")) // 2


def paragraphs(*blocks: list[str]) -> str:
    """Lines in blocks, with a blank line between blocks. Empty ones are left out."""
    return "\n\n".join(text for block in blocks if (text := "\n".join(filter(None, block))))


def fitting(*blocks: list[str], spare: Sequence[str]) -> str:
    """Paragraphs that give up `spare` lines, in that order, to fit `SHORT_LENGTH`."""
    text = paragraphs(*blocks)
    for dropped in range(1, len(spare) + 1):
        if length(text) <= SHORT_LENGTH:
            break
        text = paragraphs(*([line for line in b if line not in spare[:dropped]] for b in blocks))
    return text
