"""What the screens draw and delivery sends."""

import hashlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from bot.ui.pictures.subjects import Subject

Style = Literal["success", "danger", "primary"] | None


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: Style = None
    copies: str | None = None  # to the clipboard
    opens: str | None = None  # a Mini App


Keyboard = tuple[tuple[Button, ...], ...]


@lru_cache(maxsize=512)  # most screens keep their buttons from one card to the next
def _written(keyboard: Keyboard) -> str:
    return repr([list(map(tuple, row)) for row in keyboard])


@dataclass(frozen=True)
class Screen:
    html: str
    keyboard: Keyboard = ()
    only_for: int | None = None  # a user; delivery refuses to put it where others would see it
    picture: Subject | None = None  # `html` is then its caption, and says the same in words
    # How it is delivered, not what it shows.
    rings: bool = False  # only when its reader must act
    insists: bool = False  # no reminder follows it, so if its ring may be lost it rings once more
    occasion: int = 0  # a message posted for an earlier one is replaced rather than edited
    follows: bool = False  # so is one that other messages have come below

    @cached_property
    def digest(self) -> str:
        if self.picture:
            return "picture"  # posted once, and never edited
        shown = f"({self.html!r}, {_written(self.keyboard)})"
        return hashlib.blake2b(shown.encode(), digest_size=12).hexdigest()


@dataclass(frozen=True)
class Toast:
    text: str = ""
    alert: bool = False  # stays until dismissed
    url: str | None = None


def is_private(chat_id: int) -> bool:
    """Such a chat's id is its user's."""
    return chat_id > 0
