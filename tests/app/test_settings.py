import codecs
import logging
import re
import sys

import pytest
from aiogram.client.telegram import TEST as TEST_SERVER
from python_socks import parse_proxy_url

from bot.platform.env_file import lines as env_lines
from bot.platform.errors import Fatal
from bot.platform.logs import set_up_logs
from bot.settings import Settings, StorageSettings, load
from bot.telegram.connection import connect
from tests.support.processes import ROOT

TOKEN = "123456:ABC-xyz"


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + f"BOT_TOKEN={TOKEN}\r\nPAUSE_SECONDS=0\r\n".encode(),
        f'  BOT_TOKEN = "{TOKEN}"  \r\n\r\nPAUSE_SECONDS = 0 '.encode(),
        f"# токен\nbot_token=' {TOKEN} '\nPAUSE_SECONDS='0'\nPROXY_URL=\n".encode(),
    ],
)
def test_a_file_saved_by_notepad_works(env_file, saved):
    env_file.write_bytes(saved)
    settings = load(Settings)
    assert (settings.bot_token.get_secret_value(), settings.pause_seconds) == (TOKEN, 0)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251"])
def test_a_file_in_another_encoding_names_the_cause(env_file, encoding):
    env_file.write_text(f"# токен\nBOT_TOKEN={TOKEN}", encoding)
    with pytest.raises(Fatal, match="not UTF-8"):
        load(Settings)


def test_the_parser_still_tells_of_repeated_and_broken_lines_and_expands_nothing(env_file):
    env_file.write_text("A=1\nA='${HOME}' # a remark\nB='open\n")
    found = [(line.original.line, line.key, line.value, line.error) for line in env_lines()]
    assert found == [(1, "A", "1", False), (2, "A", "${HOME}", False), (3, None, None, True)], (
        "python-dotenv's parser has changed: review bot/platform/env_file.py"
    )


