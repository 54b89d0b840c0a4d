"""What a person is shown: screens of text and choices, and the toasts that answer a choice.

Both front ends send a choice's command back as the same text.
"""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple
from urllib.parse import quote, urlencode

from bot.tables.command import BY_CODE, Command
from bot.tables.denials import Denial, Denied
from bot.ui.narration.fit import fits
from bot.ui.pictures.subjects import Subject
from bot.ui.wording.markup import plain
from kozel_core import Card, Malformed

Style = Literal["success", "danger", "primary"] | None
Button = tuple[str, str | None, str | None, Style, str | None, str | None]  # as the chat has it
_DATA = re.compile(r"([0-9a-f]{1,15}):([a-z]+):(-?[0-9]{1,18}):([ -~]*)")


class Confirmation(NamedTuple):
    question: str
    label: str = ""  # The button that answers yes says this, or else what the choice says.


class Choice(NamedTuple):
    label: str  # plain text
    command: Command | None = None
    style: Style = None
    confirm: Confirmation | None = None  # for what cannot be undone
    subject_id: int = 0  # the table or the tournament that the command is for, if any
    # In the chat, a button may do one of these instead of giving a command.
    url: str | None = None
    copies: str | None = None  # It copies this text to the clipboard.
    opens: str | None = None  # It opens the Mini App at this address.
    note: str = ""  # The page has room for this plain line under the label.
    fold: str = ""  # A rare choice is folded away, under the label `fold-NAME`.

    @property
    def data(self) -> str | None:
        return encode(self.subject_id, self.command) if self.command else None

    @property
    def as_sent(self) -> Button:
        return self.label, self.data, self.url, self.style, self.copies, self.opens


Keyboard = tuple[tuple[Choice, ...], ...]


def encode(subject_id: int, command: Command) -> str:
    return f"{subject_id:x}:{command.as_text}"


def decode(data: str) -> tuple[int, Command]:
    """Return the subject's id and the command. The text is a client's, and may be anything."""
    if (parts := _DATA.fullmatch(data)) and (kind := BY_CODE.get(parts[2])):
        with suppress(ValueError, Malformed):
            return int(parts[1], 16), kind.from_arguments(int(parts[3]), parts[4])
    raise Denied(Denial.STALE_BUTTON)


def keyboard(*rows: Iterable[Choice | None]) -> Keyboard:
    """Return the rows without their absent choices, and without the rows that leaves empty."""
    return tuple(kept for row in rows if (kept := tuple(filter(None, row))))


def one_a_row(choices: Iterable[Choice | None]) -> Keyboard:
    return tuple((choice,) for choice in choices if choice)


def in_pairs(choices: Iterable[Choice | None]) -> list[list[Choice]]:
    """Put two in a row, in order. A label that a phone would then cut off gets a row of its own."""
    rows: list[list[Choice]] = []
    for choice in filter(None, choices):
        if rows and len(rows[-1]) == 1 and all(fits(c.label, among=2) for c in (*rows[-1], choice)):
            rows[-1].append(choice)
        else:
            rows.append([choice])
    return rows


def packed(choices: Iterable[Choice]) -> list[list[Choice]]:
    """Put them in as few rows as they go, with the wide ones last."""
    return in_pairs(sorted(choices, key=lambda choice: not fits(choice.label, among=2)))


def start_link(bot_username: str, payload: str) -> str:
    return f"https://t.me/{bot_username}?start={payload}"


def share_link(link: str, text: str) -> str:
    """Return the address at which Telegram asks to which chat to send a link."""
    return "https://t.me/share/url?" + urlencode({"url": link, "text": text}, quote_via=quote)


@lru_cache(maxsize=512)  # Most screens keep their buttons from one card to the next.
def _written(buttons: tuple[tuple[Button, ...], ...]) -> str:
    return repr([*map(list, buttons)])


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
    def buttons(self) -> tuple[tuple[Button, ...], ...]:
        return tuple([tuple([choice.as_sent for choice in row]) for row in self.keyboard])

    @cached_property
    def digest(self) -> str:
        if self.picture:
            return "picture"  # posted once, and never edited
        shown = f"({self.html!r}, {_written(self.buttons)})"
        return hashlib.blake2b(shown.encode(), digest_size=12).hexdigest()


class Toast(NamedTuple):
    text: str = ""  # plain
    alert: bool = False  # it stays until it is dismissed
    url: str | None = None
    is_done: bool = True  # the command has been carried out
    is_news: bool = False  # no screen shows what it says, so even the page must say it
    cards: tuple[Card, ...] = ()  # The page points to these cards.


def toast(*sentences: str, **how: Any) -> Toast:
    return Toast(plain(" ".join(filter(None, sentences))), **how)
