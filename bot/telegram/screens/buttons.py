"""What a button says to the bot. It comes back from the client, so it may be anything."""

import re
from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.tables.denials import Denial, Denied


class Op(StrEnum):
    """These values stand in messages that outlive a release: add, never rename."""

    SIT = "sit"
    STAND = "stand"
    LEAVE = "leave"
    SIDE = "side"  # number: the side
    FREE = "free"  # number: the absent user, or a computer
    OPTION = "option"  # text: name=value
    START = "start"
    PANEL = "panel"  # text: a Panel
    HAND = "hand"
    PRIVATE = "private"
    TRUMPS = "trumps"
    ACT = "act"  # number: the deal; text: the action with its seat, then "/" and the offer if any
    PALETTE = "palette"  # number: the deal; text: the seat and "open" or "close"
    REDRAW = "redraw"
    RESUME = "resume"
    TAKE = "take"  # number: the seat
    STOP = "stop"
    ADMIN_STOP = "adminstop"
    RESIGN = "resign"  # agrees to a partner's proposal
    PLAY_ON = "on"
    REMATCH = "rematch"  # number: 1 to mix the teams
    REPLACE = "replace"
    COMPUTER = "computer"
    GAME = "game"  # text: its id
    SHIFT = "shift"
    SELECT = "select"  # number: the deal; text: the seat and the card
    UNSELECT = "unselect"  # the same
    CONFIRM = "confirm"  # number: the deal; text: the seat
    ASK = "ask"  # number: the deal; text: the call to confirm, or just the seat to cancel it
    HINT = "hint"
    LESSONS = "lessons"  # number: 1 to turn them on
    REVIEW = "review"  # number: the deal. It outlives its table
    NEXT = "next"  # joins the queue, or answers its call
    UNQUEUE = "unqueue"
    NEW_LINK = "newlink"
    REMARKS = "remarks"  # text: "open", "close", "mute" or "unmute"
    REMARK = "remark"  # text: a Phrase
    WHICH = "which"  # number: who was asked which table they meant, or 0; text: their command
    # These name a cup in the place of a table.
    ENTER = "enter"
    WITHDRAW = "withdraw"
    PARTNERS = "partners"  # number: 1 to unfold the list
    PARTNER = "partner"  # number: the user, or 0 for the draw
    LENGTH = "length"  # number: of deals
    TEMPO = "tempo"  # text: its value
    BEGIN = "begin"
    CANCEL = "cancel"
    # The rest belong to no table.
    CUP = "cup"  # text: a game
    INVITE = "invite"  # text: a game, or none for the usual one
    MEET_AGAIN = "again"  # number: the company
    COMPANY = "company"  # its standings; number: the company; text: the game, then " month" or not
    PRACTICE = "practice"
    OPEN = "open"  # text: a game, or none for the chat's last
    RULES = "rules"  # text: a game, or none for the one on the table
    HELP = "help"
    MORE = "more"  # number: the continuation of an ephemeral reply
    SCORE = "score"  # number: 1 for this month; text: the game
    CALL_ME = "callme"
    LANGUAGE = "language"  # number: a Whose; text: its code
    FORGET = "forget"  # number: the user; text: when they asked
    ANNOUNCE = "announce"  # number: the draft; text: "send" or "drop"
    SELFTEST = "selftest"  # number: the step


class Whose(IntEnum):
    """The language that a button sets."""

    OWN = 0
    CHAT = 1
    GREETED_CHAT = 2  # the same, from under the greeting, which is then translated


class Panel(StrEnum):
    """Rows that unfold under a group message."""

    NONE = "none"
    OPTIONS = "options"
    GAMES = "games"
    FREE = "free"
    MORE = "more"


_OPS = frozenset(Op)
_DATA = re.compile(r"([0-9a-f]{1,15}):([a-z]+):(-?[0-9]{1,18}):([ -~]*)")
_LINK = re.compile(r"t([0-9a-f]{1,15})")
_INVITATION = re.compile(r"i([A-Za-z0-9_-]{16,63})")
_REVIEW_LINK = re.compile(r"r([0-9a-f]{1,15})_([0-9]{1,6})")


class Press(NamedTuple):
    table_id: int
    op: Op
    number: int = 0
    text: str = ""

    def pack(self) -> str:
        return f"{self.table_id:x}:{self.op}:{self.number}:{self.text}"

    @staticmethod
    def unpack(data: str) -> "Press":
        parts = _DATA.fullmatch(data)
        if not parts or parts[2] not in _OPS:
            raise Denied(Denial.STALE_BUTTON)
        return Press(int(parts[1], 16), Op(parts[2]), int(parts[3]), parts[4])


def stamped(text: str, moves_missed: int) -> str:
    """Add to a move's text how many moves had been made for the player when it was offered."""
    return f"{text}~{moves_missed}" if moves_missed else text


def is_same_button(data: str | None, other: str | None) -> bool:
    """Return whether the two differ in nothing but their stamps."""
    return (data or "").partition("~")[0] == (other or "").partition("~")[0]


def unstamped(press: Press) -> tuple[Press, int]:
    text, _, stamp = press.text.partition("~")
    if stamp and not stamp.isdigit():
        raise Denied(Denial.STALE_BUTTON)
    return press._replace(text=text), int(stamp or 0)


def start_link(bot_username: str, payload: str) -> str:
    return f"https://t.me/{bot_username}?start={payload}"


def hand_link(bot_username: str, table_id: int) -> str:
    """It names only the table: whoever follows it gets their own hand there, if they have one."""
    return start_link(bot_username, hand_payload(table_id))


def hand_payload(table_id: int) -> str:
    return f"t{table_id:x}"


def table_in_link(payload: str) -> int | None:
    parts = _LINK.fullmatch(payload)
    return int(parts[1], 16) if parts else None


def invitation_link(bot_username: str, key: str) -> str:
    return start_link(bot_username, f"i{key}")


def key_in_link(payload: str) -> str | None:
    parts = _INVITATION.fullmatch(payload)
    return parts[1] if parts else None


def review_link(bot_username: str, match_id: int, deal_number: int) -> str:
    return start_link(bot_username, f"r{match_id:x}_{deal_number}")


def review_in_link(payload: str) -> tuple[int, int] | None:
    """The match and the deal."""
    parts = _REVIEW_LINK.fullmatch(payload)
    return (int(parts[1], 16), int(parts[2])) if parts else None