def test_a_file_that_notepad_named_env_txt_names_the_cause(env_file):
    env_file.with_name(".env.txt").write_text(f"BOT_TOKEN={TOKEN}")
    with pytest.raises(Fatal, match=r"rename \.env\.txt"):
        load(Settings)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("PAUSE_SECONDS=1,5", "PAUSE_SECONDS"),
        ("PAUSE_SECONDS=nan", "PAUSE_SECONDS"),
        ('PAUSE_SECONDS="2', "line 2"),
        ("GROUP_MESSAGES_PER_MINUTE=0", "GROUP_MESSAGES_PER_MINUTE"),
        ("BOT_API_URL=localhost:8081", "BOT_API_URL"),
        ("PROXY_URL=ftp://user:hunter2@host:1", "PROXY_URL"),
        ("PROXY_URL=socks5://user:hunter2@host", "PROXY_URL .* needs a port"),
        ("PROXY_URL=host:1080", r"PROXY_URL .* socks5://, then \[user"),
        ("PROXY_URL=192.0.2.1:1080:user:hunter2", r"PROXY_URL .* socks5://, then \[user"),
        ("PROXY_URL=https://user:hunter2@host:443", r"PROXY_URL .* socks5://, then \[user"),
        ("PROXY_URL=socks5://user:12#hunter2@host:1080", "PROXY_URL .* # as %23"),
        ("PROXY_URL=http://user:a/hunter2@host:3128", "PROXY_URL .* / as %2F"),
        ("PROXY_URL=tg://proxy?server=host&port=443&secret=hunter2", "PROXY_URL .* MTProto"),
        ("PROXY_URL=https://t.me/proxy?server=host&secret=hunter2", "PROXY_URL .* MTProto"),
        ("WEBHOOK_URL=https://bot.example", "needs WEBHOOK_SECRET"),
        ("WEBHOOK_SECRET=hunter2", "WEBHOOK_SECRET"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(env_file, line, named):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\n{line}")
    with pytest.raises(Fatal, match=named) as fatal:
        load(Settings)
    assert not re.search("hunter2|xyz|\n", str(fatal.value))


def test_every_bad_setting_is_named_on_a_line_of_its_own(env_file, caplog):
    env_file.write_text(
        "PAUSE SECONDS=2\nnot a setting\nPROXY_URL=socks5://user:hunter2@host\nOPERATOR_IDS=@olga\n"
        "WEBHOOK_URL=http://bot.example\nWEB_URL=https://bot.example\nWEB_PORT=8080"
    )
    with pytest.raises(Fatal) as fatal:
        load(Settings)
    assert [re.match(r"\.env line \d|\w+", line)[0] for line in str(fatal.value).splitlines()] == [
        *(".env line 1", ".env line 2", "BOT_TOKEN", "PROXY_URL", "OPERATOR_IDS"),
        *("WEBHOOK_URL", "WEBHOOK_SECRET", "WEB_PORT"),
    ]
    assert ("hunter2" in str(fatal.value), caplog.text) == (False, "")


def test_a_bad_setting_brings_no_blame_on_one_that_depends_on_it(env_file):
    with pytest.raises(Fatal, match=r"^BOT_API_URL[^\n]*$"):
        with_webhook(env_file, "http://bot:8080", "BOT_API_URL=api:8081")


def with_webhook(env_file, url, more=""):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\nWEBHOOK_SECRET={'s' * 16}\nWEBHOOK_URL={url}\n{more}")
    return load(Settings)


@pytest.mark.parametrize(
    ("url", "why"),
    [
        ("http://bot.example/", "begins with https://"),
        ("https://bot.example:8080/", "port 443, 80, 88 or 8443"),
        ("https://localhost/", "public name"),
        ("https://bot/", "public name"),
        ("https://nas.local/", "public name"),
        ("https://127.0.0.1/", "public name"),
        ("https://192.168.1.5:8443/", "public name"),
        ("https://[2606:4700::1]/", "IPv4"),
    ],
)
def test_a_webhook_that_telegram_will_not_take_is_left_to_a_server_of_ones_own(env_file, url, why):
    for more in ("", "BOT_API_URL=https://api.telegram.org/"):
        with pytest.raises(Fatal, match=f"WEBHOOK_URL .*{why}"):
            with_webhook(env_file, url, more)
    assert str(with_webhook(env_file, url, "BOT_API_URL=http://api:8081").webhook_url) == url


@pytest.mark.parametrize(
    "host", ["bot.example", "bot.example:80", "bot.example:88", "93.184.216.34:8443"]
)
def test_a_webhook_that_telegram_takes_is_accepted(env_file, host):
    assert str(with_webhook(env_file, f"https://{host}/a").webhook_url) == f"https://{host}/a"


@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}"])
def test_the_database_may_be_named_from_the_home_folder(env_file, monkeypatch, tmp_path, home):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    env_file.write_text(f"BOT_TOKEN={TOKEN}\nDATABASE_PATH={home}/kozel.db")
    assert load(Settings).database_path == tmp_path / "home/kozel.db"


def test_a_database_that_an_earlier_release_put_in_a_folder_named_tilde_stays_in_use(env_file):
    old = env_file.parent / "~/kozel.db"
    old.parent.mkdir()
    old.touch()
    env_file.write_text(f"BOT_TOKEN={TOKEN}\nDATABASE_PATH=~/kozel.db")
    assert load(Settings).database_path.absolute() == old


def test_the_example_file_lists_every_setting_with_its_default(env_file):
    example = re.sub(r"(?m)^#(?=[A-Z])", "", (ROOT / ".env.example").read_text())
    env_file.write_text(example.replace("BOT_TOKEN=", f"BOT_TOKEN={TOKEN}"))
    assert {*re.findall(r"(?m)^(\w+)=", example)} == {
        name.upper() for name in Settings.model_fields
    }
    assert load(Settings) == Settings.given(bot_token=TOKEN)


