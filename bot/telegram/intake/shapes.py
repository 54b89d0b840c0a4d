"""Reads what the intake needs from a raw update, and then has aiogram parse it."""

from typing import Any

from aiogram import Bot
from aiogram.types import ChatMemberAdministrator, ChatMemberRestricted, Message, Update
from pydantic import TypeAdapter

RawUpdate = dict[str, Any]

UPDATE_KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]

_NO_RIGHTS = {
    name: False
    for member in (ChatMemberAdministrator, ChatMemberRestricted)
    for name, field in member.model_fields.items()
    if field.is_required() and name.startswith("can_")
}
# Entities and buttons are slow to build, and a hand has many. Of buttons, only the data is kept.
_UNPARSED = ("external_reply", "entities", "reply_markup")
_BUTTON_DATA = "button_data"
_ROWS = TypeAdapter(list[list[dict[str, Any]]])
_OF_A_REPLIED_MESSAGE = ("message_id", "date", "chat", "is_automatic_forward")


def receipt_of(raw: RawUpdate) -> str:
    """Name the update. Its id is not enough: ids start anew after a quiet week or a new token."""
    event = _event(raw)
    return f"{raw['update_id']}:{event.get('id') or event.get('date')}"


def sender_of(raw: RawUpdate) -> str:
    """Return the id of the person who sent the update, or of the chat that they write as."""
    event = _event(raw)
    sender = event.get("sender_chat") or event.get("from")
    return str(sender.get("id")) if isinstance(sender, dict) else ""


def parsed(raw: RawUpdate, bot: Bot) -> Update:
    """Parse the update, less the parts that are slow to build or incomplete on an older server."""
    return Update.model_validate(_trimmed(raw), context={"bot": bot})


def button_data(message: Message) -> list[list[str | None]]:
    """Return each button's data, row by row. `parsed` keeps this in place of `reply_markup`."""
    return getattr(message, _BUTTON_DATA, [])


def _event(raw: RawUpdate) -> RawUpdate:
    return next((raw[kind] for kind in UPDATE_KINDS if isinstance(raw.get(kind), dict)), {})


def _trimmed(part: RawUpdate) -> RawUpdate:
    kept = {name: value for name, value in part.items() if name not in _UNPARSED}
    for name, value in kept.items():
        if not isinstance(value, dict):
            continue
        if name in UPDATE_KINDS:
            kept[name] = _trimmed(value)
        elif name in ("old_chat_member", "new_chat_member"):
            kept[name] = _NO_RIGHTS | value
        elif name == "reply_to_message":
            kept[name] = {field: value.get(field) for field in _OF_A_REPLIED_MESSAGE}
    if isinstance(markup := part.get("reply_markup"), dict):
        rows = _ROWS.validate_python(markup.get("inline_keyboard"))
        kept[_BUTTON_DATA] = [[button.get("callback_data") for button in row] for row in rows]
    return kept
