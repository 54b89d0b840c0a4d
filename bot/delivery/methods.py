"""Screens as Bot API calls. The one place that decides who could see a message."""

from typing import Any

from aiogram.methods import (
    DeleteEphemeralMessage,
    DeleteMessage,
    EditEphemeralMessageText,
    EditMessageText,
    SendMessage,
    SendPhoto,
    TelegramMethod,
)
from aiogram.types import (
    EphemeralMessageParameters,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    ReplyParameters,
)

from bot.delivery.upload import Upload
from bot.values import Place, Screen


class WouldLeak(Exception):
    """A screen meant for one person was addressed to a place where others would see it."""


def send(place: Place, screen: Screen, **how: Any) -> SendMessage | SendPhoto:
    content = _content(screen, place.chat_id) | how
    content |= {"chat_id": place.chat_id, "message_thread_id": place.thread_id}
    if screen.picture:
        return SendPhoto(photo=Upload(screen.picture), caption=content.pop("text"), **content)
    return SendMessage(**content)


def send_after_tap(place: Place, screen: Screen, receiver_id: int, query_id: str) -> SendMessage:
    return SendMessage(
        chat_id=place.chat_id,
        message_thread_id=place.thread_id,
        ephemeral_message_parameters=EphemeralMessageParameters(
            receiver_user_id=receiver_id, callback_query_id=query_id
        ),
        **_content(screen, receiver_id),
    )


def send_in_reply(place: Place, screen: Screen, ephemeral_id: int) -> SendMessage | SendPhoto:
    return send(place, screen, reply_parameters=ReplyParameters(ephemeral_message_id=ephemeral_id))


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


def _content(screen: Screen, audience_id: int) -> dict[str, Any]:
    if screen.only_for not in (None, audience_id):
        raise WouldLeak
    rows = [
        [
            InlineKeyboardButton(text=b.text, callback_data=b.data, url=b.url, style=b.style)
            for b in row
        ]
        for row in screen.keyboard
    ]
    markup = InlineKeyboardMarkup(inline_keyboard=rows) if rows else None
    return {"text": screen.html, "parse_mode": "HTML", "reply_markup": markup}