def test_secrets_never_reach_the_log_even_in_a_traceback(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    urls = {"proxy_url": "http://me:hunter%232@proxy:3128", "bot_api_url": "http://me:sesame@api"}
    set_up_logs(Settings.given(bot_token=TOKEN, **urls).secrets)
    error = OSError(f"cannot reach me:sesame@api/bot{TOKEN}/getMe via me:hunter#2@proxy")
    logging.getLogger("aiohttp").warning("failed", exc_info=error)
    assert (
        "me:[secret]@api/bot123456:[secret]/getMe via me:[secret]@proxy" in capsys.readouterr().err
    )


@pytest.mark.parametrize(
    "typed",
    ["-100123,45", "-100123, 45,", "-100123 45", "[-100123, 45]", "−100123;45", '"–100123,45"'],
)
def test_ids_are_read_however_they_are_separated(env_file, typed):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\nALLOWED_CHATS={typed}\nOPERATOR_IDS=45 # me", "utf-8")
    settings = load(Settings)
    assert (settings.allowed_chats, settings.operator_ids) == ({-100123, 45}, {45})


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("OPERATOR_IDS=@olga", "OPERATOR_IDS is wrong: it should be numeric ids"),
        ("OPERATOR_IDS=-1001234567890", "is a group's"),
        ("ALLOWED_CHATS=,", "ALLOWED_CHATS is wrong: it should be numeric ids"),
        ("ALLOWED_CHATS=https://t.me/dacha", "not @names or links"),
        ("ALLOWED_CHATS=1001234567890", "begins with a minus"),
        ("EPHEMERAL_CALLS=yes", "'auto', 'free' or 'counted'"),
    ],
)
def test_an_operators_setting_that_is_mistyped_says_how(env_file, line, advice):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\n{line}")
    with pytest.raises(Fatal, match=advice):
        load(Settings)


def test_ephemeral_calls_may_be_in_capitals(env_file):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\nEPHEMERAL_CALLS=Counted")
    assert load(Settings).ephemeral_calls == "counted"


@pytest.mark.parametrize("way", ["read", "passed on by Docker"])
@pytest.mark.parametrize("password", ["pa$word", "pa$$word", "pa${word}", "$HOME"])
@pytest.mark.parametrize("line", ["{}", "'{}'", '"{}"', "{} # at home", "'{}' # at home"])
def test_a_password_reaches_the_proxy_as_it_is_written(env_file, monkeypatch, way, password, line):
    values = {"BOT_TOKEN": TOKEN, "PROXY_URL": f"socks5://me:{password}@proxy:1080", "WEB_URL": ""}
    lines = {name: line.format(value) if value else '""' for name, value in values.items()}
    if way == "read":
        env_file.write_text("".join(f"{name}={value}\n" for name, value in lines.items()))
    else:
        for name, value in lines.items():
            monkeypatch.setenv(name, value)
    assert parse_proxy_url(connect(load(Settings)).session.proxy)[-1] == password


@pytest.mark.parametrize("server", ["", "BOT_API_URL=http://api:8081"])
@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("WEB_URL=https://localhost:8443", "no dot.*public name"),
        ("WEB_URL=https://kozel/", "no dot"),
        ("WEB_URL=https://cards.example:0/", "port"),
        ("WEB_URL=http://192.168.1.5:8081", "begin with https://"),
        ("WEB_URL=http://localhost:8081\nTELEGRAM_TEST_ENVIRONMENT=1", "use 127.0.0.1"),
    ],
)
def test_a_page_that_no_server_takes_a_button_to_is_refused(env_file, server, lines, advice):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\n{server}\n{lines}")
    with pytest.raises(Fatal, match=f"^WEB_URL is wrong: .*{advice}"):
        load(Settings)


def test_the_test_environment_takes_plain_http_and_has_a_database_of_its_own(env_file):
    page = "http://192.168.1.5:8081/"
    env_file.write_text(f"BOT_TOKEN={TOKEN}\nTELEGRAM_TEST_ENVIRONMENT=true\nWEB_URL={page}")
    settings = load(Settings)
    assert (settings.page_for_buttons, connect(settings).session.api) == (page, TEST_SERVER)
    assert settings.database_path == load(StorageSettings).database_path
    assert settings.database_path.name == "kozel-test.sqlite3"


def test_a_port_in_the_pages_address_must_be_the_one_at_which_caddy_is_published(env_file):
    lines = f"BOT_TOKEN={TOKEN}\nWEB_URL=https://cards.example:8443\n"
    env_file.write_text(f"{lines}HTTPS_PORT=443")
    with pytest.raises(Fatal, match=r"HTTPS_PORT is wrong: .* set it to 8443"):
        load(Settings)
    env_file.write_text(f"{lines}HTTPS_PORT=8443")
    assert load(Settings).page_for_buttons == "https://cards.example:8443/"
