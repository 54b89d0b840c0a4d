"""The small values that a `Table` is made of."""

from enum import StrEnum
from typing import NamedTuple

from bot.tables.people import Waiting
from bot.tables.phrases import Remark


class Pause(StrEnum):
    QUIET = "quiet"  # nobody is moving
    MUTED = "muted"  # the bot may not write in the chat


class Closure(StrEnum):
    STOPPED = "stopped"  # the one way to void a rated match
    EXPIRED = "expired"
    ABANDONED = "abandoned"  # everyone has left, or all who remain have had enough
    REPLACED = "replaced"  # by a new table in its place
    CHAT_GONE = "chat-gone"
    DECIDED = "decided"  # its tie in a cup


class Proposal(NamedTuple):
    """To stop the table, or for a team to resign. It waits for others' consent."""

    agreed: tuple[int, ...]  # users; the first has proposed it
    asked_at: float
    to_resign: bool = False


class Timing(NamedTuple):
    idle_since: float  # the last change while no match was running
    moved_at: float = 0  # at a slow tempo: since when a move, or an answer to a call, is awaited


class Stakes(NamedTuple):
    """Who began the match, and what has happened that decides it apart from the cards."""

    began_with: tuple[int, ...] = ()  # the user or the computer in each seat at the first deal
    walked_out: tuple[int, ...] = ()  # sides whose starters have all left, the earliest first
    fouled: tuple[int, ...] = ()  # sides that have thrown the bot or an opponent out of the chat
    resigned: int | None = None  # a side
    cut_short: bool = False  # by the terms of its fixture, between deals


class History(NamedTuple):
    """What has happened in the deals that their records do not show."""

    former_seats: tuple[tuple[int, int], ...] = ()  # (user, seat) given up during this deal
    remarks: tuple[Remark, ...] = ()
    stand_in_deals: tuple[int, ...] = ()  # in which the Novice has moved for the table's level


class Queue(NamedTuple):
    """The people who wait to take the losers' seats."""

    waiting: tuple[Waiting, ...] = ()
    calls_made: int = 0

    def has(self, user_id: int) -> bool:
        return any(waiting.person.id == user_id for waiting in self.waiting)
