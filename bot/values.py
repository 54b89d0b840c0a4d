"""The plain values that pass between the layers."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

Style = Literal["success", "danger", "primary"] | None


class Place(NamedTuple):
    """A chat, or one topic of a forum. A private chat's id is its user's."""

    chat_id: int
    thread_id: int | None = None

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: Style = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class Screen:
    html: str
    keyboard: Keyboard = ()
    only_for: int | None = None  # a user; delivery refuses to put it where others would see it

    @cached_property
    def digest(self) -> str:
        shown = repr((self.html, [list(map(tuple, row)) for row in self.keyboard]))
        return hashlib.blake2b(shown.encode(), digest_size=12).hexdigest()


@dataclass(frozen=True)
class Toast:
    text: str = ""
    alert: bool = False  # stays until dismissed
    url: str | None = None


class Standing(NamedTuple):
    player_id: int
    name: str
    surname: str
    wins: int
    losses: int
