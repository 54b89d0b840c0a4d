"""The sandbox refuses what Telegram refuses. If it did not, no other test would mean much."""

import asyncio
from io import BytesIO

import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import ClientDecodeError, TelegramAPIError
from aiogram.methods import GetChat, GetChatMember, GetMe, GetUpdates, SendMessage, SendPhoto
from aiogram.types import BufferedInputFile, User
from aiohttp import ClientSession, web
from PIL import Image

from bot.sandbox.phones_page import add_page
from bot.sandbox.photos import MOST_BYTES
from bot.sandbox.server import serving
from bot.sandbox.telegram import TOKEN, Glitch
from tests.support.scenes import another_bot_posts


async def api(club, method, token=TOKEN, **params):
    """The result, or the error's description."""
    async with (
        ClientSession() as session,
        session.post(f"{club.url}/bot{token}/{method}", json=params) as response,
    ):
        reply = await response.json()
    return reply["result"] if reply["ok"] else reply["description"]


async def through_aiogram(club, method):
    """The result, or the error's description."""
    async with AiohttpSession(api=TelegramAPIServer.from_base(club.url)) as session:
        try:
            return await Bot(TOKEN, session)(method)
        except TelegramAPIError as error:
            return error.message


def png(width=400, height=200):
    file = BytesIO()
    Image.new("1", (width, height)).save(file, "PNG")
    return file.getvalue()


async def send_photo(club, chat, photo=None, **params):
    photo = png() if photo is None else photo
    upload = BufferedInputFile(photo, "photo.png") if isinstance(photo, bytes) else photo
    return await through_aiogram(club, SendPhoto(chat_id=chat.id, photo=upload, **params))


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


@pytest.mark.parametrize("limited", [False, True])
async def test_whether_a_group_takes_only_5_calls_in_5_seconds_is_a_switch(club, limited):
    chat, _ = await stage(club, group_bursts_limited=limited)
    replies = [await api(club, "sendMessage", chat_id=chat.id, text="a") for _ in range(6)]
    assert [r for r in replies if "text" not in r] == ["Too Many Requests: retry after 5"] * limited


async def test_a_group_takes_20_sends_and_edits_in_any_minute(club):
    chat, _ = await stage(club, group_bursts_limited=False)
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
    _, whisper = after_tap(*await stage(club, ephemeral_counts=counts, group_bursts_limited=False))
    replies = [await api(club, "sendMessage", **whisper) for _ in range(21)]
    assert ("text" not in replies[-1]) == counts


@pytest.mark.parametrize("counts", [False, True])
async def test_whether_deletions_count_is_a_switch(club, counts):
    chat, _ = await stage(club, deletions_count=counts, group_bursts_limited=False)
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


async def test_asking_again_at_once_with_the_same_offset_gets_one_update(club):
    await stage(club)
    assert [len(await api(club, "getUpdates", offset=1)) for _ in range(2)] == [2, 1]
    await asyncio.sleep(0.5)
    assert len(await api(club, "getUpdates", offset=1)) == 2


@pytest.mark.parametrize("edits_count", [False, True])
async def test_a_bare_command_goes_to_the_bot_that_posted_last(club, edits_count):
    chat, anya = await stage(club, edits_count_as_posts=edits_count)
    own = await api(club, "sendMessage", chat_id=chat.id, text="a")

    def reaches(text):
        club.telegram.updates.unconfirmed.clear()
        anya.say(chat, text)
        return bool(club.telegram.updates.unconfirmed)

    assert reaches("/kozel")
    another_bot_posts(chat)
    assert (reaches("/kozel"), reaches("/kozel@kozel_sandbox_bot")) == (False, True)
    await api(club, "editMessageText", chat_id=chat.id, message_id=own["message_id"], text="b")
    assert reaches("/kozel") == edits_count


async def after_command(club, **switches):
    chat, anya = await stage(club, ephemeral_commands_after=0, **switches)
    menu = [{"command": "me", "description": "me", "is_ephemeral": True}]
    await api(club, "setMyCommands", commands=menu)
    reply = {"ephemeral_message_id": anya.say(chat, "/me").ephemeral_id}
    public = {"chat_id": chat.id, "text": "psst", "reply_parameters": reply}
    return public, public | {"ephemeral_message_parameters": {"receiver_user_id": anya.user.id}}


async def test_a_reply_to_an_ephemeral_command_is_public_unless_it_names_its_receiver(club):
    public, private = await after_command(club, one_answer_a_command=False)
    assert "ephemeral_message_id" not in await api(club, "sendMessage", **public)
    assert "ephemeral_message_id" in await api(club, "sendMessage", **private)
    del private["reply_parameters"]
    assert await api(club, "sendMessage", **private) == "Bad Request: BOT_NOT_ADMIN"


