import asyncio
from unittest.mock import patch

import pytest
from aiohttp import ClientConnectionError, ClientSession

from bot.platform.errors import Fatal
from bot.platform.storage.database import Database
from bot.telegram.intake import webhook
from tests.support.players import button, cards_in
from tests.support.processes import free_port
from tests.support.scenes import blind_deal, quick_match, second_deal
from tests.support.strangers import stranger_at
from tests.support.virtual_time import until

URL, SECRET = "https://bot.example/kozel", "a-secret-of-some-length"
SIGNED = {"X-Telegram-Bot-Api-Secret-Token": SECRET}


async def by_webhook(club):
    port = free_port()
    settings = {"webhook_url": URL, "webhook_secret": SECRET, "webhook_port": port}
    await club.open(settings=settings, run_bot=False)
    club.telegram.webhook.ports[URL] = port
    await club.start_bot()
    return f"http://127.0.0.1:{port}/"


def intercepted_tap(club, player, label):
    """An update that the test delivers itself."""
    player.tap(player.hand, button(player.hand, label)["callback_data"])
    return club.telegram.updates.unconfirmed.pop().update


async def test_a_match_is_played_by_webhook_across_a_restart(club):
    await by_webhook(club)
    party = await quick_match(club, club.party())
    await club.stop_bot()
    await party.admin.type("/score")
    await club.start_bot()
    await until(lambda: "1 партия, 1 победа" in party.messages[-1].text)
    assert "getUpdates" not in {call.method for call in club.calls}


async def test_the_webhook_refuses_what_is_not_from_telegram(club):
    address = await by_webhook(club)
    party = await blind_deal(club)
    update = intercepted_tap(club, party.players[2], "Ad")
    async with ClientSession() as session:

        async def status(headers=SIGNED, **body):
            async with session.post(address, headers=headers, **body) as response:
                return response.status

        assert await status({}, json=update) == 403
        assert await status(dict.fromkeys(SIGNED, "wrong é"), json=update) == 403
        assert await status(json=update | {"padding": "x" * 300_000}) == 413
        for junk in (b"{", b"[]", b"\xff", b'{"update_id": "1"}', b"[" * 100_000):
            assert await status(data=junk) == 400
    assert club.ledger.actions() == []


async def test_the_webhook_replies_only_after_the_commit_and_applies_a_repeat_once(club):
    address = await by_webhook(club)
    party = await blind_deal(club)
    update = intercepted_tap(club, party.players[2], "Ad")

    async def slow_commit(database, statements, commit=Database._commit):
        await asyncio.sleep(3)
        await commit(database, statements)

    async def deliver(session):
        async with session.post(address, headers=SIGNED, json=update) as response:
            return response.status, club.ledger.actions()

    async with ClientSession() as session:
        with patch.object(Database, "_commit", slow_commit):
            replies = await asyncio.gather(deliver(session), deliver(session))
    assert replies == [(200, ["2 play Ad"])] * 2


async def test_a_url_that_telegram_refuses_stops_the_bot(club):
    settings = {
        "webhook_url": "http://bot.example",
        "webhook_secret": SECRET,
        "webhook_port": free_port(),
    }
    await club.open(settings=settings, run_bot=False)
    with pytest.raises(Fatal, match=r"refused WEBHOOK_URL .*HTTPS URL must be provided"):
        await club.launch()


async def test_polling_takes_over_from_a_webhook_left_behind(club):
    await by_webhook(club)
    club.settings["webhook_url"] = None
    await club.restart()
    await club.party().gather()
    assert club.telegram.webhook.url == ""


async def test_a_webhook_copy_whose_token_is_taken_over_exits_and_says_so(club):
    await by_webhook(club)
    first, club.bot = club.bot, club.launch(webhook_url=None, database_path=club.folder / "other")
    with pytest.raises(Fatal, match="Another copy"):
        await asyncio.wait_for(first, 60)


@pytest.mark.parametrize("age", [2, 600])
async def test_a_second_polling_copy_on_the_same_token_exits_and_the_first_plays_on(club, age):
    await club.open()
    await asyncio.sleep(age)
    party = await blind_deal(club)
    with pytest.raises(Fatal, match="Another copy"):
        await asyncio.wait_for(club.launch(database_path=club.folder / "other"), 5)
    await party.play("Ad")


async def test_idle_connections_give_way_to_telegram_and_are_closed(club, monkeypatch):
    monkeypatch.setattr(webhook, "MOST_CONNECTIONS", 10)
    await by_webhook(club)
    party = await blind_deal(club)
    idle = [await stranger_at(club, club.settings["webhook_port"]) for _ in range(30)]
    assert sum(not own.closed_at for own in idle) < 10
    await party.play("Ad")
    await until(lambda: all(own.closed_at for own in idle), 31)


async def test_a_tap_made_in_time_counts_though_the_webhook_is_out_of_reach(club):
    await by_webhook(club)
    party = await second_deal(club, options=["На ход"])  # 30 s a move
    player, moves = await party.on_turn(), len(club.ledger.actions())
    card = player.choices[-1]

    with patch.object(ClientSession, "post", autospec=True, side_effect=cut_off_from(club)):
        player.tap(player.hand, card["callback_data"])
        await asyncio.sleep(100)
        assert len(club.ledger.actions()) == moves
    await until(lambda: len(club.ledger.actions()) > moves, 5)

    assert club.ledger.actions()[moves].endswith(f"play {cards_in(card['text'])[0]}")


def cut_off_from(club, post=ClientSession.post):
    """Let every request through but those to the bot's webhook."""

    def guarded(session, url, **options):
        if url == f"http://127.0.0.1:{club.settings['webhook_port']}/":
            raise ClientConnectionError
        return post(session, url, **options)

    return guarded
