"""The session's short cuts change nothing that Telegram is sent, and hide no refusal."""

import gc
import json
import weakref
from unittest.mock import patch
from urllib.parse import parse_qsl

import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramBadRequest,
    TelegramNetworkError,
    TelegramRetryAfter,
)
from aiogram.methods import AnswerCallbackQuery, GetChatMemberCount
from aiohttp import ClientSession, ClientTimeout
from aiohttp_socks import ProxyConnectionError

from bot.features.lobby.commands import Sit
from bot.features.play.commands import Act
from bot.sandbox.telegram import TOKEN
from bot.tables.venue import Place
from bot.telegram.delivery import methods
from bot.telegram.delivery.faults import Fault
from bot.telegram.delivery.methods import Window
from bot.telegram.session import UNKNOWN_ID, Session
from bot.ui.screens import Choice, Screen
from kozel_core import parse_action
from tests.support.processes import free_port

EVERY_KIND = (
    (
        Choice("Д♣️", Act(2, parse_action("0 play Qc")), "success"),
        Choice('"Аня" & \\ <Вера>', Sit()),
    ),
    (Choice("В личку", url="https://t.me/bot?start=t1"), Choice("Ссылка", copies="а б")),
    (Choice("Стол", opens="https://kozel.example/?table=1"),),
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
        methods.send_ephemeral(Place(-100), SCREEN, Window(7, query_id="12")),
        methods.send_ephemeral(Place(-100), SCREEN, Window(7, command_id=12)),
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
        (200, '{"ok":false,"descr', ClientDecodeError),
        (200, '[{"ok":true}]', ClientDecodeError),
    ],
)
def test_an_edit_that_has_failed_is_told_from_one_that_has_not(status, reply, error):
    assert Session().check_response(Bot(TOKEN), EDIT, 200, '{"ok":true,"result":true}').result
    with pytest.raises(error):
        Session().check_response(Bot(TOKEN), EDIT, status, reply)


async def test_aiogram_still_hands_aiohttp_the_json_body_and_the_time_limits_as_they_are():
    with patch.object(ClientSession, "post", side_effect=TimeoutError) as post:
        async with Session(timeout=20) as session:
            with pytest.raises(TelegramNetworkError):
                await Bot(TOKEN, session)(EDIT)
    given = post.call_args.kwargs
    changed = "aiogram makes its requests differently: review bot/telegram/session.py"
    assert given.get("timeout") == ClientTimeout(total=20, connect=15), changed
    assert getattr(given.get("data"), "content_type", None) == "application/json", changed


def test_the_model_of_a_reply_outlasts_a_collection():
    method, reply = GetChatMemberCount(chat_id=-100), '{"ok": true, "result": 4}'
    model = weakref.ref(type(Session().check_response(Bot(TOKEN), method, 200, reply)))
    gc.collect()
    assert model()


@pytest.mark.parametrize(
    ("reply", "ids"),
    [
        ('{"ok":true,"result":{"message_id":5,"chat":{"id":"?"}}}', (5, None)),
        ('{"ok":true,"result":{"message_id":0,"ephemeral_message_id":3}}', (0, 3)),
        ('{"result":{"message_id":5},"ok":true}', (5, None)),
        ('{"ok":true,"result":{"message_id":"5"}}', (UNKNOWN_ID, None)),
        ('{"ok":true}', (UNKNOWN_ID, None)),
        (' {\n "ok" : true, "res', (UNKNOWN_ID, None)),
        ('{"ok":true,"result":"sent"}', (UNKNOWN_ID, None)),
        ('{"ok":true,"result":{"mess', (UNKNOWN_ID, None)),
    ],
)
def test_a_send_that_telegram_calls_ok_has_succeeded_whatever_follows(reply, ids):
    sent = Session().check_response(Bot(TOKEN), methods.send(Place(7), SCREEN), 200, reply).result
    assert (sent.message_id, sent.ephemeral_message_id) == ids


@pytest.mark.parametrize(
    ("status", "reply", "may_have_arrived"),
    [
        (502, '{"ok":false,"error_code":502,"description":"Bad Gateway"}', False),
        (429, '{"ok":false,"description":"","parameters":{"retry_after":5}}', False),
        (504, '{"ok":false,"error_code":504,"description":"Gateway Timeout"}', True),
        (502, "<html>A proxy's own page</html>", True),
    ],
)
def test_only_telegrams_own_word_proves_that_a_send_has_failed(status, reply, may_have_arrived):
    with pytest.raises((TelegramAPIError, ClientDecodeError)) as caught:
        Session().check_response(Bot(TOKEN), methods.send(Place(7), SCREEN), status, reply)
    assert Fault(caught.value).may_have_arrived == may_have_arrived


@pytest.mark.parametrize("through_a_proxy", [False, True])
async def test_a_send_that_found_nobody_listening_has_not_arrived(through_a_proxy):
    nobody = f"127.0.0.1:{free_port()}"
    proxy = f"socks5://{nobody}" if through_a_proxy else None
    async with Session(api=TelegramAPIServer.from_base(f"http://{nobody}"), proxy=proxy) as session:
        with pytest.raises((TelegramNetworkError, ProxyConnectionError)) as caught:
            await Bot(TOKEN, session)(methods.send(Place(7), SCREEN))
    assert not Fault(caught.value).may_have_arrived