async def test_by_default_a_command_gets_one_short_answer(club):
    _, answer = await after_command(club)
    assert "TOO_LONG" in await api(club, "sendMessage", **answer | {"text": "a" * 1025})
    assert "text" in await api(club, "sendMessage", **answer)
    assert "BOT_NOT_ADMIN" in await api(club, "sendMessage", **answer)


async def test_only_a_reply_puts_a_message_under_a_channels_post(club):
    chat, _ = await stage(club)
    post, hello = club.telegram.add_post(chat), {"chat_id": chat.id, "text": "hi"}
    assert "thread not found" in await api(club, "sendMessage", **hello, message_thread_id=post)
    sent = await api(club, "sendMessage", **hello, reply_parameters={"message_id": post})
    assert (sent["message_thread_id"], "is_topic_message" in sent) == (post, False)


async def test_get_me_has_every_flag_of_a_bot(club):
    await stage(club)
    flags = {name for name in User.model_fields if name.startswith(("can_", "has_", "supports_"))}
    assert (await api(club, "getMe")).keys() >= flags | {"has_topic_sidebar"}


async def test_an_old_server_describes_an_admin_in_a_way_that_aiogram_cannot_read(club):
    chat, anya = await stage(club, old_server=True)
    chat.statuses[anya.user.id] = "administrator"
    with pytest.raises(ClientDecodeError):
        await through_aiogram(club, GetChatMember(chat_id=chat.id, user_id=anya.user.id))


async def test_a_photo_arrives_with_its_caption_and_keyboard_in_its_topic(club):
    _, anya = await stage(club)
    forum = club.telegram.add_group("Forum", [anya.user], forum=True)
    anya.set_bot_status(forum, "member")
    topic, button = club.telegram.add_topic(forum), {"text": "x", "callback_data": "x"}
    html = {"caption": f"<b>{'я' * 1024}</b>", "parse_mode": "HTML"}
    sent = await send_photo(club, forum, message_thread_id=topic, **html, **keys(button))
    assert (sent.text, sent.caption) == (None, "я" * 1024)
    assert [(size.width, size.height) for size in sent.photo] == [(90, 45), (320, 160), (400, 200)]
    (seen,) = anya.sees(forum)
    assert (seen.photo, seen.text) == (png(), "я" * 1024)
    assert (seen.thread, seen.buttons) == (topic, [button])


async def test_a_photo_can_be_sent_again_by_its_file_id(club):
    chat, anya = await stage(club)
    largest = (await send_photo(club, chat)).photo[-1]
    assert "wrong file identifier" in await send_photo(club, chat, largest.file_unique_id)
    await send_photo(club, chat, largest.file_id)
    anya.say(chat, "nice")
    assert [message.photo for message in chat.messages] == [png(), png(), None]


@pytest.mark.parametrize(
    ("params", "refusal"),
    [
        ({"photo": b""}, "file must be non-empty"),
        ({"photo": b"not a picture"}, "IMAGE_PROCESS_FAILED"),
        ({"photo": png()[:50]}, "IMAGE_PROCESS_FAILED"),
        ({"photo": png().ljust(MOST_BYTES + 1)}, "file of size 10485761 bytes is too big"),
        ({"photo": png(9001, 1000)}, "PHOTO_INVALID_DIMENSIONS"),
        ({"photo": png(10, 201)}, "PHOTO_INVALID_DIMENSIONS"),
        ({"photo": "made-up"}, "wrong file identifier"),
        ({"photo": "attach://missing"}, "there is no photo in the request"),
        ({"caption": "😀" * 513}, "message caption is too long"),
        ({"caption": "1 < 2", "parse_mode": "HTML"}, "can't parse entities"),
        (keys({"text": "x", "callback_data": "я" * 33}), "BUTTON_DATA_INVALID"),
        ({"message_thread_id": 1}, "message thread not found"),
    ],
)
async def test_a_bad_photo_is_refused(club, params, refusal):
    chat, _ = await stage(club)
    assert (await send_photo(club, chat, **params)).startswith(f"Bad Request: {refusal}")
    assert chat.messages == []


@pytest.mark.parametrize("status", ["text_only", "restricted"])
async def test_photos_need_a_right_of_their_own(club, status):
    chat, anya = await stage(club)
    anya.set_bot_status(chat, status)
    assert "not enough rights to send photos" in await send_photo(club, chat)
    may_write = "message_id" in await api(club, "sendMessage", chat_id=chat.id, text="a")
    told = (await through_aiogram(club, GetUpdates()))[-1].my_chat_member.new_chat_member
    assert may_write == told.can_send_messages == (status == "text_only")
    assert (told.status, told.can_send_photos) == ("restricted", False)


