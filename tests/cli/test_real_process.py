"""The command line, as an operator runs it. Always against the sandbox."""

import os
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.platform.storage.files import prepare
from bot.sandbox.telegram import TOKEN
from tests.support.players import button, cards_in
from tests.support.processes import KOZEL_BOT, ROOT, finished, free_port, process, started
from tests.support.virtual_time import until

pytestmark = pytest.mark.real_time
SECRET = TOKEN.partition(":")[2]
# Not `-m pproxy`: it expects an event loop to exist, which Python 3.14 no longer makes for it.
PPROXY = (
    sys.executable,
    "-uc",
    "import asyncio as a, pproxy.server as p; a.set_event_loop(a.new_event_loop()); p.main()",
)


async def opened(club):
    return await club.open(run_bot=False, settings={"pause_seconds": 0})


def running(club, command=KOZEL_BOT, cwd=None, **settings):
    return process(command, club.settings | settings, cwd or club.folder)


async def kozel_bot(club, *arguments, **settings):
    return await finished((*KOZEL_BOT, *map(str, arguments)), club.settings | settings, club.folder)


async def stopped(child):
    child.terminate()
    output, _ = await child.communicate()
    assert child.returncode == 0
    return output.decode()


async def test_make_run_plays_a_match_to_its_titles_and_score_shows_it_after_a_restart(club):
    await opened(club)
    party = club.party()
    if (ROOT / ".env").exists():
        pytest.skip("`make run` would read this checkout's .env")
    async with running(club, ("make", "run"), ROOT) as make:
        await until(lambda: party.messages, 240)
        await party.start()
        await party.play_out()
        os.killpg(make.pid, signal.SIGINT)
        log = (await make.communicate())[0].decode()
    async with running(club, ("make", "run"), ROOT) as make:
        await started(make)
        await party.players[0].type("/score")
        await until(lambda: "Аня, ваш счёт: 1 партия" in party.messages[-1].text, 60)

    table_id = int(party.table_prefix[:-1], 16)
    assert f"table {table_id} in chat {party.chat.id}: finished" in log
    assert not any(word in log for word in (SECRET, "Traceback", "♣", " play ", "deck"))


async def test_after_kill_9_the_acknowledged_move_is_there_and_play_goes_on(club):
    await opened(club)
    party = club.party()
    async with running(club) as bot:
        await started(bot)
        await until(lambda: party.messages, 60)
        await party.start()
        player = await party.on_turn()
        await player.press(player.hand, button(player.hand, "Ad"))
        bot.kill()
    assert [action[2:] for action in club.ledger.actions()] == ["play Ad"]
    async with running(club) as bot:
        await started(bot)
        await until(lambda: "Т♦️" in party.table.text and not player.choices, 60)
        await party.move()
        await stopped(bot)
    assert len(club.ledger.actions()) == 2


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"bot_token": ""}, "BOT_TOKEN is not set: get a token from @BotFather"),
        ({"bot_token": f"oops {SECRET}"}, "BOT_TOKEN is wrong: it should look like"),
        ({"bot_token": f"1:{SECRET}"}, "Telegram rejected BOT_TOKEN"),
        ({"pause_seconds": "-1"}, "PAUSE_SECONDS is wrong"),
        ({"database_path": "."}, "DATABASE_PATH"),
    ],
)
async def test_a_bad_setting_exits_with_one_line_that_says_what_to_do(club, settings, advice):
    await opened(club)
    code, output = await kozel_bot(club, **settings)
    assert (code, len(output.splitlines())) == (1, 1), output
    assert advice in output
    assert SECRET not in output


async def test_a_second_copy_on_the_same_database_exits_and_says_so(club):
    await club.open()
    code, output = await kozel_bot(club)
    assert (code, "Another kozel-bot is running" in output) == (1, True)


async def test_older_code_leaves_a_newer_database_alone_and_says_so(club):
    await opened(club)
    with closing(sqlite3.connect(club.path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = club.path.read_bytes()
    code, output = await kozel_bot(club)
    assert (code, "written by a newer kozel-bot" in output) == (1, True)
    assert club.path.read_bytes() == before


async def test_health_is_good_only_while_the_bot_is_at_work(club):
    await opened(club)
    assert (await kozel_bot(club, "health"))[0] == 1
    await club.start_bot()
    await until(lambda: any(call.method == "deleteWebhook" for call in club.calls))
    assert await kozel_bot(club, "health") == (0, "The bot is well.\n")
    await club.stop_bot()
    assert (await kozel_bot(club, "health"))[0] == 1
    heartbeat = club.folder / "kozel.sqlite3.alive"  # as a killed or stuck bot leaves it
    heartbeat.touch()
    os.utime(heartbeat, (0, 0))
    assert (await kozel_bot(club, "health"))[0] == 1


async def test_a_backup_taken_during_play_restores_the_table(club):
    await club.open(settings={"pause_seconds": 0})
    party = await club.party().start()
    await party.move()
    backup = club.folder / "backup.sqlite3"
    assert (await kozel_bot(club, "backup", backup, bot_token=""))[0] == 0
    saved = club.ledger.actions()
    await party.move()
    code, output = await kozel_bot(club, "restore", backup)
    assert (code, "stop it first" in output) == (1, True)

    await club.stop_bot()
    club.ledger.close()
    club.path.write_bytes(b"the disk failed" * 999)
    assert "restore a backup" in (await kozel_bot(club))[1]
    code, output = await kozel_bot(club, "restore", backup)
    assert (code, "kozel.sqlite3.replaced-1" in output) == (0, True)
    await club.start_bot()

    assert club.ledger.actions() == saved
    await until(lambda: cards_in(party.table.text) == ["Ad"])
    await party.play_until(lambda: len(club.ledger.actions()) > 3)


async def test_backup_and_restore_read_a_tilde_that_no_shell_has_expanded(club):
    await opened(club)
    home = club.folder / "home"
    home.mkdir()
    prepare(home / "kozel.db")
    for command in ("backup", "restore"):
        code, output = await kozel_bot(
            club, command, "~/copy.db", database_path="~/kozel.db", home=home
        )
        assert code == 0, output
    assert {"copy.db", "kozel.db.replaced-1"} <= {file.name for file in home.iterdir()}


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_the_bot_reaches_telegram_through_a_proxy(club, scheme):
    await opened(club)
    party, address = club.party(), f"127.0.0.1:{free_port()}"
    proxy = (*PPROXY, "-v", "-l", f"{scheme}://{address}#goat:p@ss-word")
    async with running(club, proxy_url=f"{scheme}://goat:p%40ss-word@{address}") as bot:
        complaint = (await bot.stdout.readline()).decode()
        assert ("cannot reach Telegram" in complaint, club.calls) == (True, [])
        async with process(proxy, {}, club.folder) as proxying:
            await party.gather()
            log = complaint + await stopped(bot)
            proxying.kill()
            assert (
                f"-> {club.url.removeprefix('http://')}" in (await proxying.stdout.read()).decode()
            )
    assert "ss-word" not in log
