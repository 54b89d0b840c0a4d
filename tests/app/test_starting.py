"""What would stop the bot is found before anything is changed. And Telegram's test environment."""

import socket

import pytest

from bot.platform.errors import Fatal
from bot.platform.storage import files
from tests.support.databases import copies, dump_of, format_2_in_play, opened
from tests.support.pages import page_settings
from tests.support.players import button

PAGE = {"web_url": "https://cards.example/"}
WEBHOOK = {"webhook_url": "https://bot.example/", "webhook_secret": "s" * 16}
IN_TESTS = {"telegram_test_environment": True}


@pytest.mark.parametrize(("settings", "port"), [(PAGE, "web_port"), (WEBHOOK, "webhook_port")])
async def test_a_taken_port_is_found_before_the_upgrade(club, caplog, settings, port):
    before = await format_2_in_play(club)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        club.settings |= settings | {port: taken.getsockname()[1]}
        with pytest.raises(Fatal, match=f"in use.*{port.upper()}"):
            await club.start_bot()
    assert (dump_of(club.path), copies(club), club.calls) == (before, [], [])
    assert "is running" not in caplog.text


async def test_a_second_copy_is_told_of_the_first_and_not_of_its_port(club):
    await club.open(settings=page_settings())
    with pytest.raises(Fatal, match="Another kozel-bot is running"):
        await club.launch()


async def test_the_real_bots_database_is_not_opened_in_the_test_environment(club):
    await opened(club, "format-2", run_bot=False)
    before = dump_of(club.path)
    club.settings |= IN_TESTS
    with pytest.raises(Fatal, match="belongs to a bot in the real Telegram"):
        await club.start_bot()
    assert dump_of(club.path) == before


async def test_a_test_bots_database_is_not_opened_by_the_real_bot_nor_is_its_backup(club):
    await club.open(settings=IN_TESTS)
    await club.party().start()
    await club.restart()
    await club.stop_bot()
    files.back_up(club.path, club.folder / "copy")
    files.restore(club.folder / "copy", club.folder / "restored")
    for path in (club.path, club.folder / "restored"):
        with pytest.raises(Fatal, match="belongs to a bot in Telegram's test environment"):
            await club.launch(telegram_test_environment=False, database_path=path)


@pytest.mark.parametrize("is_test", [False, True])
async def test_hands_arrive_with_a_plain_http_page_and_lead_to_it_only_in_tests(club, is_test):
    await club.open(settings=page_settings(telegram_test_environment=is_test))
    party = await club.party().start()
    assert [bool(button(p.hand, "Открыть стол")) for p in party.players] == [is_test] * 4
    assert club.errors(400) == []
