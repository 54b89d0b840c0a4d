"""Classifies Telegram's errors by what they mean for the call that met them."""

from collections.abc import Iterator
from enum import Enum, auto

from aiogram import exceptions as telegram
from aiohttp import ClientConnectorError, ConnectionTimeoutError
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

_NEVER_CONNECTED = (
    *(ClientConnectorError, ConnectionTimeoutError),
    *(ProxyConnectionError, ProxyError, ProxyTimeoutError),
)


class Trouble(Enum):
    FLOOD = auto()  # a 429: wait for as long as Telegram says
    FLAKY = auto()  # the call may or may not have happened: try again
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    MUTED = auto()  # the bot may not write here for now
    PLACE_GONE = auto()  # the bot cannot write here at all
    THROWN_OUT = auto()  # the bot has been removed, and an update will say by whom
    MIGRATED = auto()
    REFUSED = auto()  # the reason is unknown, and trying again will not help


_REFUSALS = {
    "message is not modified": Trouble.UNCHANGED,
    "message to edit not found": Trouble.MESSAGE_GONE,
    "message can't be edited": Trouble.MESSAGE_GONE,
    "MESSAGE_ID_INVALID": Trouble.MESSAGE_GONE,
    "not enough rights": Trouble.MUTED,
    "CHAT_WRITE_FORBIDDEN": Trouble.MUTED,
    "CHAT_RESTRICTED": Trouble.MUTED,
    "CHAT_SEND_PLAIN_FORBIDDEN": Trouble.MUTED,
    "have no write access": Trouble.MUTED,
    "TOPIC_CLOSED": Trouble.MUTED,
    "TOPIC_DELETED": Trouble.PLACE_GONE,
    "message thread not found": Trouble.PLACE_GONE,
    "chat not found": Trouble.PLACE_GONE,
    "bot was blocked": Trouble.PLACE_GONE,
    "bot was kicked": Trouble.THROWN_OUT,
    "bot is not a member": Trouble.THROWN_OUT,
    "bot can't initiate conversation": Trouble.PLACE_GONE,
    "user is deactivated": Trouble.PLACE_GONE,
    "the group chat was deleted": Trouble.PLACE_GONE,
}


class Fault(Exception):
    """Stands for a failed call. Its text is safe to log, because it never quotes a message."""

    def __init__(self, cause: Exception, trouble: Trouble | None = None) -> None:
        said = cause.message if isinstance(cause, telegram.TelegramAPIError) else ""
        super().__init__(f"{type(cause).__name__} {said}".strip().splitlines()[0])
        self.trouble = trouble or _trouble(cause)
        self.is_temporary = self.trouble in (Trouble.FLOOD, Trouble.FLAKY)
        self.retry_after: int = getattr(cause, "retry_after", 0)
        self.new_chat_id: int = getattr(cause, "migrate_to_chat_id", 0)
        # Whether Telegram may have done what was asked, with only its reply being lost.
        self.may_have_arrived = self.trouble is Trouble.FLAKY and not _is_surely_undone(cause)
        self.seconds_taken = 0.0  # how long the call ran before it failed
        self._reason = said.partition(": ")[2]

    def says(self, *reasons: str) -> bool:
        """Tell whether Telegram's reason for refusing begins with one of these."""
        return self._reason.startswith(reasons)

    @property
    def description(self) -> str:
        """Describe the fault for a public report, leaving out what may name a chat or the token."""
        if self.trouble is Trouble.FLOOD:
            return f"429, retry after {self.retry_after}"
        kind, _, said = str(self).partition(" ")
        return kind if self.trouble in (Trouble.FLAKY, Trouble.MIGRATED) else said


def _trouble(error: Exception) -> Trouble:
    match error:
        case telegram.TelegramRetryAfter():
            return Trouble.FLOOD
        case telegram.TelegramMigrateToChat():
            return Trouble.MIGRATED
        case telegram.TelegramBadRequest() | telegram.TelegramForbiddenError():
            said = error.message.removeprefix("Bad Request: ").removeprefix("Forbidden: ")
            known = (trouble for text, trouble in _REFUSALS.items() if said.startswith(text))
            return next(known, Trouble.REFUSED)
        case telegram.TelegramNotFound() | telegram.TelegramEntityTooLarge():
            return Trouble.REFUSED
        case _:  # 5xx, a time-out, a proxy's error, a reply that is not JSON
            return Trouble.FLAKY


def _is_surely_undone(error: Exception) -> bool:
    """Tell whether no connection was made, or Telegram itself has said that the call failed."""
    if isinstance(error, _NEVER_CONNECTED) or isinstance(error.__cause__, _NEVER_CONNECTED):
        return True
    if isinstance(error, telegram.TelegramNetworkError):
        return False
    # A gateway that has timed out does not know what the server behind it did.
    return isinstance(error, telegram.TelegramAPIError) and "timeout" not in error.message.lower()


def backoff(longest: float = 15) -> Iterator[float]:
    """Yield the seconds to wait before each new try."""
    seconds = 0.25
    while True:
        yield seconds
        seconds = min(seconds * 2, longest)
