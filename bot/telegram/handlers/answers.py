"""Ways of answering that several handlers share."""

import logging
from collections.abc import Sequence
from functools import partial

from aiogram.types import Message

from bot.storage.database import StorageError
from bot.tables.denials import Denial, Denied
from bot.tables.venue import Place
from bot.telegram.delivery.methods import Window
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.requests import Tap
from bot.telegram.messages import Screen, Toast
from bot.telegram.screens import info
from bot.ui.narration.answers import denial_text
from bot.ui.wording.texts import Texts

log = logging.getLogger(__name__)


def excuse(texts: Texts, error: Exception, subject: str) -> str:
    """What to tell someone whose request has failed."""
    if isinstance(error, Denied):
        return denial_text(texts, error.denial)
    if isinstance(error, StorageError):
        return denial_text(texts, Denial.NOT_SAVED)
    log.error("%s: a request failed", subject, exc_info=error)
    return denial_text(texts, Denial.BROKEN)


def whisper(
    replies: Replies,
    texts: Texts,
    place: Place,
    screens: Sequence[Screen],
    window: Window,
    toast: Toast | None = None,
) -> None:
    replies.whisper(place, screens, window, partial(info.more_button, texts), toast)


def revise(replies: Replies, tap: Tap, screen: Screen) -> None:
    """Put this in the place of the reply that was tapped."""
    message, chat = tap.message, Place(tap.chat_id)
    if isinstance(message, Message) and message.ephemeral_message_id:
        replies.revise(chat, message.ephemeral_message_id, screen, tap.sender.id)
    elif message.message_id:
        replies.revise(chat, message.message_id, screen)
