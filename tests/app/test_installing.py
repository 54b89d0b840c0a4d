"""What the package says that it needs, and what differs on other systems."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import metadata, version

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from bot.settings import Settings
from tests.support.processes import ROOT


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


PROJECT = tomllib.loads(text_of("pyproject.toml"))["project"]
NEEDS = [Requirement(line) for line in PROJECT["dependencies"]]
PINS = [Requirement(line) for line in text_of("constraints.txt").splitlines() if line[0] != "#"]
PYTHONS = SpecifierSet(PROJECT["requires-python"])


def on(system, machine, requirements):
    where = {"sys_platform": system, "platform_machine": machine}
    return [r for r in requirements if not r.marker or r.marker.evaluate(where)]


def test_every_python_that_we_admit_is_admitted_by_each_dependency():
    ours = list(PYTHONS.filter(f"3.{minor}" for minor in range(30)))
    for need in NEEDS:
        theirs = SpecifierSet(metadata(need.name).get("Requires-Python", ""))
        assert list(theirs.filter(ours)) == ours, need.name


@pytest.mark.parametrize("name", ["aiogram", "pydantic", "python-dotenv"])
def test_a_library_whose_insides_the_bot_relies_on_is_held_to_the_tested_minor_release(name):
    tested = Version(version(name))
    [need] = [need for need in NEEDS if need.name == name]
    assert tested in need.specifier
    assert f"{tested.major}.{tested.minor + 1}" not in need.specifier


@pytest.mark.parametrize(
    ("system", "machine", "newest_numba"),
    [
        ("linux", "x86_64", True),
        ("win32", "AMD64", True),
        ("darwin", "arm64", True),
        ("darwin", "x86_64", False),  # no wheels after 0.62
    ],
)
def test_each_system_has_one_pin_a_package_within_our_bounds(system, machine, newest_numba):
    pins, needs = on(system, machine, PINS), on(system, machine, NEEDS)
    pinned = {pin.name.replace("_", "-"): str(pin.specifier).removeprefix("==") for pin in pins}
    assert len(pinned) == len(pins)
    assert [need for need in needs if pinned[need.name] not in need.specifier] == []
    assert all("0.68" in n.specifier for n in needs if n.name == "numba") == newest_numba


@pytest.mark.parametrize("minor", [10, 11, 14, 15])
def test_make_builds_no_venv_with_a_python_that_we_do_not_admit(tmp_path, minor):
    shutil.copy(ROOT / "Makefile", tmp_path)
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.version_info = (3, {minor}, 0)")
    (tmp_path / "venv.py").write_text("import os; os.mkdir('.venv')")  # the real one is slow
    made = subprocess.run(
        ["make", ".venv/bin/python", f"PYTHON={sys.executable}"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    admitted = f"3.{minor}" in PYTHONS
    assert (tmp_path / ".venv").exists() == admitted
    assert ("This needs Python" not in made.stderr) == admitted


def test_a_thinking_process_starts_on_windows_which_has_no_nice():
    script = (
        "import os, sys; from bot.platform.computers import worker\n"
        "vars(os).pop('nice', None); sys.platform = 'win32'; worker.begin()"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_compose_lets_no_env_file_undo_a_setting_that_the_image_depends_on():
    in_image = re.findall(r"(\w+)=(\S+)", re.search(r"(?m)^ENV .*", text_of("Dockerfile"))[0])
    settings = {(name, value) for name, value in in_image if name.lower() in Settings.model_fields}
    assert {*re.findall(r"(?m)^ +([A-Z_]+): (\S+)$", text_of("compose.yaml"))} == settings


@pytest.mark.parametrize("ending", ["", "/", "/kozel", "/games/kozel/", ":8443", ":8443/a:1"])
def test_compose_gives_caddy_the_host_alone_however_the_address_ends(ending):
    arguments = re.search(r"exec caddy (.*)", text_of("compose.page.yaml"))[1].replace("$$", "$")
    settings = {"WEB_URL": f"https://kozel.example.org{ending}", "WEB_PORT": "8081"}
    given = subprocess.check_output(["sh", "-c", f"echo {arguments}"], env=os.environ | settings)
    assert given == b"reverse-proxy --from https://kozel.example.org --to bot:8081\n"


def test_nothing_but_the_bot_interprets_the_env_file():
    assert re.search(r"(?m)^ +- path: \.env\n( +#.*\n)* +format: raw$", text_of("compose.yaml"))
    assert "Environment" not in text_of("kozel-bot.service")
