"""aiogram's session, less the work that it would repeat on every call."""

import json
import re
from http import HTTPStatus
from typing import Any

from aiogram import Bot, methods
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods.base import Response, TelegramMethod
from aiohttp import BytesPayload, FormData

# Nothing reads the message that an edit gives back.
_EDITS = frozenset({methods.EditMessageText, methods.EditEphemeralMessageText})
# What a move sends. None of them carries a file, or a field that aiogram fills in.
_FREQUENT = _EDITS | {methods.SendMessage, methods.AnswerCallbackQuery}
_SUCCESS = re.compile(r'\{"ok": ?true,')
_DONE: Response[Any] = Response.model_construct(ok=True, result=True)

# pydantic holds these classes weakly. Each full collection would drop them, and building the one
# for a message anew stops every table for a tenth of a second.
_REPLY_MODELS: dict[object, object] = {}


class Session(AiohttpSession):
    def __init__(self, **options: Any) -> None:
        super().__init__(json_loads=_without_echoes, **options)

    def build_form_data(  # type: ignore[override]
        self, bot: Bot, method: TelegramMethod[Any]
    ) -> FormData | BytesPayload:
        """A form would have each empty field of each button looked at in Python."""
        if type(method) not in _FREQUENT:
            return super().build_form_data(bot, method)
        body = method.model_dump_json(exclude_unset=True, exclude_none=True)
        return BytesPayload(body.encode(), content_type="application/json")

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        if type(method) in _EDITS and status_code == HTTPStatus.OK and _SUCCESS.match(content):
            return _DONE
        if (result := method.__returning__) not in _REPLY_MODELS:
            _REPLY_MODELS[result] = Response.__class_getitem__(result)
        return super().check_response(bot, method, status_code, content)


def _without_echoes(text: str) -> Any:
    """A message that was sent comes back whole, and building its buttons anew is slow."""
    answer = json.loads(text)
    if isinstance(answer, dict) and isinstance(sent := answer.get("result"), dict):
        sent.pop("reply_markup", None)
        sent.pop("entities", None)
    return answer
