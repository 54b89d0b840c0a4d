"""A feature is its folder and its line in `app.py`: one can be taken out, and another put in."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from bot.app import FEATURES
from tests.support.players import button
from tests.support.processes import ROOT
from tests.support.scenes import quick_match


async def test_the_bot_plays_a_match(club):
    """The tests below run this one on changed copies of the bot."""
    await club.open()
    party = await quick_match(club, club.party())
    assert club.ledger.end_reasons() == ["finished"]
    assert any(button(m, "Сколько раздач?") for m in party.messages) == ("deals" in FEATURES)
    if "deals" in FEATURES:
        assert (await party.players[0].click("Сколько раздач?")).text == "Раздач в партии: 1."


@pytest.fixture
def copy(tmp_path):
    for folder in ("bot", "locales"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def change_line(copy, feature, new):
    app = copy / "bot" / "app.py"
    before, line, after = app.read_text("utf-8").partition(f'    "{feature}",\n')
    assert line
    app.write_text(before + new + after, "utf-8")


def assert_plays_a_match(copy):
    test = f"{__file__}::test_the_bot_plays_a_match"
    script = (
        "import sys, bot, pytest\n"
        f"assert bot.__file__.startswith({str(copy)!r})\n"
        f"sys.exit(pytest.main([{test!r}, '-p', 'no:cacheprovider']))"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [copy, *sys.path]))}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=copy, env=environment, capture_output=True, text=True
    )
    assert "1 passed" in done.stdout, done.stdout + done.stderr


@pytest.mark.parametrize("features", [["cups"], [*FEATURES[3:]]])
def test_a_copy_without_some_features_plays_a_match(copy, features):
    for feature in features:
        shutil.rmtree(copy / "bot" / "features" / feature)
        change_line(copy, feature, "")
    assert_plays_a_match(copy)


def test_the_example_in_the_docs_works(copy):
    page = (ROOT / "docs" / "adding-a-feature.md").read_text("utf-8")
    files = re.findall(r"^`([\w/.]+)`[^\n]*:\n\n```\w+\n(.*?)```", page, re.DOTALL | re.MULTILINE)
    assert len(files) == 2
    for name, text in files:
        (copy / name).parent.mkdir(exist_ok=True)
        (copy / name).write_text(text, "utf-8")
    change_line(copy, "cups", '    "cups",\n    "deals",\n')
    assert_plays_a_match(copy)
