"""What a client can send: the text of a button, and the typed commands."""

import inspect
import sys
from enum import StrEnum
from importlib import import_module
from typing import NamedTuple

from bot.app import FEATURES
from bot.tables.denials import AnyDenial


class Code(StrEnum):
    """The codes in buttons that releases have sent, written out so that none can change unseen."""

    SIT = "sit"
    STAND = "stand"
    LEAVE = "leave"
    SIDE = "side"
    FREE = "free"
    OPTION = "option"
    START = "start"
    PANEL = "panel"
    HAND = "hand"
    PRIVATE = "private"
    TRUMPS = "trumps"
    ACT = "act"
    PALETTE = "palette"
    REDRAW = "redraw"
    RESUME = "resume"
    TAKE = "take"
    STOP = "stop"
    ADMIN_STOP = "adminstop"
    RESIGN = "resign"
    PLAY_ON = "on"
    REMATCH = "rematch"
    REPLACE = "replace"
    COMPUTER = "computer"
    GAME = "game"
    SHIFT = "shift"
    SELECT = "select"
    UNSELECT = "unselect"
    CONFIRM = "confirm"
    ASK = "ask"
    HINT = "hint"
    LESSONS = "lessons"
    REVIEW = "review"
    NEXT = "next"
    UNQUEUE = "unqueue"
    NEW_LINK = "newlink"
    REMARKS = "remarks"
    REMARK = "remark"
    WHICH = "which"
    ENTER = "enter"
    WITHDRAW = "withdraw"
    PARTNERS = "partners"
    PARTNER = "partner"
    LENGTH = "length"
    TEMPO = "tempo"
    BEGIN = "begin"
    CANCEL = "cancel"
    CUP = "cup"
    INVITE = "invite"
    MEET_AGAIN = "again"
    COMPANY = "company"
    PRACTICE = "practice"
    OPEN = "open"
    RULES = "rules"
    HELP = "help"
    MORE = "more"
    SCORE = "score"
    CALL_ME = "callme"
    LANGUAGE = "language"
    FORGET = "forget"
    ANNOUNCE = "announce"
    SELFTEST = "selftest"


class ButtonData(NamedTuple):
    table_id: int
    code: str
    number: int = 0
    text: str = ""

    def pack(self):
        return f"{self.table_id:x}:{self.code}:{self.number}:{self.text}"

    @staticmethod
    def unpack(data):
        table_id, code, number, text = data.split(":", 3)
        return ButtonData(int(table_id, 16), code, int(number), text)


def _slashes():
    for feature in FEATURES:
        import_module(f"bot.features.{feature}")
    modules = [module for name, module in sys.modules.items() if name.startswith("bot.features.")]
    kinds = {kind for module in modules for _, kind in inspect.getmembers(module, inspect.isclass)}
    methods = (
        method for kind in kinds for method in vars(kind).values() if inspect.isfunction(method)
    )
    return {slash.name: slash for method in methods for slash in getattr(method, "commands", ())}


SLASHES = _slashes()
MENU = tuple(
    s.name for s in sorted(SLASHES.values(), key=lambda s: s.rank) if s.rank and not s.for_operators
)


DENIALS = [denial for kind in AnyDenial.__subclasses__() for denial in kind]
