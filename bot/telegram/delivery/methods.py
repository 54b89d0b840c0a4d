"""Turns screens into Bot API calls. This is the one place that checks who could see a message."""

from functools import lru_cache
from typing import Any, NamedTuple

from aiogram.methods import (
    DeleteEphemeralMessage,
    DeleteMessage,
    EditEphemeralMessageReplyMarkup,
    EditEphemeralMessageText,
    EditMessageText,
    SendMessage,
    SendPhoto,
    TelegramMethod,
)
from aiogram.types import (
    CopyTextButton,
    EphemeralMessageParameters,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReplyParameters,
    WebAppInfo,
)

from bot.tables.venue import Place
from bot.telegram.delivery.upload import Upload
from bot.telegram.session import Send
from bot.ui.screens import Button, Screen


class WouldLeak(Exception):
    """A screen meant for one person was addressed to a place where others would see it."""


class Window(NamedTuple):
    """Stands for a tap or an ephemeral command, whose sender may be sent an ephemeral message."""

    user_id: int
    query_id: str | None = None
    command_id: int | None = None


def send(place: Place, screen: Screen) -> Send:
    return _send(place, screen, _content(screen, place.chat_id))


def send_ephemeral(place: Place, screen: Screen, window: Window) -> Send:
    """Build an ephemeral send. The receiver's id makes it private; a reply alone would not."""
    content = _content(screen, window.user_id)
    content["ephemeral_message_parameters"] = EphemeralMessageParameters(
        receiver_user_id=window.user_id, callback_query_id=window.query_id
    )
    if window.command_id is None:
        return _send(place, screen, content)
    return _send(place, screen, content, ReplyParameters(ephemeral_message_id=window.command_id))


def edit_ephemeral_keyboard(
    place: Place, receiver_id: int, message_id: int, screen: Screen
) -> EditEphemeralMessageReplyMarkup:
    return EditEphemeralMessageReplyMarkup(
        chat_id=place.chat_id,
        receiver_user_id=receiver_id,
        ephemeral_message_id=message_id,
        reply_markup=_content(screen, receiver_id)["reply_markup"],
    )


def edit(
    place: Place, receiver_id: int | None, message_id: int, screen: Screen
) -> TelegramMethod[Any]:
    if receiver_id is None:
        return EditMessageText(
            chat_id=place.chat_id, message_id=message_id, **_content(screen, place.chat_id)
        )
    return EditEphemeralMessageText(
        chat_id=place.chat_id,
        receiver_user_id=receiver_id,
        ephemeral_message_id=message_id,
        **_content(screen, receiver_id),
    )


def delete(place: Place, receiver_id: int | None, message_id: int) -> TelegramMethod[Any]:
    if receiver_id is None:
        return DeleteMessage(chat_id=place.chat_id, message_id=message_id)
    return DeleteEphemeralMessage(
        chat_id=place.chat_id, receiver_user_id=receiver_id, ephemeral_message_id=message_id
    )


def _send(
    place: Place, screen: Screen, content: dict[str, Any], reply: ReplyParameters | None = None
) -> Send:
    if place.post_id and not reply:  # a message shows under a channel's post only as a reply
        reply = ReplyParameters(message_id=place.post_id, allow_sending_without_reply=True)
    content |= {
        "chat_id": place.chat_id,
        "message_thread_id": place.thread_id,
        "reply_parameters": reply,
        "disable_notification": not screen.rings,
    }
    if screen.picture:
        return SendPhoto(photo=Upload(screen.picture), caption=content.pop("text"), **content)
    return SendMessage(**content)


def _content(screen: Screen, audience_id: int) -> dict[str, Any]:
    if screen.only_for not in (None, audience_id):
        raise WouldLeak
    markup = _markup(screen.buttons) if screen.keyboard else None
    content = {"text": screen.html, "parse_mode": "HTML", "reply_markup": markup}
    if "https://" in screen.html and not screen.picture:  # a preview would push the buttons away
        return content | {"link_preview_options": LinkPreviewOptions(is_disabled=True)}
    return content


# Validating these is slow, and a hand is sent with nearly the same buttons after every card.
@lru_cache(maxsize=512)
def _markup(keyboard: tuple[tuple[Button, ...], ...]) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup(inline_keyboard=[[*map(_button, row)] for row in keyboard])


@lru_cache(maxsize=4096)
def _button(button: Button) -> InlineKeyboardButton:
    text, data, url, style, copies, opens = button
    copy = CopyTextButton(text=copies) if copies else None
    return InlineKeyboardButton(
        text=text,
        callback_data=data,
        url=url,
        style=style,
        copy_text=copy,
        web_app=WebAppInfo(url=opens) if opens else None,
    )
