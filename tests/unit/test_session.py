"""The session's short cuts change nothing that Telegram is sent, and hide no refusal."""

import gc
import json
import weakref
from urllib.parse import parse_qsl

import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import ClientDecodeError, TelegramBadRequest, TelegramRetryAfter
from aiogram.methods import AnswerCallbackQuery, GetChatMemberCount

from bot.sandbox.telegram import TOKEN
from bot.tables.venue import Place
from bot.telegram.delivery import methods
from bot.telegram.delivery.methods import Window
from bot.telegram.messages import Button, Screen
from bot.telegram.session import Session

EVERY_KIND = (
    (Button("Д♣️", "1:act:2:0 play Qc", style="success"), Button('"Аня" & \\ <Вера>', "1:sit")),
    (Button("В личку", url="https://t.me/bot?start=t1"), Button("Ссылка", copies="а б")),
    (Button("Стол", opens="https://kozel.example/?table=1"),),
)
SCREEN = Screen("<b>Ваш ход</b>\nhttps://t.me/bot", EVERY_KIND)
EDIT = methods.edit(Place(7), None, 1, SCREEN)


@pytest.mark.parametrize(
    "method",
    [
        EDIT,
        methods.edit(Place(-100), 7, 1, SCREEN),
        methods.edit(Place(7), None, 1, Screen("Без кнопок")),
        methods.send(Place(7), Screen("Со звуком", rings=True)),
        methods.send(Place(-100, thread_id=5, post_id=3), SCREEN),
        methods.whisper(Place(-100), SCREEN, Window(7, query_id="12")),
        methods.whisper(Place(-100), SCREEN, Window(7, command_id=12)),
        AnswerCallbackQuery(callback_query_id="12", text=None),
        AnswerCallbackQuery(callback_query_id="12", text="Не ваш ход", show_alert=True),
    ],
)
def test_a_call_has_the_fields_that_aiogram_would_send(method):
    sent = json.loads(Session().build_form_data(Bot(TOKEN), method).decode())
    form = dict(parse_qsl(AiohttpSession().build_form_data(Bot(TOKEN), method)().decode()))
    assert sent == {
        name: text if isinstance(sent.get(name), str) else json.loads(text)
        for name, text in form.items()
    }


@pytest.mark.parametrize(
    ("status", "reply", "error"),
    [
        (400, '{"ok":false,"error_code":400,"description":"\\"ok\\":true,"}', TelegramBadRequest),
        (429, '{"ok":false,"description":"","parameters":{"retry_after":5}}', TelegramRetryAfter),
        (200, "<html>Sign in to the Wi-Fi</html>", ClientDecodeError),
    ],
)
def test_an_edit_that_has_failed_is_told_from_one_that_has_not(status, reply, error):
    assert Session().check_response(Bot(TOKEN), EDIT, 200, '{"ok":true,"result":true}').result
    with pytest.raises(error):
        Session().check_response(Bot(TOKEN), EDIT, status, reply)


def test_the_model_of_a_reply_outlasts_a_collection():
    method, reply = GetChatMemberCount(chat_id=-100), '{"ok": true, "result": 4}'
    model = weakref.ref(type(Session().check_response(Bot(TOKEN), method, 200, reply)))
    gc.collect()
    assert model()