async def test_photos_and_text_share_the_allowance(club):
    chat, _ = await stage(club, group_bursts_limited=False)
    for _ in range(19):
        await api(club, "sendMessage", chat_id=chat.id, text="a")
    assert (await send_photo(club, chat)).photo
    assert "Too Many Requests" in await send_photo(club, chat)


async def test_a_photo_has_no_text_to_edit_but_can_be_deleted(club):
    chat, _ = await stage(club)
    own = {"chat_id": chat.id, "message_id": (await send_photo(club, chat, caption="a")).message_id}
    assert "there is no text in the message" in await api(club, "editMessageText", **own, text="b")
    assert await api(club, "deleteMessage", **own) is True
    assert chat.messages == []


async def test_a_photo_is_ephemeral_on_the_same_terms_as_text(club):
    chat, anya = await stage(club)
    whisper = {
        "ephemeral_message_parameters": after_tap(chat, anya)[1]["ephemeral_message_parameters"]
    }
    sent = await send_photo(club, chat, **whisper)
    assert (chat.messages[-1].photo, chat.messages[-1].only_for) == (png(), anya.user)
    own = {
        "chat_id": chat.id,
        "receiver_user_id": anya.user.id,
        "ephemeral_message_id": sent.ephemeral_message_id,
    }
    assert "there is no text" in await api(club, "editEphemeralMessageText", **own, text="b")
    await asyncio.sleep(16)
    assert await send_photo(club, chat, **whisper) == "Bad Request: BOT_NOT_ADMIN"


async def test_the_demo_page_serves_a_photo(club):
    await stage(club)
    site = web.Application()
    add_page(site, club.telegram)
    club.switches.test_environment = False  # the photo below is sent to the usual one
    await send_photo(club, [c for c in club.telegram.chats.values() if c.title == "Дача"][-1])
    async with serving(site) as url, ClientSession(url) as session:
        phones = await (await session.get("/state")).json()
        (shown,) = phones[0]["chats"]["group"]["messages"]
        photo = await session.get(f"/photo/{shown['photo']['file_id']}")
        assert (photo.content_type, await photo.read()) == ("image/png", png())


async def test_a_members_status_and_language_can_be_set(club):
    chat, anya = await stage(club)
    ask = GetChatMember(chat_id=chat.id, user_id=anya.user.id)
    member = await through_aiogram(club, ask)
    assert (member.status, member.user.language_code) == ("member", None)
    anya.user.language_code = "en"
    for status in ("creator", "administrator", "restricted", "left", "kicked"):
        chat.statuses[anya.user.id] = status
        member = await through_aiogram(club, ask)
        assert (member.status, member.user.language_code) == (status, "en")


async def test_the_test_environment_has_bots_of_its_own(club):
    await stage(club)
    assert await api(club, "test/getMe") == "Unauthorized"
    club.switches.test_environment = True
    assert (await api(club, "test/getMe"))["is_bot"]
    assert await api(club, "getMe") == "Unauthorized"


@pytest.mark.parametrize(
    ("url", "in_production", "in_test"),
    [
        ("https://cards.example/", None, None),
        ("http://cards.example/", "Only HTTPS links are allowed", None),
        ("http://127.0.0.1:8081/", "Only HTTPS links are allowed", None),
        ("https://localhost/", "Wrong HTTP URL", "Wrong HTTP URL"),
        ("http://localhost:8081/", "Only HTTPS links are allowed", "Wrong HTTP URL"),
    ],
)
@pytest.mark.parametrize("is_test", [False, True])
async def test_a_bad_mini_app_address_takes_its_message_down(
    club, url, in_production, in_test, is_test
):
    _, anya = await stage(club, test_environment=is_test)
    anya.set_bot_status(anya.private, "member")
    method, refusal = ("test/sendMessage", in_test) if is_test else ("sendMessage", in_production)
    button = keys({"text": "x", "web_app": {"url": url}})
    said = await api(club, method, chat_id=anya.user.id, text="a", **button)
    assert (refusal or "message_id") in said
    assert len(anya.private.messages) == (refusal is None)


async def test_get_chat_is_no_proof_that_the_bot_may_write_but_a_chat_action_is(club):
    chat, anya = await stage(club)
    anya.set_bot_status(anya.private, "kicked")
    public, closed = (club.telegram.add_group(title, [anya.user]) for title in ("Open", "Closed"))
    public.username = "open_club"

    async def typing_in(chat):
        return await api(club, "sendChatAction", chat_id=chat.id, action="typing")

    for unwritable in (anya.private, public):
        assert (await through_aiogram(club, GetChat(chat_id=unwritable.id))).id == unwritable.id
        assert (await typing_in(unwritable)).startswith("Forbidden")
    assert "not a member" in await api(club, "getChat", chat_id=closed.id)
    assert "not found" in await api(club, "getChat", chat_id=club.telegram.add_user("Zoe").id)
    assert await typing_in(chat) is True
    anya.set_bot_status(chat, "restricted")
    assert await typing_in(chat) == "Bad Request: CHAT_WRITE_FORBIDDEN"


