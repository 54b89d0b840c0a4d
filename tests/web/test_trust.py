"""Who is shown what, and the limits."""

import asyncio
import json
import re
from random import Random

import pytest
from aiohttp import WSCloseCode

from bot.sandbox.mini_apps import launch_data, signed
from bot.sandbox.telegram import Glitch
from bot.tables.command import BY_CODE, Role
from bot.web import connection, site
from bot.web.open_pages import SOCKETS_A_USER
from tests.support.buttons import ButtonData, Code
from tests.support.pages import Page, on_turn, open_table, page_settings, pages_of, play_until
from tests.support.regulars import Friends
from tests.support.virtual_time import skip, until

DAY = 24 * 3600


def forgeries(club, user):
    good = launch_data(club.telegram, user)
    dated = {"auth_date": str(int(club.wall_clock()))}
    fields = dated | {"user": json.dumps({"id": user.id, "first_name": "Аня"})}
    return [
        "",
        "user=1",
        "&&=%",
        good.replace(str(user.id), str(user.id + 1)),
        re.sub("&hash=.*", "", good),
        re.sub("hash=.*", "hash=%D1%8F", good),
        signed(fields, token="1:another-bot"),
        signed(dated),
        signed(dated | {"user": "{"}),
        signed(fields | {"auth_date": "soon"}),
    ]


async def test_a_wrong_or_malformed_signature_gets_the_way_to_reopen_and_no_data(club):
    party = await open_table(club)
    for launch in forgeries(club, party.players[0].user):
        page = await Page(club, party.players[0].user, launch=launch).open()
        assert [frame["type"] for frame in page.frames] == ["farewell"], launch
        assert "«Открыть стол»" in page.refusal
        assert "“Open the table”" in page.refusal


@pytest.mark.parametrize(
    ("age", "is_taken"), [(DAY - 60, True), (DAY + 60, False), (-2 * DAY, False)]
)
async def test_launch_data_lasts_a_day(club, age, is_taken):
    user = (await open_table(club)).players[0].user
    launch = launch_data(club.telegram, user, auth_date=str(int(club.wall_clock() - age)))
    page = await Page(club, user, launch=launch).open()
    assert (bool(page.state), "больше суток" in page.refusal) == (is_taken, not is_taken)


async def test_an_open_page_carries_on_past_the_day_even_through_a_short_gap(club):
    user = (await open_table(club, tempo="day")).players[0].user
    launch = launch_data(club.telegram, user, auth_date=str(int(club.wall_clock() - DAY + 30)))
    page = await Page(club, user, launch=launch).open()
    await asyncio.sleep(90)
    assert (await page.command("mute", "1"))["done"]
    await page.close()
    assert (await page.open()).state
    await page.close()
    await skip(700)
    assert "больше суток" in (await page.open()).refusal


async def test_a_forwarded_address_shows_a_stranger_nothing(club):
    await open_table(club)
    page = await Page(club, club.telegram.add_user("Чужой")).open()
    assert ("heading" in page.state, "не из вашего чата" in page.notice) == (False, True)


async def test_practice_and_a_company_have_no_onlookers(club):
    await club.open(settings=page_settings())
    friends = await Friends(club, 3, group=False).greet_the_bot()
    await friends[1].follow(await friends.invite("/invite bura31"))
    await friends[0].click("Начать")
    await friends[2].type_privately("/kozel")
    host, guest, alone = await pages_of(club, friends, table="")
    for reader, owner in ((alone, host), (host, alone)):
        assert "heading" not in (await Page(club, reader.user, owner.place["table"]).open()).state
    await guest.say(type="command", **guest.frame("leave"))
    await until(lambda: guest.is_at_home)
    assert "Вы больше не за этим столом" in guest.notice


