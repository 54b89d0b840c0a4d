"""The plain values that pass between the layers."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from bot.pictures.subjects import Subject

FORGOTTEN = 0  # the id left in the matches of someone who has used /forget

Style = Literal["success", "danger", "primary"] | None


class Place(NamedTuple):
    """A chat, a topic of a forum, or a post's comments. A private chat's id is its user's."""

    chat_id: int
    thread_id: int | None = None
    post_id: int | None = None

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
    picture: Subject | None = None  # `html` is then its caption, and says the same in words

    @cached_property
    def digest(self) -> str:
        if self.picture:
            return "picture"  # posted once, and never edited
        shown = repr((self.html, [list(map(tuple, row)) for row in self.keyboard]))
        return hashlib.blake2b(shown.encode(), digest_size=12).hexdigest()


@dataclass(frozen=True)
class Toast:
    text: str = ""
    alert: bool = False  # stays until dismissed
    url: str | None = None


class Entry(NamedTuple):
    """One player in one league."""

    chat_id: int
    game: str
    period: str
    player_id: int


@dataclass(slots=True)
class Standing:
    chat_id: int
    game: str
    period: str
    player_id: int
    mu: float
    sigma: float
    matches: int = 0
    wins: int = 0
    streak: int = 0
    goats: int = 0
    tailed: int = 0
    with_eggs: int = 0
    dry: int = 0
    blind: int = 0
    chips: int = 0
    queens_caught: int = 0
    queens_lost: int = 0
    unrated: int = 0
    played_at: float = 0

    @property
    def entry(self) -> Entry:
        return Entry(self.chat_id, self.game, self.period, self.player_id)
