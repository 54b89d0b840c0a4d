"""The ways from the chat to the page, and what is served."""

import asyncio
import gzip
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.platform.errors import Fatal
from tests.support.pages import Page, open_table, page_settings, pages_of, session_of
from tests.support.players import button
from tests.support.virtual_time import until

OPEN = "Открыть стол"


async def opened_by(club, phone, message):
    """As the real page reads its address."""
    address = urlsplit(phone.open_app(message, button(message, OPEN)))
    (launch,) = parse_qs(address.fragment)["tgWebAppData"]
    table = "".join(parse_qs(address.query).get("table", []))
    return await Page(club, phone.user, table, launch=launch).open()


async def test_without_web_url_no_button_leads_to_a_page(club):
    await club.open()
    party = await club.party().start()
    assert not any(button(m, OPEN) for m in (party.table, party.players[0].hand))
    await party.admin.type_privately("/start o1")
    assert not button(party.admin.in_private()[-1], OPEN)


async def test_a_private_hand_opens_the_page_on_that_hand(club):
    party = await open_table(club)
    player = party.players[2]
    page = await opened_by(club, player, player.hand)
    assert page.state["heading"]["viewer"] == 2
    assert sorted(page.state["hand"]["cards"]) == sorted(player.cards)


async def test_in_a_group_it_goes_by_way_of_the_private_chat(club):
    party = await open_table(club)
    await party.players[1].click("Мои карты", party.table)
    await until(lambda: party.players[1].hand.only_for)
    for phone, message in ((party.admin, party.table), (party.players[1], party.players[1].hand)):
        assert not phone.open_app(message, button(message, OPEN))
        await phone.click(OPEN, message)
        page = await opened_by(club, phone, phone.in_private()[-1])
        assert (page.state["hand"] is None) == (phone is party.admin)
    assert club.errors() == []


async def test_with_a_main_mini_app_the_group_has_a_direct_link(club):
    party = await open_table(club, switches={"main_mini_app": "https://kozel.example/"})
    assert button(party.table, OPEN)["url"] == "https://t.me/kozel_sandbox_bot?startapp=t1"
    page = await opened_by(club, party.admin, party.table)
    assert (page.state["heading"]["table"], page.state["hand"]) == ("1", None)


@pytest.mark.parametrize("table", ["", "ffff", "no such thing"])
async def test_an_old_address_or_none_leads_home_but_a_lost_link_back_to_ones_table(club, table):
    party = await open_table(club)
    for person, own in ((party.players[0], ["1"]), (party.admin, [])):
        page = await Page(club, person.user, table).open(or_own=False)
        assert (page.is_at_home, "стола уже нет" in page.notice) == (True, bool(table))
        assert [other["table"] for other in page.state["other_tables"]] == own
        again = await Page(club, person.user, table).open(or_own=True)
        assert again.place["table"] == "".join(own)


async def test_the_menu_button_opens_the_page_only_while_there_is_one(club):
    await club.open(settings=(settings := page_settings()))
    await until(lambda: club.telegram.menu_button.get("web_app") == {"url": settings["web_url"]})
    del club.settings["web_url"]
    await club.restart()
    await until(lambda: club.telegram.menu_button == {"type": "commands"})
    club.telegram.menu_button = operators = {"type": "web_app", "text": "Сайт"}
    await club.restart()
    await asyncio.sleep(5)
    assert club.telegram.menu_button is operators


async def test_the_first_frame_over_http_is_the_sockets_and_is_given_to_nobody_else(club):
    party = await open_table(club)
    (page,) = await pages_of(club, party.players[:1])
    hello = {"type": "hello", "launch": page.launch, "table": "1", "looking": False}

    async def first(**changes):
        response = await session_of(club).post(
            f"{club.settings['web_url']}first", json=hello | changes
        )
        assert response.headers["Cache-Control"] == "no-store"
        return await response.json()

    assert (await first())["changed"]["hand"] == page.state["hand"]
    stranger = Page(club, club.telegram.add_user("Чужой"))
    assert "hand" not in (await first(launch=stranger.launch))["changed"]
    assert (await first(launch="user=1"), await first(table=1)) == (None, None)


@pytest.mark.parametrize(("folder", "kept"), [("/", "/"), ("/kozel", "/kozel"), ("/kozel/", "/")])
async def test_the_page_is_served_whether_or_not_a_proxy_cuts_its_folder(club, folder, kept):
    settings = page_settings()
    await club.open(settings=settings | {"web_url": f"https://cards.example{folder}"})
    session, local = session_of(club), settings["web_url"].rstrip("/")
    index = await session.get(local + kept, auto_decompress=False)
    policy = index.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "connect-src 'self' wss://cards.example;" in policy
    assert policy.endswith("frame-ancestors https://web.telegram.org https://webk.telegram.org")
    assert "unsafe" not in policy
    html = gzip.decompress(await index.read()).decode()
    links = {*re.findall(r'<(?:link|script)[^>]* (?:href|src)="(/[^"]+)"', html)}
    assert len(links) == 4
    for link in links:
        assert link.startswith(folder.rstrip("/") + "/")
        asset = await session.get(local + kept.rstrip("/") + link.removeprefix(folder.rstrip("/")))
        assert (asset.status, "immutable" in asset.headers["Cache-Control"]) == (200, True)
        assert not re.search(r"https?://(?!www\.w3\.org/2000/svg)", await asset.text())
    for path in ("/wire.d.ts", "/0/main.js", "/%2e%2e/site.py"):
        assert (await session.get(local + path)).status == 404


async def test_a_port_in_use_is_named(club):
    await club.open(run_bot=False)
    taken = int(club.url.rpartition(":")[2])
    with pytest.raises(Fatal, match="change WEB_HOST or WEB_PORT"):
        await club.launch(web_url="https://cards.example/", web_port=taken)
