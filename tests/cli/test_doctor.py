"""`kozel-bot doctor`, against the sandbox."""

import asyncio
import os
import re
import shutil
import sqlite3
import time
from contextlib import closing

import pytest
from aiohttp import web

from bot import __version__
from bot.cli import doctor
from bot.cli.doctor import storage
from bot.platform.storage.backups import DAY, Backups
from bot.platform.storage.files import prepare, sole_user_of
from bot.sandbox.server import serving
from bot.sandbox.telegram import TOKEN, Glitch
from tests.support.databases import opened
from tests.support.operators import with_operator
from tests.support.pages import page_settings
from tests.support.processes import KOZEL_BOT, ROOT, environment, finished, free_port, process
from tests.support.virtual_time import until

pytestmark = pytest.mark.real_time
SECRET = TOKEN.partition(":")[2]
HOOK = "https://kozel.example/secret-path"
HOOKED = {"webhook_url": HOOK, "webhook_secret": "s" * 16}


@pytest.fixture
def examine(club, monkeypatch, capsys):
    """Gives each subject's line."""

    async def run(**settings):
        monkeypatch.chdir(club.folder)
        monkeypatch.setattr(os, "environ", environment(club.settings | settings))
        is_well = await asyncio.to_thread(doctor.run)
        output = capsys.readouterr().out
        assert is_well == ("FAIL" not in output)
        assert not re.search(f"{SECRET}|secret-path|hunter2", output)
        return {line[6:].partition(":")[0]: line for line in output.splitlines()}

    return run


def failed(lines):
    return {subject for subject, line in lines.items() if line.startswith("FAIL")}


async def running(club):
    await club.start_bot()
    await until((club.folder / "kozel.sqlite3.alive").exists)


def back_up(club, days_ago=0):
    copies = Backups(club.path, club.folder / "backups")
    copies.take_if_due(time.time() - days_ago * DAY)
    return copies.copies()[0].path


async def test_beside_a_running_bot_all_is_well_and_it_only_asks(club):
    port = free_port()
    page = {"web_url": f"http://127.0.0.1:{port}/kozel/", "web_port": port}
    await with_operator(club, run_bot=False, settings=page, main_mini_app=page["web_url"])
    await running(club)
    party = await club.party().start()
    back_up(club)
    club.calls.clear()

    code, output = await finished((*KOZEL_BOT, "doctor"), club.settings, club.folder)

    assert (code, re.findall(r"(?m)^ok +(\w+):", output)) == (
        0,
        [
            *("settings", "bot", "database", "disk", "backups", "Telegram", "token", "BotFather"),
            *("webhook", "operators", "ALLOWED_CHATS", "WEB_URL"),
        ],
    ), output
    asked = {call.method for call in club.calls if call.method.startswith(("get", "set"))}
    assert asked - {"getUpdates"} == {"getMe", "getWebhookInfo"}
    assert club.errors(409) == []
    await party.move()


async def test_it_exits_with_1_if_something_is_wrong(club):
    await club.open(run_bot=False)
    settings = club.settings | {"bot_token": ""}
    code, output = await finished((*KOZEL_BOT, "doctor"), settings, club.folder)
    assert (code, output.startswith("FAIL  settings: BOT_TOKEN is not set")) == (1, True)
    assert "database:" in output


async def test_before_the_first_start_nothing_is_wrong_and_nothing_is_made(club, examine):
    await club.open(run_bot=False, settings=page_settings(webhook_port=free_port()))
    lines = await examine(database_path="data/new.db", **HOOKED)
    assert failed(lines) == set()
    assert "none yet" in lines["database"]
    assert [*club.folder.iterdir()] == []


@pytest.mark.parametrize(
    ("settings", "subject", "advice"),
    [
        ({"bot_token": f"1:{SECRET}"}, "token", "copy BOT_TOKEN again"),
        ({"bot_api_url": "http://127.0.0.1:{port}"}, "Telegram", "set PROXY_URL"),
        ({"proxy_url": "socks5://me:hunter2@127.0.0.1:{port}"}, "Telegram", "check PROXY_URL"),
        ({"operator_ids": "@olga"}, "settings", "numeric ids"),
        ({"database_path": "."}, "database", "DATABASE_PATH"),
        ({"database_path": "a-file/kozel.db", "backup_dir": "."}, "database", "DATABASE_PATH"),
        ({"backup_dir": "a-file"}, "backups", "BACKUP_DIR"),
    ],
)
async def test_a_bad_setting_fails_its_own_line(club, examine, settings, subject, advice):
    await club.open(run_bot=False)
    (club.folder / "a-file").touch()
    lines = await examine(**{name: own.format(port=free_port()) for name, own in settings.items()})
    assert failed(lines) == {subject}
    assert advice in lines[subject]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("OPERATOR_ID=1\nTZ=UTC", "FAIL  settings: .env has OPERATOR_ID (is it OPERATOR_IDS?), w"),
        ("OPERATOR_IDS=1\noperator_ids=", "FAIL  settings: .env sets OPERATOR_IDS twice"),
        ("ADMIN_IDS=1", "note  settings: the bot ignores ADMIN_IDS"),
    ],
)
async def test_a_line_of_the_env_file_that_does_nothing_is_named(club, examine, text, said):
    await club.open(run_bot=False)
    (club.folder / ".env").write_text(text)
    assert (await examine())["settings"].startswith(said)