async def test_a_call_can_be_served_and_its_reply_be_unparsable(club):
    chat, _ = await stage(club)
    club.telegram.glitch = lambda call: Glitch.UNPARSABLE_REPLY
    for method in (SendMessage(chat_id=chat.id, text="a"), GetMe()):
        with pytest.raises(ClientDecodeError):
            await through_aiogram(club, method)
    assert [message.text for message in chat.messages] == ["a"]


async def test_a_send_under_a_post_comes_back_with_the_whole_post(club):
    chat, _ = await stage(club)
    reply = {"message_id": club.telegram.add_post(chat, unparsable=True)}
    sent = await api(club, "sendMessage", chat_id=chat.id, text="a", reply_parameters=reply)
    assert sent["reply_to_message"]["text"] == "Новый пост"
    with pytest.raises(ClientDecodeError):
        await through_aiogram(club, SendMessage(chat_id=chat.id, text="a", reply_parameters=reply))


async def test_an_ephemeral_message_under_a_post_is_marked_as_a_topics_and_needs_the_post(club):
    chat, anya = await stage(club)
    reply = {"message_id": club.telegram.add_post(chat), "allow_sending_without_reply": True}
    whisper = after_tap(chat, anya)[1] | {"reply_parameters": reply}
    sent = await api(club, "sendMessage", **whisper)
    assert (sent["is_topic_message"], "is_forum" in sent["chat"]) == (True, False)
    chat.messages.clear()
    assert "to be replied not found" in await api(club, "sendMessage", **whisper)


async def test_with_topic_mode_on_a_private_chat_has_topics(club):
    _, anya = await stage(club, private_topics=True)
    anya.set_bot_status(anya.private, "member")
    hello = {
        "chat_id": anya.user.id,
        "text": "a",
        "message_thread_id": anya.open_topic(anya.private),
    }
    assert (await api(club, "getMe"))["has_topics_enabled"]
    assert (await api(club, "sendMessage", **hello))["is_topic_message"]
    anya.delete_topic(anya.private, hello["message_thread_id"])
    assert "thread not found" in await api(club, "sendMessage", **hello)


@pytest.mark.parametrize("status", ["member", "administrator"])
@pytest.mark.parametrize("asked", [[], ["chat_member"]])
async def test_chat_member_updates_go_only_to_an_admin_that_has_asked(club, status, asked):
    chat, anya = await stage(club)
    chat.bot_status = status
    await api(club, "getUpdates", allowed_updates=asked)
    anya.leave(chat, announced=False)
    is_told = "chat_member" in club.telegram.updates.unconfirmed[-1].update
    assert is_told == (status == "administrator" and bool(asked))


async def test_get_chat_does_not_tell_of_an_upgrade_but_get_chat_member_does(club):
    _, anya = await stage(club)
    old = club.party(basic=True).chat
    anya.upgrade(old)
    assert (await api(club, "getChat", chat_id=old.id))["type"] == "group"
    assert "upgraded" in await api(club, "getChatMember", chat_id=old.id, user_id=anya.user.id)


async def test_update_ids_start_anew_after_a_quiet_week(club):
    chat, anya = await stage(club)
    last = (await api(club, "getUpdates"))[-1]["update_id"]
    await asyncio.sleep(8 * 24 * 3600)
    anya.say(chat, "/kozel")
    assert (await api(club, "getUpdates"))[0]["update_id"] < last


async def test_privacy_mode_lets_a_reply_to_the_bot_through(club):
    chat, anya = await stage(club)
    await api(club, "sendMessage", chat_id=chat.id, text="a")
    anya.say(chat, "thanks", reply_to=chat.messages[-1])
    assert (await api(club, "getUpdates"))[-1]["message"]["text"] == "thanks"


async def test_descriptions_are_kept_by_language_and_have_their_limits(club):
    await stage(club)
    await api(club, "setMyDescription", description="a" * 512, language_code="en")
    assert (await api(club, "getMyDescription", language_code="en"))["description"] == "a" * 512
    assert await api(club, "getMyDescription") == {"description": ""}
    assert "INVALID" in await api(club, "setMyDescription", description="a" * 513)
    assert "INVALID" in await api(club, "setMyShortDescription", short_description="a" * 121)