async def test_one_who_leaves_the_chat_stops_seeing_its_table(club):
    party = await open_table(club, tempo="day")
    *pages, onlooker = await pages_of(club, [*party.players, party.admin])
    party.players[3].leave(party.chat)
    await until(lambda: pages[3].is_at_home)
    party.chat.admins.clear()
    party.admin.leave(party.chat)
    await asyncio.sleep(301)
    heard = len(onlooker.frames)
    await (await on_turn(pages[:3])).move()
    await until(lambda: onlooker.is_at_home)
    assert not any("trick" in frame["changed"] for frame in onlooker.frames[heard:])


async def test_a_ban_closes_a_players_page_and_an_onlookers_and_no_other(club):
    party = await open_table(club, tempo="day")
    (operator,) = club.alone().players
    club.settings["operator_ids"] = str(operator.user.id)
    await club.restart()
    *pages, player, onlooker = await pages_of(club, [*party.players, party.admin])

    for banned in (party.admin, party.players[3]):
        await operator.type_privately(f"/ban {banned.user.id}")

    again = await Page(club, party.admin.user).open()
    for page in (player, onlooker, again):
        await until(lambda page=page: page.is_closed)
        assert "закрыл вам доступ" in page.refusal
    assert not again.state
    await (await on_turn(pages)).move()


async def test_an_onlooker_waits_while_telegram_does_not_say_and_a_player_does_not(club):
    party = await open_table(club)
    club.telegram.glitch = lambda call: call.method == "getChatMember" and Glitch.SERVER_ERROR
    player, onlooker = await pages_of(club, [party.players[0], party.admin])
    assert (bool(player.state), onlooker.state, onlooker.farewell["retry"]) == (True, {}, True)


async def test_a_reader_whom_telegram_refuses_to_speak_of_is_not_kept_waiting(club):
    party = await open_table(club)
    stranger = club.telegram.add_user("Чужой")
    del club.telegram.users[stranger.id]
    page = await Page(club, stranger).open()
    assert ("не из вашего чата" in page.notice, page.is_at_home) == (True, True)
    assert (await Page(club, party.admin.user).open()).state


@pytest.mark.parametrize("has_sat", [False, True])
async def test_one_who_has_left_the_chat_gets_no_seat_on_their_old_membership(club, has_sat):
    party = await open_table(club)
    leaver, onlooker = await pages_of(club, [party.players[1], party.admin])
    await leaver.press("Выйти")
    if has_sat:
        await onlooker.press("Сесть вместо")
    party.chat.admins.clear()
    party.admin.leave(party.chat)
    if not has_sat:
        await onlooker.say(type="command", **onlooker.frame("take", "1"))
    await until(lambda: onlooker.is_at_home, 5)
    await until(lambda: leaver.control("Сесть вместо"), 5)


async def test_one_users_commands_are_capped_across_their_sockets(club):
    pages = await pages_of(club, (await open_table(club)).players[:1] * 3)
    for page in pages * 30:
        if not page.is_closed:
            await page.say(type="command", **page.frame("hint"))
    await until(lambda: any("Слишком часто" in page.refusal for page in pages), 5)


async def test_an_onlooker_can_give_no_players_command(club):
    party = await open_table(club)
    *pages, onlooker = await pages_of(club, [*party.players, party.admin])
    mover = await on_turn(pages)
    stolen = mover.frame(*mover.choices[0])
    data = ButtonData.unpack(stolen["command"])
    of_players = (code for code, kind in BY_CODE.items() if Role.ANYONE not in kind.roles)
    for code in sorted({*of_players} - {Code.NEXT, Code.UNQUEUE}):
        for text in (data.text, "1", "goat"):
            forged = stolen | {"command": data._replace(code=code, text=text).pack()}
            assert not (await onlooker.send(forged))["done"], code
            await asyncio.sleep(0.25)
    assert club.ledger.actions() == []


async def test_names_arrive_as_text(club):
    party = await open_table(club, names=("<b>&amp;", "<img src=x>", "'\"", "{ $x }"))
    (page,) = await pages_of(club, [party.admin])
    names = [seat["name"] for seat in page.state["seats"]]
    assert names == ["<b>&amp;", "<img src=x>", "'\"", "{ $x }"]


