"""The sandbox refuses what Telegram refuses. If it did not, no other test would mean much."""

import asyncio

import pytest
from aiohttp import ClientSession

from bot.sandbox.telegram import TOKEN


async def api(club, method, token=TOKEN, **params):
    """The result, or the error's description."""
    async with (
        ClientSession() as session,
        session.post(f"{club.url}/bot{token}/{method}", json=params) as response,
    ):
        reply = await response.json()
    return reply["result"] if reply["ok"] else reply["description"]


async def stage(club, **switches):
    await club.open(run_bot=False, real_limits=True, watch=False, **switches)
    party = club.party()
    return party.chat, party.players[0]


def keys(*buttons):
    return {"reply_markup": {"inline_keyboard": [list(buttons)]}}


def after_tap(chat, player):
    tap = player.tap(player.say(chat, "hello"), "data")
    parameters = {"receiver_user_id": player.user.id, "callback_query_id": tap.id}
    return tap, {"chat_id": chat.id, "text": "psst", "ephemeral_message_parameters": parameters}


@pytest.mark.parametrize(
    ("params", "refusal"),
    [
        ({"text": " "}, "message text is empty"),
        ({"text": "😀" * 2049}, "message is too long"),
        ({"text": "1 < 2", "parse_mode": "HTML"}, "can't parse entities"),
        ({"text": "<b>1", "parse_mode": "HTML"}, "can't parse entities"),
        ({"text": "<b><i>1</b></i>", "parse_mode": "HTML"}, "can't parse entities"),
        (keys({"text": "x", "callback_data": "я" * 33}), "BUTTON_DATA_INVALID"),
        (keys({"text": "x"}), "text buttons are unallowed"),
        (keys(*[{"text": "x", "callback_data": "x"}] * 9), "reply markup is too long"),
        ({"message_thread_id": 1}, "message thread not found"),
        ({"chat_id": -5}, "chat not found"),
    ],
)
async def test_a_bad_message_is_refused(club, params, refusal):
    chat, _ = await stage(club)
    said = await api(club, "sendMessage", **{"chat_id": chat.id, "text": "hi"} | params)
    assert said.startswith(f"Bad Request: {refusal}")


async def test_a_wrong_token_or_method_is_refused(club):
    await stage(club)
    assert await api(club, "getMe", token="1:x") == "Unauthorized"
    assert await api(club, "sendGoat") == "Not Found"


async def test_a_bot_cannot_write_first_or_after_a_block(club):
    _, anya = await stage(club)
    hello = {"chat_id": anya.user.id, "text": "hi"}
    assert (
        await api(club, "sendMessage", **hello)
        == "Forbidden: bot can't initiate conversation with a user"
    )
    anya.set_bot_status(anya.private, "kicked")
    assert await api(club, "sendMessage", **hello) == "Forbidden: bot was blocked by the user"


async def test_edits_and_deletions_are_checked(club):
    chat, anya = await stage(club)
    own = {
        "chat_id": chat.id,
        "message_id": (await api(club, "sendMessage", chat_id=chat.id, text="a"))["message_id"],
    }
    theirs = own | {"message_id": anya.say(chat, "mine").id}
    assert "message is not modified" in await api(club, "editMessageText", **own, text="a")
    assert "message can't be edited" in await api(club, "editMessageText", **theirs, text="b")
    assert "message can't be deleted" in await api(club, "deleteMessage", **theirs)
    assert await api(club, "deleteMessage", **own) is True
    assert "message to edit not found" in await api(club, "editMessageText", **own, text="b")


async def test_a_group_takes_20_sends_and_edits_in_any_minute(club):
    chat, _ = await stage(club)
    edit = {
        "chat_id": chat.id,
        "message_id": (await api(club, "sendMessage", chat_id=chat.id, text="a"))["message_id"],
    }
    for number in range(19):
        await asyncio.sleep(1)
        assert "text" in await api(club, "editMessageText", **edit, text=str(number))
    assert (
        await api(club, "editMessageText", **edit, text="b") == "Too Many Requests: retry after 41"
    )
    await asyncio.sleep(41)
    assert "text" in await api(club, "editMessageText", **edit, text="b")


async def test_a_private_chat_takes_a_burst_of_3_and_the_bot_30_a_second(club):
    _, anya = await stage(club)
    anya.say(anya.private, "/start")
    chats = [anya.private] * 4 + [club.party().chat for _ in range(28)]
    replies = [await api(club, "sendMessage", chat_id=chat.id, text="a") for chat in chats]
    assert [n for n, reply in enumerate(replies) if "text" not in reply] == [3, 31]


async def test_an_ephemeral_message_needs_a_fresh_tap_and_reaches_one_person(club):
    chat, anya = await stage(club)
    _, whisper = after_tap(chat, anya)
    sent = await api(club, "sendMessage", **whisper)
    assert (sent["message_id"], chat.messages[-1].only_for) == (0, anya.user)
    edit = {
        "chat_id": chat.id,
        "receiver_user_id": anya.user.id,
        "ephemeral_message_id": sent["ephemeral_message_id"],
    }
    assert "MEDIA_CAPTION_TOO_LONG" in await api(
        club, "editEphemeralMessageText", **edit, text="a" * 1025
    )
    await asyncio.sleep(16)
    assert await api(club, "sendMessage", **whisper) == "Bad Request: BOT_NOT_ADMIN"


@pytest.mark.parametrize("closes", [False, True])
async def test_whether_an_answer_closes_the_window_is_a_switch(club, closes):
    tap, whisper = after_tap(*await stage(club, answer_closes_window=closes))
    assert "TOO_LONG" in await api(
        club, "answerCallbackQuery", callback_query_id=tap.id, text="a" * 201
    )
    await api(club, "answerCallbackQuery", callback_query_id=tap.id)
    assert "query is too old" in await api(club, "answerCallbackQuery", callback_query_id=tap.id)
    assert ("BOT_NOT_ADMIN" in await api(club, "sendMessage", **whisper)) == closes


@pytest.mark.parametrize("counts", [False, True])
async def test_whether_ephemeral_calls_count_is_a_switch(club, counts):
    _, whisper = after_tap(*await stage(club, ephemeral_counts=counts))
    replies = [await api(club, "sendMessage", **whisper) for _ in range(21)]
    assert ("text" not in replies[-1]) == counts


@pytest.mark.parametrize("counts", [False, True])
async def test_whether_deletions_count_is_a_switch(club, counts):
    chat, _ = await stage(club, deletions_count=counts)
    sent = [await api(club, "sendMessage", chat_id=chat.id, text="a") for _ in range(20)]
    deleted = await api(club, "deleteMessage", chat_id=chat.id, message_id=sent[0]["message_id"])
    assert (deleted is not True) == counts


async def test_privacy_mode_and_the_life_of_updates(club):
    chat, anya = await stage(club)
    club.telegram.updates.unconfirmed.clear()
    for text in ("chatter", "/kozel@another_bot", "/kozel"):
        message = anya.say(chat, text)
    anya.tap(message, "data")
    assert len(await api(club, "getUpdates")) == 2
    await asyncio.sleep(151)
    (update,) = await api(club, "getUpdates")
    assert update["message"]["text"] == "/kozel"
    assert await api(club, "getUpdates", offset=update["update_id"] + 1) == []
