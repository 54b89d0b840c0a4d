"""Where a table stands: where its public screens go, who may sit, and which league counts it."""

from base64 import urlsafe_b64encode
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import ClassVar, NamedTuple

FIRST_COMPANY_ID = 2**56  # far above the id of any chat
PUBLIC_ID = FIRST_COMPANY_ID - 1  # All public tables stand here, and so share one league.
KEY_BYTES = 18  # which make 24 characters


class Place(NamedTuple):
    """A chat, a topic of a forum, or a post's comments. Any number of tables may stand in one."""

    chat_id: int
    thread_id: int | None = None
    post_id: int | None = None


@dataclass(frozen=True)
class Venue:
    place: Place
    title: str = ""
    key: str = field(default="", repr=False)  # It is the invitation's, if people come by one.

    kind: ClassVar[str]  # stored: add, never rename
    is_practice: ClassVar[bool] = False  # computers fill its seats, and its first deal teaches
    is_company: ClassVar[bool] = False  # its players are friends who came by a link
    is_public: ClassVar[bool] = False  # its players are strangers, who see only first names
    has_onlookers: ClassVar[bool] = True  # so a match has a table message, beside the hands

    @property
    def has_no_chat(self) -> bool:
        """Say whether its place is no chat, so that each player has every screen in their own."""
        return self.is_company or self.is_public

    @property
    def has_house_rules(self) -> bool:
        """Say whether it may have rules of its own, as a group or a company may."""
        return self.is_company or self.group_id is not None

    @property
    def league_id(self) -> int:
        """Return the id under which its standings and its last game and options are kept."""
        return self.place.chat_id

    @property
    def group_id(self) -> int | None:
        """Return the group whose language it speaks, and whose members may be called to it."""
        return None

    @property
    def owner_id(self) -> int | None:
        """Return the one person whose table this is, and with whom it is forgotten."""
        return None

    def admits(self, seen_in: int | None, key: str) -> bool:
        """Say whether someone who was just seen in that chat, or holds that key, may sit down."""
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


class ExerciseRoom(Practice):
    """One person's exercise. It stands beside their practice table, and in no league."""

    kind = "exercise"


class Company(Venue):
    """Friends who came by a link. Its title is the name that they have given it, if any."""

    kind = "company"
    is_company = True
    has_onlookers = False

    def admits(self, seen_in: int | None, key: str) -> bool:
        return bool(key) and key == self.key


class Public(Venue):
    """People whom the bot has brought together. Nobody chooses such a table for themselves."""

    kind = "public"
    is_public = True
    has_onlookers = False

    def admits(self, seen_in: int | None, key: str) -> bool:
        return False


VENUES: dict[str, type[Venue]] = {
    own.kind: own for own in (Group, Practice, ExerciseRoom, Company, Public)
}


def is_company(league_id: int) -> bool:
    return league_id >= FIRST_COMPANY_ID


def new_key(random: Random) -> str:
    return urlsafe_b64encode(random.randbytes(KEY_BYTES)).decode()


def is_private(chat_id: int) -> bool:
    """Return whether this is a person's chat with the bot, whose id is that person's."""
    return 0 < chat_id < PUBLIC_ID


def venue_at(place: Place, chat_title: str | None) -> Venue:
    """Return the venue of a table that is opened from there."""
    return (Practice if is_private(place.chat_id) else Group)(place, chat_title or "")


def first_free(taken: Collection[int]) -> int:
    """Return the lowest number that none of a group's tables has."""
    return next(number for number in count(1) if number not in taken)
