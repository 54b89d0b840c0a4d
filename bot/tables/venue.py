"""Where a table stands: where its public screens go, who may sit, and which league counts it."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple


class Place(NamedTuple):
    """A chat, a topic of a forum, or a post's comments. Any number of tables may stand in one."""

    chat_id: int
    thread_id: int | None = None
    post_id: int | None = None


@dataclass(frozen=True)
class Venue:
    place: Place
    title: str = ""

    kind: ClassVar[str]  # stored: add, never rename
    is_practice: ClassVar[bool] = False  # computers fill its seats, and its first deal teaches
    has_onlookers: ClassVar[bool] = True  # so a match has a table message, beside the hands

    @property
    def league_id(self) -> int:
        """Under it are kept the standings, and the game and options last played."""
        return self.place.chat_id

    @property
    def group_id(self) -> int | None:
        """The group whose language it speaks, and whose members may ask to be called to it."""
        return None

    @property
    def owner_id(self) -> int | None:
        """The one person whose table this is, and with whom it is forgotten."""
        return None

    def admits(self, seen_in: int | None) -> bool:
        """Whether someone who has just been seen in that chat may sit down."""
        return seen_in == self.place.chat_id


class Group(Venue):
    kind = "group"

    @property
    def group_id(self) -> int:
        return self.place.chat_id


class Practice(Venue):
    """One person with computers, in their chat with the bot."""

    kind = "practice"
    is_practice = True
    has_onlookers = False

    @property
    def owner_id(self) -> int:
        return self.place.chat_id


VENUES: dict[str, type[Venue]] = {venue.kind: venue for venue in (Group, Practice)}
