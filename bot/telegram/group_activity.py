"""Judges whether talk in a group has pushed a hand out of reach, and how to post it again.

With privacy mode on, the bot hears no talk. But a gap in the ids of the messages that it does see
shows that there has been some.
"""

from dataclasses import dataclass, field

from bot.platform.tasks import now
from bot.telegram.delivery.slot import Invitation
from bot.ui.screens import Screen

MESSAGES_THAT_BURY = 3
TALK_LASTS_SECONDS = 600  # after the last sign of it
TAP_WINDOW_SECONDS = 13  # Telegram allows 15.
REFUSAL_LASTS_SECONDS = 3600
_NEVER = float("-inf")


@dataclass(slots=True)
class _Group:
    last_id: int = 0
    seen_at: float = _NEVER
    unheard_talk_at: float = _NEVER
    is_overheard: bool = False  # The bot hears talk, so it is an admin and needs no tap to send.
    refused_at: dict[bool, float] = field(default_factory=dict)  # by whether a tap was cited
    hands: dict[int, int] = field(default_factory=dict)  # by user: the last id when it was posted
    taps: dict[int, tuple[str, float]] = field(default_factory=dict)  # by user: the latest


class GroupActivity:
    def __init__(self) -> None:
        self._groups: dict[int, _Group] = {}  # the longest unseen first

    def saw(self, chat_id: int, message_id: int, *, is_talk: bool = False) -> None:
        group = self._group(chat_id)
        if group.last_id and message_id - group.last_id > MESSAGES_THAT_BURY:
            group.unheard_talk_at = now()
        group.last_id = max(group.last_id, message_id)
        group.is_overheard |= is_talk

    def posted(self, chat_id: int, user_id: int) -> None:
        group = self._group(chat_id)
        group.hands[user_id] = group.last_id

    def tapped(self, chat_id: int, user_id: int, query_id: str) -> None:
        self._group(chat_id).taps[user_id] = query_id, now()

    def invitation(self, chat_id: int, user_id: int, placeholder: Screen) -> Invitation | None:
        """Return a way to post a hand again, if it may be buried and Telegram may allow it."""
        group = self._group(chat_id)
        is_buried = group.last_id - group.hands.get(user_id, 0) >= MESSAGES_THAT_BURY
        if not is_buried and now() - group.unheard_talk_at > TALK_LASTS_SECONDS:
            return None
        query_id, tapped_at = group.taps.pop(user_id, ("", _NEVER))
        ways = [None] * group.is_overheard + [query_id] * (now() - tapped_at < TAP_WINDOW_SECONDS)
        for way in ways:
            if now() - group.refused_at.get(bool(way), _NEVER) > REFUSAL_LASTS_SECONDS:
                return _watched(group, Invitation(way, placeholder))
        return None

    def _group(self, chat_id: int) -> _Group:
        group = self._groups.pop(chat_id, None) or _Group()
        self._groups[chat_id] = group
        group.seen_at = now()
        while self._groups[oldest := next(iter(self._groups))].seen_at < now() - 2 * 24 * 3600:
            del self._groups[oldest]
        return group


def _watched(group: _Group, invitation: Invitation) -> Invitation:
    def note_refusal(_: object) -> None:
        if not invitation.sent.result():
            group.refused_at[bool(invitation.query_id)] = now()

    invitation.sent.add_done_callback(note_refusal)
    return invitation
