"""What each of Telegram's errors means for the message that met it."""

from collections.abc import Iterator
from enum import Enum, auto

from aiogram import exceptions as telegram


class Trouble(Enum):
    FLOOD = auto()  # wait as told
    FLAKY = auto()  # it may or may not have happened: try again
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    MUTED = auto()  # the bot may not write here for now
    PLACE_GONE = auto()  # nor ever, as things stand
    THROWN_OUT = auto()  # the same, and an update will say by whom
    MIGRATED = auto()
    REFUSED = auto()  # for a reason that we do not know, and that trying again will not change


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
    """A failed call. Its text is safe to log: unlike the cause's, it never quotes a message."""

    def __init__(self, cause: Exception, trouble: Trouble | None = None) -> None:
        said = cause.message if isinstance(cause, telegram.TelegramAPIError) else ""
        super().__init__(f"{type(cause).__name__} {said}".strip().splitlines()[0])
        self.trouble = trouble or _trouble(cause)
        self.retry_after: int = getattr(cause, "retry_after", 0)
        self.new_chat_id: int = getattr(cause, "migrate_to_chat_id", 0)

    @property
    def description(self) -> str:
        """Safe to publish too: aiogram's words for these name the chat, or may quote the token."""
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


def backoff(longest: float = 15) -> Iterator[float]:
    """Seconds to wait before each new try."""
    seconds = 0.25
    while True:
        yield seconds
        seconds = min(seconds * 2, longest)