async def test_a_frame_past_the_size_closes_the_socket(club):
    (page,) = await pages_of(club, (await open_table(club)).players[:1])
    await page.socket.send_str(" " * site.LARGEST_FRAME + '{"type": "ping"}')
    await until(lambda: page.is_closed)
    assert page.socket.close_code == WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize("by_protocol", [False, True])
async def test_frames_past_the_rate_close_the_socket_and_those_within_it_do_not(club, by_protocol):
    (page,) = await pages_of(club, (await open_table(club)).players[:1])

    async def ping():
        await (page.socket.ping() if by_protocol else page.say(type="ping"))

    for _ in range(200):
        await ping()
        await asyncio.sleep(1 / connection.FRAMES_A_SECOND)
    assert not page.is_closed
    for _ in range(connection.FRAMES_AT_ONCE + 1):
        await ping()
    await until(lambda: page.is_closed)
    assert ("Слишком часто" in page.refusal, page.farewell["retry"]) == (True, True)


async def test_sockets_past_a_users_limit_are_refused_until_one_closes(club):
    party = await open_table(club)
    *pages, extra = await pages_of(club, party.players[:1] * (SOCKETS_A_USER + 1))
    assert [bool(page.state) for page in pages] == [True] * SOCKETS_A_USER
    assert "Слишком много" in extra.refusal
    await pages[0].close()
    assert (await extra.open()).state


async def test_a_slow_reader_is_queued_nothing_and_holds_up_nobody(club, monkeypatch):
    party = await open_table(club, settings={"pause_seconds": 0.2})
    slow, *pages = await pages_of(club, party.players)
    send, is_reading, waiting = connection.Connection._send, asyncio.Event(), []

    async def send_once_read(self, frame):
        """As aiohttp waits, once a socket's buffer is full."""
        if self._launch.person.id == slow.user.id and not is_reading.is_set():
            waiting.append(frame)
            await is_reading.wait()
        await send(self, frame)

    monkeypatch.setattr(connection.Connection, "_send", send_once_read)
    await play_until(lambda: pages[0].state["deal"] == 3, pages, party, party.players[:1])
    assert len(waiting) == 1
    heard = len(slow.frames)
    is_reading.set()
    await until(lambda: slow.state["deal"] == 3)
    assert len(slow.frames) == heard + 2


async def test_commands_with_any_text_change_nothing_or_are_legal(club):
    """An error in the log would fail it too."""
    party = await open_table(club, "burkozel", 2)
    pages, random = await pages_of(club, party.players), Random(13)
    pieces = ["", "0", "1", "-1", "99", "9" * 30, "Ah", "6c 6c", "play", "wink", "score", "/", " "]
    pieces += ["pass", "lay", "claim", "more", "goat", "return", "combination"]
    names = {*BY_CODE} - {"leave", "giveup", "stop", "resign"}
    for _ in range(600):
        page = random.choice(pages)
        text = " ".join(random.choices(pieces, k=random.randint(1, 2)))[:64]
        frame = page.frame(random.choice([*sorted(names), *["act", "play"] * 8]), text)
        frame["command"] = frame["command"][:64]
        if random.random() < 0.3:
            frame[random.choice(["position", "command"])] = "/".join(random.choices(pieces, k=2))
        assert "сломалось" not in (await page.send(frame))["text"]
        await asyncio.sleep(0.1)
    assert not any(page.is_closed for page in pages)


@pytest.mark.parametrize(
    "frame", ["", "[]", "{", '{"type": "seen"}', '{"type": "ping", "x": 1}', b"\xff", "[" * 4000]
)
async def test_a_malformed_frame_is_told_so_and_closes_only_its_own_socket(club, frame):
    page, other = await pages_of(club, (await open_table(club)).players[:2])
    await (
        page.socket.send_bytes(frame) if isinstance(frame, bytes) else page.socket.send_str(frame)
    )
    await until(lambda: page.is_closed)
    assert "«Открыть стол»" in page.refusal
    assert (await other.command("mute", "1"))["done"]