def test_every_mistake_in_the_settings_has_its_own_line(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", environment({}))
    (tmp_path / ".env").write_text(
        f"{TOKEN}\nPAUSE_SECONDS=-1\nOPERATOR_ID=1\nWEB_ULR=x\nWEB_PORT=1\nWEB_PORT=2"
    )
    assert not doctor.run()
    output = capsys.readouterr().out
    assert re.findall(r"(?m)^FAIL  settings: .*?([A-Z_]{5,})", output) == [
        *("BOT_TOKEN", "PAUSE_SECONDS", "OPERATOR_ID", "WEB_ULR", "WEB_PORT")
    ]
    assert SECRET.lower() not in output.lower()


async def test_a_bot_that_was_killed_is_not_well_however_fresh_its_heartbeat(club, examine):
    await club.open(run_bot=False)
    async with process(KOZEL_BOT, club.settings, club.folder):  # it ends with kill -9
        await until((club.folder / "kozel.sqlite3.alive").exists, 240)
        assert (await examine())["bot"].startswith("ok")
    assert "it is stopped:" in (await examine())["bot"]
    assert (await finished((*KOZEL_BOT, "health"), club.settings, club.folder))[0] == 1
    with sole_user_of(club.path):  # the next one, which has yet to hear from Telegram
        assert "read its log" in (await examine())["bot"]


async def test_settings_that_the_running_bot_has_not_read(club, examine):
    await club.open(run_bot=False)
    await running(club)
    (club.folder / ".env").write_text("PAUSE_SECONDS=2")
    os.utime(club.folder / ".env", (time.time() + 1,) * 2)
    assert "restart it" in (await examine())["bot"]


async def test_a_database_that_is_gone_from_beside_its_backups(club, examine):
    await club.open(run_bot=False)
    prepare(club.path)
    copy = back_up(club)
    club.path.unlink()
    lines = await examine()
    assert (failed(lines), f"restore {copy}" in lines["database"]) == ({"database"}, True)


async def test_botfathers_switches_and_ids_that_telegram_does_not_know(club, examine):
    await club.open(run_bot=False, privacy_mode=False, test_environment=True)
    lines = await examine(operator_ids="77", allowed_chats="-88,99", **page_settings())
    assert failed(lines) == set()
    assert re.search("/setprivacy.*Main Mini App", lines["BotFather"])
    assert "no alert can reach 77" in lines["operators"]
    assert "not in -88, 99" in lines["ALLOWED_CHATS"]
    club.switches.groups_allowed = False
    assert failed(await examine()) == {"BotFather"}


async def test_a_chat_that_can_be_read_but_not_written_in_is_named(club, examine):
    operator = await with_operator(club, run_bot=False)
    public, muted, upgraded, fine = (club.party(basic=number == 2) for number in range(4))
    public.chat.username, public.chat.bot_status = "open_club", "left"
    muted.chat.bot_status = "restricted"
    upgraded.admin.upgrade(upgraded.chat).bot_status = "restricted"
    allowed = ",".join(str(party.chat.id) for party in (public, muted, upgraded, fine))
    assert (await examine())["operators"].startswith("ok")
    operator.private.bot_status = "kicked"

    lines = await examine(allowed_chats=allowed)

    assert f"no alert can reach {operator.user.id}" in lines["operators"]
    assert f"not in {public.chat.id}:" in lines["ALLOWED_CHATS"]
    assert f"may not write in {muted.chat.id}, {upgraded.chat.id}:" in lines["ALLOWED_CHATS"]
    assert {call.method for call in club.calls} == {"getMe", "getWebhookInfo", "sendChatAction"}


@pytest.mark.parametrize(("method", "token"), [("getMe", "note"), ("getWebhookInfo", "ok")])
async def test_a_reply_that_cannot_be_parsed_is_not_called_unreachable(
    club, examine, method, token
):
    await club.open(run_bot=False)
    club.telegram.glitch = lambda call: Glitch.UNPARSABLE_REPLY if call.method == method else None
    lines = await examine()
    assert (failed(lines), lines["token"].split()[0]) == ({"Telegram"}, token)
    assert "answers, but the bot cannot read its reply" in lines["Telegram"]


@pytest.mark.parametrize(
    ("status", "body", "said"),
    [
        (200, "<h1>Welcome!</h1>", "answers, but not as the Bot API does"),
        (502, '{"ok": false, "description": "Bad Gateway"}', "answers with an error"),
    ],
)
async def test_a_server_that_answers_amiss_is_not_called_unreachable(
    club, examine, status, body, said
):
    async def answer(request):
        return web.Response(status=status, text=body)

    await club.open(run_bot=False)
    server = web.Application()
    server.router.add_post("/{path:.*}", answer)
    async with serving(server) as url:
        assert said in (await examine(bot_api_url=url))["Telegram"]


async def test_a_taken_port_and_a_page_that_no_button_can_lead_to(club, examine):
    await club.open(run_bot=False)
    lines = await examine(web_url=club.url, web_port=club.url.rpartition(":")[2])
    assert failed(lines) == {"ports", "WEB_URL"}
    assert ("WEB_PORT" in lines["ports"], "https://" in lines["WEB_URL"]) == (True, True)


async def test_a_copy_that_holds_what_the_database_does_not_is_named(club, examine):
    await opened(club, "format-7", run_bot=False)
    lost = back_up(club, days_ago=1)
    assert (
        "belongs to a bot in the real" in (await examine(telegram_test_environment=1))["database"]
    )
    club.path.unlink()
    prepare(club.path)
    back_up(club)
    assert f"{lost} holds what the database does not" in (await examine())["backups"]


async def test_a_webhook_that_is_anothers_or_cannot_be_reached(club, examine):
    await club.open(run_bot=False, settings={"webhook_port": free_port()})
    club.telegram.webhook.ports[HOOK] = free_port()
    await club.telegram.webhook.set(HOOK, None)
    assert "another address, at kozel.example" in (await examine())["webhook"]
    assert (await examine(**HOOKED))["webhook"].startswith("ok")

    await club.alone().players[0].type("/start")
    await until(lambda: "last_error_date" in club.telegram.webhook.json())
    lines = await examine(**HOOKED)
    assert (failed(lines), "cannot be delivered" in lines["webhook"]) == ({"webhook"}, True)
    assert club.telegram.webhook.url == HOOK


@pytest.mark.parametrize(
    ("status", "body", "said"),
    [
        (502, "", "does not load"),
        (200, "Welcome!", "some other page"),
        (200, '<html data-folder="">', "pass WebSockets"),
    ],
)
async def test_a_proxy_that_does_not_pass_the_page(club, examine, status, body, said):
    async def answer(request):
        return web.Response(status=status, text=body)

    await club.open(run_bot=False, test_environment=True)
    await running(club)
    proxy = web.Application()
    proxy.router.add_get("/{path:.*}", answer)
    async with serving(proxy) as url:
        lines = await examine(web_url=url)
    assert (failed(lines), said in lines["WEB_URL"]) == ({"WEB_URL"}, True)


def damage(path):
    with path.open("r+b") as file:
        file.seek(-4096, os.SEEK_END)
        file.write(b"\xff" * 4096)


async def test_damage_a_newer_format_and_a_full_disk(club, examine, monkeypatch):
    await club.open(run_bot=False)
    prepare(club.path)
    damage(back_up(club))
    assert failed(await examine()) == {"backups"}
    shutil.rmtree(club.folder / "backups")
    with monkeypatch.context() as patch:
        patch.setattr(storage, "SPARE_BYTES", shutil.disk_usage(club.folder).total)
        assert failed(await examine()) == {"disk", "backups"}
    damage(club.path)
    assert "restore a backup" in (await examine())["database"]
    with closing(sqlite3.connect(club.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert "newer kozel-bot" in (await examine())["database"]


async def test_an_old_backup_is_wrong_only_while_the_bot_runs(club, examine):
    await club.open(run_bot=False)
    prepare(club.path)
    back_up(club, days_ago=3)
    assert failed(await examine()) == set()
    with sole_user_of(club.path):
        (club.folder / "kozel.sqlite3.alive").touch()
        assert failed(await examine()) == {"backups"}


async def test_the_version_needs_no_settings_and_heads_the_changelog(tmp_path):
    said = await finished((*KOZEL_BOT, "--version"), {}, tmp_path)
    assert said == (0, f"kozel-bot {__version__}\n")
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.search(r"(?m)^## (\S+)", changelog)[1] == __version__
