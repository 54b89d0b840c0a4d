"""People who have signed in come before connections that have not."""

import asyncio
import socket

import pytest

from bot.web import connection, site
from tests.support.pages import Page, on_turn, open_table, pages_of
from tests.support.strangers import stranger_at
from tests.support.virtual_time import until

ROOM = 10
REQUEST = b"GET / HTTP/1.1\r\nHost: cards.example\r\n\r\n"
HALF_A_POST = b"POST /first HTTP/1.1\r\nHost: cards.example\r\nContent-Length: 99\r\n\r\n{"
UPGRADE = (
    b"GET /socket HTTP/1.1\r\nHost: cards.example\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.fixture(autouse=True)
def little_room(monkeypatch):
    monkeypatch.setattr(site, "MOST_SOCKETS", ROOM)


async def test_sockets_with_no_launch_data_give_way_to_players_and_are_then_dropped(club):
    party = await open_table(club)
    early = await pages_of(club, party.players[:2])
    silent = [await Page(club, party.admin.user).connect() for _ in range(3 * ROOM)]
    late = await pages_of(club, party.players[2:])

    assert [page.is_closed for page in silent] == [True] * (2 * ROOM + 4) + [False] * (ROOM - 4)
    assert (await (await on_turn(early + late)).move())["done"]
    await until(lambda: all(page.is_closed for page in silent), connection.HELLO_SECONDS + 3)
    assert not any(page.is_closed for page in early + late)


@pytest.mark.parametrize("says", [b"", REQUEST[:20], REQUEST])
async def test_plain_connections_count_too_and_give_way(club, says):
    party = await open_table(club)
    idle = [await stranger_at(club, club.settings["web_port"], says) for _ in range(2 * ROOM)]
    (page,) = await pages_of(club, party.players[:1])

    assert sum(not own.closed_at for own in idle) == ROOM - 1
    await until(lambda: all(own.closed_at for own in idle), 31)
    assert (await page.command("mute", "1"))["done"]


async def test_a_connection_that_asks_and_never_reads_is_closed(club):
    await open_table(club)
    deaf = await stranger_at(club, club.settings["web_port"])
    deaf.transport.pause_reading()
    deaf.transport.write(REQUEST * 3000)  # more pages than the system's buffers hold
    await asyncio.sleep(31)
    deaf.transport.resume_reading()
    await until(lambda: deaf.closed_at, 1)


async def test_a_connection_in_use_is_not_idle(club):
    await open_table(club)
    proxy = await stranger_at(club, club.settings["web_port"])
    for _ in range(4):
        proxy.transport.write(REQUEST)
        await asyncio.sleep(25)
    assert not proxy.closed_at


async def test_when_those_who_have_signed_in_fill_it_the_next_is_told_and_none_is_dropped(club):
    party = await open_table(club)
    *pages, extra = await pages_of(club, (party.players * 3)[:ROOM])
    assert not any(page.is_closed for page in pages)
    assert ("слишком людно" in extra.refusal, extra.farewell["retry"]) == (True, True)
    await pages[0].close()
    assert (await extra.open()).state


@pytest.mark.parametrize("says", [HALF_A_POST, UPGRADE], ids=["a body", "a socket's opening"])
async def test_a_link_that_breaks_in_the_middle_of_a_request_is_no_error(club, caplog, says):
    party = await open_table(club)
    with socket.create_connection(("127.0.0.1", club.settings["web_port"])) as link:
        await club.settle()
        link.sendall(says)
    await club.settle()

    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
    assert (await pages_of(club, party.players[:1]))[0].state
