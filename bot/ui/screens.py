"""What a person is shown: a screen of text and choices, or a toast that answers a tap."""

import hashlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from bot.ui.choices import Keyboard
from bot.ui.pictures.subjects import Subject
from bot.ui.wording.markup import plain
from kozel_core import Card


@lru_cache(maxsize=512)  # most screens keep their buttons from one card to the next
def _written(keyboard: Keyboard) -> str:
    return repr([[choice.as_sent for choice in row] for row in keyboard])


@dataclass(frozen=True)
class Screen:
    html: str
    keyboard: Keyboard = ()
    only_for: int | None = None  # a user; delivery refuses to put it where others would see it
    picture: Subject | None = None  # `html` is then its caption, and says the same in words
    # These say how it is delivered, not what it shows.
    rings: bool = False  # only when its reader must act
    insists: bool = False  # no reminder follows it, so if its ring may be lost it rings once more
    occasion: int = 0  # a message that was posted for an earlier one is replaced, not edited
    follows: bool = False  # it is also replaced if other messages have come below it

    @cached_property
    def digest(self) -> str:
        if self.picture:
            return "picture"  # posted once, and never edited
        shown = f"({self.html!r}, {_written(self.keyboard)})"
        return hashlib.blake2b(shown.encode(), digest_size=12).hexdigest()


class Toast(NamedTuple):
    text: str = ""  # plain
    alert: bool = False  # it stays until it is dismissed
    url: str | None = None
    is_done: bool = True  # the command has been carried out
    is_news: bool = False  # no screen shows what it says, so even the page must say it
    cards: tuple[Card, ...] = ()  # that it points to


def toast(*sentences: str, **how: Any) -> Toast:
    return Toast(plain(" ".join(filter(None, sentences))), **how)
