"""aiogram's session, less needless work, and never taking a call that succeeded for a failure."""

import json
import re
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from aiogram import Bot, methods
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import ClientDecodeError
from aiogram.methods.base import Response, TelegramMethod
from aiogram.types import Message
from aiohttp import BytesPayload, ClientTimeout, FormData

UNKNOWN_ID = 0  # of a message that was sent, when the reply does not say which it is

# Nothing reads the message that an edit gives back.
_EDITS = frozenset({methods.EditMessageText, methods.EditEphemeralMessageText})
_SENDS = frozenset({methods.SendMessage, methods.SendPhoto})
# What a move sends. None of them carries a file, or a field that aiogram fills in.
_FREQUENT = _EDITS | {methods.SendMessage, methods.AnswerCallbackQuery}
_SUCCESS = re.compile(r'\s*\{\s*"ok"\s*:\s*true\b')
_DONE: Response[Any] = Response.model_construct(ok=True, result=True)

# pydantic holds these classes weakly. Each full collection would drop them, and building the one
# for a message anew stops every table for a tenth of a second.
_REPLY_MODELS: dict[object, object] = {}


class Session(AiohttpSession):
    def __init__(self, **options: Any) -> None:
        super().__init__(json_loads=_without_echoes, **options)

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[Any],
        timeout: int | None = None,  # noqa: ASYNC109
    ) -> Any:
        """Connecting has a time limit of its own, which tells a call that never left."""
        seconds = self.timeout if timeout is None else timeout
        limits = ClientTimeout(total=seconds, connect=seconds * 3 / 4)
        return await super().make_request(bot, method, limits)  # type: ignore[arg-type]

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
        is_done = status_code == HTTPStatus.OK and _SUCCESS.match(content)
        if is_done and (type(method) in _EDITS or method.__returning__ is bool):
            return _DONE
        if (result := method.__returning__) not in _REPLY_MODELS:
            _REPLY_MODELS[result] = Response.__class_getitem__(result)
        try:
            return super().check_response(bot, method, status_code, content)
        except ClientDecodeError:
            if not is_done or type(method) not in _SENDS:
                raise
        return Response.model_construct(ok=True, result=_ids_alone(content))


def _ids_alone(content: str) -> Message:
    """Return a sent message that aiogram cannot parse, with only the fields that the bot needs."""
    ids: dict[str, Any] = {"message_id": UNKNOWN_ID}
    with suppress(ValueError, LookupError, AttributeError):
        sent = json.loads(content)["result"]
        names = ("message_id", "ephemeral_message_id")
        ids |= {name: sent[name] for name in names if isinstance(sent.get(name), int)}
    return Message.model_construct(**ids)


def _without_echoes(text: str) -> Any:
    """A message that was sent comes back whole, and building its parts anew is slow."""
    answer = json.loads(text)
    if isinstance(answer, dict) and isinstance(sent := answer.get("result"), dict):
        sent.pop("reply_markup", None)
        sent.pop("entities", None)
        sent.pop("reply_to_message", None)
    return answer
