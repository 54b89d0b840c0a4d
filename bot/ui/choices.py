"""A choice that a person is offered, and the one text that both front ends send back for it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple

from bot.tables.command import BY_CODE, Command
from bot.tables.denials import Denial, Denied
from bot.ui.narration.fit import fits
from kozel_core import Malformed

Style = Literal["success", "danger", "primary"] | None
_DATA = re.compile(r"([0-9a-f]{1,15}):([a-z]+):(-?[0-9]{1,18}):([ -~]*)")


class Confirmation(NamedTuple):
    question: str
    label: str = ""  # of the button that answers yes, if it is not the choice's own


class Choice(NamedTuple):
    label: str  # plain text
    command: Command | None = None
    style: Style = None
    confirm: Confirmation | None = None  # for what cannot be undone
    subject_id: int = 0  # the table or the tournament that the command is for, if any
    # In the chat, a button may do one of these instead of giving a command.
    url: str | None = None
    copies: str | None = None  # to the clipboard
    opens: str | None = None  # a Mini App

    @property
    def data(self) -> str | None:
        return encode(self.subject_id, self.command) if self.command else None

    @property
    def as_sent(self) -> tuple[str, str | None, str | None, Style, str | None, str | None]:
        """All that its button in the chat is made of."""
        return self.label, self.data, self.url, self.style, self.copies, self.opens


Keyboard = tuple[tuple[Choice, ...], ...]


@lru_cache(maxsize=4096)  # a hand has nearly the same buttons after every card
def encode(subject_id: int, command: Command) -> str:
    number, text = command.arguments()
    return f"{subject_id:x}:{command.code}:{number}:{text}"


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
