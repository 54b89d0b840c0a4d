"""aiogram's session, less the work that it would repeat on every call."""

import json
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods.base import Response, TelegramMethod
from aiogram.types import InlineKeyboardMarkup
from aiohttp import FormData

# pydantic holds these classes weakly. Each full collection would drop them, and building the one
# for a message anew stops every table for a tenth of a second.
_REPLY_MODELS: dict[object, object] = {}


class Session(AiohttpSession):
    def __init__(self, **options: Any) -> None:
        super().__init__(json_loads=_without_echoes, **options)

    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> FormData:
        """Left to aiogram, each empty field of each button would be looked at in Python."""
        if isinstance(keyboard := getattr(method, "reply_markup", None), InlineKeyboardMarkup):
            written = keyboard.model_dump_json(exclude_none=True)
            method = method.model_copy(update={"reply_markup": written})
        return super().build_form_data(bot, method)

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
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
