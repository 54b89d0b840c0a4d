"""Holds the state of one message that is kept up to date: what it shows, and what it should."""

import asyncio
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.platform.tasks import now
from bot.tables.venue import Place
from bot.telegram.delivery.allowance import Claim
from bot.telegram.delivery.lost_sends import LostSends
from bot.telegram.delivery.priority import Priority
from bot.telegram.delivery.stored_screens import ScreenKey
from bot.ui.screens import Screen


class Intent(Enum):
    KEEP = auto()  # go on updating the message
    LEAVE = auto()  # show its last screen, and then leave it in the chat
    DELETE = auto()


@dataclass(frozen=True, slots=True)
class Invitation:
    """Stands for a tap, which lets the bot send that person one ephemeral message for 15 s."""

    query_id: str | None  # an admin needs no tap
    placeholder: Screen  # sent first, in case an old server posts it in public
    sent: asyncio.Future[bool] = field(default_factory=asyncio.Future)

    def settle(self, *, sent: bool) -> None:
        if not self.sent.done():
            self.sent.set_result(sent)


@dataclass(eq=False, slots=True)
class Slot:
    key: ScreenKey
    place: Place
    receiver_id: int | None = None  # set for an ephemeral message
    message_id: int | None = None
    digest: str | None = None  # identifies what the message shows; None if that is unknown
    occasion: int = 0  # the `Screen.occasion` for which the message was posted
    buried: bool = False  # later messages have come below it

    wanted: Screen | None = None  # the newest version, until it has been delivered
    intent: Intent = Intent.KEEP
    post_anew: bool = False
    words_only: bool = False  # its picture has been refused
    invitation: Invitation | None = None
    lost: LostSends | None = None  # the tries at posting it that got no reply
    claim: Claim = field(default_factory=lambda: Claim(Priority.IDLE))

    busy: bool = False  # a task is delivering it; there is only one, so edits stay in order
    is_being_posted: bool = False  # a send is in flight, so its message may be there already
    next_repost_at: float = float("-inf")

    @property
    def is_as_stored(self) -> bool:
        """Tell whether the slot could be read from the database again with nothing lost."""
        is_known = self.message_id is not None and self.digest is not None
        is_pending = self.busy or self.post_anew or self.words_only or self.invitation
        return is_known and not is_pending and self.next_repost_at <= now()

    @property
    def is_current(self) -> bool:
        return self.wanted is None or self.wanted.digest == self.digest

    @property
    def must_move(self) -> bool:
        """Tell whether the newest version is to be posted at the end of the chat."""
        wanted = self.wanted
        is_due = wanted and (wanted.occasion > self.occasion or (wanted.follows and self.buried))
        return self.post_anew or bool(is_due)

    @property
    def needs_posting(self) -> bool:
        """Tell whether delivering the slot includes sending a new message."""
        if self.intent is Intent.DELETE:
            return False
        if self.receiver_id is not None:
            return self.invitation is not None
        return self.message_id is None or self.must_move

    @property
    def has_work(self) -> bool:
        if self.intent is Intent.DELETE:
            return self.message_id is not None
        return self.wanted is not None and (
            not self.is_current or self.must_move or self.invitation is not None
        )
