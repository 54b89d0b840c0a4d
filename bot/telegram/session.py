"""aiogram's HTTP session, with cheaper calls, and with `"ok": true` always taken for success.

`build_form_data` and `make_request` hand aiohttp values that aiogram's annotations do not allow.
So aiogram is pinned, and `tests/telegram/test_session.py` fails if it stops passing them on.
"""

import json
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from typing import Any, NamedTuple

from aiogram import Bot, methods
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods.base import Response, TelegramMethod
from aiohttp import BytesPayload, ClientTimeout, FormData

UNKNOWN_ID = 0  # stands for the id of a sent message when the reply does not give one

Send = methods.SendMessage | methods.SendPhoto
_EDITS = frozenset({methods.EditMessageText, methods.EditEphemeralMessageText})
# A move makes these calls. None of them carries a file, or a field that aiogram fills in.
_FREQUENT = _EDITS | {methods.SendMessage, methods.AnswerCallbackQuery}
_DONE: Response[Any] = Response.model_construct(ok=True, result=True)

# pydantic holds `Response[X]` weakly, and building it again after a collection takes up to 50 ms.
_keep_reply_model = cache(Response.__class_getitem__)


class SentMessage(NamedTuple):
    """A send returns this in place of aiogram's `Message`, because the bot needs only the ids."""

    message_id: int = UNKNOWN_ID
    ephemeral_message_id: int | None = None


class Session(AiohttpSession):
    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[Any],
        timeout: int | None = None,  # noqa: ASYNC109
    ) -> Any:
        """Give connecting its own time limit, so that a call that never left is known as such."""
        seconds = self.timeout if timeout is None else timeout
        limits = ClientTimeout(total=seconds, connect=seconds * 3 / 4)
        return await super().make_request(bot, method, limits)  # type: ignore[arg-type]

    def build_form_data(  # type: ignore[override]
        self, bot: Bot, method: TelegramMethod[Any]
    ) -> FormData | BytesPayload:
        """Encode frequent calls as JSON, which serves a quarter more taps than aiogram's forms."""
        if type(method) not in _FREQUENT:
            return super().build_form_data(bot, method)
        body = method.model_dump_json(exclude_unset=True, exclude_none=True)
        return BytesPayload(body.encode(), content_type="application/json")

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        """Accept a successful send or edit without validating the message that comes back.

        aiogram rejects some messages that Telegram has delivered, and validating is slow.
        """
        if status_code == HTTPStatus.OK:
            if (type(method) in _EDITS or method.__returning__ is bool) and _says_ok(content):
                return _DONE
            if isinstance(method, Send) and _says_ok(content):
                return Response.model_construct(ok=True, result=_ids_in(content))
        _keep_reply_model(method.__returning__)
        return super().check_response(bot, method, status_code, content)


def _says_ok(content: str) -> bool:
    """Look at the reply's beginning first, which is quick, and works even if it is cut short."""
    with suppress(ValueError, LookupError, TypeError):
        beginning = "".join(content[:40].split())
        return beginning.startswith('{"ok":true') or json.loads(content)["ok"] is True
    return False


def _ids_in(content: str) -> SentMessage:
    with suppress(ValueError, LookupError, AttributeError):
        sent, names = json.loads(content)["result"], ("message_id", "ephemeral_message_id")
        return SentMessage(**{n: sent[n] for n in names if isinstance(sent.get(n), int)})
    return SentMessage()
