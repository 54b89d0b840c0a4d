"""What Docker Compose makes of our files. `config` needs no engine, and starts nothing."""

import json
import shutil
import subprocess

import pytest

from bot.sandbox.telegram import TOKEN
from bot.settings import Settings, load
from tests.support.processes import ROOT, environment

FILES = ("compose.yaml", "compose.page.yaml")


@pytest.fixture(scope="module")
def compose():
    for command in (["docker", "compose"], ["docker-compose"]):
        asked = [*command, "version"]
        if shutil.which(command[0]) and not subprocess.run(asked, capture_output=True).returncode:
            return command
    pytest.skip("Docker Compose is not installed")


@pytest.fixture
def deploy(compose, tmp_path, monkeypatch):
    """Gives the settings that the bot would have in its container, and the proxy's service."""

    def with_env_file(text):
        (tmp_path / ".env").write_text(f"BOT_TOKEN={TOKEN}\n{text}\n")
        files = [f"--file={shutil.copy(ROOT / name, tmp_path)}" for name in FILES]
        command = [*compose, "-p", "kozel", *files, "config", "--format", "json"]
        output = subprocess.check_output(command, env=environment({}), text=True)
        services = json.loads(output.replace("$$", "$"))["services"]
        for name, value in services["bot"]["environment"].items():
            monkeypatch.setenv(name, value)
        (tmp_path / "container").mkdir()
        monkeypatch.chdir(tmp_path / "container")
        return load(Settings), services["proxy"]

    return with_env_file


@pytest.mark.parametrize("line", ["{}", '"{}"', "'{}' # at home"])
def test_a_dollar_in_the_proxys_password_reaches_the_bot(deploy, line):
    proxy = line.format("socks5://me:pa$word@proxy:1080")
    settings, _ = deploy(f"WEB_URL=https://cards.example\nPROXY_URL={proxy}")
    assert settings.proxy_url.password == "pa$word"


@pytest.mark.parametrize(
    "lines",
    ["WEB_URL=https://cards.example/", "WEB_URL='https://cards.example:8443/a'\nHTTPS_PORT=8443"],
)
def test_the_pages_port_is_published_and_leads_to_where_caddy_listens(deploy, lines):
    settings, proxy = deploy(lines)
    script = proxy["command"][-1].replace("exec caddy", "echo")
    arguments = subprocess.check_output(["sh", "-c", script], env=environment(proxy["environment"]))
    assert b"--from https://cards.example --to" in arguments  # with no port, so on 443
    published = {port["target"]: int(port["published"]) for port in proxy["ports"]}
    assert published == {80: 80, 443: settings.web_url.port}
