"""The catalogue of wording. Everything in it, and everything passed to it, is Telegram HTML."""

import re
from collections.abc import Sequence
from copy import copy
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache, cached_property, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from bot.ui.wording.markup import is_short
from bot.ui.wording.selectors import Selectors

# Inside the package in a wheel; beside it in a clone.
_PACKAGE = Path(__file__).parents[2]
LOCALES = next(filter(Path.is_dir, (_PACKAGE / "locales", _PACKAGE.parent / "locales")))
LANGUAGES = ("ru", "en")  # the default comes first
MESSAGE_LENGTH = 4096

_COMMAND = re.compile(r"(?<![\w/<])/[a-z]+\b(?!@)")


@cache
def _catalogue(language: str, bot_username: str) -> tuple[FluentBundle, Selectors]:
    # Fluent's isolation marks are off: `names` deals with direction where it is needed.
    bundle = FluentBundle([language], use_isolating=False)
    messages: dict[str, ast.Message] = {}
    for path in sorted((LOCALES / language).glob("*.ftl")):
        source = path.read_text(encoding="utf-8")
        if bot_username:
            source = _COMMAND.sub(rf"\g<0>@{bot_username}", source)
        resource = FluentParser(with_spans=False).parse(source)
        bundle.add_resource(resource)
        messages |= {own.id.name: own for own in resource.body if isinstance(own, ast.Message)}
    return bundle, Selectors(messages)


class Texts:
    def __init__(
        self,
        language: str = LANGUAGES[0],
        zone: tzinfo = UTC,
        bot_username: str = "",
        shared: "Texts | None" = None,
    ) -> None:
        """Give the bot's username for a group, where a bare /command may reach another bot.

        `shared` is the table's own catalogue, for what must be the same to all who sit at it.
        """
        self.language = language
        self.shared = shared or self
        self.zone = zone
        self._bot_username = bot_username
        self._by_zone = {zone: self}
        # Fluent is slow, and a table asks for the same few lines after every card.
        self._format = lru_cache(maxsize=4096)(self._formatted)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._format(key, **values)

    def has(self, key: str) -> bool:
        bundle, _ = self._catalogue
        return bundle.has_message(key)

    def in_zone(self, zone: tzinfo) -> "Texts":
        if zone not in self._by_zone:
            self._by_zone[zone] = copy(self)
            self._by_zone[zone].zone = zone
        return self._by_zone[zone]

    def date(self, moment: float) -> str:
        return datetime.fromtimestamp(moment, self.zone).strftime(self("date-format"))

    def time(self, moment: float) -> str:
        """Word a time of day with its zone, since friends far away have their own."""
        local = datetime.fromtimestamp(moment, self.zone)
        return f"{local.strftime(self('time-format'))} ({offset_name(local)})"

    @cached_property
    def _catalogue(self) -> tuple[FluentBundle, Selectors]:
        """Parse the catalogue on first use. That is slow, and most bots need only one language."""
        return _catalogue(self.language, self._bot_username)

    def _formatted(self, key: str, /, **values: str | int) -> str:
        bundle, selectors = self._catalogue
        pattern = bundle.get_message(key).value
        assert pattern
        text, errors = bundle.format_pattern(pattern, selectors.fitted(key, values))
        if errors:  # Fluent returns them, and would show the player a placeholder
            raise errors[0]
        return str(text)


def offset_name(local: datetime) -> str:
    minutes = (local.utcoffset() or timedelta()) // timedelta(minutes=1)
    hours, rest = divmod(abs(minutes), 60)
    return f"UTC{'-' if minutes < 0 else '+'}{hours}" + (f":{rest:02}" if rest else "")


def paragraphs(*blocks: list[str]) -> str:
    """Join blocks of lines, with a blank line between blocks. Empty ones are left out."""
    return "\n\n".join(text for block in blocks if (text := "\n".join(filter(None, block))))


def fitting(*blocks: list[str], spare: Sequence[str]) -> str:
    """Join paragraphs, dropping the `spare` lines in order until they fit `SHORT_LENGTH`."""
    text = paragraphs(*blocks)
    for dropped in range(1, len(spare) + 1):
        if is_short(text):
            break
        text = paragraphs(*([line for line in b if line not in spare[:dropped]] for b in blocks))
    return text
