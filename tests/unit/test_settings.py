import codecs
import logging
import re

import pytest

from bot.errors import Fatal
from bot.logs import set_up_logs
from bot.settings import Settings, load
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
        ("PROXY_URL=socks5://user:hunter2@host", "PROXY_URL needs a port"),
        ("WEBHOOK_URL=https://bot.example", "needs WEBHOOK_SECRET"),
        ("WEBHOOK_SECRET=hunter2", "WEBHOOK_SECRET"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(env_file, line, named):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\n{line}")
    with pytest.raises(Fatal, match=named) as fatal:
        load(Settings)
    assert not re.search("hunter2|xyz|\n", str(fatal.value))


def test_the_example_file_lists_every_setting_with_its_default(env_file):
    example = re.sub(r"(?m)^#(?=[A-Z])", "", (ROOT / ".env.example").read_text())
    env_file.write_text(example.replace("BOT_TOKEN=", f"BOT_TOKEN={TOKEN}"))
    assert {*re.findall(r"(?m)^(\w+)=", example)} == {
        name.upper() for name in Settings.model_fields
    }
    assert load(Settings) == Settings.given(bot_token=TOKEN)


def test_secrets_never_reach_the_log_even_in_a_traceback(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    set_up_logs(Settings.given(bot_token=TOKEN, proxy_url="http://me:hunter2@proxy:3128").secrets)
    error = OSError(f"cannot reach /bot{TOKEN}/getMe via me:hunter2@proxy")
    logging.getLogger("aiohttp").warning("failed", exc_info=error)
    assert "/bot123456:[secret]/getMe via me:[secret]@proxy" in capsys.readouterr().err
