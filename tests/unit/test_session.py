"""The session's short cuts change nothing that Telegram is sent."""

import gc
import json
import weakref
from urllib.parse import parse_qsl

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import GetChatMemberCount

from bot.sandbox.telegram import TOKEN
from bot.tables.venue import Place
from bot.telegram.delivery import methods
from bot.telegram.messages import Button, Screen
from bot.telegram.session import Session

EVERY_KIND = (
    (Button("Д♣️", "1:act:2:0 play Qc", style="success"), Button('"Аня" & \\ <Вера>', "1:sit")),
    (Button("В личку", url="https://t.me/bot?start=t1"), Button("Ссылка", copies="а б")),
    (Button("Стол", opens="https://kozel.example/?table=1"),),
)


def sent_by(session, method):
    fields = dict(parse_qsl(session.build_form_data(Bot(TOKEN), method)().decode()))
    return fields | {"reply_markup": json.loads(fields["reply_markup"])}


def test_a_keyboard_is_sent_as_aiogram_would_send_it():
    screen = Screen("<b>Ваш ход</b>", EVERY_KIND)
    for method in (
        methods.send(Place(7), screen),
        methods.edit(Place(7), None, 1, screen),
        methods.edit_whispered_keyboard(Place(-100), 7, 1, screen),
    ):
        assert sent_by(Session(), method) == sent_by(AiohttpSession(), method)


def test_the_model_of_a_reply_outlasts_a_collection():
    method, reply = GetChatMemberCount(chat_id=-100), '{"ok": true, "result": 4}'
    model = weakref.ref(type(Session().check_response(Bot(TOKEN), method, 200, reply)))
    gc.collect()
    assert model()
